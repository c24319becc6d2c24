package workbench

import (
	"archive/zip"
	"bytes"
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"

	"overcrit/cmd/internal/english"
	jobreport "overcrit/cmd/internal/report"
	"overcrit/cmd/internal/store"
	"overcrit/rules"
	"overcrit/sheets/kit"
)

func (c *campaign) record() (*kit.Record, error) {
	return kit.ReadRecord(c.inputs, store.RecordPath(c.dir, ""))
}

// readyToPrint returns the kit of the whole campaign, and what is on paper.
func (c *campaign) readyToPrint() (*kit.Kit, *kit.Record, error) {
	k, err := c.ready(true)
	if err != nil {
		return nil, nil, err
	}
	record, err := c.record()
	return k, record, err
}

// print makes the night's job, as the print command does.
func (b *Bench) print(req *request) error {
	k, record, err := b.readyToPrint()
	if err != nil {
		return err
	}
	order := record.NextOrder(k.Campaign, req.Fields["changed"] == "true")
	if order.Players, err = req.number("players", order.Players); err != nil {
		return err
	}
	ticked := func(box string) bool { return req.Fields[box] == "true" }
	order.Decks, order.NoGM, order.NoGearCards = ticked("decks"), !ticked("gm"), !ticked("gear")
	record.Flags, record.Tweaks = nil, nil // the pages are as the campaign's own files have them
	var job kit.PrintJob
	if err := b.write("print", false, func(out kit.Output) (err error) {
		job, err = k.Print(req.ctx, order, record, kit.Target{Dir: b.pathOf("out")}, out)
		return err
	}); err != nil {
		return err
	}
	said := append(jobreport.Print(k.Campaign, order, job, b.names()), b.leftOut(k)...)
	if req.reply.Report = paragraphs(said); job.Sheets == 0 {
		return nil
	}
	data, err := fs.ReadFile(rules.Disk(), filepath.ToSlash(job.Path))
	req.reply.Download = &rules.File{Name: filepath.Base(job.Path), Data: data}
	return err
}

func (c *campaign) leftOut(k *kit.Kit) jobreport.Report {
	return jobreport.LeftOut(k.Campaign, c.editor.Files.Characters)
}

// titleOf returns what the page calls the document in a file.
func (c *campaign) titleOf(file string) string {
	for _, doc := range c.shelf.documents {
		if doc.File == file && doc.GM {
			return doc.Name + ", for the GM"
		} else if doc.File == file {
			return doc.Name
		}
	}
	return file
}

// inMemory returns an output with nothing in it, for a job whose files go only to the browser.
func inMemory() *kit.Draft { return &kit.Draft{FS: embed.FS{}} }

// download makes one document, by its file's name.
func (b *Bench) download(req *request) error {
	k, err := b.ready(false)
	if err != nil {
		return err
	}
	var all []kit.Document
	for _, doc := range b.shelf.documents {
		all = append(all, doc.Document)
	}
	all = append(all, kit.WebSheets(all)...)
	i := slices.IndexFunc(all, func(doc kit.Document) bool { return doc.File == req.Name })
	if i < 0 {
		return errors.New("that document has a mistake that must be mended first")
	}
	if strings.HasPrefix(req.Name, "party") || strings.HasPrefix(all[i].Entry, "encounters.") { // those list the party
		req.reply.Notice = sentences(b.leftOut(k))
	}
	return req.send(k, all[i])
}

func (r *request) send(k *kit.Kit, doc kit.Document) error {
	out := inMemory()
	if _, err := k.Build(r.ctx, []kit.Document{doc}, kit.Target{Dir: "."}, out); err != nil {
		return err
	}
	r.reply.Download = &rules.File{Name: doc.File, Data: out.Files[0].Data}
	return nil
}

// slip makes the note that tells the players what has changed since the last job.
func (b *Bench) slip(req *request) error {
	k, record, err := b.readyToPrint()
	if err != nil {
		return err
	} else if record.Empty() {
		return errors.New("nothing has been printed yet to compare with")
	}
	base, err := k.LastPrinted(record)
	if err != nil {
		return err
	}
	return req.send(k, k.Slip(base))
}

// export makes files for play on screen, as one archive.
func (b *Bench) export(req *request) error {
	k, err := b.ready(true)
	if err != nil {
		return err
	}
	wanted := kit.ExportOptions{Format: req.Name, GM: req.Fields["gm"] == "true", URL: strings.TrimSpace(req.Fields["url"])}
	if wanted.DPI, err = req.number("dpi", 0); err != nil {
		return err
	}
	if doc, ok := b.shelf.find(req.Fields["document"]); ok {
		_, id, _ := strings.Cut(doc.Entry, ".")
		if wanted.Names, wanted.GM = []string{id}, wanted.GM || doc.GM; wanted.Format == "png" {
			wanted.Names[0] = strings.TrimSuffix(doc.File, ".pdf")
		}
	}
	out := inMemory()
	exported, err := k.Export(req.ctx, wanted, kit.Target{Dir: "."}, out)
	if err != nil {
		return err
	}
	slices.SortFunc(out.Files, func(a, b kit.File) int { return strings.Compare(a.Path, b.Path) })
	var archive bytes.Buffer
	packer := zip.NewWriter(&archive)
	for _, file := range out.Files {
		packed, _ := packer.CreateHeader(&zip.FileHeader{Name: filepath.ToSlash(file.Path)}) // writing to memory cannot fail
		_, _ = packed.Write(file.Data)
	}
	name := stemOf(k.Campaign.Title, "campaign") + "-" + wanted.Format + ".zip"
	req.reply.Report = []paragraph{{Text: fmt.Sprintf("%s is in your downloads, with %s.", name, english.Count(len(out.Files), "file")), Items: exported.Notes}}
	if len(exported.Withheld) > 0 {
		req.reply.Report = append(req.reply.Report, paragraph{Heading: "Left out, as the GM's own", Items: exported.Withheld})
	}
	err = packer.Close()
	req.reply.Download = &rules.File{Name: name, Data: archive.Bytes()}
	return err
}
