package sheets_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"
	"unicode"

	"overcrit/fonts"
	"overcrit/layout/layouttest"
	"overcrit/rules"
	"overcrit/sheets"
	"overcrit/sheets/internal/sheet/sheettest"
)

func words(count int) string { return strings.Repeat("some more words ", count/3) }

func TestAnOverflowNamesItsCauseAndEitherRemedyWorks(t *testing.T) {
	for name, c := range map[string]struct {
		handout string
		tweak   func(amount int) string
		amount  int
		hint    string
	}{
		"section": {"combat", func(n int) string { return "handouts.combat.sections.x.text = '" + words(n) + "'" }, 1500, "cut about %d words"},
		"move":    {"combat", func(n int) string { return "d20.moves.x.text = '" + words(n) + "'" }, 4500, "cut about %d words"},
		"row":     {"tables", func(n int) string { return "tables.overcrit.rows.05.text = '" + words(n) + "'" }, 6000, "cut about %d words"},
		"weapons": {"d100", func(n int) (tweak string) {
			for i := range n {
				tweak += fmt.Sprintf("d100.weapons.blade%d.weight = 2\n", i)
			}
			return tweak
		}, 120, "take out about %d rows"},
	} {
		_, err := setHandout(t, c.handout, "tables.death-crit.rows.1.title = 'Blameless'\n"+c.tweak(c.amount))
		problems, _ := errors.AsType[rules.Problems](err)
		if len(problems) != 1 || problems[0].File != "tweak.toml" || problems[0].Line != 2 {
			t.Fatalf("%s: %.300v", name, err)
		}
		var cut, pages int
		if _, err := fmt.Sscanf(problems[0].Hint, c.hint+", or under [handouts."+c.handout+"] set pages = %d", &cut, &pages); err != nil {
			t.Fatalf("%s: the hint is %q", name, problems[0].Hint)
		}
		for tweak, fits := range map[string]bool{
			c.tweak(max(3, c.amount-cut)): true,
			c.tweak(c.amount - cut/2):     false,
			fmt.Sprintf("handouts.%s.pages = %d\n%s", c.handout, pages, c.tweak(c.amount)): true,
		} {
			if _, err := setHandout(t, c.handout, tweak); (err == nil) != fits {
				t.Errorf("%s: told to %s, and with %.40q got %.200v", name, problems[0].Hint, tweak, err)
			}
		}
	}
}

func TestATableThatNothingUsesIsProofread(t *testing.T) {
	for text, want := range map[string]int{"Ωμέγα щит Łódź": 0, "a 😀": 1, "❤️": 1, "مرحبا بالعالم": 3} {
		press, err := sheets.New(sheettest.Rules(t, "[tables.spare.rows]\n1 = '"+text+"'"))
		if err != nil {
			t.Fatal(err)
		}
		problems := rules.ProblemsOf(press.Proofread(), press.Warnings())
		if len(problems) != want || want > 0 && problems[0].Line != 2 {
			t.Errorf("%q: want %d problems at line 2, got %v", text, want, problems)
		}
	}
}

func TestBoldTextFallsBackOnTheCampaignsRegularFont(t *testing.T) {
	builtin, letter := fonts.Builtin(), 'Ā'
	for !unicode.IsGraphic(letter) || unicode.IsSpace(letter) || builtin.Bold.For(letter) != nil || builtin.Heading.For(letter) == nil {
		letter++ // to one that only the serif has
	}
	tweak := fmt.Sprintf("handouts.own.sections.a.text = '**a%ca**'\n", letter)
	for font, want := range map[string]bool{"": false, "theme.fonts.regular = '../fonts/data/SourceSerif4-Bold.ttf'": true} {
		doc, err := setHandout(t, "own", tweak+font)
		if got := err == nil && strings.ContainsRune(layouttest.Text(doc.Pages...), letter); got != want {
			t.Errorf("with %q, %q is printed: %t (%v)", font, letter, got, err)
		}
	}
}

func TestEveryLineThatCannotBePrintedIsCounted(t *testing.T) {
	const rows = 253
	set := func(character func(row int) rune) (warnings rules.Problems, err error) {
		tweak := "handouts.many = { pages = 9, sections.all.table = 'many' }\ntables.many.rows = [\n"
		for row := range rows {
			tweak += fmt.Sprintf("'a %c %c',\n", character(row), character(row+rows))
		}
		c := sheettest.Rules(t, tweak+"]")
		press, _ := sheets.New(c)
		handout, _ := c.Handout("many")
		_, err = press.Handout(handout)
		return press.Warnings(), err
	}
	if _, err := set(func(int) rune { return 'ᚠ' }); !strings.HasSuffix(fmt.Sprint(err), "and 153 more: mend these first") {
		t.Errorf("a letter gives %.200v", err)
	}
	if warnings, err := set(func(int) rune { return '🎲' }); len(warnings) != rows || err != nil {
		t.Errorf("an emoji gives %d warnings, and %v", len(warnings), err)
	}
	if _, err := set(func(row int) rune { return '一' + rune(row) }); !strings.Contains(fmt.Sprint(err), "506 different characters") {
		t.Errorf("a whole script gives %.200v", err)
	}
}
