package editor

import (
	"archive/zip"
	"fmt"
	"strings"
	"testing"
)

// workbook returns one with a single table.
func workbook(t *testing.T) string {
	var sheet, file strings.Builder
	for r, row := range [][]string{{"d4", "Find", "Worth"}, {"1-3", "A bööt", "1"}, {"4", "A pearl, black", "9"}} {
		fmt.Fprintf(&sheet, `<row r="%d">`, r+1)
		for c, cell := range row {
			fmt.Fprintf(&sheet, `<c r="%c%d" t="inlineStr"><is><t>%s</t></is></c>`, 'A'+c, r+1, cell)
		}
		sheet.WriteString("</row>")
	}
	const (
		main      = `xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"`
		kinds     = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
		relations = `<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships">` +
			`<Relationship Id="r1" Type="` + kinds + `/%s" Target="%s"/></Relationships>`
	)
	packer := zip.NewWriter(&file)
	for name, text := range map[string]string{
		"_rels/.rels":                fmt.Sprintf(relations, "officeDocument", "xl/workbook.xml"),
		"xl/_rels/workbook.xml.rels": fmt.Sprintf(relations, "worksheet", "worksheets/sheet1.xml"),
		"xl/workbook.xml": `<workbook ` + main + ` xmlns:r="` + kinds + `">` +
			`<sheets><sheet name="Sea loot" sheetId="1" r:id="r1"/></sheets></workbook>`,
		"xl/worksheets/sheet1.xml": `<worksheet ` + main + `><sheetData>` + sheet.String() + `</sheetData></worksheet>`,
	} {
		part, _ := packer.Create(name)
		fmt.Fprint(part, text)
	}
	if err := packer.Close(); err != nil {
		t.Fatal(err)
	}
	return file.String()
}
