package campaign

import (
	"io/fs"
	"testing"
	"testing/fstest"

	"overcrit/rules/internal/diag"
	"overcrit/rules/internal/tree"
)

func TestLinkedFilesStayInsideTheCampaign(t *testing.T) {
	link := func(target string) *fstest.MapFile {
		return &fstest.MapFile{Data: []byte(target), Mode: fs.ModeSymlink}
	}
	fsys := fstest.MapFS{
		"secret.csv": {Data: []byte("outside")}, "game/tables/loot.csv": {Data: []byte("inside")},
		"game/same.csv": link("tables/loot.csv"), "game/out.csv": link("../secret.csv"), "game/up": link(".."),
		"game/tables/twice.csv": link("../out.csv"), "game/loop.csv": link("loop.csv"), "game/root.csv": link("/secret.csv"),
	}
	for path, allowed := range map[string]bool{
		"tables/loot.csv": true, `tables\loot.csv`: true, "same.csv": true, "./tables/../same.csv": true,
		"../secret.csv": false, "/secret.csv": false, "out.csv": false, "up/secret.csv": false,
		"tables/twice.csv": false, "loop.csv": false, "root.csv": false, "missing.csv": false,
	} {
		c, log := &Campaign{Files: Files{Dir: "game"}, fsys: fsys}, new(diag.Log)
		file, ok := c.readLinked(tree.NewReader(log).Root(&tree.Node{Kind: tree.KindText, Text: path}), 100)
		if ok != allowed || ok != (log.Errors() == 0) || ok && string(file.Data) != "inside" {
			t.Errorf("%s gave %q, %t and %v", path, file.Data, ok, log.Problems())
		}
	}
}
