package field_test

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"golang.org/x/tools/txtar"

	"overcrit/rules"
	"overcrit/rules/internal/pairtest"
)

// In an archive, each file under rules/ is laid alone over the built-in rules. Any other file is a character under the rules before it.
func TestFields(t *testing.T) {
	pairtest.Run(t, "testdata", func(input *txtar.Archive) string {
		var out strings.Builder
		var c *rules.Campaign
		for _, file := range input.Files {
			var problems rules.Problems
			var member rules.Member
			if strings.HasPrefix(file.Name, "rules/") {
				c, problems = compile(file.Name, string(file.Data))
			} else if c != nil {
				member, problems = rules.ParseMember(c, rules.File{Name: file.Name, Data: file.Data})
			}
			for _, p := range problems {
				kind := map[bool]string{true: "warning: "}[p.Warning]
				out.WriteString(strings.TrimSuffix(fmt.Sprintf("%s:%d: %s%s\n    %s", p.File, p.Line, kind, p.Message, p.Hint), "\n    ") + "\n")
			}
			if member != (rules.Member{}) {
				out.WriteString(file.Name + ":" + figures(c, member))
				checkReadsBack(t, c, member)
			}
		}
		return out.String()
	})
}

func compile(name, tweak string) (*rules.Campaign, rules.Problems) {
	builtin, _ := rules.Load("")
	files := builtin.Files
	files.Tweaks = []rules.File{{Name: name, Data: []byte(tweak)}}
	c, err := rules.Compile(files)
	problems, _ := errors.AsType[rules.Problems](err)
	return c, problems
}

func figures(c *rules.Campaign, member rules.Member) string {
	profile := member.Profile(c)
	text := " " + string(profile.Fields.JSON) + "\n"
	for _, stat := range profile.Stats {
		if stat.Headline || stat.ID == "load" || stat.ID == "cr" {
			text += strings.TrimRight("    "+stat.Label+" = "+stat.Value+" | "+stat.Working, " |") + "\n"
		}
	}
	return text
}

func checkReadsBack(t *testing.T, c *rules.Campaign, member rules.Member) {
	t.Helper()
	again, problems := rules.ParseMember(c, rules.File{Name: "again.toml", Data: member.Encode(c)})
	if problems.Failed() || figures(c, again) != figures(c, member) {
		t.Errorf("%s does not read back: %v\n%s", member.Name(), problems, member.Encode(c))
	}
}

func repeat(n int, line func(i int) string) string {
	var text strings.Builder
	for i := range n {
		text.WriteString(line(i))
	}
	return text.String()
}

func TestRulesPastALimitGetOneMessage(t *testing.T) {
	const game = "[games.g.fields]\n"
	wide := "tables.wide.rows = [" + repeat(201, func(i int) string { return fmt.Sprintf("'Row %d',", i) }) + "]\n"
	for want, text := range map[string]string{
		"the most allowed is 500": game + repeat(501, func(i int) string { return fmt.Sprintf("f%d = {}\n", i) }),
		"the most allowed is 12": game + "l.kind = 'list'\n" +
			repeat(13, func(i int) string { return fmt.Sprintf("l.columns.c%d = {}\n", i) }),
		"from 1 to 200":            game + "l = { kind = 'list', rows = 201 }",
		"a list may have 200 rows": wide + game + "l = { kind = 'list', from = 'wide', all = true }",
		"more than 500 steps deep": game + "f0 = {}\n" +
			repeat(300, func(i int) string { return fmt.Sprintf("f%d.formula = 'f%d + 1'\n", i+1, i) }),
		"more than 2000000 steps": game + "l = { kind = 'list', columns = { a = {}, b.formula = '0" +
			strings.Repeat(" + sum(l.a)", 60) + "' } }",
	} {
		if _, problems := compile("a.toml", text); len(problems) != 1 || !strings.Contains(problems[0].Message+problems[0].Hint, want) {
			t.Errorf("want just %q, got %v", want, problems)
		}
	}
}

// Without care, each step would double the work, or the texts that it may be.
func TestFormulasThatEachUseTheLastTwiceStaySmall(t *testing.T) {
	c, problems := compile("a.toml", "[games.g.fields]\nx = {}\nf0.formula = '\"a\"'\nt0.formula = '\"a\"'\n"+repeat(100, func(i int) string {
		return fmt.Sprintf("f%d.formula = 'if(x, f%d, f%[2]d)'\nt%[1]d.formula = 't%d & t%[2]d'\n", i+1, i)
	}))
	if problems != nil {
		t.Fatal(problems)
	}
	_, problems = rules.ParseMember(c, rules.File{Name: "a.toml", Data: []byte("system = 'g'\nname = 'A'")})
	if len(problems) != 1 || problems[0].Message != "T10: This number is too large." {
		t.Error(problems)
	}
}

func TestRolledCharactersKeepToTheirGame(t *testing.T) {
	c, problems := compile("a.toml", `
tables.callings = { die = "d20", header = ["Calling"], rows = { 1-19 = ["Warden"], 20 = ["Seer"] } }
tables.kit.rows = ["Rope", "Lamp", "Pole", "Sack"]
[games.g.fields]
level = { min = 1, max = 5 }
might = { min = 9, max = 12, roll = "3d6" }
class = { kind = "choice", from = "callings", roll = true }
pack = { kind = "list", from = "kit", roll = 3 }
knots = { kind = "list", from = "kit", all = true, columns.skill.roll = "d4" }`)
	if problems != nil {
		t.Fatal(problems)
	}
	party, err := rules.Roll(c, "g", "", 100, 2, 1)
	if err != nil {
		t.Fatal(err)
	}
	wardens := 0
	for _, member := range party {
		checkReadsBack(t, c, member)
		values := member.Person().Fields
		var pack []string
		for _, row := range values.Get("pack").Items {
			pack = append(pack, row.Get("name").Text)
		}
		if slices.Sort(pack); len(slices.Compact(pack)) != 3 || len(values.Get("knots").Items) != 4 || values.Get("level").Text != "2" {
			t.Fatal(values)
		}
		if values.Get("class").Text == "Warden" {
			wardens++
		}
	}
	if wardens < 85 || wardens == 100 {
		t.Errorf("%d in 100 rolled what 19 faces in 20 give", wardens)
	}
	if seers, err := rules.Roll(c, "g", "seer", 1, 1, 1); err != nil || seers[0].Person().Fields.Get("class").Text != "Seer" {
		t.Error(seers, err)
	}
	if _, err := rules.Roll(c, "g", "", 1, 6, 1); err == nil || err.Error() != "the level must be from 1 to 5, not 6" {
		t.Error(err)
	}
}

// A campaign with no formulas has no set, so it skips all that the second case does.
func BenchmarkFigures(b *testing.B) {
	for _, tweak := range [][2]string{{"no formulas", ""}, {"formulas", "d100.formulas.cr = 'usual + level'\nd100.fields.xp = {}"}} {
		c, _ := compile("a.toml", tweak[1])
		b.Run(tweak[0], func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				c.D100.Stats(c.Characters[0])
			}
		})
	}
}
