package kit

import (
	"archive/zip"
	"bytes"
	"fmt"
	"slices"
	"strings"
	"testing"

	"golang.org/x/image/font/gofont/goregular"

	"overcrit/rules"
)

func namesIn(pack Pack) (names []string) {
	for _, file := range pack.Files {
		names = append(names, file.Name)
	}
	return names
}

// zipOf takes names and texts in turn.
func zipOf(t *testing.T, namesAndTexts ...string) []byte {
	var pack Pack
	for pair := range slices.Chunk(namesAndTexts, 2) {
		pack.Files = append(pack.Files, rules.File{Name: pair[0], Data: []byte(pair[1])})
	}
	data, err := pack.zipped()
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func TestAPackHasWhatTheRulesReadAndNoMore(t *testing.T) {
	const settings = "tweaks = [%q]\ntheme.fonts.heading = 'fonts/go.ttf'\n[handouts.loot]\nfile = 'loot.csv'\n"
	f := newFolder(t, map[string]string{
		"game/overcrit.toml": fmt.Sprintf(settings, "house.toml"), "game/house.toml": "title = 'Salt'", "far.toml": "",
		"game/fonts/go.ttf": string(goregular.TTF), "game/loot.csv": "d2,Item\n1,Urn\n2,Hat\n",
		"game/rules/readme.txt": "A folder with no rules turns the built-in ones off.", "game/diary.md": "Private",
	})
	pack := func(k *Kit, out Output) error {
		_, err := k.Pack("salt.zip", out)
		return err
	}
	if err := f.run(pack); err != nil {
		t.Fatal(err)
	}
	opened, err := OpenPack(rules.File{Data: f.MapFS["salt.zip"].Data})
	want := []string{"fonts/go.ttf", "house.toml", "loot.csv", "overcrit.toml", "rules/own.toml"}
	if err != nil || opened.Title != "Salt" || !slices.Equal(namesIn(opened), want) {
		t.Errorf("the pack %q has %v (%v)", opened.Title, namesIn(opened), err)
	}
	f.MapFS["game/overcrit.toml"].Data = fmt.Appendf(nil, settings, "../far.toml")
	if err := f.run(pack); err == nil || !strings.Contains(err.Error(), "far.toml is not inside") {
		t.Errorf("a tweak from outside gave %v", err)
	}
}

func TestAFolderZippedByHandOpensWithoutItsOtherFiles(t *testing.T) {
	data := zipOf(t, `game\overcrit.toml`, "", "game/characters/al.toml", "", "game/.git/config", "", "game/run.bat", "")
	if pack, err := OpenPack(rules.File{Data: data}); err != nil || !slices.Equal(namesIn(pack), []string{"overcrit.toml"}) {
		t.Errorf("it has %v (%v)", namesIn(pack), err)
	}
}

func TestABadPackIsRefused(t *testing.T) {
	// statedAs returns a pack whose settings claim to unpack to a size.
	statedAs := func(size uint64) []byte {
		var archive bytes.Buffer
		packer := zip.NewWriter(&archive)
		const text = "title = 'Longer than it says'"
		entry, _ := packer.CreateRaw(&zip.FileHeader{Name: "overcrit.toml", CompressedSize64: uint64(len(text)), UncompressedSize64: size})
		_, _ = entry.Write([]byte(text))
		_ = packer.Close()
		return archive.Bytes()
	}
	const settings = "overcrit.toml"
	for _, c := range []struct {
		data []byte
		want string
	}{
		{zipOf(t, settings, "")[:40], "not a pack"},
		{zipOf(t, "notes.txt", ""), "does not hold one overcrit.toml"},
		{zipOf(t, settings, "", "../a.toml", ""), "would be outside"},
		{zipOf(t, settings, "", `rules\..\..\a.toml`, ""), "would be outside"},
		{zipOf(t, settings, "", "/a.toml", ""), "would be outside"},
		{zipOf(t, settings, "tweaks = ['../a.toml']"), "overcrit.toml:1: the tweak"},
		{zipOf(t, settings, "tweaks = ['.git/config']", ".git/config", ""), "hidden"},
		{zipOf(t, settings, "tweaks = ['a.toml', 'A.toml']", "a.toml", "", "A.toml", ""), "one name"},
		{zipOf(t, settings, "tweaks = ['A', 'a/b']", "A", "", "a/b", ""), "one name"},
		{zipOf(t, settings, "theme.logo = 'gone.png'"), "overcrit.toml:1: the picture"},
		{zipOf(t, slices.Repeat([]string{"a", ""}, maxPackFiles+1)...), "at most"},
		{zipOf(t, strings.Repeat("a/", longestPackPath)+"a", ""), "a path of more"},
		{statedAs(MaxPackBytes + 1), "at most"},
		{statedAs(1), "cannot be read"},
	} {
		if _, err := OpenPack(rules.File{Name: "bad.zip", Data: c.data}); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("wanted %q, and got %v", c.want, err)
		}
	}
}
