package rules_test

import (
	"archive/zip"
	"bytes"
	"cmp"
	"fmt"
	"html"
	"strconv"
	"strings"
	"testing"
	"testing/fstest"

	"overcrit/rules"
)

// load compiles a campaign that has no rules but its settings. files are pairs of a name and its text.
func load(settings string, files ...string) (*rules.Campaign, error) {
	fsys := fstest.MapFS{"overcrit.toml": {Data: []byte(settings)}, "rules/none.toml": {}}
	for i := 0; i < len(files); i += 2 {
		fsys[files[i]] = &fstest.MapFile{Data: []byte(files[i+1])}
	}
	return rules.LoadFS(fsys, ".")
}

func linked(name, text string) (*rules.Campaign, error) {
	return load(fmt.Sprintf("handouts.f.file = %q", name), name, text)
}

// tell writes a campaign's tables, one to a line, as "Title d6 [columns] key=cell,cell", and then its problems.
func tell(c *rules.Campaign, err error) string {
	var lines []string
	problems := rules.ProblemsOf(err)
	if err == nil {
		problems = c.Warnings
		for _, t := range c.Tables {
			line := fmt.Sprintf("%s %s %v", t.Name, cmp.Or(t.Roll(), "-"), t.Header)
			for _, row := range t.Rows {
				cells := []string{strings.TrimPrefix(row.Title+": "+row.Text.String(), ": ")}
				if len(row.Cells) > 1 {
					cells = nil
					for _, cell := range row.Cells {
						cells = append(cells, cell.String())
					}
				}
				line += " " + t.Key(row) + "=" + strings.ReplaceAll(strings.Join(cells, ","), "\n", "/")
			}
			lines = append(lines, line)
		}
	}
	for _, p := range problems {
		lines = append(lines, fmt.Sprintf("%s:%d: %s", p.File, p.Line, p.Message))
	}
	return strings.ReplaceAll(strings.Join(lines, "\n"), "\u00a0", " ")
}

// matches compares two texts, in the second of which a line may end in … for any words.
func matches(got, want string) bool {
	gots, wants := strings.Split(got, "\n"), strings.Split(want, "\n")
	for i := 0; i < len(wants) && len(gots) == len(wants); i++ {
		if start, open := strings.CutSuffix(wants[i], "…"); gots[i] != wants[i] && !(open && strings.HasPrefix(gots[i], start)) {
			return false
		}
	}
	return len(gots) == len(wants)
}

