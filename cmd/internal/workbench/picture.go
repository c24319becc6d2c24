package workbench

import (
	"cmp"
	"net/http"
	"strings"

	"overcrit/layout"
	"overcrit/layout/svg"
)

// A picture is a page's SVG, in parts. Drawing a page and reading it take far longer than setting it, and an edit
// changes few of its lines, so the parts that the browser has from an earlier picture are neither drawn nor sent again.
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

// sentParts are the fingerprints of the parts of the pictures sent lately, by their pages' codes.
type sentParts map[string][]string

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

// picturesFor returns what replaces the pages in sight, by their old and new codes, which spares the page asking for each.
func (s *shelf) picturesFor(now shown, inSight map[int]string) map[string]picture {
	pictures := map[string]picture{}
	for i, since := range inSight {
		if i < 0 || i >= len(now.Pages) || now.Pages[i].Code == since {
			continue
		}
		if drawn, err := s.sent.draw(s.laidOut[now.ID].pages[i], since); err == nil { // or else the page asks, and is told why not
			pictures[since+" "+now.Pages[i].Code] = drawn
		}
	}
	return pictures
}

func (s *sentParts) draw(page *layout.Page, since string) (picture, error) {
	const mostKept = 100
	if *s == nil || len(*s) > mostKept {
		*s = sentParts{}
	}
	earlier := map[string][]int{}
	for i, code := range (*s)[since] {
		earlier[code] = append(earlier[code], i)
	}
	blank, err := svg.Write(&layout.Frame{Size: page.Size})
	if err != nil {
		return picture{}, err
	}
	head, paper, _ := strings.Cut(strings.TrimSuffix(string(blank), svgEnd), ">")
	drawn, codes := picture{Head: head + ">", Parts: []part{{Markup: paper}}}, []string{"paper"}
	for _, piece := range piecesOf(page.Flatten()) {
		code := piece.Fingerprint()
		if codes = append(codes, code); len(earlier[code]) > 0 {
			drawn.Parts, earlier[code] = append(drawn.Parts, part{Kept: earlier[code][0]}), earlier[code][1:]
			continue
		}
		data, err := svg.Write(&piece)
		if err != nil {
			return picture{}, err
		}
		_, markup, _ := strings.Cut(strings.TrimSuffix(string(data), svgEnd), `fill="#fff"/>`) // after its own paper
		drawn.Parts = append(drawn.Parts, part{Markup: cmp.Or(strings.TrimPrefix(markup, "<defs></defs>\n"), " ")})
	}
	(*s)[codeOf(page)] = codes
	return drawn, nil
}

const svgEnd = "</svg>\n"

// piecesOf returns a frame for each thing on a page, in the order in which they are drawn.
func piecesOf(f *layout.Frame) []layout.Frame {
	pieces := make([]layout.Frame, 0, len(f.Shapes)+len(f.Images)+len(f.Children)+len(f.Runs))
	for i := range f.Shapes {
		pieces = append(pieces, layout.Frame{Size: f.Size, Shapes: f.Shapes[i : i+1]})
	}
	for i := range f.Images {
		pieces = append(pieces, layout.Frame{Size: f.Size, Images: f.Images[i : i+1]})
	}
	for i := range f.Children {
		pieces = append(pieces, layout.Frame{Size: f.Size, Children: f.Children[i : i+1]})
	}
	for i := range f.Runs {
		pieces = append(pieces, layout.Frame{Size: f.Size, Runs: f.Runs[i : i+1]})
	}
	return pieces
}
