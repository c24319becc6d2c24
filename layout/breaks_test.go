package layout

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/rivo/uniseg"
	"pgregory.net/rapid"

	"overcrit/fonts"
)

var plainStyle = Style{Face: fonts.Builtin().Regular}

func TestWhereLinesMayBreak(t *testing.T) {
	for _, marked := range []string{
		"a |two-|handed |sword, |and/|or |an |x-ray",
		"01–05 |d10-19 |2d6+1 |1/2 |21.1234 |1,5 |−2 |(3+4)×(5) |10-foot",
		"wait—|then |go",
		"Quoi ? |( oui ) |a\u00a0b |soft\u00adhyphen |zero\u200b|width",
		"https://|example.org/|a_b",
		"龍|が|来|る。|「火」|だ",
	} {
		text := strings.ReplaceAll(marked, "|", "")
		var segments []string
		for from := 0; from < len(text); from = nextBreak(text, from) {
			segments = append(segments, text[from:nextBreak(text, from)])
		}
		if got := strings.Join(segments, "|"); got != marked {
			t.Errorf("got %q, want %q", got, marked)
		}
	}
}

func TestThePlainWordShortcutAgreesWithUnicode(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		text := rapid.StringOf(rapid.RuneFrom([]rune("azAZ09  ,.@[`{-é"))).Draw(t, "text")
		segment, _, _, _ := uniseg.FirstLineSegmentInString(text, -1)
		if length := plainWord(text); length != 0 && length != len(segment) {
			t.Fatalf("%d bytes, not %q", length, segment)
		}
	})
}

func brokenIn(f *Frame) []string { return (&Document{Pages: []*Page{{Frame: *f}}}).BrokenWords() }

func TestALabelShrinksRatherThanBreakANumber(t *testing.T) {
	f := NewFrame(22, 30)
	f.Label(plainStyle.Text("21.1234"), Rect{W: f.W, H: f.H}, 12, Centre)
	if len(f.Runs) != 1 || brokenIn(f) != nil {
		t.Errorf("got %v", f.Runs)
	}
}

func TestATooWideTableIsSetInParts(t *testing.T) {
	table := Table{Rows: []TableRow{{}}}
	for i := range 13 {
		table.Columns = append(table.Columns, Column{Header: plainStyle.Text(fmt.Sprint("abdomen", i))})
		table.Rows[0].Cells = append(table.Rows[0].Cells, plainStyle.Text(fmt.Sprint("Studded", i)))
	}
	f, printed := Stack(250, 9, table), map[string]int{}
	for _, run := range f.Runs {
		printed[run.Text]++
	}
	if brokenIn(f) != nil || len(printed) != 26 || printed["Studded0"] < 2 || printed["Studded12"] != 1 {
		t.Errorf("got %v", printed)
	}
}

func TestABrokenWordIsReported(t *testing.T) {
	f := Stack(30, 10, Paragraph{Text: plainStyle.Text("a Defenestration it is")})
	if got := brokenIn(f); !slices.Equal(got, []string{"Defenestration"}) {
		t.Errorf("got %q", got)
	}
}

func BenchmarkMeasuringText(b *testing.B) {
	text := strings.Repeat("On a hit (d20 + 3), the foe’s two-handed weapon takes a Notch, and they lose their next attack. ", 100)
	for b.Loop() {
		plainStyle.Text(text)
	}
}
