package longplay

import (
	"context"
	"flag"
	"fmt"
	"io/fs"
	"maps"
	"math/rand/v2"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"overcrit/rules"
	"overcrit/rules/edit"
	"overcrit/sheets/kit"
)

// This test plays whole campaigns. The GM edits, renames, changes language and units, imports and rebuilds, while a player
// edits, reverts, sends and reloads, in any order. Each fact has a version vector, which says when a conflict is true.

// A fact is one thing about the character that both sides can change. Its values are numbers in the test, and 0 is none.
type fact struct {
	name   string
	values []int
	// write and read are the GM's, and enter and see the player's.
	write func(doc *edit.Document, n int)
	read  func(c *rules.Character, inPounds func(rules.Decimal) int) int
	enter func(p *player, n int)
	see   func(p *player) int
	// key finds its conflicts, on either side.
	key *regexp.Regexp
}

func number(n int) edit.Value { return edit.Number(fmt.Sprint(n)) }

func setOrRemove(doc *edit.Document, path edit.Path, n int, value edit.Value) {
	if n != 0 {
		must(0, doc.Set(path, value))
	} else if doc.Get(path).Exists() {
		must(0, doc.Remove(path))
	}
}

func boxFact(box string, path edit.Path, values []int, read func(*rules.Character) int) fact {
	return fact{
		name: box, values: values, key: regexp.MustCompile(box),
		write: func(doc *edit.Document, n int) { setOrRemove(doc, path, n, number(n)) },
		read:  func(c *rules.Character, _ func(rules.Decimal) int) int { return read(c) },
		enter: func(p *player, n int) { p.enter(box, strings.TrimPrefix(fmt.Sprint(n, " "), "0 ")) },
		see:   func(p *player) int { return p.number(box) },
	}
}

// gearFact is how many there are of a listed thing.
func gearFact(id string) fact {
	return fact{
		name: id, values: []int{0, 0, 1, 2, 3, 4}, key: regexp.MustCompile("(?i)" + id),
		write: func(doc *edit.Document, n int) {
			setOrRemove(doc, edit.Path{"gear", id}, n, edit.Table(number(n).As("count")))
		},
		read: func(c *rules.Character, _ func(rules.Decimal) int) (n int) {
			for _, item := range c.Gear {
				if item.ID == id {
					n = n*10 + item.Count
				}
			}
			return n
		},
		enter: func(p *player, n int) { p.carry(p.label(id), "_count", n, fmt.Sprint(n)) },
		see: func(p *player) (n int) {
			for _, row := range p.rows(p.label(id)) {
				n = n*10 + max(1, p.number(row+"_count"))
			}
			return n
		},
	}
}

// ownFact is the weight, in pounds, of a thing that is not in the rules.
func ownFact(name string) fact {
	return fact{
		name: name, values: []int{0, 0, 2, 4, 6, 8}, key: regexp.MustCompile(name),
		write: func(doc *edit.Document, n int) {
			setOrRemove(doc, edit.Path{"gear", name}, n, edit.Text(fmt.Sprint(n, " lb")))
		},
		read: func(c *rules.Character, inPounds func(rules.Decimal) int) (n int) {
			for _, item := range c.Gear {
				if item.Name == name {
					n = n*10 + inPounds(item.Weight)
				}
			}
			return n
		},
		enter: func(p *player, n int) { p.carry(name, "_weight", n, fmt.Sprint(n/p.poundsInUnit())) },
		see: func(p *player) (n int) {
			for _, row := range p.rows(name) {
				n = n*10 + p.number(row+"_weight")*p.poundsInUnit()
			}
			return n
		},
	}
}

var facts = []fact{
	boxFact("current_hp", edit.Path{"current_hp"}, []int{0, 0, 3, 5, 9}, func(c *rules.Character) int {
		if c.CurrentHP == nil {
			return 0
		}
		return *c.CurrentHP
	}),
	boxFact("stunned", edit.Path{"stunned"}, []int{0, 0, 1, 2}, func(c *rules.Character) int { return c.Stunned }),
	boxFact("wisdom", edit.Path{"abilities", "wisdom"}, []int{8, 9, 10, 11}, func(c *rules.Character) int { return c.Scores["wisdom"] }),
	gearFact("lantern"), gearFact("rations"), ownFact("Idol"),
}

const al = `# Al joined in spring.
name = "Al"
hit_dice = [7, 5]
weapons = ["dagger"] # a gift

[abilities]
str = 12
dex = 14
con = 12
intelligence = 13
wisdom = 10

[gear]
rations = { count = 2 }
"Odd key" = "0.5 lb" # it opens something
`

// A version is a fact's value, with how many edits by the GM and by the player have gone into it.
type version struct{ value, gm, player int }

func (v version) includes(other version) bool { return v.gm >= other.gm && v.player >= other.player }

type versions map[string]version

