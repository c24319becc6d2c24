package grid

import (
	"archive/zip"
	"cmp"
	"encoding/xml"
	"path"
	"strings"
	"time"
)

const stylesPart = "xl/styles.xml"

// styles is what the library leaves out of a workbook: which sheets are hidden, and the format of each number.
type styles struct {
	sheets map[string]sheetStyles
	// codes has a format code for each style, and formats those that have been parsed.
	codes   []string
	formats map[int]numberFormat
	epoch   time.Time
}

type sheetStyles struct {
	hidden bool
	cells  cellNotes
}

// cellNotes holds the style of each number that has one, by its cell's name, and the names of the formulas that were saved with no result.
type cellNotes struct {
	styles   map[string]int
	unworked []string
}

// readStyles takes the notes on each part from vet.
func readStyles(archive *zip.Reader, cells map[string]cellNotes) (*styles, error) {
	var book struct {
		Properties struct {
			From1904 string `xml:"date1904,attr"`
		} `xml:"workbookPr"`
		Sheets []struct {
			Name  string `xml:"name,attr"`
			State string `xml:"state,attr"`
			Link  string `xml:"id,attr"`
		} `xml:"sheets>sheet"`
	}
	var links struct {
		All []struct {
			ID     string `xml:"Id,attr"`
			Target string `xml:"Target,attr"`
		} `xml:"Relationship"`
	}
	type format struct {
		ID   string `xml:"numFmtId,attr"`
		Code string `xml:"formatCode,attr"`
	}
	var sheet struct {
		Own    []format `xml:"numFmts>numFmt"`
		Styles []format `xml:"cellXfs>xf"`
	}
	if err := cmp.Or(decodePart(archive, "xl/workbook.xml", &book), decodePart(archive, "xl/_rels/workbook.xml.rels", &links), decodePart(archive, stylesPart, &sheet)); err != nil {
		return nil, err
	}
	s := &styles{sheets: map[string]sheetStyles{}, formats: map[int]numberFormat{}, epoch: time.Date(1899, 12, 30, 0, 0, 0, 0, time.UTC)}
	if from := book.Properties.From1904; from == "1" || from == "true" {
		s.epoch = time.Date(1904, 1, 1, 0, 0, 0, 0, time.UTC)
	}
	parts := map[string]string{}
	for _, link := range links.All {
		parts[link.ID] = path.Join("xl", strings.TrimPrefix(link.Target, "/xl/"))
	}
	for _, one := range book.Sheets {
		s.sheets[one.Name] = sheetStyles{one.State != "" && one.State != "visible", cells[parts[one.Link]]}
	}
	codes := builtinFormats()
	for _, own := range sheet.Own {
		codes[own.ID] = own.Code
	}
	for _, style := range sheet.Styles {
		s.codes = append(s.codes, codes[style.ID])
	}
	return s, nil
}

// builtinFormats are those that a workbook names only by number. A short date, which each reader's system writes its own way, is written as ISO 8601 does.
func builtinFormats() map[string]string {
	return map[string]string{
		"1": "0", "2": "0.00", "3": "#,##0", "4": "#,##0.00", "9": "0%", "10": "0.00%", "12": "# ?/?", "13": "# ??/??",
		"14": "yyyy-mm-dd", "15": "d-mmm-yy", "16": "d-mmm", "17": "mmm-yy",
		"18": "h:mm AM/PM", "19": "h:mm:ss AM/PM", "20": "h:mm", "21": "h:mm:ss", "22": "yyyy-mm-dd h:mm", "45": "mm:ss",
		"37": "#,##0;(#,##0)", "38": "#,##0;(#,##0)", "39": "#,##0.00;(#,##0.00)", "40": "#,##0.00;(#,##0.00)",
	}
}

// decodePart leaves into alone if there is no such part.
func decodePart(archive *zip.Reader, name string, into any) error {
	for _, part := range archive.File {
		if part.Name == name {
			file, err := part.Open()
			if err != nil {
				return err
			}
			defer file.Close()
			return xml.NewDecoder(file).Decode(into)
		}
	}
	return nil
}

// show writes a number in a style, which may be one that the workbook lacks.
func (s *styles) show(n float64, style int) string {
	format, parsed := s.formats[style]
	if !parsed && style >= 0 && style < len(s.codes) {
		format = parseFormat(s.codes[style])
		s.formats[style] = format
	}
	return format.show(n, s.epoch)
}
