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
	if paper := k.Campaign.Paper; paper == "phone" || paper == "a5" {
		id += "-" + paper
	}
	doc := Document{
		File: fileName("handout", id), Title: k.titleOf(h), Entry: "handouts." + h.ID, recipient: wholeTable,
		layOut: func() (*layout.Document, error) { return k.press.Handout(h) },
	}
	if h.GMOnly {
		doc.GMOnly, doc.recipient = true, gameMaster
	} else if slices.ContainsFunc(h.Sections, saysMoreThanATable) {
		doc.recipient = everyPlayer
	}
	return doc
}

// titleOf adds the system to a name that another handout has too.
func (k *Kit) titleOf(h *rules.Handout) string {
	namesake := func(other *rules.Handout) bool {
		return other != h && other.Name == h.Name && k.Campaign.Uses(other.System)
	}
	if h.System != "" && slices.ContainsFunc(k.Campaign.Handouts, namesake) {
		return h.Name + ", " + h.System
	}
	return h.Name
}

func saysMoreThanATable(s rules.Section) bool {
	return s.Table == nil || len(s.Text) > 0 || len(s.Steps) > 0 || s.Chart != nil
}

// Fullness measures a handout. The share is of the pages allowed, in the smallest type allowed:
// above 1, it does not fit. If the handout runs on, the share is of its last page.
func (k *Kit) Fullness(h *rules.Handout) (pages int, share float64, err error) {
	return k.press.Fullness(h)
}
