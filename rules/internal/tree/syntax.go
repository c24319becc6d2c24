package tree

import (
	"errors"
	"fmt"
	"strings"

	"github.com/BurntSushi/toml"

	"overcrit/rules/internal/diag"
)

// reportSyntax logs the decoder's error in a GM's words. If it knows the fix, it returns the text with that line mended.
// runaway is the line of any text in triple quotes that seems never to be closed.
func reportSyntax(file, text string, runaway int, err error, log *diag.Log) (mended string, ok bool) {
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
	if runaway > 0 && runaway <= at.Line && !strings.Contains(parse.Message, "escape") {
		log.Error(diag.Place{File: file, Line: runaway}, "the text that starts here is never closed", "end it with the same three quotes that open it")
		return "", false
	}
	if strings.HasPrefix(strings.TrimSpace(lines[at.Line-1]), "```") {
		log.Error(at, "this line is a code fence, copied from a web page", "delete it")
		lines[at.Line-1] = ""
		return strings.Join(lines, "\n"), true
	}
	if cause, fixed := fixLine(lines[at.Line-1]); cause != "" {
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
	case has("to end table name"), has("end of table name"):
		return "this heading has no closing ]", "write it as [d100.weapons], alone on its line"
	case has("expected '.' or '='"), has("expected key separator"):
		return "this line has no =", "a line is a [heading] or a key = value; to make it a note, start it with #"
	case has(`expected value but found '\n'`), has("EOF; expected value"):
		return "this key has no value", `give it one after the =, on the same line, or delete the line`
	case has("escape"), has("hexadecimal digits"):
		return `a backslash in double quotes starts an escape`, `write it twice, \\, or put the text in 'single quotes'`
	case has("array terminator"), has("inline table terminator"):
		return "a comma or a closing bracket is missing here or just before", "put a comma between items, and close each [ with ] and each { with }"
	case has("control character"):
		return "this line holds an invisible control character", "delete the line and type it again"
	}
	return "this line cannot be read: " + message, `a line is a [heading], a key = value, or a # comment; text goes in "straight quotes"`
}
