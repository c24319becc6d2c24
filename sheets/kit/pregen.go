package kit

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"

	"overcrit/rules"
	"overcrit/rules/edit"
)

// A NewCharacter is one who has just been made, and where they were written.
type NewCharacter struct {
	Member      rules.Member
	File, Sheet string
}

// ErrOutOfRange is what Pregenerate's error matches when it is the count or the level that is wrong.
var ErrOutOfRange = errors.New("out of range")

type outOfRange struct{ error }

func (outOfRange) Is(target error) bool { return target == ErrOutOfRange }

// PregenOptions say which characters to roll. The System may be "", for the campaign's usual one.
type PregenOptions struct {
	System       string
	Count, Level int
	Seed         int64
	// Class, if set, is that of every character.
	Class string
}

// Pregenerate rolls characters, and puts their files in dir and their sheets at a target.
// It replaces no file, and adds nobody whose name is in dir already.
func (k *Kit) Pregenerate(ctx context.Context, wanted PregenOptions, dir string, sheets Target, out Output) ([]NewCharacter, error) {
	system, err := rules.ChooseSystem(k.Campaign, wanted.System)
	if err != nil {
		return nil, err
	} else if !k.Campaign.Uses(system) {
		return nil, fmt.Errorf("this campaign does not use the %s rules, so pregen cannot add to it: add %[1]q to systems in %s", system, rules.SettingsFile)
	}
	party, err := rules.Roll(k.Campaign, system, wanted.Class, wanted.Count, wanted.Level, wanted.Seed)
	if err != nil {
		return nil, outOfRange{err}
	}
	const anotherSeed = "give another --seed, or leave it out, for new characters"
	known := readPartyFiles(out, dir)
	made, docs := make([]NewCharacter, len(party)), make([]Document, len(party))
	for i, member := range party {
		file := rules.File{Name: filepath.Join(dir, characterFile(member.Name())), Data: withID(member.Encode(k.Campaign))}
		var problems rules.Problems
		if member, problems = rules.ParseMember(k.Campaign, file); problems.Failed() { // which gives them their file
			return nil, problems
		}
		docs[i] = k.sheet(member)
		made[i] = NewCharacter{member, file.Name, sheets.path(docs[i])}
		for _, path := range []string{made[i].File, made[i].Sheet} {
			if existing(out, path) != nil {
				return nil, rules.Problems{{File: path, Message: "this file is there already, so nothing was written", Hint: anotherSeed}}
			}
		}
		if namesakes := known.called(member.Name()); len(namesakes) > 0 {
			return nil, rules.Problems{{
				File:    known.path(namesakes[0]),
				Message: fmt.Sprintf("%q is in the party already, so nothing was written", member.Name()),
				Hint:    anotherSeed,
			}}
		}
		if err := out.Put(File{Path: file.Name, Data: file.Data}); err != nil {
			return nil, err
		}
	}
	_, err = k.Build(ctx, docs, sheets, out)
	return made, err
}

// withID gives a new character's file an id that follows from it, so that one seed gives the same files.
func withID(data []byte) []byte {
	doc, _ := edit.Parse("", data) // the program has just written it
	_ = doc.Insert(edit.Path{"player"}, edit.Text(newID(data)).As("id"))
	return doc.Bytes()
}
