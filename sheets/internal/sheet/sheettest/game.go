package sheettest

import (
	"fmt"
	"strings"

	"overcrit/rules"
)

// Member reads a character's file.
func Member(t Failer, c *rules.Campaign, text string) rules.Member {
	t.Helper()
	member, problems := rules.ParseMember(c, rules.File{Name: "member.toml", Data: []byte(text)})
	if member == (rules.Member{}) {
		t.Fatalf("%v\nin\n%s", problems, text)
	}
	return member
}

func (r Source) label() string {
	return pick(r, "Luck", "Might", "Coins", "Hit points", "Sleight of hand", "Zauberkraft", "Ловкость", "Rüstungsdurchdringung",
		"Wits", "Oil", "Favours owed to the guild")
}

// Fields returns so many fields of every kind, for a game or a system, and a character's values for them.
// The first is the number f0, on which every formula rests, and the second is the headline f1, which is twice that.
func (r Source) Fields(count int) (fields, values string) {
	fields, values = "f0 = { min = 0 }\nf1 = { formula = 'f0 * 2', headline = true }\n", "[fields]\nf0 = 7\n"
	sectionEvery, headlines := pick(r, 3, 7, 12, 1000), pick(r, 0, 0, 2, 11)
	for i := 2; i < count; i++ {
		keys, value := r.field()
		if i < 2+headlines {
			keys, value = "formula = 'f0 + 1', headline = true", ""
		}
		if r.IntN(sectionEvery) == 0 {
			keys += fmt.Sprintf(", section = %q", r.label())
		}
		if r.IntN(6) == 0 {
			keys += ", help = 'Take it off each blow, unless you are caught asleep.'"
		}
		if r.IntN(12) == 0 {
			keys += ", warn = { when = 'f0 > 5', text = 'Overloaded: you go last, and may not run.' }"
		}
		if fields += fmt.Sprintf("f%d = { name = %q, %s }\n", i, r.label(), keys); value != "" {
			values += fmt.Sprintf("f%d = %s\n", i, value)
		}
	}
	return fields, values
}

func (r Source) field() (keys, value string) {
	switch r.IntN(20) {
	case 0, 1, 2:
		return fmt.Sprintf("formula = %q", pick(r, "f0 * 5", "max(1, f0 + floor(f1 / 3)) - 2", `if(f0 > 3, "On your feet, for now", "Down")`)), ""
	case 3, 4:
		return "kind = 'text'", fmt.Sprintf("%q", r.name())
	case 5:
		return "kind = 'tick'", "true"
	case 6, 7:
		return "kind = 'track', max = " + pick(r, "3", "10", "40", "'f1'"), "2"
	case 8:
		return "kind = 'notes'", fmt.Sprintf("%q", strings.Repeat("Owes the ferryman two coins. ", pick(r, 1, 8))+"Paid.")
	case 9:
		columns := []string{"weight = {}", "worn = { kind = 'tick' }", "all = { formula = 'weight * f0' }", "kept = { kind = 'text' }",
			"uses = { kind = 'track', max = 6 }"}[:r.IntN(6)]
		keys = fmt.Sprintf("kind = 'list', rows = %d, columns = { %s }", r.between(2, 12), strings.Join(columns, ", "))
		return keys, "[" + strings.Repeat(fmt.Sprintf("%q, ", r.name()), pick(r, 1, 3, 14)) + "]"
	case 10:
		return "default = 'f0', max = 'f1'", "3"
	}
	return "min = 0", pick(r, "", "12", "12500")
}
