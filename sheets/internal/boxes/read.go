package boxes

import (
	"cmp"
	"fmt"
	"iter"
	"maps"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"overcrit/rules"
	"overcrit/rules/words"
)

// A Reading is a sheet that has come back.
type Reading struct {
	// Character is made from the sheet's inputs alone. Its name, scores or hit dice may be missing.
	Character rules.Member
	// Made is the character that the sheet showed when it was made, read under the same rules.
	// It is empty for a blank sheet, and the zero Member for a sheet too old to record it.
	Made rules.Member
	Report
}

// A Report is what a reading finds besides the character.
type Report struct {
	// Untouched is set if every box still holds what the sheet was made with.
	Untouched     bool
	Disagreements []Disagreement
	// Notes say, for the GM, what was typed but is not counted, and why.
	Notes []string
	// File is the name of the character's file, without its folder. Digest is the same for every
	// saved copy of one sheet. Both are empty for a sheet too old to record what it was made with.
	File, Digest string
	Stamp
}

// A Disagreement is a worked-out box whose figure is not the one that the rules give.
type Disagreement struct {
	Field string `json:"field"`
	Sheet string `json:"sheet"`
	Rules string `json:"rules"`
}

// A Decoder is a game's part in reading a sheet.
type Decoder interface {
	// Decode makes a character from the boxes.
	Decode(*Reader) rules.Member
	// Fresh returns the values of a new sheet for a character, or nil while they lack what the sums need.
	Fresh(rules.Member) Values
}

// Read makes a character from a sheet's fields, whose record has been opened.
func Read(c *rules.Campaign, fields Values, record Recorded, game Decoder) Reading {
	r := newReader(c.Words, fields, record.common())
	reading := Reading{Character: game.Decode(r)}
	reading.Untouched, reading.Notes = digest(r.Values) == r.Digest, r.notes
	reading.Stamp = r.Stamp
	if fresh := game.Fresh(reading.Character); fresh != nil {
		reading.Disagreements = r.disagreements(reading.Character.Profile(c).Stats, fresh)
	}
	if r.Made != nil {
		reading.Made, reading.File, reading.Digest = game.Decode(newReader(c.Words, r.Made, r.Record)), r.File, r.Digest
	}
	return reading
}

// A Reader reads the boxes of one sheet. What it cannot count it keeps, and says why.
type Reader struct {
	*Record
	Values Values
	// Kept is the record's Unmatched, and then all that has been kept from the boxes.
	Kept []rules.Leftover

	notation
	notes []string
	// compared pairs each worked-out box with the name that it has on a new sheet.
	compared [][2]string
}

func newReader(w *words.Words, values Values, record *Record) *Reader {
	r := &Reader{Record: record, Values: maps.Clone(values), Kept: slices.Clone(record.Unmatched), notation: notationOf(w, record.Kilograms)}
	r.Mark = cmp.Or(record.DecimalMark, ".")
	r.joinNotes("notes")
	for name := range values {
		if box, goesOn := strings.CutPrefix(name, NotesPart("", 2)); goesOn {
			r.joinNotes(box)
		}
	}
	return r
}

// NotesPart names the box for the nth part of the notes in a box: notes_2, or for a field's notes_2_field_scars.
func NotesPart(box string, n int) string {
	switch {
	case n == 1:
		return box
	case box == "notes":
		return Numbered(box, n)
	}
	return Numbered("notes", n) + "_" + box
}

// joinNotes gathers the parts of the notes in a box. A part that was cut
// from the next ends in the space between them, or inside a word in a zero-width space.
func (r *Reader) joinNotes(box string) {
	notes := r.Values[box]
	for n := 2; ; n++ {
		part, there := r.Values[NotesPart(box, n)]
		if !there {
			break
		}
		delete(r.Values, NotesPart(box, n))
		if head, inWord := strings.CutSuffix(notes, "\u200b"); inWord {
			notes = head
		} else if notes == strings.TrimRight(notes, " \t\n") {
			notes += "\n"
		}
		notes += part
	}
	r.Values[box] = notes
}

func (r *Reader) clean(typed string) string { return norm.NFC.String(Tidy(typed)) }

// Text returns what is in a box, on one line.
func (r *Reader) Text(box string) string { return r.clean(r.Values[box]) }

// Paragraphs returns what is in a box, with its lines.
func (r *Reader) Paragraphs(box string) string {
	return norm.NFC.String(strings.TrimSpace(r.Values[box]))
}

// Has reports whether the sheet has a box. Those that it was made with are only the ones that were filled.
func (r *Reader) Has(box string) bool {
	_, there := r.Values[box]
	return there
}

// Person reads the boxes that every game's sheet has. What is Kept is for the game to add, once all is read.
func (r *Reader) Person(system string) rules.Person {
	return rules.Person{
		System:   system,
		Name:     r.Name("name"),
		Player:   r.Name("player"),
		Notes:    r.Paragraphs("notes"),
		ID:       cmp.Or(r.Text(IDName), r.ID),
		Portrait: r.Portrait,
	}
}

// Note tells the GM something about the sheet.
func (r *Reader) Note(format string, args ...any) {
	r.notes = append(r.notes, fmt.Sprintf(format, args...))
}

// GoneFromRules is why a box is not counted when the rules have dropped what it is for.
const GoneFromRules = "it is no longer in the rules"

