package workbench

import (
	"slices"
	"strings"
	"testing"

	"overcrit/layout/svg"
)

func TestAPictureMadeFromTheLastIsTheWholePage(t *testing.T) {
	s := newCampaign(t).serve()
	for query, path := range map[string]string{"area=rules&subject=d100": "d100.base_allowance", "area=tables": "tables.overcrit.rows.09-10.title"} {
		var held []string
		since := ""
		for _, text := range []string{"21", "22"} {
			answer, _ := s.post("type?"+query, request{At: ruleAt(strings.Split(path, ".")...), Text: text})
			page := s.bench.shelf.laidOut[answer.View.Shown.ID].pages[0]
			drawn, err := s.bench.shelf.sent.draw(page, since)
			must(t, err)
			earlier, sent := slices.Clone(held), 0
			held = nil
			for _, part := range drawn.Parts {
				if sent += len(part.Markup); part.Markup == "" {
					part.Markup = earlier[part.Kept]
				}
				held = append(held, part.Markup)
			}
			whole, _ := svg.Write(&page.Frame)
			if drawn.Head+strings.Join(held, "")+"</svg>\n" != string(whole) || since != "" && sent > len(whole)/3 {
				t.Errorf("%s = %s: %d bytes were sent of %d, or they do not add up", path, text, sent, len(whole))
			}
			since = codeOf(page)
		}
	}
}
