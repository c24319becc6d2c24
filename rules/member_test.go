package rules_test

import (
	"sync"
	"testing"

	"overcrit/rules"
)

const portrayed = "name = 'Al'\npicture = 'al.png'\nhit_points = 9\nabilities = { str = 9, dex = 9, con = 9 }\n"

func builtinRules(t *testing.T) *rules.Campaign {
	t.Helper()
	c, err := rules.Load("")
	if err != nil {
		t.Fatal(err)
	}
	return c
}

func TestOnlyACharacterThatIsReadJoinsTheCampaignsFiles(t *testing.T) {
	c := builtinRules(t)
	file, sheet := rules.File{Name: "al.toml", Data: []byte(portrayed)}, encoded(t, builtinRules(t), "stunned = 1\n"+portrayed)
	if _, err := rules.MergeCharacter(c, file, rules.Returned{Now: sheet}); err != nil {
		t.Fatal(err)
	}
	rules.ParseMember(c, rules.File{Name: "al.toml", Data: []byte("oops = 1\n" + portrayed)})
	if places := rules.Pictures(c)["al.png"]; places != nil {
		t.Errorf("trial and faulty versions name the picture at %v", places)
	}
	rules.ParseMember(c, rules.File{Name: "al.toml", Data: []byte("\n" + portrayed)})
	rules.ParseMember(c, file)
	if places := rules.Pictures(c)["al.png"]; len(places) != 1 || places[0].Line != 2 {
		t.Errorf("a file that was read twice names the picture at %v, not on line 2", places)
	}
}

func TestACharactersFileNeedsNoName(t *testing.T) {
	c := builtinRules(t)
	if member, problems := rules.ParseMember(c, rules.File{Data: []byte(portrayed)}); member.D100 == nil {
		t.Errorf("nobody was read: %v", problems)
	}
	if _, problems := rules.ParseMember(c, rules.File{Data: []byte("oops")}); !problems.Failed() {
		t.Error("a mistake was passed over")
	}
}

func TestASystemThatTheRulesLackIsNoCrash(t *testing.T) {
	c := builtinRules(t)
	if _, err := rules.PregenerateMembers(c, "d12", 1, 1, 1); err == nil {
		t.Error("an unknown system gave characters")
	}
	bare, err := rules.Compile(rules.Files{Dir: ".", Settings: rules.File{Name: rules.SettingsFile}})
	if err != nil {
		t.Fatal(err)
	}
	for _, system := range []string{"d20", "d100"} {
		if _, err := rules.PregenerateMembers(bare, system, 1, 1, 1); err == nil {
			t.Errorf("there are %s characters without rules", system)
		}
	}
	if chart := rules.ClassChart(bare); chart != nil {
		t.Errorf("there are classes without rules: %v", chart)
	}
}

// Pages are laid out side by side, and so are comparisons. With -race this finds a look-up that writes.
func TestACampaignMayBeReadFromSeveralGoroutines(t *testing.T) {
	c := builtinRules(t)
	var group sync.WaitGroup
	for range 4 {
		group.Go(func() {
			if pictures, changes := rules.Pictures(c), rules.Compare(c, c); len(pictures)+len(changes.Rules) > 0 {
				t.Errorf("the built-in rules have %v, and differ from themselves in %v", pictures, changes.Rules)
			}
		})
	}
	group.Wait()
}
