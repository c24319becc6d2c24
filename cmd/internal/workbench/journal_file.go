package workbench

import (
	"encoding/json"
	"slices"
	"time"

	"overcrit/cmd/internal/store"
	"overcrit/sheets/kit"
)

// An editor may save over a file after the workbench has stopped, so the journal's patches are kept with the history.
// A file's go a week after its last, when a return to an older value is more likely meant.
const (
	journalFile  = kit.OwnFolder + "/history/typed.json"
	journalLasts = 7 * 24 * time.Hour
)

// keptPatches are one file's, as the journal's own file has them.
type keptPatches struct {
	Written time.Time
	Patches []patch
}

// openJournal goes on from the last run's. One that cannot be read starts afresh, since the files themselves are whole.
func (c *campaign) openJournal() {
	c.journal = journal{
		patches: map[string][]patch{}, written: map[string]time.Time{}, steps: map[int][]kit.File{}, isKept: true,
	}
	var kept map[string]keptPatches
	_ = json.Unmarshal(c.kept(journalFile), &kept)
	if len(kept) == 0 {
		return
	}
	history := c.store().History()
	for name, file := range kept {
		// A command that has changed the file since has the workbench's version in the history.
		isIt := func(change store.Backup) bool { return change.Path == c.pathOf(name) }
		changedSince := slices.ContainsFunc(history, func(step store.Step) bool {
			return step.Time.After(file.Written) && slices.ContainsFunc(step.Changes, isIt)
		})
		if time.Since(file.Written) < journalLasts && !changedSince {
			c.journal.patches[c.pathOf(name)], c.journal.written[c.pathOf(name)] = file.Patches, file.Written
		}
	}
	c.journal.review(c.texts, true)
}

// isPausing reports whether there has been no edit for a moment, so that keeping the journal would hold up no typing.
func (j *journal) isPausing() bool {
	for _, written := range j.written {
		if time.Since(written) < time.Second {
			return false
		}
	}
	return true
}

// Close keeps what the next run will need.
func (b *Bench) Close() {
	b.mutex.Lock()
	defer b.mutex.Unlock()
	if b.campaign != nil {
		b.keepJournal()
	}
}

func (c *campaign) keepJournal() {
	if c.journal.isKept {
		return
	}
	kept := map[string]keptPatches{}
	for path, patches := range c.journal.patches {
		kept[relative(c.dir, path)] = keptPatches{c.journal.written[path], patches}
	}
	data, _ := json.Marshal(kept) // text and times always encode
	file := kit.File{Path: c.pathOf(journalFile), Role: kit.Bookkeeping, Data: data, Was: c.kept(journalFile)}
	_, _ = c.store().Do(stepPrefix+"note what was typed", store.Putting(file)) // without it, this run still has the journal
	c.journal.isKept = true
}
