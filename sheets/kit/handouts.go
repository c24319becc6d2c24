package kit

import (
	"errors"
	"slices"

	"overcrit/layout"
	"overcrit/rules"
)

func (k *Kit) handouts() (docs []Document) {
	for _, h := range k.Campaign.Handouts {
		if k.Campaign.Uses(h.System) {
			docs = append(docs, k.handout(h))
		}
	}
	return docs
}

// Handout returns the named handout, or for "" the first that the campaign prints.
func (k *Kit) Handout(name string) (Document, error) {
	if name != "" {
		h, err := k.Campaign.Handout(name)
		if err != nil {
			return Document{}, err
		}
		return k.handout(h), nil
	}
	all := k.handouts()
	if len(all) == 0 {
		return Document{}, errors.New("the campaign has no handouts")
	}
	return all[0], nil
}

func (k *Kit) handout(h *rules.Handout) Document {
	id := h.ID
	if k.Campaign.Paper == "phone" {
		id += "-phone"
	}
	doc := Document{File: fileName("handout", id), reader: wholeTable, layOut: func() (*layout.Document, error) { return k.press.Handout(h) }}
	if h.GMOnly {
		doc.GMOnly, doc.reader = true, gameMaster
	} else if slices.ContainsFunc(h.Sections, saysMoreThanATable) {
		doc.reader = everyPlayer
	}
	return doc
}

func saysMoreThanATable(s rules.Section) bool {
	return s.Table == nil || len(s.Text) > 0 || len(s.Steps) > 0 || s.Chart != nil
}
