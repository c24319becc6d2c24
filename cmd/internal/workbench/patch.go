package workbench

import (
	"slices"
	"strings"
)

// A patch is what one save did to a file: whole lines, with enough round them to be found again after other changes.
type patch struct{ old, new string }

func patchOf(before, after string) patch {
	old, now := slices.Collect(strings.Lines(before)), slices.Collect(strings.Lines(after))
	start, end := 0, 0
	for start < min(len(old), len(now)) && old[start] == now[start] {
		start++
	}
	for end < min(len(old), len(now))-start && old[len(old)-1-end] == now[len(now)-1-end] {
		end++
	}
	for reach := 1; ; reach *= 2 {
		p := patch{strings.Join(old[start:len(old)-end], ""), strings.Join(now[start:len(now)-end], "")}
		if start+end == 0 || isOnce(before, p.old) && isOnce(after, p.new) {
			return patch{strings.Clone(p.old), strings.Clone(p.new)} // which must not keep the whole file in memory
		}
		start, end = max(0, start-reach), max(0, end-reach)
	}
}

// isOnce reports whether a text has some lines in just one place.
func isOnce(text, lines string) bool {
	count := strings.Count(text, "\n"+lines)
	if strings.HasPrefix(text, lines) {
		count++
	}
	return lines != "" && count == 1
}

func (p patch) reversed() patch { return patch{p.new, p.old} }

// apply leaves alone a text in which the patch has no one place.
func (p patch) apply(text string) (patched string, ok bool) {
	if !isOnce(text, p.old) {
		return text, false
	}
	return strings.Replace("\n"+text, "\n"+p.old, "\n"+p.new, 1)[1:], true
}

// replay returns a text with each of some patches in it, whether or not it had them. It takes out those that are there,
// the last first, and puts all back in order. Lines that have been changed in some other way stay as they are.
func replay(patches []patch, text string) string {
	for _, p := range slices.Backward(patches) {
		text, _ = p.reversed().apply(text)
	}
	for _, p := range patches {
		text, _ = p.apply(text)
	}
	return text
}

// linesOnlyIn returns the lines of a text that another lacks.
func linesOnlyIn(text, other string) (lines []string) {
	has := map[string]bool{}
	for line := range strings.Lines(other) {
		has[strings.TrimSpace(line)] = true
	}
	for line := range strings.Lines(text) {
		if line = strings.TrimSpace(line); !has[line] && line != "" {
			lines = append(lines, line)
		}
	}
	return lines
}
