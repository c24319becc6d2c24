package workbench

import (
	"cmp"
	"errors"
	"path"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"overcrit/cmd/internal/english"
	jobreport "overcrit/cmd/internal/report"
	"overcrit/cmd/internal/store"
	"overcrit/rules"
	"overcrit/rules/edit"
	"overcrit/rules/editor"
	"overcrit/rules/paths"
	"overcrit/sheets/kit"
)

// importSheet reports what a player's sheet would change, and once the GM is sure, changes it.
// Each field is the key of a conflict to take, or blank. With no file, it goes back to the sheet that was kept.
func (b *Bench) importSheet(req *request) error {
	k, err := b.ready(false)
	if err == nil { // a kit keeps the warnings of all that it lays out, and this sheet may be turned down
		k, err = kit.New(k.Campaign)
	}
	if err != nil {
		return err
	}
	sheet := req.File
	if sheet.Name == "" {
		if sheet = (rules.File{Name: "their last sheet", Data: b.kept(sheetKeptFor(req.place.Subject))}); sheet.Data == nil {
			return errors.New("that sheet is no longer kept: drop it here again")
		}
	}
	var take []string
	for _, key := range req.Fields {
		if key != "" {
			take = append(take, key)
		}
	}
	var one kit.Imported
	job := func(out kit.Output) error {
		all, err := k.Settle([]rules.File{sheet}, take, kit.Target{Dir: b.partyDir()}, out)
		if err != nil {
			return err
		}
		one = all[0]
		if labelBoxes(k.Campaign, one); len(one.Conflicts) == 0 {
			return b.keepSheet(one.Path, nil, out)
		}
		return b.keepSheet(one.Path, sheet.Data, out)
	}
	if !req.Sure {
		if err = job(&kit.Draft{FS: rules.Disk()}); err == nil {
			req.reply.Report = append(paragraphs(jobreport.TriedImport(one, b.names())), b.toLookAt(one)...)
		}
		return err
	}
	if err = b.write("take the sheet "+sheet.Name, false, job); err != nil {
		return err
	}
	req.showCharacter(b.campaign, one.Path)
	if slices.ContainsFunc(one.Conflicts, func(d edit.Difference) bool { return slices.Contains(take, d.Key) }) {
		req.reply.Report = paragraphs(jobreport.Import(one, true, b.names())) // which says why it was refused
	}
	req.done("Took %s's sheet.%s", one.Name, b.afterImport(one))
	return nil
}

// afterImport returns the sentences that follow the news of an import, each after a space.
func (c *campaign) afterImport(one kit.Imported) (said string) {
	if len(one.Conflicts) > 0 {
		said = " Yours stays in " + english.Count(len(one.Conflicts), "place") + ": “Conflicts” goes back to that."
	}
	if k, err := c.ready(false); err == nil {
		file, _ := c.text(one.Path)
		said += " " + sentences(jobreport.LeftOut(k.Campaign, []rules.File{file}))
	}
	return strings.TrimRight(said, " ")
}

// labelBoxes names each sum that disagrees as the party's own figures are named.
func labelBoxes(c *rules.Campaign, one kit.Imported) {
	labels := map[string]string{}
	for _, member := range rules.Party(c) {
		for _, stat := range member.Profile(c).Stats {
			labels[stat.ID] = cmp.Or(labels[stat.ID], stat.Label)
		}
	}
	for i, d := range one.Disagreements {
		one.Disagreements[i].Field = cmp.Or(labels[d.Field], strings.ReplaceAll(d.Field, "_", " "))
	}
}

// typedOrBox finds what a player typed, as a message quotes it, and the name of a box, such as weapon_1.
var typedOrBox = pattern(`"(?:[^"\\]|\\.)*"|^[a-z0-9_]+:`)

