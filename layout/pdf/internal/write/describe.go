package write

import (
	"bytes"
	"cmp"
	"net/url"
	"strings"

	"overcrit/layout"
	"overcrit/layout/pdf/internal/object"
)

var duplexNames = map[layout.Duplex]string{
	layout.OneSided:      "/Duplex/Simplex",
	layout.FlipLongEdge:  "/Duplex/DuplexFlipLongEdge",
	layout.FlipShortEdge: "/Duplex/DuplexFlipShortEdge",
}

// describe sets what a file says of the whole document.
func describe(file *object.File, doc *layout.Document) {
	codes := make([]string, len(doc.Pages))
	for i, page := range doc.Pages {
		codes[i] = url.QueryEscape(page.Code)
	}
	// fpdf would add the time, and a false one is worse than none.
	file.Set(file.Info, "<</Title"+object.Text(doc.Title)+"/Creator(overcrit)/Producer(fpdf)"+codesKey+strings.Join(codes, " ")+")>>")

	// fpdf ends the catalog by opening the outline's sidebar, and with an empty list of attachments.
	catalog, _, _ := strings.Cut(file.Value(file.Catalog), "/Names")
	file.Set(file.Catalog, strings.Replace(catalog, "/PageMode /UseOutlines", "", 1)+
		"/Lang"+object.Text(cmp.Or(doc.Language, "en-GB"))+"/ViewerPreferences<</DisplayDocTitle true/PrintScaling/None"+duplexNames[doc.Duplex]+">>>>")
	if doc.Script != "" {
		action := file.Add("<</S/JavaScript/JS " + file.AddStream("", object.Encode(doc.Script)).String() + ">>")
		file.Extend(file.Catalog, "/Names<</JavaScript<</Names[(script)"+action.String()+"]>>>>")
	}
}

// trim adds the boxes for a print shop, which fpdf would write in map order.
func trim(file *object.File, refs []object.Ref, pages []*layout.Page) {
	for i, page := range pages {
		if t := page.Trim; t != (layout.Rect{}) {
			file.Extend(refs[i], "/TrimBox"+object.Box(t.X, page.H-t.Y-t.H, t.X+t.W, page.H-t.Y)+"/BleedBox"+object.Box(0, 0, page.W, page.H))
		}
	}
}

const codesKey = "/PageCodes("

// Recognise returns the page codes of a file, if it is exactly as Document wrote it.
func Recognise(data []byte) (codes []string, untouched bool) {
	start := bytes.Index(data, []byte(codesKey))
	if start < 0 || !object.Untouched(data) {
		return nil, false
	}
	list, _, _ := bytes.Cut(data[start+len(codesKey):], []byte(")"))
	for escaped := range strings.SplitSeq(string(list), " ") {
		code, _ := url.QueryUnescape(escaped) // the file's hash vouches for it
		codes = append(codes, code)
	}
	return codes, true
}
