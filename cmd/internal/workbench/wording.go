package workbench

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"overcrit/rules"
	"overcrit/rules/editor"
)

// The engine words its problems for someone with the files open. On a form, a key goes by its label,
// and advice that only an editor or a terminal could follow is left out.
var (
	heading      = pattern(`,? (?:in|under) \[[^\]]*\]`)
	underHeading = pattern(`under \[[^\]]*\],? `)
	setting      = pattern(`\b([a-z_]+) = ([\w.]+|"[\w ]+")`)
	quotedKey    = pattern(`"[a-z_0-9]+"`)
	notOnAForm   = pattern(`(?i)\w = |\[[\w.-]+\]|\["|(?:^|[ "])--[a-z]|overcrit [a-z]|toml|"audience:` +
		`|\b(?:th(?:is|e|at)|two) lines?\b|\bquotes\b|bracket|d(?:20|100)\.[a-z]`)
	inFormula     = pattern(` \((?:column \d+|character \d+ of the formula)\)$`)
	bareKey       = pattern(` [a-z]+(?:_[a-z]+)+\b`)
	clauseBetween = pattern(`; |: |\. `)
)

// pattern compiles an expression when it is first used, since every command would otherwise pay for it.
func pattern(expression string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(expression) })
}

// inFormWords rewords a problem. at is the value that it is about, if that is known.
func (c *campaign) inFormWords(p rules.Problem, at *editor.Address) rules.Problem {
	if at != nil && strings.HasPrefix(p.Hint, "write: ") {
		p.Message, p.Hint = "this was saved with a slip in how it is typed", "type it again here, or change anything else on this form"
		return p
	}
	if inFormula().MatchString(p.Message) { // its hint is about the formula, and its column about the file
		p.Message = strings.Replace(inFormula().ReplaceAllString(p.Message, ""), "under [values]", "among your own figures in Settings", 1)
		p.Hint = strings.TrimSuffix(p.Hint, "; put the whole formula in 'single' ones")
		if strings.Contains(p.Hint, "[") || strings.Contains(p.Hint, "= {") {
			p.Hint = ""
		}
		return p
	}
	const mostListed = 8
	labels := c.labelsAround(at)
	p.Message = quotedKey().ReplaceAllStringFunc(heading().ReplaceAllString(p.Message, ""), func(quoted string) string {
		key, _ := strconv.Unquote(quoted) // it has no escapes
		if label := labels[key]; label != "" && strings.HasPrefix(p.Message, quoted) {
			return label
		} else if len(labels) > 0 && at.Character == "" && len(at.Path) > 1 && at.Path[1] == key {
			return "“" + c.editor.Call(ruleAt(at.Path[:2]...)) + "”"
		}
		return quoted
	})
	if strings.Contains(p.Hint, " set ") {
		p.Hint = setting().ReplaceAllStringFunc(underHeading().ReplaceAllString(p.Hint, ""), func(pair string) string {
			if parts := setting().FindStringSubmatch(pair); labels[parts[1]] != "" {
				return "“" + labels[parts[1]] + "” to " + strings.Trim(parts[2], `"`)
			}
			return pair
		})
	}
	p.Message = strings.Replace(p.Message, `must be a number, not ""`, "cannot be blank", 1)
	if strings.HasPrefix(p.Message, `"" is not `) {
		p.Message = "this cannot be blank"
	}
	if at != nil && strings.HasPrefix(p.Hint, "choose from ") && strings.Count(p.Hint, ",") > mostListed {
		p.Hint = "choose one from its list" // which has their names, and not their ids
	}
	p.Hint = bareKey().ReplaceAllStringFunc(p.Hint, func(key string) string {
		if label := labels[key[1:]]; label != "" && !strings.Contains(p.Hint, key+" =") {
			return " “" + label + "”"
		}
		return key
	})
	// A hint is kept up to its first clause that cannot be followed here.
	if bad := notOnAForm().FindStringIndex(p.Hint); bad != nil {
		end := 0
		for _, between := range clauseBetween().FindAllStringIndex(p.Hint[:bad[0]], -1) {
			end = between[0]
		}
		p.Hint = p.Hint[:end]
	}
	return p
}

// labelsAround returns what the form calls the keys on the way to an address, and those beside them. The nearest count.
func (c *campaign) labelsAround(at *editor.Address) map[string]string {
	labels := map[string]string{}
	if at == nil {
		return labels
	}
	keys := c.keys.Keys()
	if at.Character != "" {
		form, ok := c.editor.Form(c.keys, editor.Address{Character: at.Character})
		if !ok {
			return labels
		}
		keys = form.Key.Keys
	}
	key := &editor.Key{Keys: keys}
	for depth, step := range append(slices.Clip(at.Path), "") {
		next := key.Entry
		if _, err := strconv.Atoi(step); key.Item != nil && (err == nil || next == nil) {
			next = key.Item
		}
		for _, name := range key.Names {
			labels[name.ID] = name.Name
		}
		for _, inner := range key.Keys {
			if labels[inner.Name] = inner.Label; inner.Name == step {
				next = inner
			}
		}
		if key = next; key == nil {
			break
		}
		if field := c.editor.Get(editor.Address{Path: at.Path[:min(depth+1, len(at.Path))]}); field != nil && key.Kinds != nil {
			key = cmp.Or(key.Kinds[field.Means], key)
		}
	}
	return labels
}
