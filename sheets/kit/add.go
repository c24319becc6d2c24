package kit

import (
	"bytes"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"overcrit/rules"
	"overcrit/rules/edit"
)

// An Added is a file that is now part of the campaign.
type Added struct {
	// File is its path from the campaign's folder. From is where it was copied from, if it was not in that folder.
	File string `json:"file"`
	From string `json:"from,omitempty"`
	// Handout is the id of the handout that prints it. Known is set if that was there already.
	Handout string       `json:"handout"`
	Known   bool         `json:"known"`
	Tables  []AddedTable `json:"tables"`
	// GMOnly is set if no player gets that handout.
	GMOnly bool `json:"gm_only"`
	// Namesakes are the campaign's files that have its name, if it is not known to be a newer version of one.
	// They stay as they are. A client may ask, and use [Kit.Replace] instead.
	Namesakes []string `json:"namesakes,omitempty"`
	// Warnings are those about this file.
	Warnings rules.Problems `json:"warnings"`
}

// An AddedTable is what one of a file's tables was taken to be.
type AddedTable struct {
	ID    string `json:"id"`
	Title string `json:"title"`
	// Die is "" for a list.
	Die     string   `json:"die"`
	Rows    int      `json:"rows"`
	Columns []string `json:"columns"`
	// Remarks say what was taken for granted.
	Remarks []string `json:"remarks"`
}

// Add links spreadsheets, lists and Markdown pages into the campaign, each as a handout with its tables.
// A file with no data is read. One that is not in the campaign's folder is copied there, with the pictures that it shows.
// Nothing is added unless every file can be read and printed.
func (k *Kit) Add(files []rules.File, out Output) ([]Added, error) {
	return k.addFiles(files, "", out)
}

func (k *Kit) addFiles(files []rules.File, replaces string, out Output) ([]Added, error) {
	c := k.Campaign
	if c.Files.Dir == "" {
		return nil, errors.New(`there is no campaign here to add to: "overcrit init" starts one, and "overcrit deck FILE" or "overcrit handout FILE" needs none`)
	}
	settings, err := edit.Parse(c.Files.Settings.Name, c.Files.Settings.Data)
	if err != nil {
		return nil, err
	}
	a := &adder{campaign: c, settings: settings, out: out, copies: map[string][]byte{}, replaces: replaces}
	var all []Added
	var failures []error
	a.before, a.encoding = rules.Links(c), k.Encoding
	for _, file := range files {
		added, err := a.add(file)
		all, failures = append(all, added), append(failures, err)
	}
	if err := rules.Join(failures...); err != nil {
		return nil, err
	}
	a.copies[c.Files.Settings.Name] = settings.Bytes()
	for name, data := range a.copies {
		was := existing(out, name)
		if name == c.Files.Settings.Name {
			was = c.Files.Settings.Data
		}
		if !bytes.Equal(was, data) {
			failures = append(failures, out.Put(File{Path: name, Role: Source, Data: data, Was: was}))
		}
	}
	return all, rules.Join(failures...)
}

type adder struct {
	// campaign has all the files added so far.
	campaign *rules.Campaign
	// before is what it linked to begin with.
	before   []rules.Link
	settings *edit.Document
	encoding string
	out      Output
	// copies are the files to write, by their paths.
	copies map[string][]byte
	// replaces is the linked file whose place the GM has chosen, or "".
	replaces string
}

func (a *adder) add(file rules.File) (Added, error) {
	if err := a.refusePipe(file); err != nil {
		return Added{}, err
	}
	// It is tried where it is, so that messages name the file that the GM knows.
	tried, id, err := rules.LinkOptions{Encoding: a.encoding}.WithHandout(a.campaign, file)
	if err != nil {
		return Added{}, err
	}
	warnings, err := tryPrinting(tried, id, file.Name)
	if err != nil {
		return Added{}, err
	}
	added := Added{Handout: id, Warnings: warnings}
	if err := a.place(&added, file, tried); err != nil {
		return Added{}, err
	}
	if known, ok := a.handoutOf(added.File); ok {
		added.Handout, added.Known = known, true
	} else if err := a.link(added, tried); err != nil {
		return Added{}, err
	}
	if err := a.writeEncoding(added); err != nil {
		return Added{}, err
	}
	if err := a.reload(added.File); err != nil {
		return Added{}, err
	}
	if err := a.writeCopies(added); err != nil {
		return Added{}, err
	}
	added.Tables = a.describe(added.File)
	added.GMOnly = slices.ContainsFunc(a.campaign.Handouts, func(h *rules.Handout) bool {
		return h.ID == added.Handout && h.GMOnly
	})
	return added, nil
}

