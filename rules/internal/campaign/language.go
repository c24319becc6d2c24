package campaign

import (
	"fmt"
	"slices"
	"strings"

	"overcrit/rules/internal/phrase"
	"overcrit/rules/internal/tree"
)

// readLanguage reads the tag of a language. One with no built-in words is for a campaign that brings its own.
func readLanguage(root *tree.Table) string {
	value := root.Get("language")
	if value.Text() == "" {
		return ""
	}
	tag, err := languageTag(value.Text())
	switch {
	case err != nil:
		value.Fail(err.Error(), languageHint())
	case !slices.Contains(phrase.Languages(), phrase.WithoutRegion(tag)) && root.Get("words").Empty():
		value.Log().Warn(value.At(), fmt.Sprintf("there are no built-in words for the language %q, so the pages are in English", tag),
			fmt.Sprintf(`choose from %s, or translate what "overcrit words --rules" prints`, strings.Join(phrase.Languages(), ", ")))
	}
	return tag
}

func languageHint() string {
	return `write its code, such as "de" for German; the built-in ones are ` + strings.Join(phrase.Languages(), ", ")
}

// languageTag tidies a code such as "de" or "pt_br" into "de" or "pt-BR".
func languageTag(typed string) (string, error) {
	const longest = 35 // RFC 5646's advice
	parts := strings.Split(strings.ReplaceAll(strings.ToLower(strings.TrimSpace(typed)), "_", "-"), "-")
	for i, part := range parts {
		if len(typed) > longest || len(part) < 2 || i == 0 && len(part) > 3 || strings.Trim(part, "abcdefghijklmnopqrstuvwxyz0123456789") != "" {
			return "", fmt.Errorf("%q is not the code of a language", typed)
		}
		if i > 0 && len(part) == 2 {
			parts[i] = strings.ToUpper(part)
		}
	}
	return strings.Join(parts, "-"), nil
}
