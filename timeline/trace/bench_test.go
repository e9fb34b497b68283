package trace

import (
	"bufio"
	"fmt"
	"os"
	"path/filepath"
	"testing"
)

// writeLog has ten bodies. From a frame on, they are one step behind.
func writeLog(b *testing.B, header, format string, rows, dropped int) Source {
	path := filepath.Join(b.TempDir(), "log.csv")
	file, err := os.Create(path)
	if err != nil {
		b.Fatal(err)
	}
	out := bufio.NewWriter(file)
	fmt.Fprint(out, header)
	for row := range rows {
		frame, body := row/10, row%10
		step := frame
		if frame >= dropped {
			step--
		}
		x, y := hop(float64(step%7001+body)/60, -1, -1)
		fmt.Fprintf(out, format, frame, body, 32*x, 32*y, 256, step%40*32-640, step%40 == 0, 100-step/10_000)
	}
	if err := out.Flush(); err != nil {
		b.Fatal(err)
	}
	if err := file.Close(); err != nil {
		b.Fatal(err)
	}
	return Source{Path: path}
}

// BenchmarkDiff reads, compares and diagnoses two logs of eight columns.
func BenchmarkDiff(b *testing.B) {
	const header, row = "frame,name,pos_x,pos_y,vel_x,vel_y,on_floor,hp\n", "%d,body-%d,%.6f,%.6f,%d,%d,%t,%d\n"
	const line = `{"frame":%d,"name":"body-%d","pos":{"x":%.6f,"y":%.6f},"vel":{"x":%d,"y":%d},"on_floor":%t,"hp":%d}` + "\n"
	for _, c := range []struct {
		name, header, format string
		rows, dropped        int
	}{
		{"5M rows in sync", header, row, 5_000_000, 1 << 30},
		{"5M rows with a dropped step", header, row, 5_000_000, 250_010},
		{"1M JSON lines in sync", "", line, 1_000_000, 1 << 30},
	} {
		b.Run(c.name, func(b *testing.B) {
			first, second := writeLog(b, c.header, c.format, c.rows, 1<<30), writeLog(b, c.header, c.format, c.rows, c.dropped)
			for b.Loop() {
				recorded, replayed, err := LoadPair(b.Context(), first, second)
				if err != nil {
					b.Fatal(err)
				}
				if got := compare(b, recorded, replayed); got.Failed() != (c.dropped < c.rows) {
					b.Fatal(got.Summary())
				}
			}
		})
	}
}
