package campaign

import (
	"fmt"
	"slices"

	"overcrit/rules/internal/names"
	"overcrit/rules/internal/tree"
)

const maxSystems = 20

// canonicalSystem returns a system as the campaign first spelt it, and whether it is a known one.
func (c *Campaign) canonicalSystem(typed string) (string, bool) {
	for _, known := range slices.Concat(c.gameIDs(), c.systems) {
		if names.Fold(known) == names.Fold(typed) {
			return known, true
		}
	}
	return typed, false
}

func (c *Campaign) readSystems(list tree.Value) {
	if list.Exists() {
		c.systems = []string{}
	}
	for _, item := range list.Items(maxSystems) {
		system, _ := c.canonicalSystem(item.NameOr(""))
		c.systems = append(c.systems, system)
	}
}

// readSystem reads the system of a table or handout. Any name will do, unless the campaign lists
// its systems: then an unlisted one would be left out of the kit without a word.
func (c *Campaign) readSystem(value tree.Value) string {
	system, known := c.canonicalSystem(value.NameOr(""))
	if !known && system != "" && c.systems != nil {
		hint := fmt.Sprintf("add %q to systems in %s, or delete this line", system, SettingsFile)
		if meant := names.Closest(system, slices.Concat(c.gameIDs(), c.systems)); meant != "" {
			hint = fmt.Sprintf("did you mean %q? If not, %s", meant, hint)
		}
		value.Fail(fmt.Sprintf("unknown system %q", system), hint)
	}
	return system
}

// checkSystems finds listed systems that nothing belongs to.
func (c *Campaign) checkSystems(list tree.Value) {
	present := map[string]bool{}
	for _, game := range Games(c) {
		present[game.Entry().ID] = true
	}
	for _, t := range c.Tables {
		present[t.System] = true
	}
	for _, h := range c.Handouts {
		present[h.System] = true
	}
	for i, item := range list.Items(maxSystems) {
		switch system := c.systems[i]; {
		case present[system]:
		case isBuiltinSystem(system):
			item.Log().Warn(item.At(), fmt.Sprintf("the rules have nothing for the system %q", system), "take it out of systems")
		default:
			item.Unknown("system", system, c.gameIDs)
		}
	}
}

// dropped reports whether a built-in system's rules are gone on purpose: removed by a tweak, or deleted and no longer listed.
func (c *Campaign) dropped(system string) bool {
	if !isBuiltinSystem(system) || c.root.Child(system) != nil {
		return false
	}
	_, removed := c.root.RemovedAt(system)
	return removed || c.systems != nil && !slices.Contains(c.systems, system)
}
