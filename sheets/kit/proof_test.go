package kit

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"overcrit/layout"
	"overcrit/layout/layouttest"
)

func TestTheSheetsOfALargePartyAreLetGoAndComeBackWhole(t *testing.T) {
	c := builtinKit(t).Campaign
	first := *c.Characters[0]
	c.Characters = nil
	for i := range mostHeld + 5 {
		copied := first
		copied.Name = fmt.Sprintf("Hero%03d", i)
		c.Characters = append(c.Characters, &copied)
	}
	k, err := New(c)
	if err != nil {
		t.Fatal(err)
	}
	p, err := k.gatherPile(t.Context(), Order{Players: 1, NoGM: true, NoGearCards: true}, nil, nil)
	if err != nil {
		t.Fatal(err)
	}
	last := c.Characters[len(c.Characters)-1].Name
	at := slices.IndexFunc(p.doc.Pages, func(page *layout.Page) bool {
		return slices.ContainsFunc(page.Bookmarks, func(mark layout.Bookmark) bool { return strings.Contains(mark.Title, last) })
	})
	if at < 0 || layouttest.Text(p.doc.Pages[at]) != "" {
		t.Fatalf("the last sheet, at %d, is missing or still held", at)
	}
	p.doc.Pages[at+1] = upsideDown(p.doc.Pages[at]) // as a second page may be
	for _, page := range []int{at, at + 1} {
		frame, err := p.frames()(page)
		if err != nil {
			t.Fatal(err)
		}
		if text := layouttest.Text(&layout.Page{Frame: *frame}); !strings.Contains(text, last) || !strings.Contains(text, p.doc.Pages[at].Code) {
			t.Errorf("page %d comes back as %.80q", page+1, text)
		}
	}
}
