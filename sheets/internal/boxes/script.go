package boxes

import (
	"embed"
	"encoding/json"
	"strings"
	"sync"

	"overcrit/rules"
	"overcrit/rules/words"
)

//go:embed figures.js match.js sheet.js thing.js health.js viewer.js
var sources embed.FS

var plumbing = sync.OnceValue(func() string {
	var script strings.Builder
	for _, name := range []string{"figures.js", "match.js", "sheet.js", "thing.js", "health.js", "viewer.js"} {
		source, _ := sources.ReadFile(name) // it is embedded
		script.WriteString(WithoutComments(string(source)))
	}
	return script.String()
})

// Sums is a game's part of a script.
type Sums struct {
	// Source is JavaScript that defines `system`. It may say the words of form, format and Areas.
	Source string
	Areas  []string
	// Fields is what it finds in data.Fields: nothing, unless the GM has fields or formulas of their own.
	Fields json.RawMessage
}

// Script returns a sheet's whole script, which both a PDF viewer and the web sheet run. The sums find figures in data.Rules.
//
// The script defines recalculate(document, event), which one field should call as its calculation.
func Script[R any](w *words.Words, figures R, sums Sums) string {
	data := struct {
		notation
		grammar
		Unit, Tokens string
		Limits       scriptLimits
		Words        json.RawMessage
		Rules        R
		Fields       json.RawMessage `json:",omitempty"`
	}{
		notationOf(w, inKilograms(w)), grammarOf(w), w.Unit(), tokenPattern, limitsForScript(),
		json.RawMessage(w.JSON(append(sums.Areas, "form", "format")...)), figures, sums.Fields,
	}
	return "var data = " + asJSON(data) + ";\n" + plumbing() + WithoutComments(sums.Source)
}

// scriptLimits are the rules' limits, with the weight in ten-thousandths as the script counts it.
type scriptLimits struct {
	rules.Limits
	Weight                int64
	MostTokens, ManyPacks int
}

func limitsForScript() scriptLimits {
	limits := rules.CharacterLimits()
	return scriptLimits{limits, int64(limits.Weight), mostTokens, manyPacks}
}

// WithoutComments drops the lines of a script or style sheet that are blank or all comment, since every sheet carries a copy.
func WithoutComments(source string) string {
	var kept strings.Builder
	for line := range strings.Lines(source) {
		line = strings.TrimSpace(line)
		comment := strings.HasPrefix(line, "//") || strings.HasPrefix(line, "* @") || line == "*/" || line == "/**" ||
			strings.HasPrefix(line, "/*") && strings.Index(line, "*/") == len(line)-2
		if line != "" && !comment {
			kept.WriteString(line + "\n")
		}
	}
	return kept.String()
}
