package d20

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"overcrit/rules/d20"
	"overcrit/rules/internal/names"
	"overcrit/rules/internal/prose"
	"overcrit/rules/internal/tree"
)

// The most of each that a sheet has room for.
const maxAbilities, maxSaves = 8, 6

// Unlimited is the most attack bonus of a class that states none.
const Unlimited = maxNumber

// neededAbilities are those that the sums use.
var neededAbilities = [...]string{d20.Strength, d20.Dexterity, d20.Constitution}

// readCharacterRules reads what characters are made from.
func (s *System) readCharacterRules(t *tree.Table) {
	entry := func(t *tree.Table) names.Entry { return t.Entry("name") }
	abilities := t.Get("abilities")
	s.Abilities = tree.Each(abilities, maxAbilities, entry)
	for _, id := range neededAbilities {
		if abilities.IsTable() && !slices.ContainsFunc(s.Abilities, func(a names.Entry) bool { return a.ID == id }) {
			abilities.Log().Error(tree.Latest(abilities, abilities.LastRemoval()), fmt.Sprintf("the d20 abilities have no %q", id),
				fmt.Sprintf(`the sums need that id; to call it something else, write %s = { name = "…" }`, id))
		}
	}
	s.Saves = tree.Each(t.Get("saves"), maxSaves, entry)
	s.Missiles = tree.Each(t.Get("missiles"), maxEntries, readSize)

	var trained []string
	for _, who := range t.Need("trained").Items(maxEntries) {
		trained = append(trained, names.Fold(who.NameOr("")))
	}
	s.Classes = tree.Each(t.Get("classes"), maxEntries, func(t *tree.Table) d20.Class { return readClass(t, trained) })
}

// readClass is given the folded names of those who are trained.
func readClass(t *tree.Table, trained []string) d20.Class {
	class := d20.Class{
		Entry: t.Entry("name"), HitDie: t.Need("hit_die").Die(), LeastHP: t.Get("least_hp").Int(1, maxNumber),
		AttackBonus: t.Get("attack_bonus").IntOr(1, -maxNumber, maxNumber), AttackPerLevel: t.Get("attack_per_level").Int(0, maxNumber),
		MaxAttackBonus:  t.Get("max_attack_bonus").IntOr(Unlimited, -maxNumber, maxNumber),
		ConfirmPerLevel: t.Get("confirm_per_level").Int(0, maxNumber),
	}
	class.Notes = readFeatures(t.Get("notes"))
	class.FirstHitDie = cmp.Or(t.Get("first_hit_die").Die(), class.HitDie)
	for _, name := range []string{t.Get("plural").NameOr(class.Name + "s"), class.Name} {
		class.Trained = class.Trained || slices.Contains(trained, names.Fold(name))
	}
	return class
}

// readFeatures reads a class's notes as one plain paragraph, no longer than a sheet has room for.
// The items of a list stay apart.
func readFeatures(value tree.Value) string {
	const most = 600
	items := strings.NewReplacer("\n- ", " · ", "\n* ", " · ", "\n\n", " · ").Replace("\n" + strings.TrimSpace(value.Text()))
	text := prose.Plain(strings.TrimPrefix(strings.Join(strings.Fields(items), " "), "· "))
	if utf8.RuneCountInString(text) > most {
		value.Fail(fmt.Sprintf("a class's notes are longer than %d characters", most), "shorten them; a passage belongs in a handout")
		return ""
	}
	return text
}
