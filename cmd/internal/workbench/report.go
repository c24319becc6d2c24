package workbench

import (
	"strings"
	"unicode"

	jobreport "overcrit/cmd/internal/report"
)

// names has a report call documents by their titles, and files by their paths from the campaign's folder.
func (c *campaign) names() jobreport.Names {
	return jobreport.Names{Document: c.titleOf, Path: func(path string) string { return relative(c.dir, path) }}
}

// paragraphs renders a report for a dialogue. A line with items is the heading of their list.
func paragraphs(r jobreport.Report) (all []paragraph) {
	for _, line := range r {
		if len(line.Items) > 0 {
			list := paragraph{Heading: capital(strings.TrimSuffix(line.Text, ":")), Text: advice(line)}
			for _, item := range line.Items {
				list.Items = append(list.Items, capital(inOneLine(item)))
			}
			all = append(all, list)
		} else if text := sentences(jobreport.Report{line}); text != "" {
			all = append(all, paragraph{Text: text})
		}
	}
	return all
}

// sentences renders a report as running text, for a notice.
func sentences(r jobreport.Report) string {
	var all []string
	for _, line := range r {
		if line.Text != "" {
			all = append(all, capital(strings.TrimSuffix(inOneLine(line), "."))+".")
		}
		if text := advice(line); text != "" {
			all = append(all, text)
		}
	}
	return strings.Join(all, " ")
}

// advice returns a line's way on, in the page's own words.
func advice(line jobreport.Line) string {
	switch line.Advice {
	case jobreport.SetPrinter:
		paper := map[string]string{"a4": "A4", "letter": "US Letter"}[line.About[0]]
		return "It is for " + paper + " paper, and is in your downloads."
	case jobreport.PrintStale:
		return "To print those too, tick their boxes and choose “Only what changed”."
	}
	return ""
}

// inOneLine puts a line's items after it, in brackets.
func inOneLine(line jobreport.Line) string {
	if len(line.Items) == 0 {
		return line.Text
	}
	var details []string
	for _, item := range line.Items {
		details = append(details, inOneLine(item))
	}
	return line.Text + " (" + strings.Join(details, "; ") + ")"
}

// capital starts a text with a capital, unless it starts with a file's name or a key.
func capital(text string) string {
	word, _, _ := strings.Cut(text, " ")
	if word == "" || strings.ContainsFunc(word, func(r rune) bool { return r > unicode.MaxASCII || !unicode.IsLower(r) }) {
		return text
	}
	return strings.ToUpper(text[:1]) + text[1:]
}