// tryPrinting lays a handout out, and returns the warnings about its file.
func tryPrinting(c *rules.Campaign, id, name string) (rules.Problems, error) {
	k, err := New(c)
	if err != nil {
		return nil, err
	}
	doc, err := k.Handout(id)
	if err == nil {
		_, err = doc.Pages()
	}
	about := slices.DeleteFunc(k.Warnings(), func(p rules.Problem) bool {
		return !strings.HasPrefix(filepath.Clean(p.File), filepath.Clean(name))
	})
	return append(rules.Problems{}, about...), err
}

// link writes the handout's entry. A file that is just one table gets an entry for that too, as the place to say more of it.
func (a *adder) link(added Added, tried *rules.Campaign) error {
	alone := slices.ContainsFunc(rules.Links(tried), func(l rules.Link) bool {
		return !l.Handout && l.ID == added.Handout && l.Others == nil
	})
	linked := slices.ContainsFunc(rules.Links(a.campaign), func(l rules.Link) bool { return l.File == a.inFolder(added.File) })
	if alone && !linked && !isPage(added.File) {
		if err := a.write(edit.Path{"tables", added.Handout}, "file", added.File); err != nil {
			return err
		}
	}
	return a.write(edit.Path{"handouts", added.Handout}, "file", added.File)
}

// writeEncoding states a text file's encoding under its handout, from where it holds for its tables too.
// A newer copy may be in another than the last, so that is taken out.
func (a *adder) writeEncoding(added Added) error {
	entry := edit.Path{"handouts", added.Handout}
	if a.encoding == "" && added.From != "" && a.settings.Line(append(entry, "encoding")) > 0 {
		return a.settings.Remove(append(entry, "encoding"))
	}
	if a.encoding == "" || strings.HasPrefix(strings.ToLower(filepath.Ext(added.File)), ".xls") {
		return nil
	}
	return a.write(entry, "encoding", a.encoding)
}

// writeCopies has each table of a new file dealt by its column of copies. One that was linked before keeps its deck.
func (a *adder) writeCopies(added Added) error {
	written := false
	for _, link := range rules.Links(a.campaign) {
		if link.File != a.inFolder(added.File) || link.Copies == "" || a.linkedBefore(link.ID) {
			continue
		}
		if err := a.write(edit.Path{"tables", link.ID}, "copies", link.Copies); err != nil {
			return err
		}
		written = true
	}
	if !written {
		return nil
	}
	return a.reload(added.File)
}

func (a *adder) linkedBefore(table string) bool {
	return slices.ContainsFunc(a.before, func(l rules.Link) bool { return !l.Handout && l.ID == table })
}

// write gives an entry a key, and if it is new a [heading] of its own, for the GM to type more keys under.
func (a *adder) write(entry edit.Path, key, text string) error {
	if a.settings.Line(entry) > 0 {
		return a.settings.Set(append(entry, key), edit.Text(text))
	}
	typed, err := edit.Parse("", fmt.Appendf(nil, "[%s]\n%s = %s\n", entry, key, edit.Text(text)))
	if err != nil {
		return err
	}
	return a.settings.Copy(entry, typed)
}

// reload compiles the campaign as it will be once the files are written.
func (a *adder) reload(local string) (err error) {
	files := a.campaign.Files
	files.Settings.Data = a.settings.Bytes()
	if data := a.copies[a.inFolder(local)]; data != nil {
		files.Linked = append([]rules.File{{Name: local, Data: data}}, files.Linked...)
	}
	files.Pictures = map[string]string{} // those that are not yet copied must count as there
	for name := range a.copies {
		if copied, err := filepath.Rel(files.Dir, name); err == nil {
			files.Pictures[filepath.ToSlash(copied)] = ""
		}
	}
	next, err := rules.CompileFS(a.campaign.FS(), files)
	if err == nil {
		a.campaign = next
	}
	return err
}

func (a *adder) describe(local string) []AddedTable {
	tables := []AddedTable{}
	for _, link := range rules.Links(a.campaign) {
		i := slices.IndexFunc(a.campaign.Tables, func(t *rules.Table) bool { return t.ID == link.ID })
		if link.Handout || link.File != a.inFolder(local) || i < 0 {
			continue
		}
		t := a.campaign.Tables[i]
		tables = append(tables, AddedTable{
			ID: t.ID, Title: t.Name, Die: t.Die.String(), Rows: len(t.Rows),
			Columns: append([]string{}, t.Header...), Remarks: append([]string{}, link.Remarks...),
		})
	}
	return tables
}
