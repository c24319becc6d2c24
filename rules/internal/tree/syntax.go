package tree

import (
	"errors"
	"fmt"
	"strings"

	"github.com/BurntSushi/toml"

	"overcrit/rules/internal/diag"
)

// reportSyntax logs the decoder's error in a GM's words. If it knows the fix, it returns the text with that line mended.
func reportSyntax(file, text string, err error, log *diag.Log) (mended string, ok bool) {
	var parse toml.ParseError
	if !errors.As(err, &parse) {
		log.Error(diag.Place{File: file}, err.Error(), "the file must be TOML")
		return "", false
	}
	lines := strings.Split(text, "\n")
	at := diag.Place{File: file, Line: min(max(parse.Position.Line, 1), len(lines))}
	if start := parse.Position.Start; start < len(text) && !strings.Contains(parse.Message, "already") {
		at.Line = 1 + strings.Count(text[:max(start, 0)], "\n")
	}
	if cause, fixed := mendLine(lines[at.Line-1]); cause != "" {
		log.Error(at, cause, "write: "+strings.TrimSpace(fixed))
		lines[at.Line-1] = fixed
		return strings.Join(lines, "\n"), true
	}
	message, hint := explain(parse.Message)
	log.Error(at, message, hint)
	return "", false
}

// explain rewords the decoder's commonest messages.
func explain(message string) (reworded, hint string) {
	has := func(part string) bool { return strings.Contains(message, part) }
	switch {
	case has("already been defined"), has("already created"):
		_, key, _ := strings.Cut(message, "'")
		key, _, _ = strings.Cut(key, "'")
		return fmt.Sprintf("%q is given twice", key), "keep one of them; a [heading] also appears only once in a file"
	case has("strings cannot contain newlines"):
		return "this text has no closing quote", `close it on the same line, or put text of several lines between """ and """`
	case has(`expected '"""'`), has(`expected "'''"`):
		return "the text that starts here is never closed", `end it with the same three quotes that open it`
	case has("escape"), has("hexadecimal digits"):
		return `a backslash in double quotes starts an escape`, `write it twice, \\, or put the text in 'single quotes'`
	case has("array terminator"), has("inline table terminator"):
		return "a comma or a closing bracket is missing here or just before: " + message, "put a comma between items, and close each [ with ] and each { with }"
	case has("control character"):
		return "this line holds an invisible control character", "delete the line and type it again"
	}
	return "this line cannot be read: " + message, `a line is a [heading], a key = value, or a # comment; text goes in "straight quotes"`
}
