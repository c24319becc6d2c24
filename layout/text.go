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
	// Units may be nil.
	Units *Units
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
	boundSpace // as between a number and its unit: broken only when nothing else will do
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
	// splitFrom is the whole word, if a line ends after these letters only because the rest had no room.
	splitFrom *string
}

// NewText measures spans. Runs of white space become one space.
func NewText(spans ...Span) Text {
	var whole strings.Builder
	for _, span := range spans {
		whole.WriteString(span.Text)
	}
	t := Text{atoms: make([]atom, 0, 2*strings.Count(whole.String(), " ")+len(spans))}
	from := cursor{text: whole.String(), nextBreak: nextBreak(whole.String(), 0)}
	for _, span := range spans {
		if span.Style.Scale == 0 {
			span.Style.Scale = 1
		}
		t.scale = max(t.scale, span.Style.Scale)
		t.cut(span, &from)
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

// longestUnbroken is longestWord when even a number may be parted from its unit.
func (t Text) longestUnbroken() float64 {
	return t.widest(func(a atom) bool { return a.endsWord() || a.kind == boundSpace })
}

func (a atom) endsWord() bool { return a.kind == space || a.kind == newline || a.mayBreak }

// A cursor is a place in the text of all the spans, since where a line may break takes no account of styles.
type cursor struct {
	text              string
	offset, nextBreak int
}

// cut adds a span as atoms, ending one at each space, change of face or other chance to break.
func (t *Text) cut(span Span, from *cursor) {
	text, style := span.Text, span.Style
	start := 0
	flush := func(end int) {
		if start < end {
			t.add(atom{text: text[start:end], style: style})
		}
		start = end
	}
	for i, r := range text {
		if from.offset+i >= from.nextBreak {
			flush(i)
			t.allowBreak()
			from.nextBreak = nextBreak(from.text, from.nextBreak)
		}
		if unicode.IsSpace(r) || unicode.Is(unicode.Cf, r) && r != zeroWidthJoiner {
			flush(i)
			t.addSpace(r, span.Style)
			start = i + utf8.RuneLen(r)
			continue
		}
		face := span.Style.Face.For(r)
		if face == nil {
			face = span.Style.Face
		}
		if face != style.Face {
			flush(i)
			style.Face = face
		}
	}
	flush(len(text))
	from.offset += len(text)
}

// allowBreak lets a line end after what has been added so far.
func (t *Text) allowBreak() {
	if len(t.atoms) == 0 {
		return
	}
	switch last := &t.atoms[len(t.atoms)-1]; last.kind {
	case letters:
		last.mayBreak = true
	case boundSpace:
		last.kind = space
	}
}

const (
	zeroWidthSpace  = '\u200b'
	zeroWidthJoiner = '\u200d'
)

// addSpace adds white space, which binds until a break is allowed after it. Soft hyphens and other invisible marks add nothing.
func (t *Text) addSpace(r rune, style Style) {
	switch {
	case r == '\n':
		t.atoms = append(trimSpace(t.atoms), atom{kind: newline, style: style})
	case !unicode.IsSpace(r) || len(t.atoms) == 0 || t.atoms[len(t.atoms)-1].kind != letters:
	default:
		t.add(atom{text: " ", style: style, kind: boundSpace})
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