func (c *campaign) toLookAt(one kit.Imported) []paragraph {
	list := paragraph{Heading: "To look at"}
	for _, p := range one.Problems {
		if p.Warning && p.File == one.Path {
			continue // their form will show it
		}
		p = c.shorten(c.inFormWords(p, nil))
		p.Message = typedOrBox().ReplaceAllStringFunc(p.Message, func(found string) string {
			if typed, err := strconv.Unquote(found); err == nil {
				return "“" + strings.Join(strings.Fields(typed), " ") + "”"
			}
			return strings.ReplaceAll(found, "_", " ")
		})
		list.Items = append(list.Items, capital(strings.TrimSuffix(p.Message+": "+p.Hint, ": ")))
	}
	if list.Items == nil {
		return nil
	}
	return []paragraph{list}
}

// sheetKeptFor is where a character's last sheet is kept while it has conflicts, since the player's side is in no other file.
func sheetKeptFor(character string) string {
	return path.Join(kit.OwnFolder, "unsettled", filepath.Base(character)+".sheet")
}

// hasKept reports whether the workbench has a file of its own, by its path from the campaign's folder.
func (c *campaign) hasKept(name string) bool {
	return store.IsFile(c.pathOf(name)) && paths.Inside(rules.Disk(), c.dir, filepath.FromSlash(name))
}

// kept returns nil if there is none.
func (c *campaign) kept(name string) (data []byte) {
	if c.hasKept(name) {
		data, _ = store.ReadLimited(c.pathOf(name), mostUpload) // nothing is there that is not also elsewhere
	}
	return data
}

// keepSheet forgets the one that was kept, if sheet is nil.
func (c *campaign) keepSheet(character string, sheet []byte, out kit.Output) error {
	was := c.kept(sheetKeptFor(character))
	if was == nil && sheet == nil {
		return nil
	}
	return out.Put(kit.File{Path: c.pathOf(sheetKeptFor(character)), Role: kit.Bookkeeping, Data: sheet, Was: was})
}

// inLabels words a change to a character as their form does.
func (c *campaign) inLabels(d edit.Difference) edit.Difference {
	path := keysIn(d.Key)
	labels := c.labelsAround(&editor.Address{Character: d.File, Path: path})
	if len(path) > 1 && path[0] == "fields" { // a sheet has no such heading
		path = path[1:]
	}
	for i, key := range path {
		path[i] = cmp.Or(labels[key], strings.ReplaceAll(key, "_", " "))
	}
	d.Key = cmp.Or(strings.Join(path, ", "), d.Key)
	for _, side := range []*string{&d.Ours, &d.Theirs} {
		if doc, err := edit.Parse("", []byte("value = "+*side)); err == nil {
			*side = plainValue(doc.Get(edit.Path{"value"}), labels)
		}
	}
	if _, problem, refused := strings.Cut(d.Why, ": "); refused {
		d.Why = c.inFormWords(rules.Problem{Message: problem}, &editor.Address{Character: d.File}).Message
	}
	return d
}

// keysIn splits a dotted key. It returns nil for what is none.
func keysIn(dotted string) (path []string) {
	doc, err := edit.Parse("", []byte(dotted+" = 0"))
	if err != nil {
		return nil
	}
	for v := doc.Get(nil); len(v.Items) > 0; v = v.Items[0] {
		path = append(path, v.Items[0].Key)
	}
	return path
}

// plainValue writes a value with none of the punctuation of TOML.
func plainValue(v edit.Value, labels map[string]string) string {
	if v.Kind == edit.KindBool {
		return map[string]string{"true": "yes", "false": "no"}[v.Text]
	}
	parts := []string{}
	for _, item := range v.Items {
		part := plainValue(item, labels)
		if item.Key != "" && item.Key != "name" {
			part = strings.TrimSpace(strings.ToLower(cmp.Or(labels[item.Key], item.Key)) + " " + part)
		}
		parts = append(parts, part)
	}
	return strings.TrimSpace(v.Text) + strings.Join(parts, ", ")
}
