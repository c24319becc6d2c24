package campaign_test

import (
	"fmt"
	"strconv"
	"strings"
	"testing"
	"testing/fstest"

	"overcrit/layout/layouttest"
	"overcrit/layout/pdf"
	"overcrit/rules"
	"overcrit/rules/internal/campaign"
	"overcrit/rules/internal/character"
	"overcrit/rules/internal/field"
	"overcrit/rules/internal/handout"
	"overcrit/rules/internal/names"
	"overcrit/rules/internal/pregen"
	"overcrit/rules/internal/prose"
	"overcrit/rules/internal/tomltext"
	"overcrit/rules/internal/tree"
	"overcrit/rules/words"
	"overcrit/sheets/kit"
)

// A toy is a third game, written in Go. Its one figure is Leap: a character's spring, times the rules' stride.
type toy struct {
	stride int
	fields *field.Set
}

func readToy(value tree.Value, w *words.Words) campaign.Game {
	t := value.Table()
	return toy{t.Need("stride").Int(1, 9), field.Read(t, w, nil)}
}

func (g toy) Entry() names.Entry                                      { return names.Entry{ID: "toy", Name: "Leapfrog"} }
func (g toy) Fields() *field.Set                                      { return g.fields }
func (g toy) Citable() map[string]string                              { return nil }
func (g toy) ReadProse(*prose.Citer)                                  {}
func (g toy) Charts() *handout.Charts                                 { return nil }
func (g toy) Example() campaign.Member                                { return campaign.Member{} }
func (g toy) Foes() []campaign.Foe                                    { return nil }
func (g toy) FoeProfile(campaign.Foe, *words.Words) character.Profile { return character.Profile{} }
func (g toy) Roll(pregen.Order) ([]campaign.Member, error)            { return nil, nil }
func (g toy) Beginner(p character.Person) (campaign.Member, error)    { return campaign.MemberOf(p), nil }

func (g toy) ReadCharacter(file tree.Value) campaign.Member {
	t := file.Table()
	p := character.Read(t, "toy")
	p.Fields = field.ReadValues(g.fields, t.Get("fields"))
	return campaign.MemberOf(p)
}

func (g toy) Encode(m campaign.Member) []byte {
	p := m.Person()
	top := append([]string{tomltext.Text("system", "toy"), character.NeededLine("name", p.Name)}, character.IDLines(p)...)
	return tomltext.File(tomltext.Section("", top), character.LastSections(p))
}

func (g toy) Profile(m campaign.Member, _ *words.Words) character.Profile {
	p := m.Person()
	leap := character.Stat{ID: "leap", Box: true, Label: "Leap", Headline: true}
	if spring, err := strconv.Atoi(p.Fields.Get("spring").Text); err == nil {
		leap.Value, leap.Working = strconv.Itoa(spring*g.stride), fmt.Sprintf("%d × %d", spring, g.stride)
	}
	leap.Line = []string{leap.Label, leap.Value, leap.Working}
	profile := character.Profile{Heading: p.Name, Stats: []character.Stat{leap}, JSON: character.JSONOf(leap.Value)}
	return character.WithFields(profile, field.NewSums(g.fields, p.Fields, nil).Results(p.Name != ""), nil)
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func TestAThirdGameNeedsNoChangeToSharedCode(t *testing.T) {
	campaign.Register(t, "toy", readToy)
	disk := fstest.MapFS{
		"overcrit.toml":       {},
		"rules/toy.toml":      {Data: []byte("[toy]\nstride = 7\nfields.spring = { min = 1, max = 20 }")},
		"characters/pip.toml": {Data: []byte("system = 'toy'\nname = 'Pip'\nfields.spring = 13")},
		"longer.toml":         {Data: []byte("toy.stride = 8")},
		"wrong.toml":          {Data: []byte("toy.stride = 80")},
	}
	c := must(rules.LoadFS(disk, "."))
	k, pip := must(kit.New(c)), rules.Party(c)[0]
	has := func(what, text string, parts ...string) {
		t.Helper()
		for _, part := range parts {
			if !strings.Contains(text, part) {
				t.Errorf("%s lacks %q: %s", what, part, text)
			}
		}
	}

	if problems := kit.Check(c); len(problems) > 0 {
		t.Error(problems)
	}
	_, err := rules.LoadFS(disk, ".", "wrong.toml")
	has("check", fmt.Sprint(err), "wrong.toml:1", "stride")
	has("stats", fmt.Sprint(pip.Profile(c).Stat("leap").Line), "Leap 91 13 × 7")

	draft := &kit.Draft{FS: disk}
	must(k.Build(t.Context(), append(k.Everything(), kit.WebSheets(k.Everything())...), kit.Target{}, draft))
	written := func(path string) string {
		for _, file := range draft.Files {
			if file.Path == path {
				return string(file.Data)
			}
		}
		t.Fatalf("%s was not written", path)
		return ""
	}
	has("the sheet", fmt.Sprint(must(pdf.ReadFields([]byte(written("sheet-pip.pdf"))))), "leap:91", "field_spring:13")
	has("the blank sheet", fmt.Sprint(must(pdf.ReadFields([]byte(written("sheet-blank-toy.pdf"))))), "leap: ", "field_spring: ")
	has("the web sheet", written("sheet-pip.html"), "Leap", "13 × 7")
	var sheet *rules.File
	for _, doc := range k.Everything() {
		switch doc.File {
		case "party-toy.pdf":
			has("the roster", layouttest.Text(must(doc.Pages()).Pages...), "Pip", "Leap", "91")
		case "sheet-pip.pdf":
			pages := must(doc.Pages())
			for i, box := range pages.Pages[0].Fields {
				if box.Name == "field_spring" {
					pages.Pages[0].Fields[i].Value = "14"
				}
			}
			sheet = &rules.File{Name: "sent.pdf", Data: must(pdf.Write(pages))}
		}
	}

	imported := must(k.Update([]rules.File{*sheet}, kit.Target{Dir: "characters"}, draft))
	has("import", written("characters/pip.toml")+fmt.Sprint(imported[0].Disagreements), "spring = 14", "91 98")

	tweaked := must(kit.New(must(rules.LoadFS(disk, ".", "longer.toml"))))
	comparison := must(tweaked.Compare(t.Context(), must(tweaked.Untweaked())))
	has("diff", fmt.Sprint(comparison.Rules, comparison.Settings), "7", "8")
	has("diff", fmt.Sprint(comparison.Characters), "Pip", "Leap", "91", "104")
}
