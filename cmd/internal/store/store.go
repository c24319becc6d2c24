// Package store is the only writer to disk. It finds a campaign, writes a job's files together, and keeps
// whatever of a person's they replace, so that it can be brought back.
//
// A kill at any moment loses nothing, because of the order of three steps. Each new file is first written
// in full beside its place. Then the history gets a copy of all that is to be replaced. Only then is each
// new file renamed into place, and only if the old one is still what the job saw.
package store

import (
	"slices"

	"overcrit/rules"
	"overcrit/sheets/kit"
)

// A Store writes for one campaign.
type Store struct {
	// Dir is the campaign's folder. Outside a campaign it is "", and the history is in the working folder.
	Dir string
	// JoinSteps makes one step of the history from a run of like commands in quick succession, as when a form saves while someone types.
	JoinSteps bool
	// Confined refuses any file that is outside Dir, or that a link takes outside.
	Confined bool

	// beforeWrite, if set, is called before each change to the disk, so that a test can stop there.
	beforeWrite func()
	// mostSteps, if set, takes the place of MostSteps, so that a test can fill the history quickly.
	mostSteps int
}

// A Receipt is what a job's caller should tell the user.
type Receipt struct {
	// Step is the job's number in the history, for [Store.UndoStep]. It is 0 if the job needed no step.
	Step    int
	Backups []Backup
	// Skipped are documents that someone saved while the job ran, and so were not replaced.
	Skipped []string
}

// A Backup is a person's file that was replaced or deleted, and its copy in the history.
type Backup struct {
	Path string `json:"path"`
	Copy string `json:"copy"`
}

// Do runs a job, and then writes all its files. If the job fails, or someone has meanwhile changed one
// of its sources, nothing is written. command names it in the history.
func (s Store) Do(command string, job func(kit.Output) error) (Receipt, error) {
	return s.do(stepFile{Command: command}, job)
}

// Putting returns a job that only puts some files.
func Putting(files ...kit.File) func(kit.Output) error {
	return func(out kit.Output) error {
		for _, file := range files {
			if err := out.Put(file); err != nil {
				return err
			}
		}
		return nil
	}
}

func (s Store) do(step stepFile, job func(kit.Output) error) (Receipt, error) {
	b := &batch{FS: rules.Disk(), store: s, step: step}
	defer b.discard()
	if err := job(b); err != nil {
		return Receipt{}, err
	}
	defer s.hideFromGit()
	return b.commit()
}

func (s Store) aboutToWrite() {
	if s.beforeWrite != nil {
		s.beforeWrite()
	}
}

// Amend returns a build's results with the skipped documents marked as kept.
func (r Receipt) Amend(results []kit.Result) []kit.Result {
	for i := range results {
		if slices.Contains(r.Skipped, results[i].Path) {
			results[i].State, results[i].ChangedPages = kit.Kept, []int{}
		}
	}
	return results
}
