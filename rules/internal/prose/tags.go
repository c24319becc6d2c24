package prose

import (
	"strings"
)

// tag reads the HTML that text starts with. Other words in angle brackets, such as <name>, stay as they are typed.
func (r reading) tag(text string) ([]token, int) {
	if _, length := between(text, "<!--", "-->"); length > 0 {
		return nil, length
	}
	inside, length := between(text, "<", ">")
	if length == 0 || strings.Contains(inside, "<") {
		return nil, 0
	}
	if isAddress(inside) && !strings.Contains(inside, " ") {
		return literal(inside), length
	}
	inside, closing := strings.CutPrefix(strings.TrimRight(inside, "/ "), "/")
	name, attributes, _ := strings.Cut(strings.ToLower(inside), " ")
	if attributes != "" && attributes != "open" && !strings.Contains(attributes, "=") {
		return nil, 0
	}
	step := 1
	if closing {
		step = -1
	}
	switch name {
	case "b", "strong", "mark":
		return []token{{bold: step}}, length
	case "i", "em", "cite":
		return []token{{italic: step}}, length
	case "br", "hr":
		return literal("\n"), length
	case "li":
		if !closing {
			return literal("\n• "), length
		}
	case "p", "div", "summary", "h1", "h2", "h3", "h4", "h5", "h6", "blockquote", "dt", "dd", "tr", "figcaption":
		if closing && strings.TrimSpace(text[length:]) != "" {
			return literal("\n"), length
		}
	case "td", "th":
		return literal(" "), length
	case "sup":
		if raised, more := between(text, text[:length], "</sup>"); raised != "" && strings.Trim(raised, "0123456789") == "" {
			return literal(Raised(raised)), more
		}
	case "s", "del", "strike":
		if _, more := between(text, text[:length], "</"+name+">"); more > 0 {
			r.warn(text[:length], struckMessage, struckHint)
			return nil, more
		}
		return nil, 0
	case "img", "iframe", "video", "audio", "svg", "input":
		if !closing {
			r.warn(text[:length], "the tag <"+name+"> cannot be printed, and is left out", pictureHint)
		}
	case "a", "span", "u", "ins", "sub", "small", "big", "font", "code", "kbd", "tt", "abbr", "center", "nobr", "wbr", "pre",
		"ul", "ol", "dl", "details", "section", "article", "aside", "figure", "table", "thead", "tbody":
	default:
		isMarkup := closing || strings.Contains(attributes, "=") || strings.Contains(strings.ToLower(text), "</"+name+">")
		if !r.foreign || !isMarkup || name == "" || !isASCIILetter(rune(name[0])) {
			return nil, 0
		}
		if !closing {
			r.warn(text[:length], "the tag <"+name+"> is not known, and is left out", `to print it, write \< for its <`)
		}
	}
	return nil, length
}

// Raised returns digits as superscripts.
func Raised(digits string) string {
	raised := []rune("⁰¹²³⁴⁵⁶⁷⁸⁹")
	return strings.Map(func(digit rune) rune { return raised[digit-'0'] }, digits)
}
