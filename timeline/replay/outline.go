package replay

import (
	"cmp"

	"retake/levels/textfile"
	"retake/levels/yamldoc"
)

// Outline is the text that Encode gives, without the level copies and the packed block.
func (f *File) Outline() ([]byte, error) {
	s := cmp.Or(f.source, &newSource)
	head, err := s.headFor(f.head(), 0)
	return s.join(head, nil, nil), err
}

// WithOutline returns the replay, to be saved as a change to an outline, whose comments it so keeps.
func (f *File) WithOutline(outline []byte) (*File, error) {
	d, err := yamldoc.Parse(textfile.Position{File: f.Path}, outline)
	if err != nil {
		return nil, err
	}
	return f.WithTextOf(&File{source: sourceOf(d, outline)}), nil
}
