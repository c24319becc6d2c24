package prose

import (
	"cmp"
	"html"
	"path"
	"strings"
)

// longestMarkup bounds the search for the end of a link or tag, so that text full of open brackets is read quickly.
const longestMarkup = 1000

const asciiPunctuation = "!\"#$%&'()*+,-./:;<=>?@[\\]^_`{|}~"

// markup reads what text starts with, unless that is plain words or emphasis. The length is then 0.
func (r reading) markup(text string) (tokens []token, length int) {
	text = text[:min(len(text), longestMarkup)]
	switch text[0] {
	case '\\':
		if len(text) > 1 && strings.IndexByte(asciiPunctuation, text[1]) >= 0 {
			return literal(text[1:2]), 2
		}
	case '{':
		if strings.HasPrefix(text, "{{") {
			length = referenceLength(text)
			return literal(r.cite(text[:length])), length
		}
		return taggedWords(text)
	case '[':
		return r.link(text)
	case '!':
		if _, length = quietly(uncited).link(text[1:]); length > 0 && !strings.HasPrefix(text, "![^") {
			message, hint := "a picture inside text cannot be printed, and is left out", pictureHint
			if strings.HasPrefix(text, "![[") && !strings.Contains(text[:length], ".") {
				message, hint = "this embedded note is not followed, and is left out", "copy its words here"
			}
			r.warn(text[:1+length], message, hint)
			return nil, 1 + length
		}
	case '<':
		return r.tag(text)
	case '&':
		return entity(text)
	case '`':
		return code(text)
	case '@':
		return r.foundryLink(text)
	case '~':
		if struck, length := between(text, "~~", "~~"); struck != "" && strings.Trim(struck, " ~") == struck {
			r.warn(text[:length], struckMessage, struckHint)
			return nil, length
		}
	}
	return nil, 0
}

const (
	pictureHint               = `give it a line of its own in a Markdown page, or name it with picture = "…"`
	struckMessage, struckHint = "words cannot be printed struck through, so these are left out",
		"delete them, or take the marks away to print them"
)

// between returns what is between open, which text must start with, and the next close, and the length with both.
func between(text, open, close string) (inside string, length int) {
	if rest, opened := strings.CutPrefix(text, open); opened {
		if inside, _, closed := strings.Cut(rest, close); closed {
			return inside, len(open) + len(inside) + len(close)
		}
	}
	return "", 0
}

// bracketed is between for brackets that may hold a few more of their kind.
func bracketed(text string, open, close byte) (inside string, length int) {
	const deepest = 3
	for i, depth := 0, 0; i < len(text) && text[0] == open && depth <= deepest; i++ {
		switch text[i] {
		case '\\':
			i++
		case open:
			depth++
		case close:
			if depth--; depth == 0 {
				return text[1:i], i + 1
			}
		}
	}
	return "", 0
}

// CutLink reads the [label](target) that text starts with. The length is 0 if there is none.
func CutLink(text string) (label, target string, length int) {
	label, first := bracketed(text, '[', ']')
	target, second := bracketed(text[first:], '(', ')')
	if first == 0 || second == 0 {
		return "", "", 0
	}
	return label, target, first + second
}

// link reads [words](target), [[a note|words]], [[/r 1d6]], or the [^mark] of a footnote that has no text.
func (r reading) link(text string) ([]token, int) {
	if label, _, length := CutLink(text); length > 0 {
		return r.tokenize(label), length
	}
	if inside, length := between(text, "[[", "]]"); length > 0 && !strings.Contains(inside, "[[") {
		if label, more := between(text[length:], "{", "}"); more > 0 && !strings.HasPrefix(label, "{") {
			return literal(label), length + more
		}
		return literal(noteName(inside)), length
	}
	if mark, length := between(text, "[^", "]"); mark != "" && !strings.ContainsAny(mark, " [") {
		r.warn(text[:length], "the footnote "+text[:length]+" has no text, so its mark is left out",
			"in a page, add a line that starts "+text[:length]+": with the note")
		return nil, length
	}
	return nil, 0
}

// noteName returns the words of a link in double brackets: its label, its dice, or the heading or note that it leads to.
func noteName(link string) string {
	if strings.HasPrefix(link, "/") {
		_, roll, _ := strings.Cut(link, " ")
		roll, _, _ = strings.Cut(roll, "#")
		return strings.TrimSpace(cmp.Or(roll, link[1:]))
	}
	if _, label, labelled := strings.Cut(link, "|"); labelled {
		return strings.TrimSpace(label)
	}
	note, heading, _ := strings.Cut(link, "#")
	if heading != "" && (heading[0] != '^' || note == "") {
		return strings.TrimPrefix(heading, "^")
	}
	if folder, name := path.Split(note); folder != "" && strings.Trim(name, "0123456789 ") != "" { // but not 1d6/2
		return name
	}
	return note
}

// code reads words in backticks as they are typed, but for the `dice: 1d6` that Obsidian rolls.
func code(text string) ([]token, int) {
	ticks := text[:len(text)-len(strings.TrimLeft(text, "`"))]
	inside, length := between(text, ticks, ticks)
	if length == 0 {
		return literal(ticks), len(ticks)
	}
	if plugin, roll, _ := strings.Cut(inside, ":"); roll != "" && (plugin == "dice" || plugin == "dice-mod" || plugin == "dice+") {
		if note, found := between(strings.TrimSpace(roll), "[[", "]]"); found > 0 {
			return literal(noteName(note)), length
		}
		inside, _, _ = strings.Cut(roll, "|")
	}
	return literal(strings.TrimSpace(inside)), length
}

// foundryLink reads @UUID[target]{words} and its like.
func (r reading) foundryLink(text string) ([]token, int) {
	kind := len(text) - len(strings.TrimLeftFunc(text[1:], isASCIILetter))
	_, target := bracketed(text[kind:], '[', ']')
	if kind == 1 || target == 0 || text[1] > 'Z' {
		return nil, 0
	}
	label, length := between(text[kind+target:], "{", "}")
	if length == 0 {
		r.warn(text[:kind+target], "this Foundry link has no words of its own, and is left out",
			"put the words after it in {braces}, or in its place")
	}
	return literal(label), kind + target + length
}

// taggedWords reads {@dice 1d6} and {@item name|book|words}, as 5etools writes them.
func taggedWords(text string) ([]token, int) {
	inside, length := between(text, "{@", "}")
	_, inside, spaced := strings.Cut(inside, " ")
	if !spaced {
		return nil, 0
	}
	parts := append(strings.Split(inside, "|"), "", "")
	return literal(cmp.Or(parts[2], parts[0])), length
}

func entity(text string) ([]token, int) {
	const longest = 34
	name, length := between(text[:min(len(text), longest)], "&", ";")
	if length == 0 || strings.ContainsAny(name, " &") {
		return nil, 0
	}
	// The library also reads a known name at the start of an unknown one.
	if character := html.UnescapeString(text[:length]); character == ";" || !strings.HasSuffix(character, ";") {
		return literal(character), length
	}
	return nil, 0
}

func isASCIILetter(r rune) bool { return 'a' <= r && r <= 'z' || 'A' <= r && r <= 'Z' }
