package kit

import (
	"cmp"
	"fmt"
	"path/filepath"
	"regexp"
	"strings"

	"overcrit/rules"
)

// fileName returns "KIND-NAME.pdf".
func fileName(kind, name string) string { return kind + "-" + stem(name) + ".pdf" }

// characterFile returns the name of a character's TOML file.
func characterFile(name string) string {
	base := stem(name)
	// Windows keeps these names for devices, whatever follows the dot.
	if device, _ := regexp.MatchString(`^(con|prn|aux|nul|com\d|lpt\d)$`, base); device {
		base += "-character"
	}
	return base + ".toml"
}

// stem reduces a name to letters, digits and hyphens, so that it cannot choose a folder.
func stem(name string) string {
	const longest = 80 // bytes, which leaves room for a folder within Windows' 260
	slug := rules.Slug(name)
	if len(slug) > longest {
		slug = strings.TrimRight(strings.ToValidUTF8(slug[:longest], ""), "-")
	}
	return cmp.Or(slug, "unnamed")
}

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
