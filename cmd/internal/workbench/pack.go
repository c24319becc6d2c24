package workbench

import (
	"fmt"
	"io/fs"
	"path/filepath"
	"strings"

	jobreport "overcrit/cmd/internal/report"
	"overcrit/cmd/internal/store"
	"overcrit/rules"
	"overcrit/sheets/kit"
)

// pack says which of the GM's own entries the game's one file would hold, and once they are sure, hands it over.
func (b *Bench) pack(req *request) error {
	k, err := b.ready(false)
	if err != nil {
		return err
	}
	out, name := inMemory(), stemOf(k.Campaign.Title, "game")+".zip"
	pack, err := k.Pack(name, out)
	if err != nil {
		return err
	}
	if !req.Sure {
		req.reply.Report = paragraphs(jobreport.Report{jobreport.Secrets(pack)})
		return nil
	}
	req.reply.Report = paragraphs(jobreport.Pack(pack, name, jobreport.Names{}))
	req.reply.Download = &rules.File{Name: name, Data: out.Files[0].Data}
	return nil
}

// unpack says what a pack is, and once the GM is sure, opens it as a new campaign.
func (b *Bench) unpack(req *request) error {
	pack, err := kit.OpenPack(req.File)
	if err != nil {
		return err
	}
	if !req.Sure {
		const whole = "This is a whole game, “%s”. It opens as a campaign of its own, and yours stays as it is: " +
			"click the title at the top to get back."
		req.reply.Report = []paragraph{{Text: fmt.Sprintf(whole, pack.Title)}}
		return nil
	}
	dir := b.home.folderFor(pack.Title)
	if _, err := store.Unpack(dir, pack); err != nil {
		return err
	}
	b.home = startChoices{Folder: filepath.Dir(dir)}
	b.open(dir)
	req.place, req.reply.Report = place{}, paragraphs(jobreport.Unpack(pack, dir))
	return nil
}

// folderFor returns where a new campaign goes.
func (home startChoices) folderFor(title string) string {
	dir := home.Folder
	for n, stem := 1, stemOf(title, "campaign"); !home.Exactly; n++ {
		dir = filepath.Join(home.Folder, strings.TrimSuffix(fmt.Sprintf("%s-%d", stem, n), "-1"))
		if _, err := fs.Lstat(rules.Disk(), filepath.ToSlash(dir)); err != nil {
			break
		}
	}
	return dir
}