type table struct {
	*testing.T
	random *rand.Rand
	folder fstest.MapFS
	file   string
	player *player
	// gm and held are what each side has. sheet is what was last built, and outbox what is sent but not imported.
	gm, held versions
	sheet    *letter
	outbox   []letter
	story    []string
	// history has each fact's value at each version so far. A fact is split once both sides have added a row for it.
	history map[string]int
	split   map[string]bool
	// open has the conflicts that the last import listed, which the next may list again.
	open map[string]bool
	// told has the player's new edits in each file that was sent, and imported counts those up to the last that the GM took.
	told     []map[string]int
	imported int
}

type letter struct {
	data  []byte
	facts versions
	// files is how many had been sent, or for a sheet imported, when it was made.
	files int
}

func (g *table) kit() *kit.Kit {
	c, err := rules.LoadFS(g.folder, ".")
	if err != nil {
		g.fail("the campaign is broken: %v", err)
	}
	return must(kit.New(c))
}

func (g *table) fail(format string, args ...any) {
	g.Helper()
	g.Fatalf("%s\n%s\n%s", strings.Join(g.story, "\n"), fmt.Sprintf(format, args...), g.folder[g.file].Data)
}

func (g *table) tell(format string, args ...any) {
	g.story = append(g.story, fmt.Sprintf(format, args...))
}

func (g *table) edit(file string, change func(*edit.Document)) {
	doc := must(edit.Parse(file, g.folder[file].Data))
	change(doc)
	g.folder[file] = &fstest.MapFile{Data: doc.Bytes()}
}

// pick returns a fact, and a value that it does not have.
func (g *table) pick(side versions) (fact, int) {
	for {
		f := facts[g.random.IntN(len(facts))]
		if n := f.values[g.random.IntN(len(f.values))]; n != side[f.name].value && !g.split[f.name] {
			return f, n
		}
	}
}

func (g *table) gmEdits() {
	f, n := g.pick(g.gm)
	g.tell("the GM makes %s %d", f.name, n)
	g.edit(g.file, func(doc *edit.Document) { f.write(doc, n) })
	g.gm[f.name] = g.noted(f, version{n, g.gm[f.name].gm + 1, g.gm[f.name].player})
}

func (g *table) playerEdits() {
	f, n := g.pick(g.held)
	g.tell("the player makes %s %d", f.name, n)
	f.enter(g.player, n)
	g.held[f.name] = g.noted(f, version{n, g.held[f.name].gm, g.held[f.name].player + 1})
}

// gmRenames changes what things are called, and how they are weighed, which changes no fact.
func (g *table) gmRenames() {
	fresh := fmt.Sprint(len(g.story))
	set := func(file string, value string, path ...string) {
		g.tell("the GM sets %v to %s", path, value)
		g.edit(file, func(doc *edit.Document) { must(0, doc.Set(path, edit.Text(value))) })
	}
	switch g.random.IntN(6) {
	case 0:
		set(rules.SettingsFile, "Campaign "+fresh, "title")
	case 1:
		set(rules.SettingsFile, []string{"en", "de"}[g.random.IntN(2)], "language")
	case 2:
		set(rules.SettingsFile, []string{"lb", "kg"}[g.random.IntN(2)], "weight_unit")
	case 3:
		set("rules/d100.toml", "Rations no. "+fresh, "d100", "gear", "rations", "name")
	case 4:
		set(g.file, "Al "+fresh, "name")
	default:
		g.tell("the GM renames the file")
		g.folder["characters/pc"+fresh+".toml"] = g.folder[g.file]
		delete(g.folder, g.file)
		g.file = "characters/pc" + fresh + ".toml"
	}
}

func (g *table) builds() {
	g.tell("the GM builds")
	k, out := g.kit(), &kit.Draft{FS: fstest.MapFS{}}
	must(k.Build(context.Background(), kit.WebSheets(must(k.Sheets([]string{g.file}, false, ""))), kit.Target{}, out))
	g.sheet = &letter{out.Files[0].Data, maps.Clone(g.gm), g.imported}
}

func (g *table) noted(f fact, v version) version {
	g.history[fmt.Sprint(f.name, v.gm, v.player)] = v.value
	return v
}

// joined checks one fact after a merge, and returns its version. unnoted are the edits that were sent, and may not have arrived.
func (g *table) joined(f fact, gm, player version, got int, conflict bool, unnoted ...map[string]int) version {
	wasTold := slices.ContainsFunc(unnoted, func(edits map[string]int) bool {
		value, edited := edits[f.name]
		return edited && value == gm.value
	})
	agreed, known := g.history[fmt.Sprint(f.name, min(gm.gm, player.gm), min(gm.player, player.player))]
	bothChanged := gm.value != player.value && (!known || gm.value != agreed && player.value != agreed)
	switch twoRows := []int{gm.value*10 + player.value, player.value*10 + gm.value}; {
	case g.split[f.name]:
	case conflict && g.open[f.name] && got == gm.value:
	case conflict && (!bothChanged || gm.includes(player) || player.includes(gm)):
		g.fail("%s is called a conflict, but only one side changed it: %v, %v", f.name, gm, player)
	case conflict && got == gm.value:
	case bothChanged && agreed == 0 && gm.value*player.value > 0 && slices.Contains(twoRows, got):
		g.split[f.name] = true
	case got == player.value && wasTold: // as if the GM had copied it from a file by hand
	case !known && (got == gm.value || got == player.value):
	case bothChanged || got != map[bool]int{true: player.value, false: gm.value}[gm.value == agreed]:
		g.fail("%s is %d, and an edit is lost: it was %d, the GM has %v, and the player %v", f.name, got, agreed, gm, player)
	}
	return g.noted(f, version{got, max(gm.gm, player.gm), max(gm.player, player.player)})
}

