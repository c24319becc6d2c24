package merge

import (
	"slices"

	"overcrit/rules/edit"
	"overcrit/rules/internal/campaign"
	"overcrit/rules/internal/diag"
	"overcrit/rules/internal/dice"
	"overcrit/rules/internal/names"
	"overcrit/rules/internal/schema"
	"overcrit/rules/internal/table"
	"overcrit/rules/internal/tree"
)

// The first line is how such a tweak is known again.
const tweakHeader = `# A tweak, written by "overcrit diff".
# To try it, add --tweak and this file's name to any command.
# To keep it, put it in your campaign's folder and name it under tweaks in overcrit.toml.
`

// unshared are the settings that belong to one folder or one printer.
var unshared = []string{"tweaks", "paper", "margin", "backoffset"}

// ruleHeadings hold rules. Any other key at the top is a setting, which a file may leave to its default.
var ruleHeadings = append(campaign.Builtin(), "tables", "handouts", "encounters", "values", "words", "games")

// Tweak returns one tweak that makes before into after, or nil if they are alike.
func Tweak(before, after *campaign.Campaign) ([]byte, error) {
	// A tweak's text is never translated, so it must hold the words that after prints.
	old, now := campaign.Merged(before), campaign.Merged(after)
	campaign.TranslateLike(old, now)
	campaign.TranslateLike(now, now)
	changed := differences(nil, old, now)
	// A setting that is left out is no difference, but the tweak's text and figures rely on these two.
	oldLanguage, oldUnit := campaign.Wording(old)
	language, unit := campaign.Wording(now)
	if language != oldLanguage && now.Child("language") == nil {
		changed = append(changed, edit.Text(language).As("language"))
	}
	if unit != oldUnit && now.Child("weight_unit") == nil {
		changed = append(changed, edit.Text(unit).As("weight_unit"))
	}
	if len(changed) == 0 {
		return nil, nil
	}
	doc, err := edit.Parse("the tweak", []byte(tweakHeader))
	for i := 0; i < len(changed) && err == nil; i++ {
		err = doc.Set(edit.Path{changed[i].Key}, changed[i])
	}
	if err != nil {
		return nil, err
	}
	return doc.Bytes(), nil
}

// differences returns the entries that, laid over the table old, give now. path is folded.
func differences(path []string, old, now *tree.Node) (entries []edit.Value) {
	isSetting := func(key string) bool {
		return !slices.Contains(ruleHeadings, append(slices.Clip(path), names.Fold(key))[0])
	}
	// order is as the tweak so far leaves it.
	order := slices.DeleteFunc(old.Keys(), func(key string) bool { return now.Child(key) == nil })
	place := func(key string) int {
		return slices.IndexFunc(order, func(k string) bool { return names.Same(k, key) })
	}
	previous := ""
	for was, child := range tree.Pairs(old, now) {
		if child == nil {
			if isDeck := len(path) == 1 && path[0] == "decks"; isDeck || !isSetting(was.Key) {
				entries = append(entries, edit.Table(edit.Bool(true).As("remove")).As(was.Key))
			}
			continue
		}
		if isSetting(child.Key) && slices.Contains(unshared, names.Fold(child.Key)) {
			continue
		}
		entry := difference(append(slices.Clip(path), names.Fold(child.Key)), old, now, child)
		if place(child.Key) < 0 {
			order = append(order, child.Key)
		}
		if child.Kind == tree.KindTable && keepsOrder(path) {
			if from, to := place(child.Key), place(previous); previous != "" && (from < to || was == nil && from != to+1) {
				order = slices.Delete(order, from, from+1)
				order = slices.Insert(order, place(previous)+1, child.Key)
				entry = edit.Table(append(entry.Items, edit.Text(previous).As("after"))...)
			}
			previous = child.Key
		}
		if entry.Exists() {
			entries = append(entries, entry.As(child.Key))
		}
	}
	return entries
}

// keepsOrder reports whether the order of the tables in a table shows on the page.
func keepsOrder(path []string) bool {
	if len(path) == 1 && slices.Contains(append(campaign.Builtin(), "theme"), path[0]) {
		return false
	}
	return len(path) > 0 && !schema.Files.IsFree(path)
}

// difference returns what a tweak must say for one key, or the zero Value. parent holds now, and oldParent is its match.
func difference(path []string, oldParent, parent, now *tree.Node) edit.Value {
	old := oldParent.Child(now.Key)
	switch {
	case now.Kind != tree.KindTable:
		if old != nil && valueIn(old).Equal(valueIn(now)) {
			return edit.Value{}
		}
		return valueIn(now)
	case schema.Files.IsByRange(path):
		die, oldDie := parent.Child("die"), oldParent.Child("die")
		return rowDifferences(old, finalRows(die, now), die != nil && oldDie != nil && die.Text == oldDie.Text)
	}
	isNew := old == nil || old.Kind != tree.KindTable
	if isNew {
		old = &tree.Node{}
	}
	if entries := differences(path, old, now); len(entries) > 0 || isNew {
		return edit.Table(entries...)
	}
	return edit.Value{}
}

// rowDifferences gives the rows that differ. On the same die they claim their faces from the old ones;
// otherwise, unless the ranges are all the same, every row is replaced.
func rowDifferences(old *tree.Node, rows []edit.Value, sameDie bool) edit.Value {
	replace := edit.Bool(true).As("replace")
	if old == nil {
		return edit.Table(rows...)
	}
	sameRange := func(was *tree.Node, row edit.Value) bool { return names.Same(was.Key, row.Key) }
	if !sameDie && !slices.EqualFunc(old.Children, rows, sameRange) {
		return edit.Table(append([]edit.Value{replace}, rows...)...)
	}
	var changed []edit.Value
	for _, row := range rows {
		var was edit.Value
		if n := old.Child(row.Key); n != nil {
			was = valueIn(n)
		}
		switch lacksKey := slices.ContainsFunc(was.Items, func(v edit.Value) bool { return !row.Get(v.Key).Exists() }); {
		case was.Equal(row):
			continue
		case isTable(row) && isTable(was) && !lacksKey:
			row.Items = slices.DeleteFunc(row.Items, func(v edit.Value) bool { return v.Equal(was.Get(v.Key)) })
		case isTable(row):
			row.Items = append(row.Items, replace)
		}
		changed = append(changed, row)
	}
	if changed == nil {
		return edit.Value{}
	}
	return edit.Table(changed...)
}

// finalRows returns the rows that are left once each tweak has claimed its faces,
// since the rows of one file may not overlap.
func finalRows(die, rows *tree.Node) (final []edit.Value) {
	if !slices.ContainsFunc(rows.Children, func(row *tree.Node) bool { return row.Layer != rows.Children[0].Layer }) {
		return valueIn(rows).Items
	}
	reader, on := tree.NewReader(new(diag.Log)), dice.Dice{}
	if die != nil {
		on = reader.Root(die).Dice()
	}
	claims := table.ReadClaims(reader.Root(rows), on)
	if len(claims) == 0 { // they are keyed by labels, and a later one replaces an earlier
		for _, row := range rows.Children {
			if rows.Child(row.Key) == row {
				final = append(final, valueIn(row))
			}
		}
	}
	for _, claim := range claims {
		final = append(final, valueIn(claim.Row.Printed()).As(claim.Faces.Typed(on)))
	}
	return final
}

func valueIn(n *tree.Node) edit.Value {
	v := edit.Value{Key: n.Key, Kind: edit.Kind(n.Kind.String()), Text: n.Text}
	for _, child := range n.Children {
		v.Items = append(v.Items, valueIn(child))
	}
	return v
}
