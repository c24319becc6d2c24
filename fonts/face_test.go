package fonts

import (
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"sync"
	"testing"

	"golang.org/x/image/font"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
)

var builtinFiles = [][]byte{sansRegular, sansBold, sansItalic, sansBoldItalic, serifBold}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// repertoire returns every character that face can print.
func repertoire(face *Face) []rune {
	var runes []rune
	for r := range rune(0x10000) {
		if face.For(r) != nil {
			runes = append(runes, r)
		}
	}
	return runes
}

func TestEveryStyleCoversLatinGreekAndCyrillic(t *testing.T) {
	f := Builtin()
	for _, face := range []*Face{f.Regular, f.Bold, f.Italic, f.BoldItalic, f.Heading} {
		for _, r := range "Az \u00a0ÿŁőșệΩώЯґ−×–→½’…●○☐✓" {
			if face.For(r) == nil {
				t.Errorf("%s lacks %q", face.Name(), r)
			}
		}
	}
}

func TestFallbacksAreTriedInOrder(t *testing.T) {
	f := Builtin()
	chain := f.Heading.WithFallback(f.Regular)
	if chain.For('a') != chain || chain.For('●').Alone() != f.Bold || chain.Alone() != f.Heading.Alone() || chain.Alone().For('●') != nil {
		t.Error("the chain is not heading, then bold")
	}
}

func TestWhatWouldPrintWronglyHasNoFace(t *testing.T) {
	const shaped, others = "بאकกཀက\u0301\u20d7ﻻ", "\x00\n\t\x7f\u0085\u00ad\u200d\u202e\u2028\ufe0f\ufeff\ufffd🎲"
	for _, r := range append([]rune(shaped+others), -1) {
		if printable(r) && r >= 0 || Builtin().Regular.For(r) != nil {
			t.Errorf("%U is let through", r)
		}
		if NeedsShaping(r) != strings.ContainsRune(shaped, r) {
			t.Errorf("NeedsShaping(%U) = %v", r, NeedsShaping(r))
		}
	}
	for _, r := range "漢か한ԱაሀᚠЖ" {
		if !printable(r) || NeedsShaping(r) {
			t.Errorf("%q is refused even in a face that has it", r)
		}
	}
}

func TestRememberedWidthsAgreeWithTheFontFromAnyGoroutine(t *testing.T) {
	face, plain := must(Parse(sansRegular)), must(sfnt.Parse(sansRegular))
	letters, em := repertoire(face)[:300], fixed.Int26_6(plain.UnitsPerEm())
	var group sync.WaitGroup
	for seed := range uint64(4) {
		group.Go(func() {
			random := rand.New(rand.NewPCG(seed, 0))
			for range 10_000 {
				pair := []rune{letters[random.IntN(len(letters))], letters[random.IntN(len(letters))]}
				left, right := must(plain.GlyphIndex(nil, pair[0])), must(plain.GlyphIndex(nil, pair[1]))
				kern, _ := plain.Kern(nil, left, right, em, font.HintingNone)
				want := kern + must(plain.GlyphAdvance(nil, left, em, font.HintingNone)) + must(plain.GlyphAdvance(nil, right, em, font.HintingNone))
				if got := face.Width(string(pair)) * float64(em); math.Abs(got-float64(want)) > 1e-6 {
					t.Errorf("%q is %g units wide, want %d", pair, got, want)
					return
				}
			}
		})
	}
	group.Wait()
	if face.Kern('A', 'V') >= 0 {
		t.Error("AV is not kerned")
	}
}

func TestSubsetsKeepEveryOutlineAndWidth(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for _, file := range builtinFiles {
		face, whole := must(Parse(file)), must(sfnt.Parse(file))
		runes := repertoire(face)
		random.Shuffle(len(runes), func(i, j int) { runes[i], runes[j] = runes[j], runes[i] })
		runes = runes[:len(runes)/2]
		subset := face.Subset(runes).TTF
		part, reread := must(sfnt.Parse(subset)), must(Parse(subset))
		for i, r := range runes {
			want := must(whole.LoadGlyph(nil, must(whole.GlyphIndex(nil, r)), 1000, nil))
			if got := must(part.LoadGlyph(nil, sfnt.GlyphIndex(i+1), 1000, nil)); !slices.Equal(got, want) || reread.Width(string(r)) != face.Width(string(r)) {
				t.Errorf("%s: %q changed", face.Name(), r)
			}
		}
	}
}

func BenchmarkWidth(b *testing.B) {
	face := Builtin().Regular
	for b.Loop() {
		face.Width("Dexterity")
	}
}

func BenchmarkFirstUse(b *testing.B) {
	for b.Loop() {
		embedded(sansRegular).Width("Dexterity")
	}
}
