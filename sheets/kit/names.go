package kit

import (
	"fmt"
	"path/filepath"
	"strings"

	"overcrit/rules/paths"
)

// fileName returns "KIND-NAME.pdf".
func fileName(kind, name string) string { return kind + "-" + stem(name) + ".pdf" }

// characterFile returns the name of a character's TOML file.
func characterFile(name string) string { return paths.NoDevice(stem(name), "character") + ".toml" }

func stem(name string) string { return paths.Part(name, "unnamed", paths.Made) }

// distinct numbers the documents whose file name an earlier one has.
func distinct(docs []Document) []Document {
	wanted, given := map[string]bool{}, map[string]int{}
	for _, doc := range docs {
		wanted[doc.File] = true
	}
	for i, doc := range docs {
		for given[doc.File]++; given[doc.File] > 1; given[doc.File]++ {
			ext := filepath.Ext(doc.File)
			if numbered := fmt.Sprintf("%s-%d%s", strings.TrimSuffix(doc.File, ext), given[doc.File], ext); !wanted[numbered] {
				docs[i].File, wanted[numbered] = numbered, true
				break
			}
		}
	}
	return docs
}
