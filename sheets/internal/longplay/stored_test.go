package longplay

import (
	"context"
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"

	"overcrit/rules"
	"overcrit/sheets/kit"
)

// What a player's browser kept under an earlier release carries over to today's sheet. These results may never change.

func fixture(name string) string {
	return filepath.Join("..", "..", "..", "cmd", "overcrit", "testdata", name)
}

func webSheet(campaign, who string) []byte {
	k, out := must(kit.New(must(rules.LoadFS(os.DirFS(campaign), ".")))), &kit.Draft{FS: fstest.MapFS{}}
	must(k.Build(context.Background(), kit.WebSheets(must(k.Sheets([]string{who}, false, ""))), kit.Target{}, out))
	return out.Files[0].Data
}

func (p *player) expect(want map[string]string) {
	p.t.Helper()
	for box, text := range want {
		if got := p.text(box); got != text {
			p.t.Errorf("%s is %q, not %q", box, got, text)
		}
	}
	if conflicts := strings.Join(p.conflicts(), ""); conflicts != "" {
		p.t.Errorf("there are conflicts: %s", conflicts)
	}
}

// With edition 2 a browser kept the boxes, as they are in a sent file, under the campaign's title and the character's file.
func TestBrowserOfEdition2CarriesOver(t *testing.T) {
	var sent struct{ Fields map[string]string }
	must(0, json.Unmarshal(must(os.ReadFile(fixture("edition-2/from-phone.txt"))), &sent))
	sent.Fields["current_hp"] = "4"
	p := newPlayer(t)
	p.storage[`["overcrit","An earlier title","d100","sebastiano.toml",""]`] =
		`{"sent": {}, "disputed": [], "fields": ` + string(must(json.Marshal(sent.Fields))) + "}"
	for range 2 { // the second time, it is in today's form
		p.open(webSheet(fixture("edition-2"), "sebastiano"))
		p.expect(map[string]string{"current_hp": "4", "load": "46", "cp": "6", "notes": sent.Fields["notes"]})
	}
	if len(p.storage) != 1 {
		t.Errorf("the browser has %d entries for one character", len(p.storage))
	}
}

// Tamsin's player sent 200 coins, and has since spent them. The GM imported that file, and then raised her level.
func TestBrowserOfEdition3CarriesOver(t *testing.T) {
	p := newPlayer(t)
	must(0, json.Unmarshal(must(os.ReadFile(fixture("edition-3/browser.json"))), &p.storage))
	p.open(webSheet(fixture("edition-3"), "tamsin"))
	p.expect(map[string]string{"field_coins": "120", "field_wounds": "4", "field_level": "3", "field_hp": "9", "field_pack_5_name": "Staff"})
}
