package workbench

import (
	"context"
	"fmt"
	"slices"

	"overcrit/rules"
	"overcrit/rules/editor"
)

// What is shown must be true of the whole kit, and not only of the page on screen.

// proof lays out every document, and reports whether it found one that fails and that views do not yet speak of.
// The page asks for it in a pause. It is slow, so it holds the bench only at its start and its end.
func (b *Bench) proof(ctx context.Context) (found bool) {
	b.lock()
	c := b.campaign
	if c == nil || c.shelf.proved == c.shelf.kit {
		b.mutex.Unlock()
		return false
	}
	k, documents := c.shelf.kit, c.shelf.documents
	b.mutex.Unlock()
	var failing []string
	for _, doc := range documents {
		if ctx.Err() != nil {
			return false
		}
		if !doc.Built {
			continue
		}
		if _, err := doc.Pages(); err != nil {
			failing = append(failing, doc.ID)
		}
	}
	b.mutex.Lock()
	defer b.mutex.Unlock()
	c.shelf.proved = k
	for _, id := range failing {
		if !slices.Contains(c.shelf.failing, id) {
			c.shelf.failing, found = append(c.shelf.failing, id), true
		}
	}
	return found
}

// unprintable returns what stops the documents that are known to fail, and forgets those that no longer do.
func (s *shelf) unprintable() rules.Problems {
	const mostTried = 3 // since each is laid out again at every keystroke
	var all []error
	s.failing = slices.DeleteFunc(slices.Clone(s.failing), func(id string) bool {
		if len(all) == mostTried {
			return false
		}
		_, problems := s.layOut(id)
		if problems != nil {
			all = append(all, problems)
		}
		return problems == nil
	})
	return rules.ProblemsOf(all...)
}

// doubts are warnings of what is sound, but would surprise a GM who goes by the forms.
func (c *campaign) doubts() (warnings []problem) {
	var party []rules.Member
	if k, err := c.ready(false); err == nil {
		party = rules.Party(k.Campaign)
	}
	for _, member := range party {
		if !c.uses(member.System()) {
			s := subject{ID: relative(c.dir, member.File()), Name: member.Name()}
			at := editor.Address{Character: member.File(), Path: []string{}}
			warnings = append(warnings, problem{Place: &place{"party", s.ID, s.Name}, At: &at, Above: true, Problem: rules.Problem{
				Warning: true,
				Message: fmt.Sprintf("%s is a %s character, and so is left out of what this campaign prints", s.Name, member.System()),
				Hint:    "to print them, choose " + member.System() + " too under Settings, Systems",
			}})
		}
	}
	for _, s := range c.subjects["rules"] {
		list, seen := c.editor.Get(s.forms[0]), map[string]bool{}
		if list == nil || s.keep != nil {
			continue
		}
		for _, entry := range list.Items {
			name := rules.Fold(entry.Name())
			if seen[name] && entry.Get("name") != nil {
				at := ruleAt(append(slices.Clip(s.forms[0].Path), entry.Key, "name")...)
				warnings = append(warnings, problem{Place: &place{"rules", s.ID, s.Name}, At: &at, Problem: rules.Problem{
					Warning: true, Message: fmt.Sprintf("two of these are called %q", entry.Name()),
					Hint: "players cannot tell them apart: rename one",
				}})
			}
			seen[name] = true
		}
	}
	return warnings
}
