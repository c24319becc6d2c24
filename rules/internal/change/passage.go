package change

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
	"sync"

	"overcrit/rules/internal/prose"
	"overcrit/rules/internal/tree"
)

// quoted returns words in quotation marks, or "" for none.
func (c comparison) quoted(text string) string {
	if text = oneLine(text); text == "" {
		return ""
	}
	return c.Say("change.quoted", "text", text)
}

// nowReads gives the whole of a short text that has changed, or "" if it has not.
func (c comparison) nowReads(old, now string) string {
	switch old, now = oneLine(old), oneLine(now); now {
	case old:
		return ""
	case "":
		return c.Say("change.drops", "text", old)
	}
	return c.Say("change.now_reads", "text", now)
}

// reworded gives the sentences that have come and gone in a longer text, or "" if none has. It never quotes a secret.
func (c comparison) reworded(old, now []string, secret map[string]bool) string {
	var gone, come []string
	before := pointers(old)
	matched := pairs(before, pointers(now), func(sentence *string) string { return *sentence })
	for was, is := range matched {
		if was == nil {
			come = append(come, *is)
		} else if is == nil && !secret[*was] {
			gone = append(gone, *was)
		}
	}
	switch {
	case come == nil && gone == nil && reordered(before, matched):
		return c.Say("change.now_reads", "text", strings.Join(now, " "))
	case come == nil && gone == nil:
		return ""
	case len(come) == len(now) && come != nil:
		return c.Say("change.now_reads", "text", strings.Join(now, " "))
	case gone == nil:
		return c.Say("change.adds", "text", excerpt(now, come))
	case come == nil:
		return c.Say("change.drops", "text", excerpt(old, gone))
	}
	return c.Say("change.replaces", "text", excerpt(now, come), "old", excerpt(old, gone))
}

// excerpt joins some of a text's sentences, and marks each gap between them.
func excerpt(all, some []string) string {
	var parts []string
	for _, sentence := range some {
		at := slices.Index(all, sentence)
		if at != 0 && parts != nil {
			parts = append(parts, "…")
		}
		parts, all = append(parts, sentence), all[at+1:]
	}
	return strings.Join(parts, " ")
}

// A stop before a small letter ends only an abbreviation.
var (
	sentenceEnd = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`[.!?]["”“»’]? \P{Ll}`) })
	listMarker  = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^\d+\. `) })
)

// sentencesOf splits a paragraph.
func sentencesOf(paragraph string) (all []string) {
	for paragraph = oneLine(paragraph); paragraph != ""; {
		from, end := len(listMarker().FindString(paragraph)), len(paragraph)
		if at := sentenceEnd().FindStringIndex(paragraph[from:]); at != nil {
			from += at[0]
			end = from + strings.Index(paragraph[from:], " ")
		}
		all, paragraph = append(all, paragraph[:end]), strings.TrimSpace(paragraph[end:])
	}
	return all
}

// A recital maps each paragraph that cites something, as it was printed, to how the same words print now.
// With it, a figure that has changed is reported once, and not again wherever it is cited.
type recital map[string]string

// recitalOf gathers the paragraphs in a part of the earlier tree.
func (c comparison) recitalOf(part *tree.Node) recital {
	found := recital{}
	if part == nil {
		return found
	}
	part.Walk(func(n *tree.Node) {
		// A creature's change is not told to the players, so what cites one must be.
		if !strings.Contains(n.Text, "{{") || strings.Contains(n.Text, ".creatures.") {
			return
		}
		old, now := c.before.prose(n), c.after.prose(n)
		for i := 0; i < len(old) && len(old) == len(now); i++ {
			// What can no longer be cited comes out as a question mark.
			if was, is := old[i:i+1].String(), now[i:i+1].String(); strings.Count(is, "?") <= strings.Count(was, "?") {
				found[was] = is
			}
		}
	})
	return found
}

func (r recital) line(text string) string { return oneLine(cmp.Or(r[text], text)) }

// words returns a text on one line.
func (r recital) words(text prose.Text) string {
	lines := make([]string, len(text))
	for i := range text {
		lines[i] = r.line(text[i : i+1].String())
	}
	return strings.Join(lines, " ")
}
