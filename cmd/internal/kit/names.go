package kit

import (
	"cmp"
	"fmt"
	"path/filepath"
	"regexp"
	"strings"

	"overcrit/rules"
)

// FileName returns "KIND-NAME.pdf".
func FileName(kind, name string) string { return kind + "-" + stem(name) + ".pdf" }

// CharacterFile returns the name of a character's TOML file.
func CharacterFile(name string) string {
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

// Distinct numbers the jobs whose file names an earlier job has.
func Distinct(jobs []Job) []Job {
	wanted, given := map[string]bool{}, map[string]int{}
	for _, job := range jobs {
		wanted[job.File] = true
	}
	for i, job := range jobs {
		for given[job.File]++; given[job.File] > 1; given[job.File]++ {
			ext := filepath.Ext(job.File)
			if numbered := fmt.Sprintf("%s-%d%s", strings.TrimSuffix(job.File, ext), given[job.File], ext); !wanted[numbered] {
				jobs[i].File, wanted[numbered] = numbered, true
				break
			}
		}
	}
	return jobs
}
