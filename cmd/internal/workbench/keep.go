package workbench

import (
	"bytes"
	"errors"
	"maps"
	"slices"
	"time"

	"overcrit/cmd/internal/store"
	"overcrit/rules"
	"overcrit/sheets/kit"
)

// A journal is what the workbench has written lately. An editor that had a file open may save an older copy over it,
// and the history does not have what was then replaced, so it is from here that that is offered back.
type journal struct {
	// patches are by file, the oldest first.
	patches map[string][]patch
	// replaced has each file that has lost some of them, as it would be with them.
	replaced map[string]string
	// written is when each file last got a patch, and isKept is set while the journal's own file has them all.
	written map[string]time.Time
	isKept  bool
	// steps are the latest saves of this run, by their numbers, and last is the number of the newest.
	steps map[int][]kit.File
	last  int
}

// An overwrite is a file in which something else has saved over the GM's changes.
type overwrite struct {
	File string `json:"file"`
	// Yours are the lines that are gone, and Theirs those that are there instead.
	Yours  []string `json:"yours"`
	Theirs []string `json:"theirs"`
}

// note records a save, given the campaign's texts before and after it.
func (j *journal) note(before, after []rules.File) {
	const mostPatches, mostSteps = 5000, 200 // about one of each for a keystroke
	var step []kit.File
	files := map[string]kit.File{}
	for _, file := range before {
		files[file.Name] = kit.File{Path: file.Name, Was: file.Data}
	}
	for _, file := range after {
		files[file.Name] = kit.File{Path: file.Name, Was: files[file.Name].Was, Data: file.Data}
	}
	for path, file := range files {
		if bytes.Equal(file.Was, file.Data) {
			continue
		}
		if step = append(step, file); file.Was == nil || file.Data == nil {
			delete(j.patches, path) // they were for another file of that name
			j.isKept = false
			continue
		}
		all := append(j.patches[path], patchesOf(plainText(file.Was), plainText(file.Data))...)
		j.patches[path], j.written[path], j.isKept = all[max(0, len(all)-mostPatches):], time.Now(), false
	}
	if step != nil {
		j.last++
		j.steps[j.last] = step
		delete(j.steps, j.last-mostSteps)
	}
}

// review finds the files that have lost what was written in them. Unless all, it looks only at those that had.
func (j *journal) review(texts []rules.File, all bool) {
	replaced := map[string]string{}
	for _, file := range texts {
		if _, had := j.replaced[file.Name]; j.patches[file.Name] != nil && (all || had) {
			theirs := plainText(file.Data)
			if ours := replay(j.patches[file.Name], theirs); ours != theirs {
				replaced[file.Name] = ours
			}
		}
	}
	j.replaced = replaced
}

func (c *campaign) overwrites() (all []overwrite) {
	for _, path := range slices.Sorted(maps.Keys(c.journal.replaced)) {
		file, _ := c.text(path)
		ours, theirs := c.journal.replaced[path], plainText(file.Data)
		all = append(all, overwrite{relative(c.dir, path), linesOnlyIn(ours, theirs), linesOnlyIn(theirs, ours)})
	}
	return all
}

// restore puts back what was saved over in a file if the GM is sure, and otherwise forgets it.
func (b *Bench) restore(req *request) error {
	path := b.pathOf(req.Name)
	text, replaced := b.journal.replaced[path]
	if !replaced {
		return nil
	}
	if !req.Sure {
		delete(b.journal.patches, path)
		delete(b.journal.replaced, path)
		b.journal.isKept = false
		b.renew()
		return nil
	}
	err := b.saveText("put back your changes to "+req.Name, false, path, text)
	if err == nil {
		req.done("Your changes are back in %s.", req.Name)
	}
	return err
}

// takeBack reverses one save that is no longer the latest, and leaves what has been done since.
func (c *campaign) takeBack(step int) error {
	tooLate := errors.New("that has been changed again since, so it cannot be undone alone: use Undo at the top, a step at a time")
	var files []kit.File
	for _, saved := range c.journal.steps[step] {
		now, _ := store.ReadLimited(saved.Path, mostUpload) // nil if it has been removed
		// A linked file may only have been linked or unlinked, and was in the folder all along.
		if bytes.Equal(now, saved.Was) || saved.Was == nil && rules.CanLink(saved.Path) {
			continue
		}
		back := kit.File{Path: saved.Path, Data: saved.Was, Was: now}
		if !bytes.Equal(now, saved.Data) {
			text, ok := patchOf(plainText(saved.Data), plainText(saved.Was)).apply(plainText(now))
			if !ok || saved.Was == nil || saved.Data == nil {
				return tooLate
			}
			back.Data = encodedLike(now, text)
		}
		files = append(files, back)
	}
	if files == nil {
		return tooLate
	}
	delete(c.journal.steps, step)
	return c.write("take back an earlier step", false, store.Putting(files...))
}
