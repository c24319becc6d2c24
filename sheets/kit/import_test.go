package kit_test

import (
	"slices"
	"testing"
	"testing/fstest"

	"overcrit/layout"
	"overcrit/layout/pdf"
	"overcrit/rules"
	"overcrit/rules/edit"
	"overcrit/sheets/kit"
)

func TestAnUpdateCanBeSeenBeforeItIsAccepted(t *testing.T) {
	const wren = "name = 'Wren'\nhit_dice = [7]\nabilities = { str = 12, dex = 15, con = 13 } # rolled\n"
	files := fstest.MapFS{"overcrit.toml": {}, "characters/pc.toml": {Data: []byte(wren)}}
	check := func(err error) {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
	}
	c, err := rules.LoadFS(files, ".")
	check(err)
	k, err := kit.New(c)
	check(err)
	docs, err := k.Sheets([]string{"wren"}, false, "")
	check(err)
	sheet, err := docs[0].Pages()
	check(err)
	fields := sheet.Pages[0].Fields
	fields[slices.IndexFunc(fields, func(f layout.Field) bool { return f.Name == "strength" })].Value = "13"
	uploaded, err := pdf.Write(sheet)
	check(err)

	draft := &kit.Draft{FS: files}
	imported, err := k.Update([]rules.File{{Name: "upload.pdf", Data: uploaded}}, kit.Target{Dir: "characters"}, draft)
	check(err)
	if want := []edit.Difference{{File: imported[0].Path, Key: "abilities.strength", Ours: "12", Theirs: "13"}}; !slices.Equal(imported[0].Changes, want) {
		t.Errorf("got %v; want %v", imported[0].Changes, want)
	}
	sources := slices.DeleteFunc(draft.Files, func(f kit.File) bool { return f.Role != kit.Source })
	const want = "name = 'Wren'\nhit_dice = [7]\nabilities = { str = 13, dex = 15, con = 13 } # rolled\n"
	if len(sources) != 1 || string(sources[0].Data) != want || string(sources[0].Was) != wren {
		t.Errorf("the draft holds %+v", sources)
	}
}