var published = []struct{ about, name, text, want string }{
	{"a title, semicolons, quotes and breaks", "x.csv", "\ufeffIn the attic;;\r\n;;\r\nW4;Item;Worth\r\n1-2;\"A 3\"\" pin; bent\";0,5\r\n03;Wax;2\r\n4;\"Kite\r\nin two\";7\r\n;;\r\n",
		`In the attic d4 [Item Worth] 1–2=A 3" pin; bent,0,5 3=Wax,2 4=Kite/in two,7`},
	{"no header", "x.csv", "1,Rat\n2,Bat\n3 - 4,Cat\n", "X d4 [] 1=Rat 2=Bat 3–4=Cat"},
	{"a blank key header", "x.csv", ",Beast\n1,Rat\n2-6,Bat\n", "X d6 [Beast] 1=Rat 2–6=Bat"},
	{"bold and spaced ranges", "x.csv", "Roll,Result\n**01 - 05**,Rat\n\n**06–95**,Bat\n96-00,Cat\n", "X d100 [Result] 01–05=Rat 06–95=Bat 96–00=Cat"},
	{"a d100 from 00", "x.csv", "d100,Result\n00-49,Rat\n50-99,Bat\n", "X d100 [Result] 00–49=Rat 50–99=Bat"},
	{"listed faces", "x.tsv", "d4\tResult\n1, 2\t\"Halt,\" he says\n3 or 4\tA 6\" nail\n", `X d4 [Result] 1–2="Halt," he says 3–4=A 6" nail`},
	{"commas with no quotes", "x.csv", "d2,Result\n1,A nail, bent\n2,Wax\n", "X d2 [Result] 1=A nail, bent 2=Wax"},
	{"commas that shift columns", "x.csv", "d2,Item,Worth\n1,A nail, bent,3\n2,Wax,4\n", "x.csv:2: this row has 4 cells, and its header has 3"},
	{"a quote left open", "x.csv", "d2,Result\n1,\"Rat\n2,Bat\n", "x.csv:2: a cell on this line opens with a quotation mark…"},
	{"min and max", "x.csv", "Min,Max,Result\n1,3,Rat\n4,4,Bat\n", "X d4 [Result] 1–3=Rat 4=Bat"},
	{"rolls in a later column", "x.csv", "Name,d4,Worth\nRat,1-3,5\nBat,4,6\n", "X d4 [Name Worth] 1–3=Rat,5 4=Bat,6"},
	{"set in two halves", "x.csv", "d4,Beast,,d4,Beast\n1,Rat,,3,Cat\n2,Bat,,4,Gnat\n", "X d4 [Beast] 1=Rat 2=Bat 3=Cat 4=Gnat"},
	{"read across", "x.csv", "1,Rat,2,Bat\n3,Cat,4,Gnat\n", "X d4 [] 1=Rat 2=Bat 3=Cat 4=Gnat"},
	{"two side by side", "x.csv", "Beasts,,,Smells,\nd2,Result,,d3,Result\n1,Rat,,1,Tar\n2,Bat,,2,Ash\n,,,3,Rot\n", "Beasts d2 [Result] 1=Rat 2=Bat\nSmells d3 [Result] 1=Tar 2=Ash 3=Rot"},
	{"two stacked", "x.csv", "Beasts\nd2,Result\n1,Rat\n2,Bat\n\nSmells\nd2,Result\n1,Tar\n2,Ash\n", "Beasts d2 [Result] 1=Rat 2=Bat\nSmells d2 [Result] 1=Tar 2=Ash"},
	{"stacked with only titles", "x.csv", "Beasts (d3),\n1,Rat\n2-3,Bat\nSmells (d2),\n1,Tar\n2,Ash\n", "Beasts d3 [] 1=Rat 2–3=Bat\nSmells d2 [] 1=Tar 2=Ash"},
	{"a header repeated", "x.csv", "d4,Beast\n1,Rat\n2,Bat\nd4,Beast\n3-4,Cat\n", "X d4 [Beast] 1=Rat 2=Bat 3–4=Cat"},
	{"a row carried on", "x.csv", "d2,Result\n1,Rat\n,and its nest\n2,Bat\n\nAfter an old book\n", "X d2 [Result] 1=Rat/and its nest 2=Bat"},
	{"digit dice unnamed", "x.csv", "Roll,Sky\n11-36,Fog\n41-66,Sun\n", "X d66 [Sky] 11–36=Fog 41–66=Sun"},
	{"a sum unnamed", "x.csv", "Roll,Mood\n2-7,Sour\n8-12,Sweet\n", "X - [Mood] 2–7=Sour 8–12=Sweet\nx.csv:1: no die is named, and rows from 2 to 12 could be 2d6…"},
	{"a modifier", "x.csv", "2d6 + Charm,Mood\n6 or less,Sour\n7-13,Fair\n14+,Sweet\n", "X 2d6 + Charm [Mood] 6 or less=Sour 7–13=Fair 14+=Sweet"},
	{"a row past the die", "x.csv", "d2,Mood\n1,Sour\n2,Fair\n3,Sweet\n", "x.csv:4: row 3 cannot be rolled…"},
	{"a gap", "x.csv", "d6,Mood\n1-2,Sour\n4-6,Fair\n", "x.csv:3: nothing covers 3…"},
	{"a mistyped range", "x.csv", "d6,Mood\nl-2,Sour\n3-5,Fair\n6,Sweet\n", `x.csv:2: "l-2" is not a range`},
	{"dates", "x.csv", "d12,Omen\n1,Crows\n02. Apr,Hares\n2026-05-12,Owls\n", `x.csv:3: "02. Apr" is a date…`},
	{"a calendar", "x.csv", "Day,Feast\n1-Jan,Candles\n5-Feb,Eels\n", "X - [Day Feast] =1-Jan,Candles =5-Feb,Eels"},
	{"levels", "x.csv", "Level,Title\n1,Page\n2,Squire\n3,Knight\n4,Lord\n", "X - [Level Title] =1,Page =2,Squire =3,Knight =4,Lord"},
	{"a weapon's range", "x.csv", "d2,Name,Range,Harm\n1,Sling,30,d4\n2,Bow,80,d6\n", "X d2 [Name Range Harm] 1=Sling,30,d4 2=Bow,80,d6"},
	{"hit dice", "x.csv", "Name,Hit Dice,Range\nRat,1,30\nWolf,2,80\n", "X - [Name Hit Dice Range] =Rat,1,30 =Wolf,2,80"},
	{"open below", "x.csv", "2d6,Result\n6-,Miss\n7+,Hit\n", "X 2d6 [Result] 6 or less=Miss 7+=Hit"},
	{"a square", "x.csv", "d66,1-5,6\n1-5,Fog,Sun\n6,Ice,Ash\n", "X d66 [] 11–15=Fog 16=Sun 21–25=Fog 26=Sun 31–35=Fog 36=Sun 41–45=Fog 46=Sun 51–55=Fog 56=Sun 61–65=Ice 66=Ash"},
	{"two dice", "x.csv", "d2,d2,Beast\n1,1,Rat\n1,2,Bat\n2,1,Cat\n2,2,Gnat\n", "X - [d2 d2 Beast] =1,1,Rat =1,2,Bat =2,1,Cat =2,2,Gnat"},
	{"a d6 for each digit", "x.csv", "d6,d6,Sky\n1,1-2,Fog\n,3-6,Ice\n2,1-6,A\n3,1-6,B\n4,1-6,C\n5,1-6,D\n6,1-5,E\n6,6,F\n",
		"X d66 [Sky] 11–12=Fog 13–16=Ice 21–26=A 31–36=B 41–46=C 51–56=D 61–65=E 66=F"},
	{"digits apart", "x.csv", "2d6,Job\n" + eachPair("%d-%d,Cook %[2]d\n"), "X d66 [Job]" + eachPair(" %d%d=Cook %[2]d")},
	{"digits apart in a list", "x.txt", "Jobs\n\n" + eachPair("%d.%d Cook %[2]d\n"), "Jobs d66 []" + eachPair(" %d%d=Cook %[2]d")},
	{"a 0 for 10", "x.csv", "d10,Luck\n1-9,Bad\n0,Good\n\nd10,Pay\n1-7,Low\n8-0,High\n", "Luck d10 [Luck] 1–9=Bad 10=Good\nPay d10 [Pay] 1–7=Low 8–10=High"},
	{"one title over two beside it", "x.csv", "Wilds,,,,\nRoll by day,,,,\nWood,,,Fen,\nd2,Result,,d2,Result\n1,Elk,,1,Eel\n2,Owl,,2,Hag\n",
		"Wood d2 [Result] 1=Elk 2=Owl\nFen d2 [Result] 1=Eel 2=Hag"},
	{"one title over two below it", "x.csv", "Wilds\n\nWood\nd2,Result\n1,Elk\n2,Owl\n\nFen\nd2,Result\n1,Eel\n2,Hag\n",
		"Wood d2 [Result] 1=Elk 2=Owl\nFen d2 [Result] 1=Eel 2=Hag"},
	{"a note under the first title", "x.csv", "Wood\nRoll by day\nd2,Result\n1,Elk\n2,Owl\n\nFen\nd2,Result\n1,Eel\n2,Hag\n",
		"Wood d2 [Result] 1=Elk 2=Owl\nFen d2 [Result] 1=Eel 2=Hag"},
	{"a date among numbers", "x.csv", "d2,Beast,No.\n1,Rat,8-Feb\n2,Ogre,1\n", "X d2 [Beast No.] 1=Rat,8-Feb 2=Ogre,1\nx.csv:2: \"8-Feb\" is a date in a column of numbers…"},
	{"a total with no range", "x.csv", "d2,Item,Worth\n1,Pin,3\n2,Wax,4\n,Total,7\n", "X d2 [Item Worth] 1=Pin,3 2=Wax,4"},
	{"a total in the margin", "x.csv", ",d2,Item,Worth\n,1,Pin,3\n,2,Wax,4\nTotal,,,7\n", "X d2 [Item Worth] 1=Pin,3 2=Wax,4"},
	{"a list with a die", "x.csv", "d3 smells\nTar\nAsh\nRot\n", "Smells d3 [] 1=Tar 2=Ash 3=Rot"},
	{"a bare list", "x.csv", "Tar\nAsh, damp\nRot\n", "X - [] =Tar =Ash, damp =Rot"},
	{"not UTF-8", "x.csv", "d2,Food\n1,Tea\n2,Cr\xeape\n", "x.csv:3: this line is not UTF-8 text…"},
	{"emoji", "x.csv", "d2,Food\n1,🍵 Tea\n2,Bun\n", "X d2 [Food] 1=Tea 2=Bun\nx.csv:2: emoji cannot be printed…"},
	{"a fence", "x.csv", "```csv\nName,Kind\nTar,Smell\n```\n", "X - [Name Kind] =Tar,Smell"},
	{"too many rows", "x.csv", "Name\n" + strings.Repeat("Tar\n", 10_001), "x.csv:10002: this table has more than 10000 rows"},
	{"too many lines", "x.csv", strings.Repeat("Tar\n", 50_001), "x.csv:0: the file has more than 50000 lines"},
	{"too wide", "x.csv", strings.Repeat("a,", 300) + "a", "x.csv:1: this row is more than 256 cells wide"},
	{"too large", "x.csv", strings.Repeat("a\n", 1<<20+1), "x.csv:0: the file is larger than 2 MiB"},

	{"a list typed every way", "x.txt", "Street cries (d8)\n\n1. Eels\n2-3 Rags, bones\n4 – 5: Knives ground,\n   10 for a penny\n6) Coal\n7 - 8  Silence\n",
		"Street cries d8 [] 1=Eels 2–3=Rags, bones 4–5=Knives ground, 10 for a penny 6=Coal 7–8=Silence"},
	{"dashes before numbers", "x.txt", "4 things on the road\n1 - A cart\n2 - 3 goblins\n3 - A well\n4 - 12 geese\n", "4 things on the road d4 [] 1=A cart 2=3 goblins 3=A well 4=12 geese"},
	{"two lists", "x.txt", "Beasts d2\n1. Rat\n2. Bat\n\nSmells d3\n1. Tar\n2. Ash\n3. Rot\n", "Beasts d2 [] 1=Rat 2=Bat\nSmells d3 [] 1=Tar 2=Ash 3=Rot"},
	{"an odd length", "x.txt", "1. Rat\n2. Bat\n3. Cat\n4. Gnat\n5. Yak\n", "X - [] 1=Rat 2=Bat 3=Cat 4=Gnat 5=Yak"},
	{"a cell to a line", "x.txt", "Beasts\nd4\nName\nNo.\n1\nRat\n2\n\n2-3\nBat\n4\n\n4\nCat\n1\nFrom an old book\n", "Beasts d4 [Name No.] 1=Rat,2 2–3=Bat,4 4=Cat,1"},
	{"a range over its text", "x.txt", "1\nA rat\nin a hat\n2-3\nA bat\n4\nA cat\n", "X d4 [] 1=A rat in a hat 2–3=A bat 4=A cat"},
	{"only numbers", "x.txt", "Pay\n\n5\n6\n7\n8\n9\n10\n", "Pay - [] =5 =6 =7 =8 =9 =10"},
	{"columns lined up with spaces", "x.txt", "Beasts\n\nd4   Name       No.\n---  ---------  ---\n1-3\u00a0 Giant rat\u00a0\u00a03d6\n4    Ogre       1\n", "Beasts d4 [Name No.] 1–3=Giant rat,3d6 4=Ogre,1"},
	{"a list in one line", "x.txt", "Weather (d4): 1. Rain for 7. days, 2-3. Fog; 4. Sun\n", "Weather d4 [] 1=Rain for 7. days 2–3=Fog 4=Sun"},
	{"pasted cells", "x.txt", "d2\tItem\tWorth\n1\tPin\t3\n2\tWax\t4\n", "X d2 [Item Worth] 1=Pin,3 2=Wax,4"},

	{"the header in the body", "x.md", "# Folk\n\n## Names\n\n| | |\n|-|-|\n| **d2** | **Name** |\n| **1** | Ada |\n| **2** | Bo |\n\n## Traits\n\n|d2|Virtue|\n|-|-|\n|1|Kind|\n|2|Bold|\n\n|d2|Vice|\n|-|-|\n|1|Vain|\n|2|Lazy|\n",
		"Names d2 [Name] 1=Ada 2=Bo\nVirtue d2 [Virtue] 1=Kind 2=Bold\nVice d2 [Vice] 1=Vain 2=Lazy"},
	{"a row as the header", "x.md", "## Beasts\nRoll 2d2 at dusk.\n| 2 | Rat |\n|---|---|\n| 3-4 | Bat |\n", "Beasts 2d2 [] 2=Rat 3–4=Bat"},
	{"a vault's note", "x.md", "##### Finds\n| `dice: d2` | **Details** |\n|:-:|---|\n| 1 | `dice: 2d6|form` [[Coin|pence]] |\n| 2 | a \\| b |\n^Finds\n", "Finds d2 [Details] 1=2d6 pence 2=a | b"},
	{"a link to a table", "x.md", "## Loot\n|d2|Find|\n|-|-|\n|01--02|`dice: [[x#^a1b2c3]]`|\n\n## Old coins\nRoll | Coin\n- | -\n1-2 | Groat\n\n^a1b2c3\n", "Loot d2 [Find] 1–2=Old coins\nOld coins d2 [Coin] 1–2=Groat"},
	{"empty lines between rows", "x.md", "|d3|Fare|\n|-|-|\n\n|1|Eel|\n\n|2|Bun|\n|3|Tea|\n", "X d3 [Fare] 1=Eel 2=Bun 3=Tea"},
	{"one table in two", "x.md", "## Beasts\n\n|d4|Beast|\n|-|-|\n|1-2|Rat|\n\n|d4|Beast|\n|-|-|\n|3-4|Bat|\n", "Beasts d4 [Beast] 1–2=Rat 3–4=Bat"},
	{"lists", "x.md", "## Steps\n1. Sit\n2. Eat\n3. Pay\n4. Go\n\n## d3 Rumours\n1. Rats\n1. Bats\n1. Cats\n\n**Smells (d2)**\n\n- Tar\n- Ash\n", "Rumours d3 [] 1=Rats 2=Bats 3=Cats\nSmells d2 [] 1=Tar 2=Ash"},
	{"ranges as lines", "x.md", "## Luck (d6)\n\n1-2 Bad\n3-6 Worse\n", "Luck d6 [] 1–2=Bad 3–6=Worse"},
	{"a footnote", "x.md", "|d2|Fare|\n|-|-|\n|1|**Eel** Cold.[^e]|\n|2|Bun|\n\n[^e]: It moves.\n", "X d2 [Fare] 1=Eel: Cold.¹/¹ It moves. 2=Bun"},
	{"an overlap", "x.md", "|d4|Fare|\n|-|-|\n|1-3|Eel|\n|3-4|Bun|\n", "x.md:4: row 1-3 and row 3-4 overlap on 3, so this table prints as it is typed…"},
	{"a cell too many", "x.md", "|d2|Fare|\n|-|-|\n|1|Eel|cold|\n|2|Bun|\n", "X d2 [Fare] 1=Eel | cold 2=Bun\nx.md:3: this row has 3 cells…"},
	{"a chart of levels", "x.md", "Roll d4 for hit points.\n\n|Level|Title|\n|-|-|\n|1|Page|\n|2-4|Squire|\n", ""},
	{"a bad reference", "x.md", "Words.\n\nMore\nand {{values.none}}.\n", "x.md:4: unknown reference…"},
	{"too deep", "x.md", "a\n\n" + strings.Repeat("> ", 40) + "b", "x.md:3: this line is nested more than 16 deep"},

	{"a sheet to a table", "x.xlsx", workbook("Gems", "d2,Stone,Worth\n1,Jet,0.30000000000000004\n2,Opal,90", "Sheet2", "Smells\n\nd2,Result\n1,Tar\n2,Ash", "Empty", ""),
		"Gems d2 [Stone Worth] 1=Jet,0.3 2=Opal,90\nSmells d2 [Result] 1=Tar 2=Ash"},
	{"a gap on a sheet", "x.xlsx", workbook("Gems", "\n\nd4,Stone\n1,Jet\n3-4,Opal"), "x.xlsx[Gems]:5: cell A5: nothing covers 2…"},
	{"a date's number", "x.xlsx", workbook("Gems", "d4,Stone\n1,Jet\n46114,Opal"), `x.xlsx[Gems]:3: cell A3: "46114" is a date…`},
	{"a gap in the second of two", "x.xlsx", workbook("Gems", "d4,Stone,,d4,Ore\n1-2,Jet,,1,Tin\n3-4,Opal,,3-4,Lead"), "x.xlsx[Gems]:3: cell D3: nothing covers 2…"},
	{"a mistake in a result", "x.xlsx", workbook("Gems", "d2,Stone\n1,Jet\n2,{{none}}", "Ores", "d2,Ore,Use\n1,Tin,{{none}}\n2,Lead,Shot"),
		"x.xlsx[Gems]:3: cell B3: unknown reference…\nx.xlsx[Ores]:2: cell C2: unknown reference…"},
	{"a formula never worked out", "x.xlsx", workbook("Gems", `<row r="1"><c r="A1"><f>1+1</f><v>2</v></c></row><row r="2"><c r="A2"><f>A1</f><v/></c></row><row r="3"><c r="A3" t="str"><f>""</f><v/></c></row>`),
		"Gems - [] =2\nx.xlsx:0: formulas were saved without their results, so they are read as empty: 1 in all, the first in cell A2"},
	{"a packed flood", "x.xlsx", workbook("Gems", strings.Repeat("a", 17<<20)), "x.xlsx:0: the workbook is larger than 16 MiB when it is unpacked"},
	{"a sheet cut short", "x.xlsx", workbook("Gems", `<row r="1"><c r="A1"><v>1`), "x.xlsx:0: this file is damaged…"},
	{"a false index", "x.xlsx", workbook("Gems", `<row r="1"><c r="A1" t="s"><v>-1</v></c></row>`), "x.xlsx:0: this file is damaged…"},
	{"a cell in several styles", "x.xlsx", workbook("Gems", `<row><c t="inlineStr"><is><r><t>Je</t></r><r><t>t</t></r><rPh><t>Reading</t></rPh></is></c></row>`), "Gems - [] =Jet"},
	{"cells with no names", "x.xlsx", workbook("Gems", sheetRows("Name,Cut,Worth")+`<row><c t="str"><v>Jet</v></c><c/><c><v>5</v></c></row>`), "Gems - [Name Worth] =Jet,5"},
	{"a row far down", "x.xlsx", workbook("Gems", `<row r="2000000"><c><v>1</v></c></row>`), "x.xlsx:0: this file is damaged…"},
	{"hidden, and cells far right", "x.xlsx", workbook("Gems", strings.Repeat(`<row hidden="1"><c r="XFD1"/></row>`, 100)), "x.xlsx:0: the workbook's cells reach too far…"},
	{"not a workbook", "x.xlsx", "d2,Stone\n", "x.xlsx:0: this file is damaged…"},
}

