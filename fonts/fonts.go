// Package fonts holds the embedded typefaces and measures text in any TrueType face.
package fonts

import (
	_ "embed"
	"sync"

	"overcrit/fonts/internal/truetype"
)

var (
	//go:embed data/SourceSans3-Regular.ttf
	sansRegular []byte
	//go:embed data/SourceSans3-Bold.ttf
	sansBold []byte
	//go:embed data/SourceSans3-It.ttf
	sansItalic []byte
	//go:embed data/SourceSans3-BoldIt.ttf
	sansBoldItalic []byte
	//go:embed data/SourceSerif4-Bold.ttf
	serifBold []byte
)

// A Family is the faces that a document is set in.
type Family struct {
	Regular, Bold, Italic, BoldItalic *Face
	Heading                           *Face
}

// Builtin returns Source Sans 3, with Source Serif 4 for headings.
func Builtin() Family { return builtin() }

var builtin = sync.OnceValue(func() Family {
	bold := embedded(sansBold)
	return Family{
		Regular:    embedded(sansRegular),
		Bold:       bold,
		Italic:     embedded(sansItalic),
		BoldItalic: embedded(sansBoldItalic),
		Heading:    embedded(serifBold).WithFallback(bold),
	}
})

func embedded(ttf []byte) *Face {
	face := newFace(func() *truetype.Font { return truetype.MustParse(ttf) })
	face.file = ttf
	return face
}
