package formula_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"golang.org/x/tools/txtar"

	"overcrit/rules/internal/campaign"
	"overcrit/rules/internal/diag"
	"overcrit/rules/internal/formula"
	"overcrit/rules/internal/pairtest"
)

// game is what the formulas may name, and its last line is where they go.
const game = `values = { crew = 12, motto = "Onward", hard = true }
[tables.modifiers]
header = ["Bonus"]
rows = { 3-8 = [-1], 9-12 = [0], "13+" = ["+1"] }
[tables.callings]
header = ["Calling", "Levels", "Die", "Luck", "Share"]
rows = [["Warden", "slow", "d8", "—", "1/2"], ["Seer", "fast", "d4", "varies", "25%"], ["Fool", "", "d6", 2, "1,000"]]
[tables.slow]
header = ["Attack"]
rows = { 1-3 = [1], 4-9 = [2] }
[tables.fast]
header = ["Attack", "Spells"]
rows = { 1-2 = [1, 2], 3-9 = [3, 4] }
[tables.plots]
audience = "gm"
header = ["Plot", "Danger"]
rows = [["Flood", 3]]
[games.test.fields]
might = { min = 3, max = 18 }
unset = { min = 3 }
zero = {}
rank = {}
hit-points = {}
level_1_2 = { default = 7 }
armour = { default = 2 }
oath = { kind = "text" }
hungry = { kind = "tick" }
calling = { kind = "choice", from = "callings" }
pack = { kind = "list", columns = { slots = { default = 1 }, note = { kind = "text" } } }
it.formula = `

const wren = `system = "test"
name = "Wren"
[fields]
might = 15
rank = 4
hit-points = 6
oath = "Never Again"
hungry = true
calling = "warden"
pack = ["Torch", "torch", { name = "Ladder", slots = 2.5 }]
`

// Each archive has a formula to a line. The result has its value, its working and its words, or else its mistake.
func TestFormulas(t *testing.T) {
	pairtest.Run(t, "testdata", func(input *txtar.Archive) string {
		var out strings.Builder
		for line := range strings.Lines(string(input.Files[0].Data)) {
			out.WriteString(line + "    " + try(strings.TrimSpace(line)) + "\n")
		}
		return out.String()
	})
}

func try(text string) string {
	files := campaign.Files{Rules: []campaign.File{{Name: "game.toml", Data: []byte(game + "'''" + text + " '''")}}}
	c, err := campaign.Compile(campaign.Disk{}, files)
	if problems, ok := errors.AsType[diag.Problems](err); ok {
		return describe(problems)
	}
	member, problems := campaign.ParseMember(c, campaign.File{Name: "wren.toml", Data: []byte(wren)})
	if problems != nil {
		return problems[0].Message
	}
	it, fields := member.Profile(c).Stat("field_it"), campaign.GameOf(c, "test").Fields().All
	return strings.TrimSpace(it.Value + " | " + it.Working + " | " + fields[len(fields)-1].Rule)
}

func describe(problems diag.Problems) string {
	var lines []string
	for _, p := range problems {
		lines = append(lines, fmt.Sprintf("%d: %s\n    hint: %s", p.Line, p.Message, p.Hint))
	}
	return strings.Join(lines, "\n    ")
}

func TestAFormulaMayReachEachLimitButNotPassIt(t *testing.T) {
	for _, c := range []struct {
		most int
		make func(n int) string
		want string
	}{
		{formula.MaxLength, func(n int) string { return `"` + strings.Repeat("é", n-2) + `"` }, "at most 2000 characters"},
		{formula.MaxDepth, func(n int) string { return "1" + strings.Repeat("+1", n) }, "at most 100 steps deep"},
		{formula.MaxDepth, func(n int) string { return strings.Repeat("(", n) + "1" + strings.Repeat(")", n) }, "at most 100 steps deep"},
		{formula.MaxDepth, func(n int) string { return strings.Repeat("-", n) + "1" }, "at most 100 steps deep"},
		{formula.MaxDepth, func(n int) string { return strings.Repeat("not ", n) + "1" }, "at most 100 steps deep"},
	} {
		if _, mistake := formula.Parse(c.make(c.most)); mistake != nil {
			t.Errorf("%.20s…: %v", c.make(c.most), mistake)
		}
		if _, mistake := formula.Parse(c.make(c.most + 1)); mistake == nil || !strings.Contains(mistake.Message, c.want) {
			t.Errorf("%.20s…, with one more: got %v, want %q", c.make(c.most), mistake, c.want)
		}
	}
}

// Whatever is typed is either a tree within the limits, which can be checked and worked out, or a mistake with a place and a hint.
func FuzzParse(f *testing.F) {
	for _, seed := range []string{
		"max(1, might + lookup(modifiers, might).bonus)", `if(not hungry and rank >= 2, "d6+" & rank, −1.5 × 3 ÷ zero)`,
		`sum(pack.slots) / count(pack, „Torch“)`, "lookup(calling.levels, rank).attack", "=(values.crew", "1..2e", "",
	} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		root, mistake := formula.Parse(text)
		switch {
		case mistake != nil && (root != nil || mistake.At < 0 || mistake.At > len([]rune(text)) || mistake.Hint == ""):
			t.Errorf("%q: %+v", text, *mistake)
		case mistake == nil && root.Depth() > formula.MaxDepth+1:
			t.Errorf("%q is %d deep", text, root.Depth())
		case mistake == nil:
			try(text)
		}
	})
}