// eachPair fills a format with the two digits of every roll of a d66.
func eachPair(format string) (text string) {
	for i := range 36 {
		text += fmt.Sprintf(format, i/6+1, i%6+1)
	}
	return text
}

func TestAListSaysWhenItsOddsAreNotUsed(t *testing.T) {
	for text, want := range map[string]string{
		"Chance,Name\n70%,Rat\n30%,Bat\n":          "its column Chance is not taken as odds",
		"Name,Day,Night\nRat,1-5,1\nBat,6,2-6\n":   "its column Day is not taken as a roll",
		"Name,Weight,Tax\nRope,1,5%\nLamp,2,10%\n": "",
	} {
		c, err := linked("x.csv", text)
		if err != nil {
			t.Fatal(err)
		}
		if got, _, _ := strings.Cut(strings.Join(rules.Links(c)[0].Remarks, ""), ","); got != want {
			t.Errorf("%q: got %q, want %q", text, got, want)
		}
	}
}

func TestAWorkbooksNumbersAreAsItShowsThem(t *testing.T) {
	const fifthOfFebruary = "46058"
	for _, c := range []struct{ format, value, want string }{
		{"9", "0.25", "25%"}, {"10", "0.125", "12.50%"}, {"3", "1234567.5", "1,234,568"}, {"2", "1.006", "1.01"}, {"12", "0.125", "1/8"},
		{`#\ ?/?`, "1.5", "1 1/2"}, {"# ?/?", "3", "3"}, {"?/4", "1.5", "1.5"}, {"00", "7", "07"}, {"0.0#", "-2", "-2.0"},
		{`#,##0\ "gp"`, "1500", "1,500 gp"}, {`General" sp"`, "2.5", "2.5 sp"}, {`"$"#,##0.00`, "-3", "-$3.00"}, {`#,##0.00\ [$€-407]`, "4", "4.00 €"},
		{`_("$"* #,##0_);_("$"* \(#,##0\);_("$"* "-"??_);_(@_)`, "5", "$5"}, {`+0;[Red]\-0;0`, "2", "+2"}, {`+0;[Red]\-0;0`, "-2", "-2"}, {`0,"k"`, "12000", "12k"},
		{`[>9]"many";0`, "12", "12"}, {"0.00E+00", "1500", "1.50E+03"}, {"@", "12", "12"}, {"999", "0.5", "0.5"},
		{"14", fifthOfFebruary, "2026-02-05"}, {"16", fifthOfFebruary, "5-Feb"}, {`m\-d`, fifthOfFebruary, "2-5"}, {"m/d", fifthOfFebruary, "2/5"},
		{"dddd, mmmm d", fifthOfFebruary, "Thursday, February 5"}, {"18", "0.75", "6:00 PM"}, {"20", "0.26", "06:14"}, {"14", "-1", "-1"},
	} {
		styles := fmt.Sprintf(`<cellXfs><xf/><xf numFmtId=%q/></cellXfs>`, c.format)
		if n, _ := strconv.Atoi(c.format); n == 0 {
			styles = `<numFmts><numFmt numFmtId="164" formatCode="` + html.EscapeString(c.format) + `"/></numFmts><cellXfs><xf/><xf numFmtId="164"/></cellXfs>`
		}
		rows := sheetRows("Name,Worth") + `<row r="2"><c r="A2" s="1" t="str"><v>Jet</v></c><c r="B2" s="1"><v>` + c.value + "</v></c></row>"
		if got := tell(linked("x.xlsx", styledWorkbook(styles, "Gems", rows))); got != "Gems - [Name Worth] =Jet,"+c.want {
			t.Errorf("%s in the format %s: got %s, want %s", c.value, c.format, got, c.want)
		}
	}
}

