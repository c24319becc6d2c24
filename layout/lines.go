package layout

import (
	"slices"
	"strings"
)

// slack absorbs rounding, so that text fits the width that was measured from it.
const slack = 1e-6

// A line is atoms that print side by side.
type line []atom

// A squeeze is how badly text suffered for its width.
type squeeze uint8

const (
	roomy      squeeze = iota
	tableSplit         // a table was set in parts, to keep its words whole
	wordBroken         // a word was longer than the line
	tooNarrow          // a single letter was
)

// wrap breaks the text into lines no wider than width ems, filling each in turn.
func (t Text) wrap(width float64) (lines []line, worst squeeze) {
	for rest := t.atoms; len(rest) > 0; {
		fitting, lastBreak, lastBound := fill(rest, width)
		switch {
		case fitting == len(rest) || rest[fitting].kind == newline:
			lines, rest = append(lines, trimSpace(rest[:fitting])), rest[min(fitting+1, len(rest)):]
		case lastBreak > 0:
			lines, rest = append(lines, trimSpace(rest[:lastBreak])), rest[lastBreak:]
		case lastBound > 0:
			lines, rest = append(lines, trimSpace(rest[:lastBound])), rest[lastBound:]
		default:
			broken, tail := breakWord(rest[:fitting], rest[fitting], width)
			lines, rest = append(lines, broken...), rest[fitting:]
			if tail.width > width+slack || slices.ContainsFunc(broken, func(l line) bool { return widthOf(l) > width+slack }) {
				return lines, tooNarrow
			}
			if worst == roomy { // the atoms are shared, so copy them, but once and not for every word
				rest, worst = slices.Clone(rest), wordBroken
			}
			rest[0] = tail
		}
	}
	return lines, worst
}

// fill counts the atoms that fit in width, and those before the last good and the last poor place to break.
func fill(atoms []atom, width float64) (fitting, lastBreak, lastBound int) {
	used := -atoms[0].kern
	for i, a := range atoms {
		used += a.kern + a.width
		switch {
		case a.kind == newline, a.kind == letters && used > width+slack:
			return i, lastBreak, lastBound
		case a.endsWord():
			lastBreak = i + 1
		case a.kind == boundSpace:
			lastBound = i + 1
		}
	}
	return len(atoms), lastBreak, lastBound
}

// breakWord spreads a word that follows head over full lines, and returns what is left of it.
func breakWord(head []atom, word atom, width float64) (lines []line, tail atom) {
	used, start, whole := widthOf(head), 0, join(head)+word.text
	piece := func(end int) atom {
		part := word
		part.text = word.text[start:end]
		part.measure()
		return part
	}
	if len(head) > 0 {
		used += word.kern
	}
	var previous atom
	for i, r := range word.text {
		letter := atom{text: string(r), style: word.style}
		letter.measure()
		used += letter.width + kernBetween(previous, letter)
		if used > width+slack && (i > start || len(head) > 0) {
			part := piece(i)
			part.splitFrom = &whole
			lines = append(lines, append(slices.Clone(head), part))
			head, start, used = nil, i, letter.width
		}
		previous = letter
	}
	return lines, piece(len(word.text))
}

// wrapEvenly wraps to the narrowest width that needs no more lines, so that their lengths are close.
func (t Text) wrapEvenly(width float64) ([]line, squeeze) {
	best, worst := t.wrap(width)
	if len(best) < 2 || worst != roomy {
		return best, worst
	}
	const closeEnough = 0.25 // ems
	low, high := max(width/2, min(width, t.longestWord())), width
	for high-low > closeEnough {
		middle := (low + high) / 2
		if lines, squeezed := t.wrap(middle); len(lines) == len(best) && squeezed == roomy {
			best, high = lines, middle
		} else {
			low = middle
		}
	}
	return best, roomy
}

// wrapWithoutRunt wraps a little narrower where that saves one short word from ending the text alone.
func (t Text) wrapWithoutRunt(width float64) ([]line, squeeze) {
	const runt = 2.6 // ems: about five letters
	lines, worst := t.wrap(width)
	n := len(lines)
	if n < 2 || worst != roomy || widthOf(lines[n-1]) > runt {
		return lines, worst
	}
	if narrower, squeezed := t.wrap(widthOf(lines[n-2]) - 0.01); len(narrower) == n && squeezed == roomy {
		return narrower, roomy
	}
	return lines, roomy
}

func widthOf(atoms []atom) float64 {
	var width float64
	for i, a := range atoms {
		if i > 0 {
			width += a.kern
		}
		width += a.width
	}
	return width
}

// wordsIn takes every other atom for a space, which is near enough for saying how much to cut.
func wordsIn(atoms []atom) int { return (len(atoms) + 1) / 2 }

func trimSpace(atoms []atom) []atom {
	if n := len(atoms); n > 0 && (atoms[n-1].kind == space || atoms[n-1].kind == boundSpace) {
		return atoms[:n-1]
	}
	return atoms
}

func trimEnd(atoms []atom) []atom {
	for len(atoms) > 0 && atoms[len(atoms)-1].kind != letters {
		atoms = atoms[:len(atoms)-1]
	}
	return atoms
}

// draw sets the line in box at size, with type of the given scale centred on the box's height.
func (l line) draw(f *Frame, box Rect, size, scale float64, align Align) {
	const middleAboveBaseline = 0.3 // ems: between half the height of capitals and of small letters
	x := box.X + (box.W-size*widthOf(l))*float64(align)/2
	baseline := box.Y + box.H/2 + middleAboveBaseline*size*scale
	if n := len(l); n > 0 && l[n-1].splitFrom != nil {
		f.broken = append(f.broken, *l[n-1].splitFrom)
	}
	for len(l) > 0 {
		style, n := l[0].style, 1
		for n < len(l) && l[n].style == style {
			n++
		}
		if text := join(l[:n]); text != "" {
			f.Runs = append(f.Runs, Run{x, baseline, text, style.Face, size * style.Scale, style.Colour, style.Tracking})
		}
		x += size * widthOf(l[:n])
		l = l[n:]
	}
}

func join(atoms []atom) string {
	if len(atoms) == 1 {
		return atoms[0].text
	}
	var text strings.Builder
	for _, a := range atoms {
		text.WriteString(a.text)
	}
	return text.String()
}
