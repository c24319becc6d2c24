package kit

import (
	"cmp"
	"crypto/sha256"
	"encoding/base32"
	"fmt"
	"strings"

	"overcrit/rules"
	"overcrit/rules/edit"
)

// A character is known by their id. One who was written by hand has none, and is known by what they are like: their name,
// their file's name, and their traits. Any one of the three may change. The web sheet's keep.js goes by the same.

// An identity is what a character is known by.
type identity struct {
	ID, File, Name, System, Player string `json:",omitempty"`
	// Traits are the figures that are rolled once and seldom change, by their keys.
	Traits map[string]string
}

// identityOf reads a character's file, even one with mistakes. file is its name, with no folder.
func identityOf(file string, data []byte) identity {
	who := identity{File: file, Name: rules.CharacterName(data), Traits: map[string]string{}}
	doc, err := edit.Parse("", data)
	if err != nil {
		return who
	}
	top := doc.Get(nil)
	who.ID, who.System, who.Player = top.Get("id").Text, top.Get("system").Text, top.Get("player").Text
	for _, score := range top.Get("abilities").Items {
		who.Traits[fmt.Sprintf("%.3s", rules.Fold(score.Key))] = score.Text
	}
	for _, value := range top.Get("fields").Items {
		if value.Text != "" {
			who.Traits["field "+rules.Fold(value.Key)] = rules.Fold(value.Text)
		}
	}
	if rolls := top.Get("hit_dice"); len(rolls.Items) > 0 {
		who.Traits["first hit die"] = rolls.Items[0].Text
	}
	return who
}

// likeness returns how many traits both have, and the share of those that are the same. With none, they are alike.
func (a identity) likeness(b identity) (shared int, alike float64) {
	same := 0
	for key := range a.Traits {
		if other, has := b.Traits[key]; has {
			if shared++; other == a.Traits[key] {
				same++
			}
		}
	}
	if shared == 0 {
		return 0, 1
	}
	return shared, float64(same) / float64(shared)
}

func (a identity) isCalled(name string) bool {
	return name != "" && rules.Fold(a.Name) == rules.Fold(name)
}

// resemblance says how far a file's character is the one who was known by an identity. It is sure or more if two of name,
// file and traits agree, or if nearly every trait does.
func resemblance(was, now identity) float64 {
	switch {
	case was.ID != "" && was.ID == now.ID:
		return certain
	case now.ID != "" && (was.ID != "" || !now.isCalled(was.Name)):
		return 0
	}
	points := 0.0
	for _, agrees := range []bool{now.isCalled(was.Name), now.File == was.File} {
		if agrees {
			points += 1.1
		}
	}
	shared, alike := was.likeness(now)
	switch {
	case shared > 0 && alike > 0.5 && points > 0:
		return points + 1 + alike
	case shared >= leastTraits && alike == 1 && !playersDiffer(was, now):
		return sure + 0.3 // more than a newcomer who has the name and the file, and nothing else
	case shared >= leastTraits && alike > nearlyAll && !playersDiffer(was, now):
		return max(points, sure)
	}
	return points
}

// Levels of resemblance.
const certain, sure = 10, 2

// leastTraits is the fewest that tell characters apart by themselves. With nearlyAll, one in six may have changed in play.
const leastTraits, nearlyAll = 3, 0.8

func playersDiffer(a, b identity) bool {
	return a.Player != "" && b.Player != "" && rules.Fold(a.Player) != rules.Fold(b.Player)
}

// continues reports whether a character who is filled in on a blank sheet is a later save of one in a file, and no
// namesake. fromBlank is set if that file was made from a blank too, so that the player may have renamed them there.
func continues(sheet, file identity, fromBlank bool) bool {
	shared, alike := sheet.likeness(file)
	switch a, b := rules.Fold(sheet.Name), rules.Fold(file.Name); {
	case playersDiffer(sheet, file) || rules.Fold(sheet.System) != rules.Fold(cmp.Or(file.System, sheet.System)):
		return false
	case a == b:
		return alike >= 0.5
	case !fromBlank || shared < leastTraits || alike < 1:
		return false
	default: // equal scores are not enough, since a party may share one array
		return sheet.Player != "" && file.Player != "" || strings.Contains(a, b) || strings.Contains(b, a)
	}
}

// newID makes an id from something that no other character starts from.
func newID(seed []byte) string {
	sum := sha256.Sum256(seed)
	return strings.ToLower(base32.StdEncoding.EncodeToString(sum[:5]))
}