func TestFilesAreReadAsTheyArePublished(t *testing.T) {
	for _, c := range published {
		if got := tell(linked(c.name, c.text)); !matches(got, c.want) {
			t.Errorf("%s:\ngot  %.400s\nwant %s", c.about, got, c.want)
		}
	}
}

// workbook packs pairs of a sheet's name and its cells, which are lines with commas, or else rows as XML.
func workbook(sheets ...string) string { return styledWorkbook("", sheets...) }

func styledWorkbook(styles string, sheets ...string) string {
	var packed bytes.Buffer
	archive := zip.NewWriter(&packed)
	add := func(name, text string) {
		part, _ := archive.Create(name)
		_, _ = part.Write([]byte(text))
	}
	const (
		main      = ` xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"`
		kinds     = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
		relations = `<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships">`
	)
	var list, links string
	for i := 0; i < len(sheets); i += 2 {
		list += fmt.Sprintf(`<sheet name=%q r:id="s%d"/>`, sheets[i], i)
		links += fmt.Sprintf(`<Relationship Id="s%d" Target="worksheets/%[1]d.xml"/>`, i)
		add(fmt.Sprintf("xl/worksheets/%d.xml", i), "<worksheet"+main+"><sheetData>"+sheetRows(sheets[i+1])+"</sheetData></worksheet>")
	}
	add("xl/workbook.xml", "<workbook"+main+` xmlns:r="`+kinds+`"><sheets>`+list+"</sheets></workbook>")
	add("xl/_rels/workbook.xml.rels", relations+links+"</Relationships>")
	add("_rels/.rels", relations+`<Relationship Id="w" Type="`+kinds+`/officeDocument" Target="xl/workbook.xml"/></Relationships>`)
	if styles != "" {
		add("xl/styles.xml", "<styleSheet"+main+">"+styles+"</styleSheet>")
	}
	_ = archive.Close()
	return packed.String()
}

