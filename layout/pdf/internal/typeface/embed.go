package typeface

import (
	"fmt"
	"runtime"
	"strings"

	"github.com/go-pdf/fpdf"
	"golang.org/x/sync/errgroup"

	"overcrit/layout/pdf/internal/object"
)

// Embedded is the fonts that fpdf has been given.
type Embedded struct {
	fonts    []*Font
	programs []program
}

// Embed hands fpdf each subset as a simple 8-bit font, because its own Unicode fonts cost
// milliseconds each. Declare then makes them Unicode fonts.
func (s *Set) Embed(pdf *fpdf.Fpdf) Embedded {
	embedded := Embedded{s.fonts, make([]program, len(s.fonts))}
	var building errgroup.Group
	building.SetLimit(runtime.GOMAXPROCS(0)) // each that runs at once needs a compressor of its own
	for i, font := range s.fonts {
		building.Go(func() error {
			embedded.programs[i] = font.program()
			return nil
		})
	}
	_ = building.Wait() // none fails
	for _, p := range embedded.programs {
		pdf.AddFontFromBytes(p.name, "", p.definition, p.file)
	}
	return embedded
}

// Declare rewrites the fonts in file to take two-byte codes, and returns the dictionary of them by resource name.
func (e Embedded) Declare(file *object.File) object.Ref {
	declared := map[string]object.Ref{} // one file parsed twice gives two fonts but one program
	var names strings.Builder
	for i, p := range e.programs {
		if declared[p.name] == 0 {
			declared[p.name] = p.declare(file)
		}
		fmt.Fprintf(&names, "%s %s", e.fonts[i].Resource, declared[p.name])
		if alias := e.fonts[i].Alias; alias != "" {
			fmt.Fprintf(&names, "%s %s", alias, declared[p.name])
		}
	}
	dictionary := file.Add("<<" + names.String() + ">>")
	// fpdf lists the fonts under names of its own, for the pages and again for each template.
	for _, ref := range append(file.Find("<<\n/ProcSet"), file.Find("/Type /XObject\n/Subtype /Form")...) {
		before, list, _ := strings.Cut(file.Value(ref), "/Font <<")
		_, after, _ := strings.Cut(list, ">>")
		file.Set(ref, before+"/Font "+dictionary.String()+after)
	}
	return dictionary
}

func (p program) declare(file *object.File) object.Ref {
	font := file.Find("<</Type /Font\n/BaseFont /" + p.name + "\n")[0]
	// fpdf follows a font with its widths, whose place the glyphs take, and then its descriptor.
	glyphs, descriptor := font+1, font+2
	file.Set(font, fmt.Sprintf("<</Type/Font/Subtype/Type0/BaseFont/%s/Encoding/Identity-H/DescendantFonts[%s]/ToUnicode %s>>",
		p.name, glyphs, file.AddStream(object.Deflated, p.toUnicode)))
	file.Set(glyphs, fmt.Sprintf("<</Type/Font/Subtype/CIDFontType2/BaseFont/%s/FontDescriptor %s/CIDToGIDMap/Identity"+
		"/CIDSystemInfo<</Registry(Adobe)/Ordering(Identity)/Supplement 0>>/W[1[%s]]>>", p.name, descriptor, p.widths))
	return font
}
