package rules

import "overcrit/rules/internal/campaign"

// Starter returns the files of an editable campaign in dir. With a system, "d20" or "d100", the campaign prints only that one.
// With "own" it has none of the built-in rules, and a small game of its own to change.
// Its paper is "a4" or "letter", and its language one that has built-in words, such as "de". For "" they are A4 and English.
func Starter(dir, system, paper, language string) ([]File, error) {
	return campaign.Starter(dir, system, paper, language)
}

// Init writes the files of a [Starter] in English, and returns their paths. If any is there already, it writes nothing.
func Init(dir, system, paper string) ([]string, error) {
	files, err := Starter(dir, system, paper, "")
	if err != nil {
		return nil, err
	}
	return campaign.Init(dir, files)
}
