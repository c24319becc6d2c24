package kit

import (
	"fmt"
	"path"
	"slices"
	"strings"

	"overcrit/layout"
	"overcrit/rules"
	"overcrit/sheets/internal/export"
)

// An exportSource is a document or a table, on its way to being exported.
type exportSource struct {
	// name is that of its file without the ending, as in "deck-overcrit".
	name   string
	gmOnly bool
	// series gives the paths that its files may have, and plan the files, if they are named after stem.
	series func(stem string) []export.Series
	plan   func(stem string) (files []export.File, note string, err error)

	files []export.File
	note  string
}

// stem returns where its files go, without their endings.
func (s *exportSource) stem() string {
	if s.gmOnly {
		return path.Join("gm", s.name)
	}
	return s.name
}

func (s *exportSource) prepare(e ExportOptions) (err error) {
	if e.GM || !s.gmOnly {
		s.files, s.note, err = s.plan(s.stem())
	}
	return err
}

// exportSources returns what is named, each once, or else all that suits the format.
func (k *Kit) exportSources(e ExportOptions) ([]*exportSource, error) {
	all := k.exportable(e)
	if len(e.Names) == 0 && len(all) == 0 {
		return nil, fmt.Errorf("the campaign has nothing to export as %s", e.Format)
	} else if len(e.Names) == 0 {
		return all, nil
	}
	var chosen []*exportSource
	var errs []error
	for _, typed := range e.Names {
		found, err := k.findExportable(e, all, typed)
		errs = append(errs, err)
		for _, source := range found {
			if source.gmOnly && !e.GM {
				errs = append(errs, rules.Problems{{Message: fmt.Sprintf("%q is for the GM alone, so it was not exported", source.name),
					Hint: `add --gm to have it in a folder of its own, named "gm"`}})
			} else if !slices.ContainsFunc(chosen, func(other *exportSource) bool { return other.name == source.name }) {
				chosen = append(chosen, source)
			}
		}
	}
	return chosen, rules.Join(errs...)
}

func (k *Kit) exportable(e ExportOptions) (all []*exportSource) {
	if e.Format == "foundry" {
		tables := slices.DeleteFunc(slices.Clone(k.Campaign.Tables), func(t *rules.Table) bool { return !k.Campaign.Uses(t.System) })
		return k.tableSources(e, tables...)
	}
	for _, doc := range k.Everything() {
		if path.Ext(doc.File) == ".pdf" && (e.Format == "png" || doc.deck != nil) {
			all = append(all, k.documentSource(e, doc))
		}
	}
	return all
}

// secretSources returns all that is the GM's and could ever have been exported in the format, by name or not.
func (k *Kit) secretSources(e ExportOptions) (all []*exportSource) {
	if e.Format == "foundry" {
		all = k.tableSources(e, k.Campaign.Tables...)
	} else {
		docs := k.Everything()
		for _, t := range k.Campaign.Tables {
			if d, err := k.Campaign.Deck(t.ID); err == nil && t.GMOnly {
				docs = append(docs, k.Deck(d))
			}
		}
		for _, doc := range docs {
			for _, e.Pages = range []bool{false, true} {
				all = append(all, k.documentSource(e, doc))
			}
		}
	}
	return slices.DeleteFunc(all, func(s *exportSource) bool { return !s.gmOnly })
}

// findExportable takes the name of a file, with or without its kind and ending, or else any deck or table.
func (k *Kit) findExportable(e ExportOptions, all []*exportSource, typed string) (found []*exportSource, err error) {
	wanted := stem(strings.TrimSuffix(path.Base(typed), ".pdf"))
	var names []string
	for _, source := range all {
		_, short, _ := strings.Cut(source.name, "-")
		if source.name == wanted {
			return []*exportSource{source}, nil
		} else if short == wanted {
			found = append(found, source)
		}
		names = append(names, source.name, short)
	}
	if found != nil {
		return found, nil
	}
	for _, doc := range k.Catalogue() { // which also has what no build makes
		if e.Format == "png" && doc.File == wanted+".pdf" {
			return []*exportSource{k.documentSource(e, doc)}, nil
		}
	}
	d, err := k.Campaign.Deck(typed)
	switch {
	case err == nil && e.Format == "foundry":
		return k.tableSources(e, d.Table), nil
	case err == nil:
		return []*exportSource{k.documentSource(e, k.Deck(d))}, nil
	case e.Format != "png":
		return nil, err
	}
	for _, t := range k.Campaign.Tables {
		names = append(names, t.ID)
	}
	hint := `name a file that "overcrit build" makes, such as handout-combat, or a roll table`
	if near := rules.Closest(wanted, names); near != "" {
		hint = fmt.Sprintf("did you mean %q?", near)
	}
	return nil, rules.Problems{{Message: fmt.Sprintf("there is no document or table named %q", typed), Hint: hint}}
}

func (k *Kit) tableSources(e ExportOptions, tables ...*rules.Table) (sources []*exportSource) {
	// Two ids may differ only in what a file's name leaves out, so every table is named at once.
	files := make([]Document, len(k.Campaign.Tables))
	for i, t := range k.Campaign.Tables {
		files[i].File = fileName("table", t.ID)
	}
	files = distinct(files)
	for _, t := range tables {
		name := strings.TrimSuffix(files[slices.Index(k.Campaign.Tables, t)].File, ".pdf")
		plan := func(stem string) ([]export.File, string, error) {
			file, note := export.Foundry(stem, t, k.Campaign.Words, e.FoundryVersion)
			return []export.File{file}, note, nil
		}
		sources = append(sources, &exportSource{name: name, gmOnly: t.GMOnly, series: export.FoundrySeries, plan: plan})
	}
	return sources
}

func (k *Kit) documentSource(e ExportOptions, doc Document) *exportSource {
	source, dpi := &exportSource{name: strings.TrimSuffix(doc.File, ".pdf"), gmOnly: doc.GMOnly}, float64(e.DPI)
	if doc.deck == nil || e.Format == "png" && e.Pages {
		source.series, source.plan = export.PageSeries, func(stem string) ([]export.File, string, error) {
			pages, err := doc.Pages()
			if err != nil {
				return nil, "", err
			}
			return export.Pages(stem, pages, dpi), "", nil
		}
		return source
	}
	d := *doc.deck
	d.Single, d.Bleed = true, e.Bleed
	if source.series = export.CardSeries; e.Format == "tts" {
		source.series, d.Backs, d.Bleed = export.TTSSeries, longEdge, 0 // there every card has a back
	}
	source.plan = func(stem string) ([]export.File, string, error) {
		pages, rows, err := k.singleCards(d)
		switch {
		case err != nil:
			return nil, "", err
		case e.Format == "tts":
			return export.TTS(stem, d.Name, export.DeckOf(pages), rows, dpi, e.URL), "", nil
		}
		return export.Cards(stem, export.DeckOf(pages), dpi, e.Bleed > 0), "", nil
	}
	return source
}

// singleCards returns a deck's pages, and the row on each card.
func (k *Kit) singleCards(d rules.Deck) (pages *layout.Document, rows []rules.Row, err error) {
	dealer, err := k.press.Dealer(d)
	if err != nil {
		return nil, nil, err
	}
	for _, row := range dealer.Rows {
		rows = append(rows, d.Table.Rows[row])
	}
	pages, err = dealer.Deck()
	return pages, rows, err
}
