package workbench

import (
	"regexp"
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
			afresh, err := new(sentParts).draw(page, "")
			must(t, err)
			var whole []string
			for _, part := range afresh.Parts {
				whole = append(whole, part.Markup)
			}
			if size := len(strings.Join(whole, "")); !slices.Equal(held, whole) || since != "" && sent > size/3 {
				t.Errorf("%s = %s: %d bytes were sent of %d, or they do not add up", path, text, sent, size)
			}
			// Each part repeats the definitions that it needs, and otherwise they are the page's own SVG.
			direct, err := svg.Write(&page.Frame)
			must(t, err)
			if bare(afresh.Head+strings.Join(whole, "")+svgEnd) != bare(string(direct)) {
				t.Errorf("%s = %s: the parts are not the page", path, text)
			}
			since = codeOf(page)
		}
	}
}

func bare(picture string) string {
	return strings.Join(strings.Fields(regexp.MustCompile(`(?s)<defs>.*?</defs>`).ReplaceAllString(picture, "")), "")
}