func sheetRows(cells string) string {
	if strings.HasPrefix(cells, "<") {
		return cells
	}
	var rows strings.Builder
	for i, line := range strings.Split(cells, "\n") {
		fmt.Fprintf(&rows, `<row r="%d">`, i+1)
		for j, cell := range strings.Split(line, ",") {
			if _, err := strconv.ParseFloat(cell, 64); err == nil {
				fmt.Fprintf(&rows, `<c r="%c%d"><v>%s</v></c>`, 'A'+j, i+1, cell)
			} else {
				fmt.Fprintf(&rows, `<c r="%c%d" t="inlineStr"><is><t>%s</t></is></c>`, 'A'+j, i+1, html.EscapeString(cell))
			}
		}
		rows.WriteString("</row>")
	}
	return rows.String()
}

func TestWhatIsStatedOverrulesTheFile(t *testing.T) {
	const moods, page = "Roll,Mood\n2-7,Sour\n8-12,Sweet\n", "## Luck\n|d2|Result|\n|-|-|\n|1|Bad|\n|2|Worse|\n## Pay\n|Level|Pence|\n|-|-|\n|1|3|\n|2|9|\n"
	for settings, want := range map[string]string{
		"[tables.t]\nfile = 'moods.csv'\ndie = '2d6'\ntitle = 'Tempers'\nrows.7 = 'Flat'": "Tempers 2d6 [Mood] 2–6=Sour 7=Flat 8–12=Sweet",
		"[tables.t]\nfile = 'pairs.csv'":                             "Pairs - [Ada Smith] =Bo,Cook",
		"[tables.t]\nfile = 'pairs.csv'\nheader = false\ndie = 'd2'": "Pairs d2 [ ] 1=Ada,Smith 2=Bo,Cook",
		"[tables.t]\nfile = 'page.md'\npart = 'pay'\ndie = 'd2'":     "Pay d2 [Pence] 1=3 2=9",
		"[tables.t]\nfile = 'page.md'":                               "overcrit.toml:2: page.md has 2 tables…",
		"handouts.h.file = 'page.md'\ntables.luck.title = 'Fate'":    "Fate d2 [Result] 1=Bad 2=Worse",
		"handouts.h.file = 'page.md'\ntables.luck.rows = ['Mine']":   "Luck - [] =Mine\nLuck d2 [Result] 1=Bad 2=Worse",
		"tables.t.file = 'gone.csv'\ndecks.t = {}":                   `overcrit.toml:1: the file "gone.csv" does not exist`,
		"tables.t.file = 'overcrit.toml'":                            "overcrit.toml:0: this kind of file cannot be linked",
	} {
		if got := tell(load(settings, "moods.csv", moods, "page.md", page, "pairs.csv", "Ada,Smith\nBo,Cook\n")); !matches(got, want) {
			t.Errorf("%s\ngot  %s\nwant %s", settings, got, want)
		}
	}
}

