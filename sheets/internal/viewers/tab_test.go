package viewers

import (
	"slices"
	"testing"

	"overcrit/layout"
	"overcrit/layout/pdf"
	"overcrit/rules"
)

// hurry sends keys with no pause between them, so that no timer of the page runs before the next.
func (f *firefox) hurry(text string) {
	var actions []map[string]string
	for _, r := range text {
		key := string(r)
		if r == '\t' {
			key = "\ue004"
		}
		actions = append(actions, map[string]string{"type": "keyDown", "value": key}, map[string]string{"type": "keyUp", "value": key})
	}
	f.call("WebDriver:PerformActions", map[string]any{"actions": []any{map[string]any{"type": "key", "id": "keys", "actions": actions}}})
}

// Tab must not wait on the script, which a busy machine runs late.
func TestFirefoxTabsInTheSheetsOrderByItself(t *testing.T) {
	g, f := newGame(t, ""), startFirefox(t)
	for _, system := range []string{"d100", "d20"} {
		doc := must(g.press.SheetOf(system, rules.Member{}))
		f.open(g.write(system+".pdf", must(pdf.Write(doc))))
		var want []string
		for _, field := range doc.Pages[0].Fields {
			if field.Kind != layout.HiddenField {
				want = append(want, field.Name)
			}
		}
		got := inFirefox[[]string](f, `[...document.querySelectorAll(".annotationLayer [name]")].map(box => box.name).filter(Boolean)`)
		if !slices.Equal(got, want) {
			t.Errorf("%s: the page has its boxes in the order\n%v, not\n%v", system, got, want)
		}
		f.click("strength")
		f.hurry("18\t15\t14\t")
		until(t, func() (bool, string) {
			shown, _ := f.shown()
			return differences(shown, map[string]string{"strength": "18", "dexterity": "15", "constitution": "14"})
		})
	}
}
