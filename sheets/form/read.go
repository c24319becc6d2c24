package form

import (
	"cmp"
	"encoding/json"
	"errors"
	"maps"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"overcrit/rules"
)

// A Reading is a sheet that has come back.
type Reading struct {
	// Character is made from the sheet's inputs alone. Its name, scores or hit dice may be missing.
	Character *rules.Character
	// Untouched is set if every box still holds what the sheet was made with.
	Untouched     bool
	Disagreements []Disagreement
	// Notes say, for the GM, what was typed but is not counted, and why.
	Notes []string

	// Made is the character that the sheet showed when it was made, read under the same rules as Character.
	// It is empty for a blank sheet, and nil for a sheet too old to record it.
	Made *rules.Character
	// File is the name of the file that Made came from, without its folder. Digest is the same
	// for every saved copy of one sheet. Both are empty if Made is nil.
	File, Digest string
}

// A Disagreement is a worked-out box whose figure is not the one that the rules give.
type Disagreement struct {
	Field string `json:"field"`
	Sheet string `json:"sheet"`
	Rules string `json:"rules"`
}

// Read makes a character from the values of a sheet's fields. The sheet may have been made under other rules.
// What cannot be read, or matches nothing in these rules, is kept in the character's Unmatched.
func (f *Form) Read(fields map[string]string) (Reading, error) {
	r := reader{Form: f, values: maps.Clone(fields), moved: map[string]string{}}
	_, creature := fields["creature_1"]
	switch text, ours := fields[recordField]; {
	case creature:
		return Reading{}, errors.New("it is a creature's sheet, and creatures are changed in the rules")
	case !ours:
		return Reading{}, errors.New("it is a form, but not an overcrit character sheet")
	case json.Unmarshal([]byte(text), &r.record) != nil && r.Format <= format || r.Format < 1:
		return Reading{}, errors.New("the sheet's hidden record is damaged")
	case r.Format > format:
		return Reading{}, errors.New("the sheet was made by a newer overcrit: update this one")
	}
	r.readCharacter()
	reading := Reading{Character: r.c, Untouched: digest(r.values) == r.Digest, Disagreements: r.disagreements()}
	if r.Made != nil {
		made := reader{Form: f, record: r.record, values: maps.Clone(r.Made), moved: map[string]string{}}
		made.readCharacter()
		reading.Made, reading.File, reading.Digest = made.c, r.File, r.Digest
	}
	return reading, nil
}

func (r *reader) readCharacter() {
	r.joinNotes()
	r.c = &rules.Character{Scores: map[string]int{}, Armour: map[string]rules.Piece{}, Unmatched: slices.Clone(r.Unmatched)}
	r.readPerson()
	r.readScores()
	r.readHitPoints()
	r.readStance()
	r.readArmour()
	r.readWeapons()
	r.readGear()
}

type reader struct {
	*Form
	record
	values values
	c      *rules.Character
	// figures lists the sheet's worked-out boxes, and moved gives the name that each has on a new sheet.
	figures []string
	moved   map[string]string
}

func (r *reader) text(field string) string { return norm.NFC.String(tidy(r.values[field])) }

func (r *reader) keep(key, value string) {
	r.c.Unmatched = append(r.c.Unmatched, rules.Leftover{Key: key, Value: value})
}

// whole reads a box, and keeps what it cannot read. An empty box is not ok either.
func (r *reader) whole(field string, low, high int) (n int, ok bool) {
	if n, ok = whole(r.text(field), low, high); ok {
		return n, true
	}
	if r.text(field) != "" {
		r.keep(field, r.text(field))
	}
	return 0, false
}

// name reads a box of free text, and keeps all of it if it has to be cut.
func (r *reader) name(field, typed string) string {
	if letters := []rune(typed); len(letters) > longestName {
		r.keep(field, typed)
		return tidy(string(letters[:longestName]))
	}
	return typed
}

// joinNotes gathers the notes that go on in notes_2 and so on. A part that was cut
// from the next ends in the space between them, or inside a word in a zero-width space.
func (r *reader) joinNotes() {
	notes := r.values["notes"]
	for n := 2; ; n++ {
		part, there := r.values[numbered("notes", n)]
		if !there {
			break
		}
		delete(r.values, numbered("notes", n))
		if head, inWord := strings.CutSuffix(notes, "\u200b"); inWord {
			notes = head
		} else if notes == strings.TrimRight(notes, " \t\n") {
			notes += "\n"
		}
		notes += part
	}
	r.values["notes"] = notes
}

