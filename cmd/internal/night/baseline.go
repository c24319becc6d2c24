package night

import (
	"cmp"
	"strings"

	"overcrit/cmd/internal/kit"
	"overcrit/rules"
)

// A Baseline is what a campaign is compared with.
type Baseline struct {
	*rules.Campaign
	// Name follows "compared with".
	Name    string
	onPaper map[string]Paper // nil unless it is what was printed
}

// LastPrinted returns the campaign as it was when the record was made.
func LastPrinted(record *Record, now *rules.Campaign) (Baseline, error) {
	files, name := record.Files, "what was last printed"
	if files.Dir != "" {
		files.Dir = cmp.Or(now.Files.Dir, ".") // its fonts are found from here, wherever it was printed from
	}
	if len(record.Tweaks) > 0 {
		name += ", which had " + record.TweakFlags()
	}
	old, err := rules.Compile(files)
	return Baseline{old, name, record.Papers}, err
}

// TweakFlags writes the record's tweaks as they were typed.
func (r *Record) TweakFlags() string { return "--tweak " + strings.Join(r.Tweaks, " --tweak ") }

// OlderCopy returns the campaign in dir.
func OlderCopy(dir string) (Baseline, error) {
	if err := kit.RequireCampaign(dir); err != nil {
		return Baseline{}, err
	}
	old, err := rules.Load(dir)
	return Baseline{Campaign: old, Name: dir}, err
}

// Untweaked returns a campaign with only the tweaks that its settings list.
func Untweaked(now *rules.Campaign) (Baseline, error) {
	old, err := rules.LoadRules(now.Files.Dir)
	if err != nil {
		return Baseline{}, err
	}
	// A character who needs the tweak, for a weapon that it adds, has no figures without it.
	for _, file := range now.Files.Characters {
		if character, err := old.ParseCharacter(file.Name, file.Data); err == nil {
			old.Characters = append(old.Characters, character)
		}
	}
	return Baseline{Campaign: old, Name: "the rules without the tweak"}, nil
}