func (g *table) reloads() {
	g.tell("the player opens the newest sheet")
	g.player.open(g.sheet.data)
	conflicts := g.player.conflicts()
	for _, f := range facts {
		conflict := slices.ContainsFunc(conflicts, f.key.MatchString)
		g.held[f.name] = g.joined(f, g.sheet.facts[f.name], g.held[f.name], f.see(g.player), conflict, g.told[g.sheet.files:]...)
	}
}

func (g *table) sends() {
	g.tell("the player sends")
	edits := map[string]int{}
	for name, v := range g.held {
		if v.player > g.gm[name].player {
			edits[name] = v.value
		}
	}
	g.told = append(g.told, edits)
	g.outbox = append(g.outbox, letter{g.player.send(), maps.Clone(g.held), len(g.told)})
}

// imports takes one of the files that are waiting, and drops those before it.
func (g *table) imports() {
	if len(g.outbox) == 0 {
		return
	}
	at := g.random.IntN(len(g.outbox))
	sent, out := g.outbox[at], &kit.Draft{FS: g.folder}
	g.tell("the GM imports file %d of %d", at+1, len(g.outbox))
	g.outbox = g.outbox[at+1:]
	all, err := g.kit().Update([]rules.File{{Name: "sent.txt", Data: sent.data}}, kit.Target{Dir: "characters"}, out)
	if err != nil || filepath.ToSlash(all[0].Path) != g.file {
		g.fail("the import gives %v, %v", all, err)
	}
	for _, file := range out.Files {
		g.folder[filepath.ToSlash(file.Path)] = &fstest.MapFile{Data: file.Data}
	}
	c := g.kit().Campaign
	inPounds := func(weight rules.Decimal) int {
		return weight.Round() * map[string]int{"lb": 1, "kg": 2}[c.Words.English().Unit()]
	}
	g.imported = sent.files
	for _, f := range facts {
		conflict := slices.ContainsFunc(all[0].Conflicts, func(d edit.Difference) bool { return f.key.MatchString(d.Key) })
		g.gm[f.name] = g.joined(f, g.gm[f.name], sent.facts[f.name], f.read(c.Characters[0], inPounds), conflict)
		g.open[f.name] = conflict
	}
}

func TestWholeCampaignsLoseNoEditAndInventNoConflict(t *testing.T) {
	seeds := []uint64{170, 210, 720} // long stories that the first few do not tell
	for seed := range uint64(*campaigns) {
		seeds = append(seeds, seed)
	}
	for _, seed := range seeds {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			t.Parallel()
			start := versions{"wisdom": {value: 10}, "rations": {value: 2}}
			g := &table{T: t, random: rand.New(rand.NewPCG(21, seed)), folder: fstest.MapFS{}, file: "characters/al.toml", gm: start, held: maps.Clone(start)}
			g.history, g.split, g.open = map[string]int{}, map[string]bool{}, map[string]bool{}
			for _, f := range facts {
				g.noted(f, start[f.name])
			}
			for _, file := range must(rules.Starter(".", "d100", "", "")) {
				g.folder[filepath.ToSlash(file.Name)] = &fstest.MapFile{Data: file.Data}
			}
			g.folder[g.file], g.player = &fstest.MapFile{Data: []byte(al)}, newPlayer(t)
			g.builds()
			g.reloads()
			moves := []func(){g.gmEdits, g.gmEdits, g.playerEdits, g.playerEdits, g.gmRenames, g.builds, g.reloads, g.sends, g.imports}
			for range 30 {
				moves[g.random.IntN(len(moves))]()
			}
			for _, move := range []func(){g.builds, g.reloads, func() { g.outbox = nil }, g.sends, g.imports, g.builds, g.reloads} {
				move()
			}
			for _, f := range facts {
				if gm, held := g.gm[f.name].value, g.held[f.name].value; gm != held && gm != held%10*10+held/10 {
					g.fail("in the end the GM has %s %d, and the player %d", f.name, g.gm[f.name].value, g.held[f.name].value)
				}
			}
			if text := string(must(fs.ReadFile(g.folder, g.file))); strings.Count(text, "#") != 3 || !strings.Contains(text, "str = 12") {
				g.fail("the GM's comments or spelling are gone")
			}
		})
	}
}

var campaigns = flag.Int("campaigns", 10, "how many campaigns to play")