func TestAPagesTablesAreAsSecretAsItIs(t *testing.T) {
	c, err := linked("x.md", "---\naudience: gm\n---\n|d2|Killer|\n|-|-|\n|1|Cook|\n|2|Maid|\n")
	if err != nil || !c.Handouts[0].GMOnly || !c.Tables[0].GMOnly {
		t.Errorf("the page or its table is not the GM's (%v)", err)
	}
}

func TestAPageIsCutIntoSections(t *testing.T) {
	c, err := load("values.fee = 3\nhandouts.h.file = 'notes/x.md'", "notes/map one.png", "", "notes/x.md", `+++
title = "Fees"
+++
<!-- a secret -->
Pay {{values.fee}}  
at [the gate][g].[^1]

## Gates {#gates}
![The map](map%20one.png)
![](https://example.org/a.png)
1. North
   - by day

     or dusk
2. South

### Night
> [!warning] Shut
> No *one* passes.

`+"```dataview\nLIST\n```\n"+`
| Who | Pence |
|---|--:|
| Carts | 2*3*4 |

[g]: https://example.org/gate
[^1]: In coin.
`)
	if err != nil {
		t.Fatal(err)
	}
	got := c.Handouts[0].Name
	for _, s := range c.Handouts[0].Sections {
		got += fmt.Sprintf("\n%d %v %q %q", s.Level, s.Box, s.Title, s.Picture)
		for _, p := range s.Text {
			got += fmt.Sprintf(" %d%q", p.Depth, rules.Text{p}.String())
		}
		if s.Chart != nil {
			got += fmt.Sprint(" ", s.Chart.Columns[1].Title, s.Chart.Rows[0][1][0].Text)
		}
	}
	want := `Fees
0 false "" "" 0"Pay 3\nat the gate.¹"
0 false "Gates" "notes/map one.png" 0"1. North" 1"• by day\nor dusk" 0"2. South"
2 false "Night" ""
0 true "Shut" "" 0"No one passes."
0 false "" "" Pence2*3*4
0 false "" "" 0"¹\u00a0In coin."
notes/x.md:10: this picture is on the web…
notes/x.md:21: a block of dataview cannot be printed…`
	if got += "\n" + tell(c, nil); !matches(got, want) {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
}

func fuzzReader(f *testing.F, ending string, pack func(text string) string) {
	for _, c := range published {
		if strings.HasSuffix(c.name, ending) && len(c.text) < 2000 {
			f.Add(c.text)
		}
	}
	f.Fuzz(func(t *testing.T, text string) {
		c, err := linked("x"+ending, pack(text))
		for _, p := range rules.ProblemsOf(err) {
			if !strings.HasPrefix(p.File, "x"+ending) {
				t.Fatalf("%v does not point at the file", p)
			}
		}
		for i := 0; err == nil && i < len(c.Tables); i++ {
			if deck, _ := c.Deck(c.Tables[i].ID); deck.Table.Die.Count < 10 {
				if cards, err := deck.Deal(); err != nil || len(cards) == 0 {
					t.Fatalf("%s was read, but deals %d cards: %v", deck.ID, len(cards), err)
				}
			}
		}
	})
}

func asIs(text string) string { return text }

func FuzzCSV(f *testing.F)      { fuzzReader(f, ".csv", asIs) }
func FuzzList(f *testing.F)     { fuzzReader(f, ".txt", asIs) }
func FuzzMarkdown(f *testing.F) { fuzzReader(f, ".md", asIs) }

// FuzzWorkbook changes a sheet's XML too, which changes to the packed bytes would seldom reach.
func FuzzWorkbook(f *testing.F) {
	f.Add(sheetRows("d2,Stone\n1,Jet\n2,Opal"))
	f.Add(`<row r="9"><c r="B9" t="s" s="1"><v>0</v></c><c t="b"><v>1</v></c></row>`)
	fuzzReader(f, ".xlsx", func(text string) string {
		if strings.HasPrefix(text, "PK") {
			return text
		}
		return workbook("Gems", text)
	})
}

func FuzzNumberFormat(f *testing.F) {
	f.Add(`#,##0.0# "gp";[Red]\-# ?/?;m\-d h:mm`, 1.5)
	f.Fuzz(func(t *testing.T, code string, n float64) {
		styles := `<numFmts><numFmt numFmtId="164" formatCode="` + html.EscapeString(code) + `"/></numFmts><cellXfs><xf/><xf numFmtId="164"/></cellXfs>`
		_, err := linked("x.xlsx", styledWorkbook(styles, "Gems", fmt.Sprintf(`<row r="1"><c r="A1" s="1"><v>%v</v></c></row>`, n)))
		for _, p := range rules.ProblemsOf(err) {
			if !strings.HasPrefix(p.File, "x.xlsx") {
				t.Fatalf("%v does not point at the file", p)
			}
		}
	})
}

func BenchmarkTenThousandLinkedRows(b *testing.B) {
	var cells, list strings.Builder
	for i := 1; i <= 10_000; i++ {
		fmt.Fprintf(&cells, "%d,Trinket %[1]d,%d,It hums when **someone** nearby tells a lie about the weather.\n", i, i%97)
		fmt.Fprintf(&list, "%d. It hums when **someone** nearby tells a lie about the weather.\n", i)
	}
	const header = "Roll,Item,Worth,Text\n"
	for _, file := range [][2]string{
		{"x.csv", header + cells.String()}, {"x.txt", list.String()}, {"x.xlsx", workbook("Loot", header+cells.String())},
		{"hidden.xlsx", workbook("Loot", sheetRows(header+cells.String())+`<row r="10009" hidden="1"/>`)},
		{"x.md", strings.ReplaceAll(header+"-,-,-,-\n"+cells.String(), ",", " | ")},
	} {
		b.Run(file[0], func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				if c, err := load("tables.t.file = '"+file[0]+"'", file[0], file[1]); err != nil || len(c.Tables[0].Rows) != 10_000 {
					b.Fatal(err)
				}
			}
		})
	}
}

func TestACalloutWithNoTitleIsCalledByItsKind(t *testing.T) {
	c, err := load("handouts.h.file = 'x.md'", "x.md", "# Page\n\n> [!übung]\n> Zuerst würfeln.\n")
	if err != nil {
		t.Fatal(err)
	}
	if title := c.Handouts[0].Sections[0].Title; title != "Übung" {
		t.Errorf("its title is %q", title)
	}
}