func (r *reader) readPerson() {
	c := r.c
	c.Name, c.Class, c.Player = r.name("name", r.text("name")), r.name("class", r.text("class")), r.name("player", r.text("player"))
	c.Notes = norm.NFC.String(strings.TrimSpace(r.values["notes"]))
	c.Stunned, _ = r.whole("stunned", 0, mostHitPoints)
	if current, ok := r.whole("current_hp", -mostHitPoints, mostHitPoints); ok {
		c.CurrentHP = &current
	}
}

func (r *reader) readScores() {
	s := r.system
	for _, was := range r.record.Abilities {
		ability, found := present(s.Abilities, abilityEntry, was.ID, was.Name)
		if !found && was.Role != "" {
			ability, found = first(s.Abilities, func(a rules.Ability) bool { return roleOf(s, a) == was.Role })
		}
		if _, repeated := r.c.Scores[ability.ID]; !found || repeated {
			r.keepRow(was.Key)
		} else if score, ok := r.whole(was.Key, s.MinScore, s.MaxScore); ok {
			r.c.Scores[ability.ID] = score
			now := keyOf(r.Form.catalog.Abilities, ability.ID)
			r.compare("d20_"+was.Key, "d20_"+now)
			r.compare("d100_"+was.Key, "d100_"+now)
		}
	}
}

func keyOf(listings []listing, id string) string { return labelOf(listings, rules.Entry{ID: id}) }

func (r *reader) readHitPoints() {
	c := r.c
	if dice, ok := rolls(r.text("hit_dice"), r.system.HitDie.Sides); ok {
		c.HitDice = dice
	} else {
		r.keepRow("hit_dice")
	}
	c.HitPoints, _ = r.whole("hit_points", 1, mostHitPoints)
	// The level box counts the hit dice, so it states a level only when it says something else.
	level, _ := r.whole("level", 1, mostLevels)
	if counted := level == len(c.HitDice) || level == r.ShownLevel && len(c.HitDice) > 0; !counted || level == r.Level {
		c.Level = level
	}
}

func (r *reader) readStance() {
	s := r.system
	offence, _ := r.whole("offence", 0, mostStance)
	defence, _ := r.whole("defence", 0, mostStance)
	dexterity, known := r.c.Scores[s.Dexterity.ID]
	overspent := known && offence+defence > max(0, s.Bonus(dexterity)*s.PercentPerBonus)
	if overspent || offence%s.DexterityStep != 0 || defence%s.DexterityStep != 0 {
		r.keep("stance", "offence "+rules.Figure(offence)+", defence "+rules.Figure(defence))
		return
	}
	r.c.Stance = rules.Stance{Offence: offence, Defence: defence}
}

// compare notes a worked-out box, and the name that it has on a new sheet.
func (r *reader) compare(was, now string) { r.figures, r.moved[was] = append(r.figures, was), now }

// disagreements are left out while the character lacks what the sums need.
func (r *reader) disagreements() (found []Disagreement) {
	s, c := r.system, r.c
	if c.Scores[s.Strength.ID] == 0 || c.Scores[s.Dexterity.ID] == 0 || c.Scores[s.Constitution.ID] == 0 || c.HitPoints == 0 && c.HitDice == nil {
		return nil
	}
	fresh := r.Fill(c)
	fresh["cp_without_gear"] = cmp.Or(fresh["cp_without_gear"], fresh["cp"])
	totals := []string{"hp", "cr", "load", "allowance", "cp", "cp_without_gear", "dexterity_pool", "attack", "defended_cp"}
	for _, field := range append(totals, r.figures...) {
		shown, due := r.text(field), fresh[cmp.Or(r.moved[field], field)]
		if shown != "" && !sameFigure(shown, due) {
			found = append(found, Disagreement{field, shown, due})
		}
	}
	return found
}

func sameFigure(shown, due string) bool {
	if number, ok := decimal(shown, append(poundUnits, "%")...); ok {
		other, ok := decimal(due)
		return ok && number == other
	}
	bare := strings.NewReplacer(" ", "", "−", "-", "D", "d")
	return bare.Replace(shown) == bare.Replace(due)
}
