package d100form_test

import (
	"fmt"
	"reflect"
	"regexp"
	"strings"
	"testing"

	"overcrit/rules"
	"overcrit/sheets"
	"overcrit/sheets/internal/d100form"
	"overcrit/sheets/internal/sheet/sheettest"
)

var drops = []string{"", "'stance'", "'stun'", "'stance', 'stun'"}

func TestTheScriptFollowsAGMsRulesAsGoDoes(t *testing.T) {
	names := []string{
		"dexterity", "bonus(constitution)", "wisdom", "level", "count(gear)", "sum(gear.weight)", "sum(gear.count)", "sum(weapons.weight)",
		"sum(weapons.to_hit)", "sum(weapons.damage)", "sum(weapons.hands)", `count(weapons, "dagger")`, `(class = "torch")`, "(6 / count(weapons))",
	}
	for seed := range 30 {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			t.Parallel()
			r := sheettest.Seeded(seed)
			own := r.OwnFigures(seed, names, "hp", "cr", "load", "allowance", "cp") + "without = [" + drops[seed%4] + "]\n"
			unit := []string{"", "weight_unit = 'kg'\n", "language = 'de'\n"}[seed%3]
			s := sheettest.Rules(t, unit+strings.Replace(r.Tweak(), "[d100]\n", "[d100]\n"+own, 1)).D100
			form := d100form.New(s)
			viewer := sheettest.NewViewer(t, form.Script())
			for range 8 {
				c := r.Character(s)
				c.Notes, c.Weapons, c.Gear = "", c.Weapons[:min(3, len(c.Weapons))], c.Gear[:min(3, len(c.Gear))]
				want, spoilt := sheettest.Spoil(t, form.Describe(c))
				viewer.Recalculate(spoilt)
				for name, value := range want {
					if got := viewer.Values[name]; got != value {
						t.Fatalf("%s is %q, not %q, under\n%s%s", name, got, value, unit, own)
					}
				}
				read, err := form.Read(want)
				if err != nil || !read.Untouched || read.Disagreements != nil || !reflect.DeepEqual(read.Character.D100, c) {
					t.Fatalf("%v, %+v: under\n%s%+v\nreads back as\n%+v", err, read.Report, own, c, read.Character.D100)
				}
			}
		})
	}
}

func TestTheWebSheetsBlowsFollowAGMsChart(t *testing.T) {
	for seed := range 12 {
		r := sheettest.Seeded(seed)
		damage := r.Sum(3, []string{"roll", "roll", "ac", "usual"})
		s := sheettest.Rules(t, fmt.Sprintf("[d100]\nwithout = [%s]\nformulas.damage = '%s'", drops[seed%4], damage)).D100
		viewer := sheettest.NewViewer(t, d100form.New(s).Script())
		for range 10 {
			roll, ac := r.IntN(120)-30, 1+r.IntN(10)
			values := map[string]string{"blow_roll": fmt.Sprint(roll), "blow_ac": fmt.Sprint(ac), "blow_damage": ""}
			viewer.Recalculate(values)
			if want := fmt.Sprint(s.Chart.Damage(roll, ac)); values["blow_damage"] != want {
				t.Errorf("%s: %d against AC %d does %q, not %s", damage, roll, ac, values["blow_damage"], want)
			}
		}
	}
}

// everyWord returns all that a campaign's sheets say, on paper and on the web, without their scripts and the names of their boxes.
func everyWord(t *testing.T, c *rules.Campaign) string {
	press, err := sheets.New(c)
	if err != nil {
		t.Fatal(err)
	}
	doc, err := press.Sheet(c.Characters[0])
	creature, creatureErr := press.CreatureSheet(&c.D100.Creatures[1])
	page, webErr := press.WebSheet("d100", rules.Member{D100: c.Characters[0]})
	if err != nil || creatureErr != nil || webErr != nil {
		t.Fatal(err, creatureErr, webErr)
	}
	return sheettest.Said(page, doc, creature)
}

func TestNoSheetStatesARuleThatIsGone(t *testing.T) {
	usual := everyWord(t, sheettest.Rules(t, ""))
	for tweak, old := range map[string]string{
		"without = ['stance']":             "(?i)stance|offence|defence|pool|split",
		"without = ['stun']":               "(?i)stuns|rounds|a stun",
		"formulas.hp = 'constitution'":     "Half Constitution",
		"formulas.cr = 'level'":            "(?i)full hit points",
		"formulas.load = 'count(gear)'":    `(?i)armour \+ weapons`,
		"formulas.allowance = 'strength'":  "5 × Strength",
		"formulas.cp = 'count(weapons)'":   "load − allowance",
		"formulas.damage = 'max(0, roll)'": `\(roll \+ AC\)`,
	} {
		rule := regexp.MustCompile(old)
		if !rule.MatchString(usual) {
			t.Errorf("the usual sheets never say %s", old)
		}
		if said := rule.FindString(everyWord(t, sheettest.Rules(t, "[d100]\n"+tweak))); said != "" {
			t.Errorf("with %s, a sheet says %q", tweak, said)
		}
	}
}

func TestWithNoStanceDexterityNeitherHelpsNorHinders(t *testing.T) {
	c := sheettest.Rules(t, "d100.without = ['stance', 'stun']")
	member, problems := rules.ParseMember(c, rules.File{Name: "oaf.toml", Data: []byte(`
name = "Oaf"
hit_points = 9
stunned = 2
abilities = { strength = 10, dexterity = 4, constitution = 10 }
stance = { offence = 7, defence = 20 }
`)})
	if len(problems) > 0 {
		t.Fatal(problems)
	}
	stats, fighter := c.D100.Stats(member.D100), c.D100.Fighter(member.D100)
	if stats.Attack != 9 || stats.DefendedCP != 0 || fighter.Penalty != 0 || fighter.Stance != (rules.Stance{}) || c.D100.StunRounds(50) != 0 {
		t.Errorf("%+v fights as %+v", stats, fighter)
	}
	form := d100form.New(c.D100)
	read, err := form.Read(form.Fill(member.D100))
	if back := read.Character.D100; err != nil || read.Notes != nil || back.Stance != member.D100.Stance || back.Stunned != 2 {
		t.Errorf("%v, %v: it comes back as %+v", err, read.Notes, back)
	}
}