// Keep keeps what was typed under a key, and says why it is not counted.
func (r *Reader) Keep(key, value, why string) {
	// A web sheet holds on to what is not counted, and so sends it again.
	if kept := (rules.Leftover{Key: key, Value: value}); !slices.Contains(r.Unmatched, kept) {
		r.Kept = append(r.Kept, kept)
	}
	r.Note("%s: %.80q is not counted: %s", key, value, why)
}

// KeepRow keeps a box under its own name, along with the other boxes of its row, unless all are empty.
func (r *Reader) KeepRow(why, box string, others ...string) {
	var parts []string
	if r.Text(box) != "" {
		parts = append(parts, r.Text(box))
	}
	for _, other := range others {
		if r.Text(other) != "" {
			parts = append(parts, caption(box, other)+" "+r.Text(other))
		}
	}
	if parts != nil {
		r.Keep(box, strings.Join(parts, ", "), why)
	}
}

// Whole reads a box, and keeps what it cannot read. An empty box is not ok either.
func (r *Reader) Whole(box string, low, high int) (n int, ok bool) {
	if n, ok = r.whole(r.Text(box), low, high); ok {
		return n, true
	}
	r.KeepRow(fmt.Sprintf("it is not a whole number from %d to %d", low, high), box)
	return 0, false
}

// Decimal is Whole for a number that may have a fraction.
func (r *Reader) Decimal(box string, low, high rules.Decimal) (rules.Decimal, bool) {
	if n, ok := r.decimal(r.Text(box), "%"); ok && n >= low && n <= high {
		return n, true
	}
	r.KeepRow(fmt.Sprintf("it is not a number from %s to %s", low, high), box)
	return 0, false
}

// Name reads a box of free text, and keeps all of it if it has to be cut.
func (r *Reader) Name(box string) string {
	typed, most := r.Text(box), rules.CharacterLimits().Name
	if letters := []rune(typed); len(letters) > most {
		r.Keep(box, typed, fmt.Sprintf("only its first %d characters are used", most))
		return Tidy(string(letters[:most]))
	}
	return typed
}

// Rows yields the number and the name of each of the sheet's rows of a kind.
func (r *Reader) Rows(kind string) iter.Seq2[int, string] {
	return func(yield func(int, string) bool) {
		for n := 1; ; n++ {
			if !r.Has(Numbered(kind, n)) || !yield(n, Numbered(kind, n)) {
				return
			}
		}
	}
}

// Health reads the level, the hit dice, none with more than so many sides, and fixed hit points. [Reader.CurrentHP] reads the rest.
func (r *Reader) Health(h *rules.Person, sides int) {
	limits := rules.CharacterLimits()
	if dice, ok := r.rolls(r.Text("hit_dice"), sides); ok {
		h.HitDice = dice
	} else {
		r.KeepRow(fmt.Sprintf("hit dice are rolls from 1 to %d", sides), "hit_dice")
	}
	h.HitPoints, _ = r.Whole("hit_points", 1, limits.HitPoints)
	// The level box counts the hit dice, so it states a level only when it says something else.
	level, _ := r.Whole("level", 1, limits.Level)
	follows := r.Text("level") == r.Text(SeenName("level")) || r.Made == nil && level == r.ShownLevel
	counted := level == len(h.HitDice) || follows && len(h.HitDice) > 0
	if !counted || level == r.Level && (level == len(h.HitDice) || r.Made == nil) {
		h.Level = level
	}
}

// CurrentHP reads hit points now, which go no lower than least. They may be typed as a sum, or as
// a change such as -14 to what the box held before, or else to the full figure. That is 0 if it is not known.
func (r *Reader) CurrentHP(full, least int) *int {
	most, typed, seen := rules.CharacterLimits().HitPoints, r.Text("current_hp"), r.Text(SeenName("current_hp"))
	now, change, ok := r.sum(typed, most)
	if change && typed != seen && r.Made != nil {
		before, known := r.whole(seen, -most, most)
		if !known {
			before, ok = full, ok && full > 0
		}
		if now += before; full > 0 {
			now = min(now, max(full, before))
		}
	}
	if now = max(now, least); !ok || now > most {
		r.KeepRow("it is not a number of hit points", "current_hp")
		return nil
	}
	return &now
}

// Compare notes a worked-out box to check besides those of the game's figures, and the name that it has on a new sheet.
func (r *Reader) Compare(was, now string) { r.compared = append(r.compared, [2]string{was, now}) }

func (r *Reader) disagreements(stats []rules.Stat, fresh Values) (found []Disagreement) {
	compare := func(box, due string) {
		if shown := r.Text(box); shown != "" && !r.sameFigure(shown, due) {
			found = append(found, Disagreement{box, shown, due})
		}
	}
	for _, stat := range stats {
		if stat.Box {
			compare(stat.ID, stat.Value)
		}
	}
	for _, pair := range r.compared {
		compare(pair[0], fresh[pair[1]])
	}
	return found
}

func (r *Reader) sameFigure(shown, due string) bool {
	if number, ok := r.decimal(shown, append(slices.Clip(r.Units), "%")...); ok {
		other, err := rules.ParseDecimal(strings.Replace(due, ",", ".", 1))
		return err == nil && number == other || shown == due
	}
	bare := strings.NewReplacer(" ", "", "−", "-")
	return strings.EqualFold(bare.Replace(shown), bare.Replace(due))
}
