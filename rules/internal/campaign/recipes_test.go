package campaign

import (
	"fmt"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"overcrit/rules/internal/character"
)

// A recipe is a section of the page with its rules, perhaps a character's values, and a table of figures.
type recipe struct {
	rules, values string
	figures       [][]string
}

func recipes(t *testing.T) (all []recipe) {
	page, err := os.ReadFile("../../../docs/own-rules.md")
	if err != nil {
		t.Fatal(err)
	}
	for _, section := range strings.Split(strings.ReplaceAll(string(page), "\r", ""), "\n## ")[1:] {
		blocks := append(regexp.MustCompile("(?s)```toml\n(.*?)```").FindAllStringSubmatch(section, -1), []string{"", ""})
		all = append(all, recipe{blocks[0][1], blocks[1][1], rowsUnder(section, "| Figure | Is |")})
	}
	return all
}

// reader returns the top of the file of the character whom the page has in mind.
func (r recipe) reader() string {
	const scores = "hit_dice = [5, 5]\nabilities = { str = 12, dex = 12, con = 12, int = 12, wis = 12, cha = 12 }\n"
	switch {
	case strings.Contains(r.rules, "[games.lamp]"):
		return "system = 'lamp'\nname = 'Wren'\n"
	case strings.Contains(r.rules, "[d20."):
		return "system = 'd20'\nname = 'Wren'\nclass = 'Fighter'\n" + scores
	}
	return "name = 'Wren'\n" + scores
}

func (r recipe) check(t *testing.T) {
	t.Helper()
	c := mustCompile(t, r.rules)
	member, problems := ParseMember(c, File{"wren.toml", []byte(r.reader() + r.values)})
	if problems != nil || len(c.Warnings) > 0 || len(r.figures) == 0 {
		t.Fatalf("%v %v, or no figures, for\n%s", problems, c.Warnings, r.rules)
	}
	stats := member.Profile(c).Stats
	for _, row := range r.figures {
		label, want, got := strings.TrimSpace(row[0]), strings.TrimSpace(row[1]), "missing"
		var roll, ac int
		if _, err := fmt.Sscanf(label, "A roll of %d against AC %d", &roll, &ac); err == nil {
			got = fmt.Sprint(c.D100.Chart.Damage(roll, ac))
		} else if i := slices.IndexFunc(stats, func(s character.Stat) bool { return strings.EqualFold(s.Label, label) }); i >= 0 {
			got = stats[i].Value
		}
		if got != want {
			t.Errorf("%s is %s, and the page says %s", label, got, want)
		}
	}
}

func TestEachRecipeGivesItsFigures(t *testing.T) {
	for _, r := range recipes(t) {
		r.check(t)
	}
}

func TestTheFirstFiveRecipesSuitEitherSystem(t *testing.T) {
	for _, r := range recipes(t)[:5] {
		r.rules = strings.NewReplacer("[d20.", "[d100.", "[d100.", "[d20.").Replace(r.rules)
		mustCompile(t, r.rules)
	}
}

func TestAllTheRecipesGoTogether(t *testing.T) {
	files := tweaked()
	for i, r := range recipes(t) {
		into := &files.Rules
		if strings.Contains(r.rules, "damage =") { // the second with [d100.formulas]
			into = &files.Tweaks
		}
		*into = append(*into, File{fmt.Sprintf("%d.toml", i), []byte(r.rules)})
	}
	if _, err := Compile(Disk{}, files); err != nil {
		t.Error(err)
	}
}
