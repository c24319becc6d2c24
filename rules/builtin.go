package rules

import (
	"io/fs"

	"overcrit/rules/data"
)

// builtin returns the built-in rules, laid out as a new campaign's folder.
func builtin() fs.FS { return data.Files }
