package look

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"path/filepath"

	"overcrit/fonts"
	"overcrit/rules"
)

const maxFontBytes = 64 << 20

// family returns the campaign's faces. Each falls back on the built-in face that it
// replaces, then on the campaign's regular face, and last on its fallback.
func (l *Look) family() (fonts.Family, error) {
	c := l.Campaign
	var problems rules.Problems
	load := func(file rules.FontFile) *fonts.Face {
		if file.Path == "" {
			return nil
		}
		face, err := readFont(c, file.Path)
		if err != nil {
			message := fmt.Sprintf("the font %q cannot be used: %v", filepath.Base(file.Path), err)
			problems = append(problems, c.ProblemAt(file.At, message, "give the path of a TrueType (.ttf) file, from the campaign's folder")...)
		} else if face.Variable() {
			l.Warn(file.At, fmt.Sprintf("%q is a variable font, so only its default style prints (%q)", filepath.Base(file.Path), face.Name()),
				`give a file of one weight instead: a font's download usually has them in a folder named "static"`)
		}
		return face
	}
	own := c.Fonts
	regular, bold, italic, fallback := load(own.Regular), load(own.Bold), load(own.Italic), load(own.Fallback)
	chain := func(first, builtin *fonts.Face) *fonts.Face {
		for _, next := range []*fonts.Face{regular, fallback} {
			if next != nil {
				builtin = builtin.WithFallback(next)
			}
		}
		if first == nil {
			return builtin
		}
		return first.WithFallback(builtin)
	}
	builtin := fonts.Builtin()
	faces := fonts.Family{
		Regular:    chain(regular, builtin.Regular),
		Bold:       chain(bold, builtin.Bold),
		Italic:     chain(italic, builtin.Italic),
		BoldItalic: chain(cmp.Or(load(own.BoldItalic), bold), builtin.BoldItalic),
		Heading:    chain(load(own.Heading), builtin.Heading),
	}
	if problems != nil {
		return faces, problems
	}
	return faces, nil
}

func readFont(c *rules.Campaign, path string) (*fonts.Face, error) {
	file, err := c.FS().Open(filepath.ToSlash(path))
	if errors.Is(err, fs.ErrNotExist) {
		return nil, errors.New("there is no such file")
	} else if err != nil {
		return nil, err
	}
	defer file.Close()
	ttf, err := io.ReadAll(io.LimitReader(file, maxFontBytes+1))
	if err != nil {
		return nil, err
	}
	if len(ttf) > maxFontBytes {
		return nil, errors.New("it is larger than 64 MiB")
	}
	return fonts.Parse(ttf)
}
