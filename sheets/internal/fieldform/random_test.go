package fieldform_test

import (
	"fmt"
	"strings"

	"overcrit/sheets/internal/sheet/sheettest"
)

const tables = `values = { crew = 12, half = 0.5, motto = "On!" }
[tables.steps]
header = ["Bonus", "Word"]
rows = { "-9 to 0" = [-2, "low"], 1-8 = ["—", "3"], 9-12 = ["1/3", ""], "13+" = ["+1", "High"] }
[tables.callings]
header = ["Calling", "Levels", "Luck"]
rows = [["Warden", "slow", 2], ["İksir seller", "fast", "varies"], ["ΣΟΦΟΣ", "", "25%"], ["constructor", "slow", -1.5]]
[tables.slow]
header = ["Attack"]
rows = { "3 or less" = [1], "4+" = [2] }
[tables.fast]
header = ["Attack", "Spells"]
rows = { 1-2 = [1, 2], 3-9 = [3, 4] }
[tables.kit]
header = ["Item", "Slots", "Use"]
rows = [["Torch", 1, "Light"], ["Sword +1", 2, ""], ["Sword -1", "", "Cursed"], ["Rope, 50 ft", 0.5, "Climb"]]
`

// An inventor makes up a game whose formulas use only the fields before them, and characters for it.
type inventor struct {
	sheettest.Source
	numbers, texts []string
	// values each make up a line of a character's [fields].
	values []func() string
}

func (v *inventor) pick(from ...string) string { return from[v.IntN(len(from))] }

func (v *inventor) number(depth int) string {
	if depth == 0 || v.IntN(6) == 0 {
		return v.pick(v.pick(v.numbers...), v.pick(v.numbers...), v.pick("0", "1", "2", "3", "7", "0.5", "2.125", "100", "999999", "values.half"))
	}
	a, b, text := v.number(depth-1), v.number(depth-1), v.text(depth-1)
	return v.pick(
		a+" + "+b, a+" - ("+b+")", a+" * "+b, "("+a+") / ("+b+")", "("+a+") / 3", "-("+a+")",
		v.pick("abs", "floor", "ceil", "round")+"("+a+")",
		v.pick("min", "max")+"("+a+", "+b+v.pick("", "", ", 4")+")",
		"if("+a+", "+b+", "+v.number(depth-1)+")",
		"("+a+v.pick(" = ", " <> ", " < ", " <= ", " > ", " >= ", " and ", " or ")+b+")",
		"(not "+a+")", "(("+text+")"+v.pick(" = ", " <> ")+"("+v.text(depth-1)+"))",
		"lookup(steps, "+a+")."+v.pick("bonus", "bonus", "bonus", "word"),
		v.pick("lookup(calling.levels, "+a+").attack", "calling.luck", "lookup(pack, "+text+").slots"),
		v.pick("sum(pack.slots)", "count(pack)", "count(pack, "+text+")"),
	)
}

func (v *inventor) text(depth int) string {
	if depth == 0 || v.IntN(2) == 0 {
		return v.pick(v.pick(v.texts...), `""`, `"torch"`, `"SWORD -1"`, `"warden"`, `"d6+"`, `"σοφος"`, `"🎲"`, "values.motto")
	}
	return v.pick(
		v.text(depth-1)+" & ("+v.number(depth-1)+")",
		"if("+v.number(depth-1)+", "+v.text(depth-1)+", "+v.text(depth-1)+")",
	)
}

func (v *inventor) typedNumber() string {
	return v.pick("0", "1", "2", "5", "12", "-3", "2.5", "0.0001", "99999999")
}

