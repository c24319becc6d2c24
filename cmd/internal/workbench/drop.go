package workbench

import (
	"fmt"
	"io/fs"
	"net/url"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/text/encoding/htmlindex"

	"overcrit/cmd/internal/english"
	"overcrit/cmd/internal/store"
	"overcrit/rules"
	"overcrit/rules/editor"
	"overcrit/sheets/kit"
)

// addFile links a spreadsheet or a page into the campaign, and says what it became and who will see it.
func (b *Bench) addFile(req *request) error {
	k, err := b.ready(false)
	if err != nil {
		return err
	}
	var all []kit.Added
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
	if err := b.write("add "+file.Name, false, func(out kit.Output) (err error) {
		all, err = k.Add([]rules.File{file}, out)
		return err
	}); err != nil {
		if isPage || b.addToMend(req, file) != nil {
			return err
		}
		return nil
	}
	added := all[0]
	handout := ruleAt("handouts", added.Handout)
	if req.place = (place{Area: "handouts", Subject: added.Handout}); len(added.Tables) > 0 && !isPage {
		req.place = place{Area: "tables", Subject: added.Tables[0].ID}
	}
	notice := "Copied to " + added.File + "."
	for _, table := range added.Tables[:min(len(added.Tables), 3)] {
		notice += fmt.Sprintf(" %s: %s%s.", table.Title, english.Count(table.Rows, "row"), strings.TrimSuffix(" on "+table.Die, " on "))
		for _, remark := range table.Remarks {
			if remark = b.inFormWords(rules.Problem{Hint: remark}, nil).Hint; remark != "" {
				notice += " (" + remark + ")"
			}
		}
	}
	if added.GMOnly {
		req.done("%s It prints as a handout that only you get.", notice)
		return nil
	}
	req.done("%s It prints as a handout that every player gets.", notice)
	req.offer("Only for me", "type", ruleAt(append(handout.Path, "audience")...), "gm")
	if req.place.Area == "tables" && len(added.Tables) == 1 && b.editor.Get(ruleAt("tables", req.place.Subject, "file")) != nil {
		req.offer("A deck instead", "print-as", handout, "deck")
	}
	return nil
}

// addToMend takes a table whose rows have mistakes, as pasted rows are taken, if they can be mended on its form.
func (b *Bench) addToMend(req *request, file rules.File) error {
	var table editor.Address
	err := b.change("add "+file.Name, false, func(batch *editor.Batch) (err error) {
		table, err = batch.Link(file)
		return err
	})
	if err == nil {
		req.place = place{Area: "tables", Subject: table.Path[1]}
		req.done("%s is now a table. Mend what is marked, and then make it a deck or a page: until then nobody gets it.", file.Name)
	}
	return err
}

// pictureName finds the pictures that a page or a spreadsheet names: in a link, in a note's brackets, in HTML or as a cell.
var pictureName = regexp.MustCompile(`(?im)(?:\]\(<?|\[\[|src="|\]: *|^|[,;|\t]) *"?` +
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
	for _, match := range pictureName.FindAllStringSubmatch(decode(file.Data), -1) {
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
