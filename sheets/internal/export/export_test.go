package export

import (
	"encoding/json"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"overcrit/layout"
	"overcrit/rules"
	"overcrit/sheets/internal/sheet/sheettest"
)

// imported is a table as Foundry reads it.
type imported struct {
	Name, Description, Formula string
	Replacement, DisplayRoll   bool
	Stats                      struct{ CoreVersion string } `json:"_stats"`
	Results                    []struct {
		Type                    string
		Name, Description, Text *string
		Range                   [2]int
		Weight                  int64
	}
}

func toFoundry(t *testing.T, table string, version int) (got imported, note string) {
	t.Helper()
	c := sheettest.Rules(t, "[tables.own]\n"+table)
	file, note := Foundry("own", c.Tables[slices.IndexFunc(c.Tables, func(t *rules.Table) bool { return t.ID == "own" })], c.Words, version)
	data, err := file.Encode()
	if err != nil || json.Unmarshal(data, &got) != nil {
		t.Fatalf("got %s, %v", data, err)
	}
	return got, note
}

// throws works a formula out by itself, and returns the total of every throw.
func throws(t *testing.T, formula string) []int {
	t.Helper()
	totals, rest := []int{0}, formula
	for _, term := range regexp.MustCompile(`([+-]?)(\d+)(?:d(\d+|F))?(?:\*(\d+))?`).FindAllStringSubmatch(formula, -1) {
		rest = strings.TrimPrefix(rest, term[0])
		count, _ := strconv.Atoi(term[2])
		high, _ := strconv.Atoi(term[3])
		low, times := 1, 1
		if term[4] != "" {
			times, _ = strconv.Atoi(term[4])
		}
		if term[1] == "-" {
			times = -times
		}
		switch term[3] {
		case "":
			count, low, high = 1, count, count
		case "F":
			low, high = -1, 1
		}
		for range count {
			var next []int
			for _, total := range totals {
				for face := low; face <= high; face++ {
					next = append(next, total+times*face)
				}
			}
			totals = next
		}
	}
	if rest != "" || formula == "" {
		t.Fatalf("cannot read the formula %q", formula)
	}
	return totals
}

func TestEveryThrowOfTheFormulaFindsOneResultAsOftenAsItsWeight(t *testing.T) {
	for table, weights := range map[string][]int64{
		"die = 'd100'\nrows = { 01-60 = 'a', 61-99 = 'b', 00 = 'c' }":       {60, 39, 1},
		"die = '2d6'\nrows = { '6 or less' = 'a', 7-9 = 'b', '10+' = 'c' }": {15, 15, 6},
		"die = 'd66'\nrows = { 11-16 = 'a', 21-43 = 'b', 44-66 = 'c' }":     {6, 15, 15},
		"die = 'd666'\nrows = { 111-166 = 'a', 211-666 = 'b' }":             {36, 180},
		"die = '4dF'\nrows = { '-4 to -1' = 'a', 0 = 'b', '1 to 4' = 'c' }": {31, 19, 31},
		"die = 'd6+d8'\nrows = { 2-3 = 'a', 4-14 = 'b' }":                   {3, 45},
		"die = 'd10-19'\nrows = { '-18 to -17' = 'a', '-16 to -9' = 'b' }":  {2, 8},
		"rows = ['a', 'b', 'c']": {1, 1, 1},
		"header = ['Item', 'Cost']\nrows = { 1 = ['a', '1 gp'], 2 = ['b', '2'] }": {1, 1},

		// Copies and weights come before any die, and a row with none is left out.
		"copies = 'N'\nheader = ['Item', 'N']\nrows = [['a', '4'], ['b', '0'], ['c', '']]":               {4, 1},
		"weights = 'N'\nheader = ['Item', 'N']\nrows = [['a', '12.5%'], ['b', '50%'], ['c', '37.5%']]":   {1, 4, 3},
		"die = 'd6'\nweights = 'N'\nheader = ['Item', 'N']\nrows = { 1-5 = ['a', '1'], 6 = ['b', '9'] }": {1, 9},
	} {
		got, note := toFoundry(t, table, 13)
		found, totals := make([]int64, len(got.Results)), throws(t, got.Formula)
		var stated []int64
		for i, result := range got.Results {
			stated = append(stated, result.Weight)
			for _, total := range totals {
				if result.Range[0] <= total && total <= result.Range[1] {
					found[i]++
				}
			}
			if result.Type != "text" || result.Range[0] < slices.Min(totals) || result.Range[1] > slices.Max(totals) {
				t.Errorf("%q: result %d is %+v", table, i, result)
			}
		}
		if !slices.Equal(found, weights) || !slices.Equal(stated, weights) || note != "" {
			t.Errorf("%q: %s finds %v, and the weights are %v, with the note %q", table, got.Formula, found, stated, note)
		}
	}
}