func (v *inventor) typedText() string {
	return fmt.Sprintf("%q", v.pick("Torch", "Sword -1", "Rope, 50 ft", "fast", "Ёжик", "007", "—", "__proto__", `"); alert(\`))
}

func (v *inventor) typedCalling() string {
	return v.pick(`"Warden"`, `"Warden"`, `"İksir seller"`, `"ΣΟΦΟΣ"`, `"constructor"`)
}

// field returns the keys of a field or a column, and how a character fills it in.
func (v *inventor) field(id string) (keys string, value func() string) {
	sum := func(key string) string { return fmt.Sprintf("%s = '%s'", key, v.number(v.IntN(3))) }
	among := func(from ...string) func() string { return func() string { return v.pick(from...) } }
	warning, kind := v.pick("", "", ", warn = { "+sum("when")+", text = 'Mind <b>!' }"), &v.numbers
	switch v.IntN(10) {
	case 0:
		keys, value = "min = 3, max = 18", among("3", "10", "17.5")
	case 1:
		keys, value = v.pick(sum("default"), "default = 2", "name = 'Plain'"), v.typedNumber
	case 2:
		keys, value = v.pick("min", "max")+" = '0 + "+v.number(1)+"'", v.typedNumber
	case 3:
		keys, value = "kind = 'tick'", among("true")
	case 4:
		keys, value = "kind = 'track', "+sum("max"), among("1", "3", "50")
	case 5:
		keys, value, kind = "kind = 'text'", v.typedText, &v.texts
	case 6:
		keys, value, kind = "kind = 'choice', from = 'callings'"+v.pick("", ", default = \"warden\""), v.typedCalling, &v.texts
	case 7:
		keys, kind = "formula = '"+v.text(3)+"'", &v.texts
	default:
		keys = "formula = '" + v.number(4) + "'" + v.pick("", "", ", signed = true", ", hidden = true")
	}
	*kind = append(*kind, strings.ReplaceAll(id, "-", "_"))
	return keys + warning, value
}

func (v *inventor) add(id string, value func() string) {
	if value != nil {
		v.values = append(v.values, func() string { return id + " = " + value() })
	}
}

// some makes up most of some values.
func (v *inventor) some(values []func() string) (lines []string) {
	for _, value := range values {
		if v.IntN(5) > 0 {
			lines = append(lines, value())
		}
	}
	return lines
}

// list returns the keys of a list, whose columns only its own can name.
func (v *inventor) list(id string) string {
	row := inventor{Source: v.Source, numbers: v.numbers, texts: append([]string{"name"}, v.texts...)}
	columns, fixed := []string{"slots = {}", "use = {}"}, v.IntN(2) == 0
	row.numbers, row.texts = append([]string{"slots"}, row.numbers...), append(row.texts, "use")
	row.add("slots", v.typedNumber)
	row.add("use", v.typedText)
	for i := range 4 {
		keys, value := row.field(fmt.Sprint("c", i))
		columns = append(columns, fmt.Sprintf("c%d = { %s }", i, keys))
		row.add(fmt.Sprint("c", i), value)
	}
	v.add(id, func() string {
		var rows []string
		for _, name := range []string{`"Torch"`, `"Sword -1"`, `"Rope, 50 ft"`}[v.IntN(3):] {
			if !fixed {
				name = v.typedText()
			}
			rows = append(rows, "{ "+strings.Join(append([]string{"name = " + name}, v.some(row.values)...), ", ")+" }")
		}
		return "[" + strings.Join(rows, ", ") + "]"
	})
	return fmt.Sprintf("kind = 'list', from = 'kit', all = %v, columns = { %s }", fixed, strings.Join(columns, ", "))
}

func (v *inventor) game() string {
	v.numbers, v.texts = []string{"level_1_2"}, []string{"calling"}
	v.add("level_1_2", v.typedNumber)
	v.add("calling", v.typedCalling)
	v.add("pack", func() string { return "[" + v.typedText() + ", { name = " + v.typedText() + ", slots = 3 }]" })
	v.add("story", func() string { return `"One\nTwo"` })
	text := tables + `[games.g.fields]
level-1-2 = {}
calling = { kind = "choice", from = "callings" }
pack = { kind = "list", from = "kit", columns.slots.default = 1 }
story.kind = "notes"
`
	for i := range 24 {
		id := fmt.Sprint("f-", i)
		keys, value := v.field(id)
		if strings.HasPrefix(keys, "formula") && v.IntN(3) == 0 {
			keys += ", headline = true"
		}
		text += fmt.Sprintf("%s = { %s }\n", id, keys)
		v.add(id, value)
	}
	return text + "things = { " + v.list("things") + " }\n"
}

func (v *inventor) character() string {
	return "system = 'g'\nname = 'Wren'\n[fields]\n" + strings.Join(v.some(v.values), "\n")
}
