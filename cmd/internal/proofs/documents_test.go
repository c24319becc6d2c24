package proofs

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/pdfcpu/pdfcpu/pkg/api"
	"github.com/pdfcpu/pdfcpu/pkg/pdfcpu/model"

	"overcrit/layout"
	"overcrit/layout/pdf"
	"overcrit/rules"
	"overcrit/sheets/kit"
)

func must[T any](value T, err error) func(testing.TB) T {
	return func(t testing.TB) T {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
		return value
	}
}

// kitWith returns the built-in kit under a tweak, which may name the picture flag.png.
func kitWith(t testing.TB, tweak string) *kit.Kit {
	t.Helper()
	flag := image.NewNRGBA(image.Rect(0, 0, 600, 600))
	draw.Draw(flag, image.Rect(0, 0, 600, 250), image.NewUniform(color.NRGBA{0, 90, 160, 255}), image.Point{}, draw.Src)
	draw.Draw(flag, image.Rect(0, 250, 300, 600), image.NewUniform(color.NRGBA{200, 120, 0, 128}), image.Point{}, draw.Src)
	var file bytes.Buffer
	if err := png.Encode(&file, flag); err != nil {
		t.Fatal(err)
	}
	files := fstest.MapFS{"tweak.toml": {Data: []byte(tweak)}, "flag.png": {Data: file.Bytes()}}
	return must(kit.New(must(rules.LoadFS(files, "", "tweak.toml"))(t)))(t)
}

// everyKind returns a document of each kind that the product makes, by name.
func everyKind(t testing.TB) map[string]*layout.Document {
	t.Helper()
	docs := map[string]*layout.Document{}
	k := kitWith(t, "")
	tweaked := kitWith(t, "d100.base_allowance = 22")
	slip := tweaked.Slip(must(tweaked.Untweaked())(t))
	for _, doc := range append(k.Everything(), k.BalanceReport(), k.Calibration(), slip, must(k.Sheets([]string{"housecat"}, false, ""))(t)[0]) {
		if filepath.Ext(doc.File) == ".pdf" {
			docs[strings.TrimSuffix(doc.File, ".pdf")] = must(doc.Pages())(t)
		}
	}
	for name, tweak := range map[string]string{
		"deck-single":   "cards.single = true",
		"deck-own-back": "cards.single = true\ncards.back = 'flag.png'",
		"deck-folded":   "cards.backs = 'fold'\ntheme.ink_saver = true",
		"deck-turned":   "cards.bleed = 3\ncards.backs = 'short-edge'",
		"deck-pictures": "cards.bleed = 3\ncards.backs = 'none'\ndecks.overcrit.table = 'own'\n" +
			"tables.own = { die = 'd2', picture = 'flag.png', rows = { 1 = 'Heads.', 2 = 'Tails.' } }",
	} {
		k := kitWith(t, tweak)
		docs[name] = must(k.Deck(must(k.FindDeck(""))(t)).Pages())(t)
	}
	docs["handout-pictures"] = must(must(kitWith(t,
		"theme.logo = 'flag.png'\nhandouts.own.sections.map.picture = 'flag.png'").Handout("own"))(t).Pages())(t)
	for system, foe := range map[string]string{"d20": "goblin=6", "d100": "orc=3"} {
		docs["encounter-"+system] = must(k.Encounter(must(rules.ParseEncounter(k.Campaign, []string{foe}, system))(t)).Pages())(t)
	}
	phone := *k.Campaign
	phone.Paper = "phone"
	docs["handout-phone"] = must(must(must(kit.New(&phone))(t).Handout(""))(t).Pages())(t)
	return docs
}

// somePages returns the first page of each kind of document, and the second where that is a back.
func somePages(t testing.TB) map[string]*layout.Page {
	t.Helper()
	pages := map[string]*layout.Page{}
	for name, doc := range everyKind(t) {
		for i, page := range doc.Pages {
			if i == 0 || i == 1 && doc.Duplex != layout.OneSided && !strings.HasPrefix(name, "handout") {
				pages[fmt.Sprintf("%s-%d", name, i+1)] = page
			}
		}
	}
	return pages
}

func TestEveryPDFPassesStrictValidation(t *testing.T) {
	files := map[string][]byte{}
	for name, doc := range everyKind(t) {
		files[name] = must(pdf.Write(doc))(t)
	}
	job := &kit.Draft{FS: fstest.MapFS{}}
	printed := must(kitWith(t, "").Print(t.Context(), kit.Order{Players: 6, Decks: true},
		must(kit.ReadRecord(job, "printed.json"))(t), kit.Target{}, job))(t)
	for _, file := range job.Files {
		if file.Path == printed.Path {
			files["print"] = file.Data
		}
	}
	if files["print"] == nil {
		t.Fatal("there is no print job")
	}
	for name, data := range files {
		strict := model.NewStatelessConfiguration()
		strict.ValidationMode = model.ValidationStrict
		if err := api.Validate(t.Context(), bytes.NewReader(data), strict, nil); err != nil {
			t.Errorf("%s: %v", name, err)
		}
	}
}