func TestARollThatFoundryCannotKnowGetsANoteAndKeepsItsOpenEnds(t *testing.T) {
	for _, table := range []string{
		"die = '2d6'\nmodifier = 'Charisma'\nrows = { '2 or less' = 'a', 3-12 = 'b', '13+' = 'c' }",
		"rows = { '2 or less' = 'a', 3-12 = 'b', '13+' = 'c' }",
	} {
		got, note := toFoundry(t, table, 13)
		if first, last := got.Results[0], got.Results[2]; first.Range[0] > -100 || last.Range[1] < 100 || last.Weight != 1 || note == "" || got.Description == "" {
			t.Errorf("%q: got %+v, with the note %q", table, got, note)
		}
		throws(t, got.Formula)
	}
}

func TestWeightsOfAGreatManyDiceStayExactInJavaScript(t *testing.T) {
	got, _ := toFoundry(t, "die = '100d6'\nrows = { 100 = 'a', 101-349 = 'b', 350 = 'c', 351-600 = 'd' }", 13)
	if r := got.Results; r[0].Weight != 1 || r[1].Weight != r[3].Weight || r[1].Weight < 1<<49 || r[1].Weight+r[2].Weight+r[3].Weight >= 1<<53 {
		t.Errorf("got %+v", r)
	}
}

func TestTextStaysTextInBothVersions(t *testing.T) {
	const table = `title = "A < B & C"
		die = "d2"
		rows.1-2 = { title = "1 < 2", text = '**Bold** \<img src=x onerror="a"> \[\[1d6]] \@UUID\[x]' }`
	const body = "<p><strong>Bold</strong> &lt;img src=x onerror=&#34;a&#34;&gt; &#8288;[&#8288;[1d6]] @UUID&#8288;[x]</p>"
	now, _ := toFoundry(t, table, 13)
	if r := now.Results[0]; now.Name != "A < B & C" || *r.Name != "1 < 2" || *r.Description != body || r.Text != nil {
		t.Errorf("version 13 has %q, %q and %q", now.Name, *r.Name, *r.Description)
	}
	old, _ := toFoundry(t, table, 12)
	if r := old.Results[0]; *r.Text != "<p><strong>1 &lt; 2</strong></p>"+body || r.Name != nil || r.Description != nil {
		t.Errorf("version 12 has %q", *r.Text)
	}
	if got := fmt.Sprint(now.Stats, old.Stats, now.Replacement, now.DisplayRoll); got != "{13.341} {12.324} true true" {
		t.Errorf("got %s", got)
	}
}

func TestALabelComesBeforeARowsTitle(t *testing.T) {
	got, _ := toFoundry(t, "rows = { North = 'snow', South = { title = 'Heat' } }", 13)
	if *got.Results[0].Name != "North" || *got.Results[1].Name != "South: Heat" || got.Formula != "1d2" {
		t.Errorf("got %q and %q on %s", *got.Results[0].Name, *got.Results[1].Name, got.Formula)
	}
}

func TestASheetOfFacesIsWholeCellsWithinTheGamesLimits(t *testing.T) {
	for _, card := range []layout.Size{{W: 180, H: 252}, {W: 198, H: 342}, {W: 340.2, H: 198.4}, {W: 70.9, H: 70.9}} {
		for count := 1; count <= 70; count++ {
			g := gridFor(count, card, 300)
			width, height := float64(g.across)*g.cell.W*g.dpi/72, float64(g.down)*g.cell.H*g.dpi/72
			if g.across*g.down < count || max(width, height) > 4096.001 || g.dpi < 299 && max(width, height) < 4080 || (card.W-g.cell.W)*g.dpi/72 >= 1 {
				t.Errorf("%d cards of %v get %+v", count, card, g)
			}
		}
	}
	if g := gridFor(70, layout.Size{W: 180, H: 252}, 300); int(g.cell.W*g.dpi/72+0.5) != 409 || int(g.cell.H*g.dpi/72+0.5) != 573 {
		t.Errorf("a full sheet of poker cards gets %+v", g)
	}
}
