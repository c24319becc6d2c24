package workbench

import (
	"slices"
	"strings"
)

// A patch is what one save did to a file: whole lines, with enough round them to be found again after other changes.
type patch struct{ Old, New string }

// framed marks the two ends of a text, so that a patch at either has a line on both sides.
func framed(text string) string { return top + text + bottom }

const top, bottom = "\x00\n", "\x01\n"

// patchesOf returns a patch for each run of lines that a save changed, if it changed a few and left their number.
// An edit between two of them then hides neither.
func patchesOf(before, after string) (patches []patch) {
	const mostRuns = 8
	lines, wanted := slices.Collect(strings.Lines(before)), slices.Collect(strings.Lines(after))
	for i := 0; len(lines) == len(wanted) && i < len(lines)-1 && len(patches) < mostRuns; i++ {
		if lines[i] == wanted[i] {
			continue
		}
		if lines[i] = wanted[i]; lines[i+1] == wanted[i+1] {
			partly := strings.Join(lines, "")
			patches, before = append(patches, patchOf(before, partly)), partly
		}
	}
	if before != after {
		patches = append(patches, patchOf(before, after))
	}
	return patches
}

func patchOf(before, after string) patch {
	before, after = framed(before), framed(after)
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
		if start+end == 0 || isOnce(before, p.Old) && isOnce(after, p.New) {
			return patch{strings.Clone(p.Old), strings.Clone(p.New)} // which must not keep the whole file in memory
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

func (p patch) reversed() patch { return patch{p.New, p.Old} }

// apply leaves alone a text in which the patch has no one place.
func (p patch) apply(text string) (patched string, ok bool) {
	if !isOnce(framed(text), p.Old) {
		return text, false
	}
	patched = strings.Replace("\n"+framed(text), "\n"+p.Old, "\n"+p.New, 1)[1:]
	return strings.TrimSuffix(strings.TrimPrefix(patched, top), bottom), true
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
