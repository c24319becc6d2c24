package boxes

import (
	"slices"
	"strconv"
	"strings"

	"overcrit/rules"
)

// Unless returns n as a figure, or "" if it is the usual one.
func Unless(usual, n int) string {
	if n == usual {
		return ""
	}
	return rules.Figure(n)
}

// FillPerson fills the boxes that every game's sheet has.
func (v Values) FillPerson(record Recorded, p rules.Person) {
	r := record.common()
	r.ID, r.File, r.Portrait, r.Unmatched = p.ID, p.At.File, p.Portrait, p.Unmatched
	v["name"], v["player"], v["notes"] = p.Name, p.Player, p.Notes
}

// FillStats fills the box of each figure that has one, and that of its working.
func (v Values) FillStats(stats []rules.Stat) {
	for _, stat := range stats {
		if stat.Box {
			v[stat.ID] = stat.Value
		}
		if stat.Box && stat.Working != "" {
			v[stat.ID+"_working"] = stat.Working
		}
	}
}

// StatBoxes returns the names of the boxes that hold a game's figures.
func StatBoxes(c *rules.Campaign, system string) (names []string) {
	for _, stat := range rules.MemberOf(rules.Person{System: system}).Profile(c).Stats {
		if stat.Box {
			names = append(names, stat.ID)
		}
	}
	return names
}

// FillHealth fills level, hit_dice, hit_points and current_hp. The first and the last should be boxes that remember.
func (v Values) FillHealth(record Recorded, h rules.Person) {
	r := record.common()
	if r.Level, r.ShownLevel = h.Level, h.Level; h.Level == 0 {
		r.ShownLevel = len(h.HitDice)
	}
	dice := make([]string, len(h.HitDice))
	for i, roll := range h.HitDice {
		dice[i] = strconv.Itoa(roll)
	}
	v["level"], v["hit_dice"], v["hit_points"] = Unless(0, r.ShownLevel), strings.Join(dice, ", "), Unless(0, h.HitPoints)
	if r.ShownLevel == len(dice) {
		v[SeenName("level")] = v["level"]
	}
	if h.CurrentHP != nil {
		v["current_hp"], v[SeenName("current_hp")] = rules.Figure(*h.CurrentHP), rules.Figure(*h.CurrentHP)
	}
}

// PartOfName returns an id as part of a box's name.
func PartOfName(id string) string {
	if slug := rules.Slug(id); slug != "" {
		return strings.ReplaceAll(slug, "-", "_")
	}
	return "unnamed"
}

// ScoreName is the box for an ability: its id alone, unless that could be taken for one that every sheet has, or one of others.
func ScoreName(id string, others ...string) string {
	name := PartOfName(id)
	others = append(others, "name", "class", "level", "player", "hp", "wound", "damage", "heal", "notes", WarningName, NoticeName, RecordName)
	if strings.Contains(name, "_") || slices.Contains(others, name) {
		return "score_" + name
	}
	return name
}

// Unique numbers a name that has been taken, and takes the result.
func Unique(taken map[string]bool, name string) string {
	free := name
	for n := 2; taken[rules.Fold(free)]; n++ {
		free = Numbered(name, n)
	}
	taken[rules.Fold(free)] = true
	return free
}

// Map returns what a function makes of each thing. The result is never nil, so a script gets a list.
func Map[T, U any](things []T, of func(T) U) []U {
	results := make([]U, len(things))
	for i, thing := range things {
		results[i] = of(thing)
	}
	return results
}
