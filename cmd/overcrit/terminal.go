package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"os"
	"strings"
	"time"
	"unicode"

	"golang.org/x/term"

	"overcrit/cmd/internal/english"
)

// All that a command shows goes through these, so that no name in a file can drive the terminal.
var stdout, stderr io.Writer = plainText{os.Stdout}, plainText{os.Stderr}

// plainText replaces control characters, but for tabs and line ends.
type plainText struct{ io.Writer }

func (w plainText) Write(text []byte) (int, error) {
	_, err := w.Writer.Write(bytes.Map(func(r rune) rune {
		if drivesTerminal(r) {
			return unicode.ReplacementChar
		}
		return r
	}, text))
	return len(text), err
}

func drivesTerminal(r rune) bool { return unicode.IsControl(r) && r != '\n' && r != '\t' }

// A rewriter changes words in each message that is written to it.
type rewriter struct {
	io.Writer
	*strings.Replacer
}

func (w rewriter) Write(text []byte) (int, error) {
	_, err := io.WriteString(w.Writer, w.Replace(string(text)))
	return len(text), err
}

// adviseIn adds -C to each command that w is given as advice. Without it, "overcrit undo" would act on whatever campaign the user is in.
func adviseIn(dir string, w io.Writer) io.Writer {
	command := "overcrit -C " + english.Argument(dir) + " "
	return rewriter{w, strings.NewReplacer(`"overcrit init`, `"overcrit init`, `"overcrit `, `"`+command, "run: overcrit ", "run: "+command)}
}

func printJSON[T any](result T) error {
	var encoded, escaped strings.Builder
	encoder := json.NewEncoder(&encoded)
	encoder.SetIndent("", "  ")
	encoder.SetEscapeHTML(false)
	if err := encoder.Encode(result); err != nil {
		return err
	}
	for _, r := range encoded.String() {
		if drivesTerminal(r) { // the encoder escapes only those below a space
			fmt.Fprintf(&escaped, `\u%04x`, r)
		} else {
			escaped.WriteRune(r)
		}
	}
	_, err := io.WriteString(stdout, escaped.String())
	return err
}

// progress counts on one line of the terminal, once a job has taken long enough to wonder about. It is nil if nobody is looking.
func progress() func(done, total int) {
	const patience = 300 * time.Millisecond
	if !term.IsTerminal(int(os.Stderr.Fd())) {
		return nil
	}
	start := time.Now()
	return func(done, total int) {
		if time.Since(start) < patience {
			return
		}
		line := fmt.Sprintf("made %d of %d", done, total)
		if done == total {
			line = strings.Repeat(" ", len(line))
		}
		fmt.Fprintf(os.Stderr, "%s\r", line)
	}
}
