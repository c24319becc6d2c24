package workbench

import (
	"cmp"
	"hash/maphash"
	"net/http"
	"strings"

	"overcrit/layout"
	"overcrit/layout/svg"
)

// A picture is a page's SVG, in parts. A browser takes far longer to read a page than we take to set it, and an edit
// changes few of its lines, so the parts that it has from an earlier picture are not sent again.
type picture struct {
	// Head is the opening tag.
	Head  string `json:"head"`
	Parts []part `json:"parts"`
}

// A part is some markup, or else the earlier picture's part at Kept.
type part struct {
	Markup string `json:"markup,omitempty"`
	Kept   int    `json:"kept,omitempty"`
}

// sentParts are the hashes of the parts of the pictures sent lately, by their pages' codes.
type sentParts struct {
	seed   maphash.Seed
	byCode map[string][]uint64
}

// sendPicture answers for a page that has been shown. The request's since is the code of the one that it is to replace.
func (s *shelf) sendPicture(w http.ResponseWriter, r *http.Request) {
	for _, page := range cmp.Or(s.laidOut[r.FormValue("document")], new(laidOut)).pages {
		if codeOf(page) != r.FormValue("code") {
			continue
		}
		if drawn, err := s.sent.draw(page, r.FormValue("since")); err != nil {
			http.Error(w, err.Error(), http.StatusUnprocessableEntity)
		} else {
			sendJSON(w, http.StatusOK, drawn)
		}
		return
	}
	http.NotFound(w, r)
}

func (s *sentParts) draw(page *layout.Page, since string) (picture, error) {
	const mostKept = 300
	data, err := svg.Write(&page.Frame)
	if err != nil {
		return picture{}, err
	}
	if s.byCode == nil || len(s.byCode) > mostKept {
		s.seed, s.byCode = maphash.MakeSeed(), map[string][]uint64{}
	}
	earlier := map[uint64][]int{}
	for i, hash := range s.byCode[since] {
		earlier[hash] = append(earlier[hash], i)
	}
	head, body, _ := strings.Cut(strings.TrimSuffix(string(data), "</svg>\n"), ">")
	drawn, hashes := picture{Head: head + ">"}, []uint64{}
	for _, markup := range splitElements(body) {
		hash := maphash.String(s.seed, markup)
		if hashes = append(hashes, hash); len(earlier[hash]) == 0 {
			drawn.Parts = append(drawn.Parts, part{Markup: markup})
			continue
		}
		drawn.Parts, earlier[hash] = append(drawn.Parts, part{Kept: earlier[hash][0]}), earlier[hash][1:]
	}
	s.byCode[codeOf(page)] = hashes
	return drawn, nil
}

// splitElements cuts markup at each line end that is inside no element.
func splitElements(markup string) (parts []string) {
	depth, start, end := 0, 0, 0
	for line := range strings.Lines(markup) {
		depth += strings.Count(line, "<") - 2*strings.Count(line, "</") - strings.Count(line, "/>")
		if end += len(line); depth == 0 {
			parts, start = append(parts, markup[start:end]), end
		}
	}
	return parts
}
