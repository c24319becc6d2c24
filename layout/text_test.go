package layout_test

import (
	"errors"
	"math"
	"slices"
	"strings"
	"testing"

	"overcrit/layout"
	"overcrit/layout/layouttest"
)

func linesOf(f *layout.Frame) (lines []string) {
	for _, run := range layouttest.Runs(f) {
		lines = append(lines, run.Text)
	}
	return lines
}

func TestFigureStaysWithItsSignAndUnit(t *testing.T) {
	const text = "it weighs 18 lb, gives AC 4 and takes −2 AC for d4 rounds at d10 + 6 or 01–05"
	style := body()
	style.Units = &layout.Units{Before: []string{"AC"}, After: []string{"lb", "AC", "rounds"}}
	for width := 50.0; width < 300; width++ {
		lines := linesOf(layout.Stack(width, 10, layout.Paragraph{Text: style.Text(text)}))
		for _, whole := range []string{"18 lb", "AC 4", "−2 AC", "d4 rounds", "+ 6", "01–05"} {
			if !slices.ContainsFunc(lines, func(line string) bool { return strings.Contains(line, whole) }) {
				t.Fatalf("at %g pt wide, %q is split: %q", width, whole, lines)
			}
		}
	}
}

func TestWordLongerThanItsLineIsBroken(t *testing.T) {
	word := strings.Repeat("AVATAR", 20)
	frame := layout.Stack(100, 10, paragraph("see "+word))
	if lines := linesOf(frame); strings.Join(lines, "") != "see"+word || len(lines) < 5 {
		t.Errorf("got %q", lines)
	}
	if err := layouttest.Check(&layout.Page{Frame: *frame}, 0); err != nil {
		t.Error(err)
	}
}

func TestInvisibleCharactersPrintNothing(t *testing.T) {
	got := linesOf(layout.Stack(300, 10, paragraph("  soft\u00adhyphen\tand \u200b\ufeffmore ")))
	if want := []string{"softhyphen and more"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestMeasuredWidthIsTheKernedWidthThatPrints(t *testing.T) {
	const text = "AVAST, To Wye. A Two-handed Yak"
	run := layouttest.Runs(layout.Stack(999, 10, paragraph(text)))[0]
	if measured := body().Text(text).Width(10); math.Abs(measured-run.Width()) > 1e-9 {
		t.Errorf("measured %g, printed %g", measured, run.Width())
	}
	if apart := body().Text("A").Width(10) + body().Text("V").Width(10); body().Text("AV").Width(10) >= apart {
		t.Error("AV is not kerned")
	}
}

func TestLabelAlwaysFitsItsBox(t *testing.T) {
	for _, text := range []string{"Bo", strings.Repeat("Long name ", 20), strings.Repeat("W", 200)} {
		page := &layout.Page{Frame: *layout.NewFrame(80, 14)}
		page.Label(body().Text(text), layout.Rect{W: 80, H: 14}, 12, layout.Centre)
		if err := layouttest.Check(page, 0); err != nil {
			t.Error(err)
		}
		if got, want := strings.ReplaceAll(layouttest.Text(page), " ", ""), strings.ReplaceAll(text, " ", ""); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestFitShrinksRatherThanBreakAWord(t *testing.T) {
	frame, err := layout.Fit(layout.Size{W: 80, H: 200}, 7.5, 20, paragraph("Defenestration"))
	if err != nil || !slices.Equal(linesOf(frame), []string{"Defenestration"}) {
		t.Errorf("got %v, %v", frame, err)
	}
	_, err = layout.Fit(layout.Size{W: 3, H: 200}, 7.5, 20, paragraph("W"))
	if overflow, ok := errors.AsType[*layout.Overflow](err); !ok || !overflow.TooWide {
		t.Errorf("a letter wider than its box gave %v", err)
	}
}

func TestUnprintableFindsEachMissingCharacterOnce(t *testing.T) {
	page := &layout.Page{}
	page.Place(layout.Stack(300, 10, paragraph("Łódź Ω Жук 龍 😀 龍")), 0, 0)
	if got := string((&layout.Document{Pages: []*layout.Page{page}}).Unprintable()); got != "龍😀" {
		t.Errorf("got %q", got)
	}
}

func TestFingerprintFollowsWhatPrints(t *testing.T) {
	with := func(text string, field layout.Field) *layout.Frame {
		frame := layout.NewFrame(100, 100)
		field.Appearance = layout.Stack(100, 10, paragraph(text))
		frame.Fields = []layout.Field{field}
		return frame
	}
	base := with("18", layout.Field{Name: "strength"})
	if base.Fingerprint() != base.Flatten().Fingerprint() || base.Fingerprint() != with("18", layout.Field{Name: "might"}).Fingerprint() {
		t.Error("the fingerprint changed though the print did not")
	}
	if base.Fingerprint() == with("17", layout.Field{Name: "strength"}).Fingerprint() {
		t.Error("the print changed and the fingerprint did not")
	}
	if with("a", layout.Field{ScreenOnly: true}).Fingerprint() != with("b", layout.Field{ScreenOnly: true}).Fingerprint() {
		t.Error("a field that is never printed counts")
	}
}

func TestFitWithNothingToSetAndNoRoomIsAnOverflow(t *testing.T) {
	_, err := layout.Fit(layout.Size{W: 80, H: -1}, 7.5, 20, paragraph(""))
	if _, ok := errors.AsType[*layout.Overflow](err); !ok {
		t.Errorf("got %v", err)
	}
}

func TestBreakingWordsLeavesTheTextAsItWas(t *testing.T) {
	words := strings.Repeat("Defenestration ", 5)
	block := paragraph(words)
	if got := strings.Join(linesOf(layout.Stack(30, 10, block)), ""); strings.ReplaceAll(got, " ", "") != strings.ReplaceAll(words, " ", "") {
		t.Errorf("broken, it reads %q", got)
	}
	if got := linesOf(layout.Stack(900, 10, block)); !slices.Equal(got, []string{strings.TrimSpace(words)}) {
		t.Errorf("set again, it reads %q", got)
	}
}

func BenchmarkBreakingManyWords(b *testing.B) {
	block := paragraph(strings.Repeat("Defenestration ", 5000))
	for b.Loop() {
		layout.Stack(30, 10, block)
	}
}
