package workbench

import (
	"slices"

	"overcrit/cmd/internal/english"
	"overcrit/rules"
	"overcrit/rules/edit"
	"overcrit/sheets/kit"
)

// upgrade says what this release's built-in rules would change, and once the GM is sure, takes that.
func (b *Bench) upgrade(req *request) error {
	k, err := b.ready(true)
	if err != nil {
		return err
	}
	var merged edit.Merged
	job := func(out kit.Output) (err error) {
		merged, err = k.Upgrade(out)
		return err
	}
	if req.Sure {
		if err = b.write("upgrade the rules", false, job); err == nil {
			req.done("Took %s.", english.Count(len(merged.Changes), "change"))
		}
		return err
	}
	if err := job(&kit.Draft{FS: rules.Disk()}); err != nil {
		return err
	}
	if len(merged.Changes) == 0 {
		req.reply.Notice = "There is nothing to take: the rules are up to date."
		return nil
	}
	req.reply.Report = []paragraph{{
		Heading: english.Count(len(merged.Changes), "change") + " to the built-in rules", Text: "Your own edits stay as they are.",
		Items: b.callAll(merged.Changes, 2),
	}}
	if len(merged.Conflicts) > 0 {
		left := paragraph{Heading: "Not taken, so yours stay", Items: b.callAll(merged.Conflicts, 5)}
		req.reply.Report = append(req.reply.Report, left)
	}
	return nil
}

// callAll names, each once, what some differences are in, to a depth of so many keys.
func (c *campaign) callAll(differences []edit.Difference, depth int) (lines []string) {
	for _, d := range differences {
		path := keysIn(d.Key)
		if path == nil {
			continue // it is the order of a whole file
		}
		line := c.nameOf(ruleAt(path[:min(len(path), depth)]...))
		if d.Why != "" {
			line += ": " + c.inFormWords(rules.Problem{Message: d.Why}, nil).Message
		}
		if line != "" && !slices.Contains(lines, line) {
			lines = append(lines, line)
		}
	}
	return firstFew(lines)
}
