package kit

import (
	"os"
	"path/filepath"

	"overcrit/rules"
)

// A Recruit is one new character, and where they were written.
type Recruit struct {
	rules.Stats
	Class string `json:"class"`
	File  string `json:"file"`
	Sheet string `json:"sheet"`
}

// Enlist writes every character's file in dir and has sheets make their sheets, or writes none. It replaces no file.
func (k Kit) Enlist(party []*rules.Character, dir string, sheets Build) ([]Recruit, error) {
	system, batch := k.Campaign.D100, new(Batch)
	defer batch.Discard()
	recruits, jobs := make([]Recruit, len(party)), make([]Job, len(party))
	for i, character := range party {
		character.At.File = filepath.Join(dir, CharacterFile(character.Name))
		jobs[i] = k.Sheet(character)
		recruits[i] = Recruit{system.Stats(character), character.Class, character.At.File, filepath.Join(sheets.Dir, jobs[i].File)}
		for _, path := range []string{recruits[i].File, recruits[i].Sheet} {
			if _, err := os.Lstat(path); err == nil {
				return nil, rules.Problems{{File: path, Message: "this file is there already, so nothing was written", Hint: "give another --seed, or leave it out, for new characters"}}
			}
		}
		if err := batch.Stage(character.At.File, system.EncodeCharacter(character)); err != nil {
			return nil, err
		}
	}
	if _, err := sheets.Run(jobs); err != nil {
		return nil, err
	}
	return recruits, batch.Commit()
}
