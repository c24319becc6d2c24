package kit

import (
	"fmt"
	"strings"

	"overcrit/rules"
)

// Start puts the files of a new campaign, as rules.Starter gives them, and returns their paths. It fails if any is there already.
func Start(files []rules.File, out Output) (paths []string, err error) {
	var taken []string
	for _, file := range files {
		if paths = append(paths, file.Name); existing(out, file.Name) != nil {
			taken = append(taken, file.Name)
		}
	}
	if len(taken) > 0 {
		return nil, fmt.Errorf("nothing was written, because these are there already: %s", strings.Join(taken, ", "))
	}
	for _, file := range files {
		if err := out.Put(File{Path: file.Name, Data: file.Data}); err != nil {
			return nil, err
		}
	}
	return paths, nil
}
