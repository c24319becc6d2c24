package campaign

import "slices"

// Games reads the rules again under a last tweak, and returns their games as far as they could be read.
func (t Typed) Games(tweak File) []Game {
	c := &Campaign{Files: t.Files, fsys: t.FS}
	c.Files.Tweaks, c.Files.Characters = append(slices.Clip(c.Files.Tweaks), tweak), nil
	_, _ = c.compileFiles() // whoever asks has the problems already
	return Games(c)
}
