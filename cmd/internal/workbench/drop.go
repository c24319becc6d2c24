package workbench

import (
	"errors"
	"fmt"
	"io/fs"
	"net/url"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/text/encoding/htmlindex"

	jobreport "overcrit/cmd/internal/report"
	"overcrit/cmd/internal/store"
	"overcrit/rules"
	"overcrit/rules/edit"
	"overcrit/rules/editor"
	"overcrit/sheets/kit"
)

// addFile links a spreadsheet or a page into the campaign, and says what it became and who will see it.
// If it may be a newer version of a file there, it asks first.
func (b *Bench) addFile(req *request) error {
	file := rules.File{Name: safeName(req.File.Name), Data: append([]byte{}, req.File.Data...)}
	if name := req.Fields["encoding"]; name != "" { // its copy is UTF-8, so that it can be edited
		encoding, err := htmlindex.Get(name)
		if err != nil {
			return err
		}
		if file.Data, err = encoding.NewDecoder().Bytes(file.Data); err != nil {
			return err
		}
	}
	isPage := slices.Contains([]string{".md", ".markdown"}, endingOf(file.Name))
	replaces, asked := req.Fields[firstChoice]
	k, err := b.ready(false)
	if err != nil { // a table can join the others that are waiting to be mended
		if !isPage && b.addToMend(req, file) == nil {
			return nil
		}
		return err
	}
	var all []kit.Added
	err = b.write("add "+file.Name, false, func(out kit.Output) (err error) {
		if replaces != "" {
			all, err = k.Replace(replaces, file, out)
		} else if all, err = k.Add([]rules.File{file}, out); err == nil && !asked && len(all[0].Namesakes) > 0 {
			return errAsked
		}
		return err
	})
	switch {
	case errors.Is(err, errAsked):
		req.reply.Report = paragraphs(jobreport.Report{jobreport.Namesakes(all[0])})
	case err == nil:
		b.showAdded(req, all[0], isPage)
	case isPage || b.addToMend(req, file) != nil:
		return err
	}
	return nil
}

// firstChoice is the field that answers a report's first paragraph.
const firstChoice = "choice-0"

// showAdded goes to what a file became, and offers the other things that it may have been meant for.
func (b *Bench) showAdded(req *request, added kit.Added, isPage bool) {
	if req.place = (place{Area: "handouts", Subject: added.Handout}); len(added.Tables) > 0 && !isPage {
		req.place = place{Area: "tables", Subject: added.Tables[0].ID}
	}
	// The notice goes by titles. The GM has answered for any namesakes, and the form says where the copy is.
	handout := ruleAt("handouts", added.Handout)
	added.Handout, added.From, added.Namesakes = b.editor.Call(handout), "", nil
	for i, table := range added.Tables {
		added.Tables[i].ID, added.Tables[i].Remarks = "", nil
		for _, remark := range table.Remarks {
			if remark = b.inFormWords(rules.Problem{Hint: remark}, nil).Hint; remark != "" {
				added.Tables[i].Remarks = append(added.Tables[i].Remarks, remark)
			}
		}
	}
	var lines []string
	for _, line := range jobreport.Add([]kit.Added{added}) {
		lines = append(lines, sentences(jobreport.Report{line}))
	}
	if req.done("%s", strings.TrimSpace(strings.Join(lines, "\n"))); added.GMOnly {
		return
	}
	req.offer("Only for me", "type", ruleAt(append(slices.Clip(handout.Path), "audience")...), "gm")
	isAlone := req.place.Area == "tables" && len(added.Tables) == 1
	if isAlone && b.editor.Get(ruleAt("tables", req.place.Subject, "file")) != nil {
		req.offer("A deck instead", "print-as", handout, "deck")
	}
}

