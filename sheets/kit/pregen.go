package kit

import (
	"context"
	"errors"
	"path/filepath"

	"overcrit/rules"
)

// A NewCharacter is one who has just been made, and where they were written.
type NewCharacter struct {
	rules.Stats
	Class string `json:"class"`
	File  string `json:"file"`
	Sheet string `json:"sheet"`
}

// ErrOutOfRange is what Pregenerate's error matches when it is the count or the level that is wrong.
var ErrOutOfRange = errors.New("out of range")

type outOfRange struct{ error }

func (outOfRange) Is(target error) bool { return target == ErrOutOfRange }

// Pregenerate rolls characters, and puts their files in dir and their sheets at a target. It replaces no file.
func (k *Kit) Pregenerate(ctx context.Context, count, level int, seed int64, dir string, sheets Target, out Output) ([]NewCharacter, error) {
	if !k.hasSheets() {
		return nil, errors.New("pregen rolls d100 characters, and this campaign does not use the d100 rules")
	}
	system := k.Campaign.D100
	party, err := rules.Pregenerate(system, count, level, seed)
	if err != nil {
		return nil, outOfRange{err}
	}
	made, docs := make([]NewCharacter, len(party)), make([]Document, len(party))
	for i, character := range party {
		character.At.File = filepath.Join(dir, characterFile(character.Name))
		docs[i] = k.sheet(character)
		made[i] = NewCharacter{system.InEnglish().Stats(character), character.Class, character.At.File, sheets.path(docs[i])}
		for _, path := range []string{made[i].File, made[i].Sheet} {
			if existing(out, path) != nil {
				return nil, rules.Problems{{File: path, Message: "this file is there already, so nothing was written", Hint: "give another --seed, or leave it out, for new characters"}}
			}
		}
		if err := out.Put(File{Path: made[i].File, Data: system.EncodeCharacter(character)}); err != nil {
			return nil, err
		}
	}
	_, err = k.Build(ctx, docs, sheets, out)
	return made, err
}
