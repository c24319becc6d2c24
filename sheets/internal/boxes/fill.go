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

// Health is what the characters of every system have of levels and hit points.
type Health struct {
	// Level and HitPoints are 0 unless stated, and Current is nil.
	Level, HitPoints int
	HitDice          []int
	Current          *int
}

// FillHealth fills level, hit_dice, hit_points and current_hp. The first and the last should be boxes that remember.
func (v Values) FillHealth(record Recorded, h Health) {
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
	if h.Current != nil {
		v["current_hp"], v[SeenName("current_hp")] = rules.Figure(*h.Current), rules.Figure(*h.Current)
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
