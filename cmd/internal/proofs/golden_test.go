package proofs

import (
	"bytes"
	"flag"
	"image"
	stdpng "image/png"
	"os"
	"path/filepath"
	"testing"

	"overcrit/layout/png"
)

var update = flag.Bool("update", false, "store the pages that differ as the new golden pictures")

const renew = "go test ./cmd/internal/proofs -run Golden -update"

// differing counts the pixels that are more than a shade apart. Processors round differently, which moves an edge by a trifle.
func differing(a, b *image.RGBA) (count int) {
	const shade = 3
	if a.Rect != b.Rect {
		return len(a.Pix) / 4
	}
	for i := 0; i < len(a.Pix); i += 4 {
		for channel := i; channel < i+3; channel++ {
			if off := int(a.Pix[channel]) - int(b.Pix[channel]); max(off, -off) > shade {
				count++
				break
			}
		}
	}
	return count
}

func TestGoldenPagesLookTheSame(t *testing.T) {
	const dpi, mostDiffering = 60, 20
	pages := somePages(t)
	for _, name := range []string{"handout-combat-1", "sheet-sebastiano-1", "deck-overcrit-1", "deck-single-2"} {
		if pages[name] == nil {
			t.Fatalf("the kit has no page %s", name)
		}
		got, path := must(png.Draw(&pages[name].Frame, dpi))(t), filepath.Join("testdata", name+".png")
		stored, err := os.ReadFile(path)
		if err == nil && differing(got, decode(t, stored)) <= mostDiffering {
			continue
		}
		if !*update {
			t.Errorf("%s does not look like %s. If that is meant, run %q and look at the picture.", name, path, renew)
			continue
		}
		var file bytes.Buffer
		if err := (&stdpng.Encoder{CompressionLevel: stdpng.BestCompression}).Encode(&file, got); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(path, file.Bytes(), 0o666); err != nil {
			t.Fatal(err)
		}
	}
}
