package kit

import (
	"bytes"
	"cmp"
	"crypto/sha256"
	"fmt"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"overcrit/rules"
	"overcrit/rules/paths"
)

// A name does not say which file a copy is of: two folders each have a loot.csv, and every new spreadsheet is
// "Untitled". So each copy has a note of where it came from, and only the file from there replaces it unasked.

// Replace is [Kit.Add] for a file that is a newer version of one of its Namesakes, whose place it takes.
func (k *Kit) Replace(namesake string, file rules.File, out Output) ([]Added, error) {
	if filepath.IsAbs(namesake) {
		namesake, _ = paths.From(k.Campaign.Files.Dir, namesake)
	}
	return k.addFiles([]rules.File{file}, path.Clean(filepath.ToSlash(namesake)), out)
}

// origins returns codes for where a file is: on the computer, and from the campaign's folder, since the two may move
// together or apart. They are hashes, because the notes are passed on with the campaign. An upload has none.
func (a *adder) origins(file rules.File) (codes []string) {
	if file.Data != nil {
		return nil
	}
	absolute, _ := filepath.Abs(file.Name) // it has just been read
	relative, _ := paths.From(a.campaign.Files.Dir, file.Name)
	for _, place := range []string{absolute, relative} {
		if place != "" { // another drive has no path from here
			codes = append(codes, shortHash(filepath.ToSlash(place)))
		}
	}
	return codes
}

func shortHash(text string) string { return fmt.Sprintf("%.12x", sha256.Sum256([]byte(text))) }

func (a *adder) notePath(local string) string {
	return a.inFolder(path.Join(OwnFolder, "added", shortHash(local)))
}

// note returns a copy's origins, a line each. It is nil for a copy from before there were notes.
func (a *adder) note(local string) []byte { return existing(a.out, a.notePath(local)) }

func (a *adder) putNote(local string, origins []string) error {
	was, data := a.note(local), append([]byte{}, strings.Join(origins, "\n")...)
	if stateOf(was, data) == Unchanged {
		return nil
	}
	return a.out.Put(File{Path: a.notePath(local), Role: Bookkeeping, Data: data, Was: was})
}

// linkedFiles returns the campaign's tables and pages, by their paths from its folder.
func (a *adder) linkedFiles() (locals []string) {
	for _, link := range rules.Links(a.campaign) {
		local, _ := paths.From(a.campaign.Files.Dir, link.File)
		locals = append(locals, filepath.ToSlash(local))
	}
	// Shorter names go first, so that a numbered copy follows the one that it is named after.
	slices.SortFunc(locals, func(a, b string) int { return cmp.Or(len(a)-len(b), strings.Compare(a, b)) })
	return slices.Compact(locals)
}

// namesakes returns the linked files that are at wanted, or at a numbered name like it.
func (a *adder) namesakes(wanted string) []string {
	ending := path.Ext(wanted)
	stem := regexp.QuoteMeta(strings.ToValidUTF8(strings.TrimSuffix(wanted, ending), ""))
	numbered := regexp.MustCompile(`(?i)^` + stem + `(-\d+)?\.[^./]*$`)
	return slices.DeleteFunc(a.linkedFiles(), func(local string) bool {
		return !numbered.MatchString(local) || !strings.EqualFold(path.Ext(local), ending)
	})
}

// ownCopy returns the one of namesakes that is known to be an earlier copy of a file, or "".
func (a *adder) ownCopy(namesakes, origins []string, data []byte) string {
	for _, local := range namesakes {
		noted := strings.Fields(string(a.note(local)))
		if slices.ContainsFunc(origins, func(origin string) bool { return slices.Contains(noted, origin) }) {
			return local
		}
	}
	// For a copy with no note, only what it holds can tell.
	if len(namesakes) == 1 && origins != nil && a.note(namesakes[0]) == nil && a.copies[a.inFolder(namesakes[0])] == nil {
		if keepsMostLines(existing(a.out, a.inFolder(namesakes[0])), data) {
			return namesakes[0]
		}
	}
	return ""
}

// keepsMostLines reports whether more than half of the lines of old, blank ones apart, are in data too.
func keepsMostLines(old, data []byte) bool {
	lines := map[string]bool{}
	for line := range bytes.Lines(data) {
		lines[string(bytes.TrimSpace(line))] = true
	}
	kept, all := 0, 0
	for line := range bytes.Lines(old) {
		if line = bytes.TrimSpace(line); len(line) > 0 {
			if all++; lines[string(line)] {
				kept++
			}
		}
	}
	return 2*kept > all
}
