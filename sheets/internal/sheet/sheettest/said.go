package sheettest

import (
	"regexp"
	"strings"

	"overcrit/layout"
	"overcrit/layout/layouttest"
)

var (
	unseen = regexp.MustCompile(`(?s)<script.*?</script>|<style.*?</style>`)
	seen   = regexp.MustCompile(`>([^<]+)|title="([^"]*)"`)
)

// Said returns the words of a web sheet and some forms, with their tips, on one line.
func Said(web []byte, docs ...*layout.Document) string {
	var said []string
	for _, match := range seen.FindAllStringSubmatch(unseen.ReplaceAllString(string(web), ""), -1) {
		said = append(said, match[1], match[2])
	}
	for _, doc := range docs {
		said = append(said, layouttest.Text(doc.Pages...))
		for _, page := range doc.Pages {
			for _, field := range page.Fields {
				if field.Kind != layout.HiddenField {
					said = append(said, field.Tooltip, field.Value)
				}
			}
		}
	}
	return strings.Join(strings.Fields(strings.Join(said, " ")), " ")
}
