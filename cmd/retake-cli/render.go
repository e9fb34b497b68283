package main

import (
	"cmp"
	"errors"
	"fmt"
	"image"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"retake/assets/art"
	"retake/editor/render/clip"
	"retake/levels"
	"retake/sim"
	"retake/timeline/playback"
)

type renderJob struct {
	level          levelFlag
	out            output
	options        clip.Options
	tick, from, to int
	size           image.Point
}

func renderCommand() *cobra.Command {
	var job renderJob
	cmd := &cobra.Command{
		Use:   "render LEVEL|REPLAY [--tick N | --from A --to B] [--mode MODE] -o OUT.png|OUT.gif",
		Short: "Draw one tick as a PNG, or a range of ticks as a GIF",
		Args:  exactly(1),
		RunE:  func(cmd *cobra.Command, args []string) error { return job.run(cmd, args[0]) },
	}
	job.out.addTo(cmd, "file", "the PNG or GIF `FILE` to write")
	job.level.addTo(cmd)
	modeFlag(cmd, &job.options.Mode)
	toleranceFlag(cmd, &job.options.Tolerance)
	tickFlag(cmd, &job.tick, "tick", "the tick of a picture (default 0)")
	tickFlag(cmd, &job.from, "from", "the first tick of a clip (default 0)")
	tickFlag(cmd, &job.to, "to", "the last tick of a clip (default the replay's last)")
	cmd.Flags().Var(&parsedFlag[image.Point]{&job.size, "", "WxH", parseSize}, "size",
		"in pixels (default 1280x720, and 800x450 for a GIF)")
	cmd.Flags().Var(&parsedFlag[*art.Theme]{&job.options.Theme, "dark", "THEME", parseTheme}, "theme", "dark or light")
	return cmd
}

func (j *renderJob) run(cmd *cobra.Command, path string) error {
	if err := j.out.check(pictureKind, path, j.level.path); err != nil {
		return err
	}
	given, isClip := cmd.Flags().Changed, extensionOf(j.out.path) == ".gif"
	switch ranged := given("from") || given("to"); {
	case ranged && given("tick"):
		return misuse(cmd, errors.New("give --tick, or --from and --to, but not both"))
	case ranged && !isClip:
		return misuse(cmd, errors.New("--from and --to make a clip, whose name must end in .gif"))
	}
	s, err := j.level.openEither(cmd, path)
	if err != nil {
		return err
	}
	if s.isLevel() {
		err = refuseIdleFlags(cmd, "is for a replay", "mode", "tolerance")
	} else if j.options.Mode == playback.Recorded {
		err = refuseIdleFlags(cmd, "does nothing in the mode recorded", "tolerance")
	}
	if err != nil {
		return err
	}
	const levelClipTicks = 5 * sim.TickRate
	switch {
	case given("tick"):
		j.from, j.to = j.tick, j.tick
	case given("to"):
	case s.isLevel():
		j.to = j.from + levelClipTicks
	default:
		j.to = s.recording.Len()
	}
	levelPath := cmp.Or(j.level.path, s.levelFile, path)
	if err := j.out.check(pictureKind, levels.ImageFiles(levelPath, s.stage.Level)...); err != nil {
		return err
	}
	j.options.Images = loadImages(cmd, levelPath, s.stage)
	renderer, err := clip.NewRenderer(cmd.Context(), s.stage, s.recording, j.options)
	if err != nil {
		return err
	}
	var data []byte
	if isClip {
		data, err = renderer.GIF(cmd.Context(), renderer.WholeLevel(cmp.Or(j.size, clip.ClipSize)), j.from, j.to, nil)
	} else {
		data, err = renderer.PNG(cmd.Context(), renderer.WholeLevel(cmp.Or(j.size, clip.PictureSize)), j.tick)
	}
	if err != nil {
		return err
	}
	return j.out.write(data)
}

func parseSize(text string) (image.Point, error) {
	const least, most = 16, 8192
	across, down, _ := strings.Cut(strings.ToLower(text), "x")
	width, widthErr := strconv.Atoi(across)
	height, heightErr := strconv.Atoi(down)
	if widthErr != nil || heightErr != nil || min(width, height) < least || max(width, height) > most {
		return image.Point{}, fmt.Errorf("a size is a width and a height from %d to %d, as in 1280x720", least, most)
	}
	return image.Pt(width, height), nil
}

func parseTheme(text string) (*art.Theme, error) {
	switch strings.ToLower(text) {
	case "dark":
		return art.Dark, nil
	case "light":
		return art.Light, nil
	}
	return nil, errors.New("the themes are dark and light")
}
