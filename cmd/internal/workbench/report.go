package workbench

import (
	"strings"
	"unicode"

	jobreport "overcrit/cmd/internal/report"
	"overcrit/rules/editor"
)

// names has a report call documents by their titles, files by their paths from the campaign's folder,
// and a character's keys by their labels.
func (c *campaign) names() jobreport.Names {
	path := func(path string) string { return relative(c.dir, path) }
	return jobreport.Names{Document: c.titleOf, Path: path, Difference: c.inLabels}
}

// paragraphs renders a report for a dialogue. A line with items is the heading of their list.
// An item that has a list of its own, as a conflict does, follows as a paragraph.
func paragraphs(r jobreport.Report) (all []paragraph) {
	for _, line := range r {
		if len(line.Items) == 0 {
			if text := sentences(jobreport.Report{line}); text != "" {
				all = append(all, paragraph{Text: text, Choices: choices(line)})
			}
			continue
		}
		list := paragraph{Heading: capital(strings.TrimSuffix(line.Text, ":")), Text: advice(line)}
		var inner jobreport.Report
		for _, item := range line.Items {
			switch {
			case len(item.Items) > 1:
				inner = append(inner, item)
			case item.Text == "":
				list.Choices = choices(item)
			default:
				list.Items = append(list.Items, capital(inOneLine(item)))
			}
		}
		all = append(append(all, list), paragraphs(inner)...)
	}
	return all
}

// choices returns the answers to a line whose advice is a question. The first changes nothing.
func choices(line jobreport.Line) (all []editor.Choice) {
	switch line.Advice {
	case jobreport.TakeTheirs:
		return []editor.Choice{{Name: "Keep mine"}, {ID: line.About[0], Name: "Take the player’s"}}
	case jobreport.ReplaceNamesake:
		all = []editor.Choice{{Name: "Keep both"}}
		for _, namesake := range line.About[1:] {
			all = append(all, editor.Choice{ID: namesake, Name: "Replace " + namesake})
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
	case jobreport.OpenPack:
		return "It is in your downloads. Another GM drops it on overcrit's first screen."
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
	word = strings.TrimRight(word, ":,")
	if word == "" || strings.ContainsFunc(word, func(r rune) bool { return r > unicode.MaxASCII || !unicode.IsLower(r) }) {
		return text
	}
	return strings.ToUpper(text[:1]) + text[1:]
}
