package layout

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"overcrit/fonts"
)

// A Style is how text looks, at whatever type size its block is set in.
type Style struct {
	Face *fonts.Face
	// Scale multiplies the block's type size; 0 means 1.
	Scale    float64
	Colour   Colour
	Tracking float64
}

// Scaled returns the style at another scale.
func (s Style) Scaled(scale float64) Style { s.Scale = scale; return s }

// In returns the style in another colour.
func (s Style) In(colour Colour) Style { s.Colour = colour; return s }

// Text measures plain text in this style.
func (s Style) Text(text string) Text { return NewText(Span{text, s}) }

// A Span is text in one style. A newline in it forces a line break.
type Span struct {
	Text  string
	Style Style
}

// Text is spans that have been measured once, so that trying another size is only arithmetic.
// A character that no face has stays in the text, for Unprintable to find.
type Text struct {
	atoms []atom
	scale float64 // the largest of its styles
}

type atomKind uint8

const (
	letters atomKind = iota
	space
	boundSpace // between a figure and its unit: broken only when nothing else will do
	newline
)

// An atom is a stretch of one face with no break inside it. Its measures are in ems of the block.
type atom struct {
	text     string
	style    Style
	width    float64
	kern     float64 // against the atom before, when both are on one line
	kind     atomKind
	mayBreak bool // a line may end after these letters, though no space follows
}

// NewText measures spans. Runs of white space become one space.
func NewText(spans ...Span) Text {
	spaces := 0
	for _, span := range spans {
		spaces += strings.Count(span.Text, " ")
	}
	t := Text{atoms: make([]atom, 0, 2*spaces+len(spans))}
	for _, span := range spans {
		if span.Style.Scale == 0 {
			span.Style.Scale = 1
		}
		t.scale = max(t.scale, span.Style.Scale)
		t.cut(span)
	}
	t.atoms = trimEnd(t.atoms)
	bindUnits(t.atoms)
	return t
}

// Empty reports whether the text has nothing to print.
func (t Text) Empty() bool { return len(t.atoms) == 0 }

// Width returns the width of the text's longest line at size, when only newlines break it.
func (t Text) Width(size float64) float64 { return size * t.longestLine() }

func (t Text) longestLine() float64 {
	return t.widest(func(a atom) bool { return a.kind == newline })
}

// widest returns the width of the longest stretch between atoms for which ends is true.
func (t Text) widest(ends func(atom) bool) float64 {
	var most float64
	start := 0
	for i, a := range t.atoms {
		if ends(a) || i == len(t.atoms)-1 {
			most = max(most, widthOf(trimEnd(t.atoms[start:i+1])))
			start = i + 1
		}
	}
	return most
}

func (t Text) longestWord() float64 { return t.widest(atom.endsWord) }

func (a atom) endsWord() bool { return a.kind == space || a.kind == newline || a.mayBreak }

// cut adds a span as atoms, ending one at each space, change of face or other chance to break.
func (t *Text) cut(span Span) {
	text, style := span.Text, span.Style
	start := 0
	flush := func(end int, mayBreak bool) {
		if start < end {
			t.add(atom{text: text[start:end], style: style, mayBreak: mayBreak})
		}
		start = end
	}
	for i, r := range text {
		_, length := utf8.DecodeRuneInString(text[i:])
		if unicode.IsSpace(r) || unicode.Is(unicode.Cf, r) && r != zeroWidthJoiner {
			flush(i, r == zeroWidthSpace)
			t.addSpace(r, span.Style)
			start = i + length
			continue
		}
		face := span.Style.Face.For(r)
		if face == nil {
			face = span.Style.Face
		}
		if face != style.Face {
			flush(i, false)
			style.Face = face
		}
		if breaksAfter(text[start:i], r, text[i+length:]) {
			flush(i+length, true)
		}
	}
	flush(len(text), false)
}

const (
	noBreakSpace       = '\u00a0'
	narrowNoBreakSpace = '\u202f'
	zeroWidthSpace     = '\u200b'
	zeroWidthJoiner    = '\u200d'
)

// addSpace adds white space. Soft hyphens and other invisible marks add nothing.
func (t *Text) addSpace(r rune, style Style) {
	switch {
	case r == '\n':
		t.atoms = append(trimSpace(t.atoms), atom{kind: newline, style: style})
	case !unicode.IsSpace(r) || len(t.atoms) == 0 || t.atoms[len(t.atoms)-1].kind != letters:
	case r == noBreakSpace || r == narrowNoBreakSpace:
		t.add(atom{text: " ", style: style, kind: boundSpace})
	default:
		t.add(atom{text: " ", style: style, kind: space})
	}
}

func (t *Text) add(a atom) {
	a.measure()
	if n := len(t.atoms); n > 0 {
		a.kern = kernBetween(t.atoms[n-1], a)
	}
	t.atoms = append(t.atoms, a)
}

func (a *atom) measure() {
	a.width = Run{Text: a.text, Face: a.style.Face, Size: a.style.Scale, Tracking: a.style.Tracking}.Width()
}

func kernBetween(left, right atom) float64 {
	// Colour is left out, so that lines break in the same places in black and white.
	if left.style.In(0) != right.style.In(0) || left.kind == newline {
		return 0
	}
	last, _ := utf8.DecodeLastRuneInString(left.text)
	first, _ := utf8.DecodeRuneInString(right.text)
	return right.style.Scale * right.style.Face.Kern(last, first)
}

// breaksAfter reports whether a line may end after r: a hyphen or dash inside a word, or an ideograph.
func breaksAfter(before string, r rune, after string) bool {
	if r != '-' && r < '\u2000' {
		return false
	}
	next, _ := utf8.DecodeRuneInString(after)
	if r == '-' || r == '—' {
		previous, _ := utf8.DecodeLastRuneInString(before)
		return len(before) > 1 && unicode.IsLetter(previous) && unicode.IsLetter(next)
	}
	return unicode.In(r, unicode.Han, unicode.Hiragana, unicode.Katakana) && !unicode.IsPunct(next)
}
