package kit

import (
	"regexp"
	"strings"
	"testing"

	"overcrit/layout/layouttest"
)

// The built-in rows that speak of a dropped rule stay for the GM to reword, so here they have been.
const rewordedRows = `
tables.overcrit.rows = { 05-06 = "x", 27-28 = "x", 43-44 = "x", 00 = "x" }
tables.critical-fail.rows = { 07-09 = "x", 43-45 = "x", 55-57 = "x", 81-82 = "x", 93 = "x" }
`

func TestNoDocumentSpeaksOfADroppedRule(t *testing.T) {
	const without = "d20.without = ['notches', 'death-crits']\nd100.without = ['stance', 'stun']\n"
	for language, words := range map[string]string{
		"en": `(?i)\b(notch|quality|repairs|maintenance|death crit|pain\b|bleed|offence|defence|stance|pool|stun(s|ned)?\b)`,
		"de": `(?i)kerbe|güte|reparatur|todeswunde|\bschmerz\b|blutung|offensive|defensive|vorrat|betäub`,
	} {
		k, docs := everyDocument(t, "language = '"+language+"'\n"+without+rewordedRows)
		if len(k.Campaign.Hints) > 0 {
			t.Errorf("%s: %v", language, k.Campaign.Hints)
		}
		for file, doc := range docs {
			text := strings.Join(strings.Fields(layouttest.Text(doc.Pages...)), " ")
			if found := regexp.MustCompile(words).FindAllString(text, 5); found != nil {
				t.Errorf("%s in %s says %q", file, language, found)
			}
		}
	}
}