// addToMend takes a table whose rows have mistakes, as pasted rows are taken, if they can be mended on its form.
// If a table is read from a file of that name, it asks first.
func (b *Bench) addToMend(req *request, file rules.File) error {
	name, ending := file.Name, path.Ext(file.Name)
	stem := strings.TrimSuffix(name, ending)
	for n := 2; b.editor.Get(ruleAt("tables", strings.TrimSuffix(file.Name, ending))) != nil; n++ {
		file.Name = fmt.Sprintf("%s-%d%s", stem, n, ending)
	}
	table, err := b.editor.Batch().Link(file) // only to learn that it holds a table
	if err != nil {
		return err
	}
	namesake := ruleAt("tables", stem)
	source := b.editor.Source(namesake)
	switch replaces, asked := req.Fields[firstChoice]; {
	case !asked && source != nil && path.Ext(source.File) == ending:
		req.reply.Report = paragraphs(jobreport.Report{jobreport.Namesakes(kit.Added{From: name, Namesakes: []string{source.File}})})
		return nil
	case replaces != "" && (source == nil || source.File != replaces):
		return fmt.Errorf("%s is not the file of that table", replaces)
	case replaces != "":
		return b.replaceToMend(req, namesake, replaces, file.Data)
	}
	audience := b.editor.Get(namesake).Get("audience")
	err = b.change("add "+file.Name, false, func(batch *editor.Batch) error {
		if _, err := batch.Link(file); err != nil || audience == nil {
			return err
		}
		return batch.Set(ruleAt("tables", table.Path[1], "audience"), edit.Text(audience.Text)) // a newer copy is as secret
	})
	if err != nil {
		return err
	}
	req.place = place{Area: "tables", Subject: table.Path[1]}
	req.done("%s is now a table. Mend what is marked. It prints once you make it a deck or a page.", file.Name)
	if audience == nil {
		req.reply.Notice += " Players see it in exports."
		req.offer("Only for me", "type", ruleAt("tables", req.place.Subject, "audience"), "gm")
	}
	return nil
}

func (b *Bench) replaceToMend(req *request, table editor.Address, name string, data []byte) error {
	err := b.change("replace "+name, false, func(batch *editor.Batch) error {
		if encoding := ruleAt("tables", table.Path[1], "encoding"); b.editor.Get(encoding) != nil { // the new one is UTF-8
			if err := batch.Type(encoding, ""); err != nil {
				return err
			}
		}
		return batch.Rewrite(b.pathOf(name), data)
	})
	if err == nil {
		req.place = place{Area: "tables", Subject: table.Path[1]}
		req.done("%s is replaced. Mend what is marked.", name)
	}
	return err
}

// pictureName finds the pictures that a page or a spreadsheet names: in a link, in a note's brackets, in HTML or as a cell.
var pictureName = pattern(`(?im)(?:\]\(<?|\[\[|src="|\]: *|^|[,;|\t]) *"?` +
	`([^\r\n"<>()\[\]|,;:\t]+\.(?:png|jpe?g|webp))\b`)

// lacking returns where the pictures belong that a linked file names and does not have, from the campaign's folder.
func (c *campaign) lacking(file rules.File) (places []string) {
	if !mayNamePicture(file.Data) {
		return nil
	}
	exists := func(local string) bool {
		_, err := fs.Stat(rules.Disk(), filepath.ToSlash(c.pathOf(local)))
		return err == nil
	}
	for _, match := range pictureName().FindAllStringSubmatch(decode(file.Data), -1) {
		typed := strings.ReplaceAll(match[1], `\`, "/")
		if plain, err := url.PathUnescape(typed); err == nil {
			typed = plain
		}
		place := path.Join(path.Dir(file.Name), typed)
		if strings.HasPrefix(typed, "/") {
			place = typed[1:]
		}
		// Nothing is put among the campaign's own records, or outside its folder.
		isSafe := filepath.IsLocal(place) && !strings.Contains("/"+place, "/.")
		if isSafe && !slices.Contains(places, place) && !exists(place) && !(filepath.IsLocal(typed) && exists(typed)) {
			places = append(places, place)
		}
	}
	return places
}

// mayNamePicture is far quicker than the pattern, which a long table need not wait for.
func mayNamePicture(data []byte) bool {
	text := strings.ToLower(string(data))
	return slices.ContainsFunc([]string{".png", ".jp", ".webp"}, func(ending string) bool { return strings.Contains(text, ending) })
}

// lackingIn is lacking for the linked file at a path from the campaign's folder, or with "", for all of them.
func (c *campaign) lackingIn(name string) (places []string) {
	for _, file := range c.editor.Files.Linked {
		if name == "" || file.Name == name {
			places = append(places, c.lacking(file)...)
		}
	}
	return places
}

// supply puts a picture where a linked file looks for it: at the place that is named, or else wherever one of its name is wanted.
// If none is, it does nothing, and has no notice.
func (b *Bench) supply(req *request) error {
	var files []kit.File
	for _, place := range slices.Compact(slices.Sorted(slices.Values(b.lackingIn("")))) {
		if place == req.Name || req.Name == "" && strings.EqualFold(path.Base(place), req.File.Name) {
			files = append(files, kit.File{Path: b.pathOf(place), Data: append([]byte{}, req.File.Data...)})
		}
	}
	if files == nil {
		return nil
	}
	err := b.write("add "+req.File.Name, false, store.Putting(files...))
	if err == nil {
		req.reply.Notice = fmt.Sprintf("%s is now %s.", req.File.Name, relative(b.dir, files[0].Path))
	}
	return err
}
