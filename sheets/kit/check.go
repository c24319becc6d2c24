package kit

import (
	"context"

	"overcrit/rules"
)

// Check lays out the whole kit, or only the sheets of the characters in files. What it returns includes the warnings.
func Check(c *rules.Campaign, files ...string) rules.Problems {
	k, err := New(c)
	if err != nil {
		return rules.ProblemsOf(err, c.Warnings)
	}
	var errs []error
	var docs []Document
	if len(files) == 0 {
		docs, errs = k.Everything(), []error{k.press.Proofread()}
	}
	for _, file := range files {
		member, err := rules.ReadMember(c, file)
		if errs = append(errs, err); err == nil {
			docs = append(docs, k.sheet(member))
		}
	}
	errs = append(errs, each(context.Background(), len(docs), nil, func(i int) error {
		_, err := docs[i].layOut()
		return err
	}))
	return rules.ProblemsOf(append(errs, k.Warnings())...)
}
