package store

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"time"

	"github.com/rogpeppe/go-internal/robustio"

	"overcrit/rules"
	"overcrit/rules/paths"
	"overcrit/sheets/kit"
)

const (
	historyFormat = 1
	stepName      = "step.json"
	// joinWithin is how long a step stays open to the next like it, with JoinSteps.
	joinWithin = time.Minute
)

// A stepFile describes one command. It is in a numbered folder, with a copy of each file that the command replaced.
type stepFile struct {
	Format  int       `json:"format"`
	Command string    `json:"command"`
	Time    time.Time `json:"time"`
	// Home is the campaign's folder, if a path leads out of it. Such a path means nothing once the folder has been passed on.
	Home  string  `json:"home,omitempty"`
	Files []entry `json:"files"`
	// IsUndo marks a step that took another back: an undo of a command, or a redo of an undo. Of is that other's
	// number, which the first histories lack.
	IsUndo bool `json:"is_undo,omitempty"`
	IsRedo bool `json:"is_redo,omitempty"`
	Of     int  `json:"of,omitempty"`
	// Undone marks a step that has been taken back.
	Undone bool `json:"undone,omitempty"`

	number int
}

// canRedo reports whether a step is an undo that still stands.
func (f stepFile) canRedo() bool { return f.IsUndo && !f.IsRedo && !f.Undone && f.Of > 0 }

type entry struct {
	// Path is from the campaign's folder, with slashes, or else absolute.
	Path   string   `json:"path"`
	Role   kit.Role `json:"role"`
	Before digest   `json:"before"`
	After  digest   `json:"after"`
}

func (s Store) historyDir() string { return filepath.Join(s.Dir, kit.OwnFolder, "history") }

func (s Store) stepDir(number int) string { return filepath.Join(s.historyDir(), strconv.Itoa(number)) }

// copyName is worked out, not stored, so that a history from elsewhere cannot name another file.
func (f stepFile) copyName(i int) string {
	return fmt.Sprintf("%d-%s", i+1, filepath.Base(filepath.FromSlash(f.Files[i].Path)))
}

func (s Store) copyPath(step stepFile, i int) string {
	return filepath.Join(s.stepDir(step.number), step.copyName(i))
}

// stepNumbers lists the steps, newest first.
func (s Store) stepNumbers() (numbers []int) {
	entries, _ := os.ReadDir(s.historyDir()) // with no folder there is no history
	for _, entry := range entries {
		if number, err := strconv.Atoi(entry.Name()); err == nil && entry.IsDir() {
			numbers = append(numbers, number)
		}
	}
	slices.Sort(numbers)
	slices.Reverse(numbers)
	return numbers
}

func (s Store) readStep(number int) (step stepFile, ok bool) {
	data, err := os.ReadFile(filepath.Join(s.stepDir(number), stepName))
	step.number = number
	return step, err == nil && json.Unmarshal(data, &step) == nil && step.Format == historyFormat
}

func (s Store) writeStep(dir string, step stepFile) error {
	data, _ := json.MarshalIndent(step, "", " ") // text, numbers and a time always encode
	temporary := temporaryIn(dir)
	s.aboutToWrite()
	if err := create(temporary, data, nil, true); err != nil {
		return err
	}
	s.aboutToWrite()
	return robustio.Rename(temporary, filepath.Join(dir, stepName))
}

// worthRecording picks the files for a step. One that changes a source has them all, but for documents that it only
// builds again; any other has only what is a person's. Outside a campaign, only a loss is worth a history.
// An undo has every file, so that it can be taken back whole.
func (s Store) worthRecording(step stepFile, files []*staged) []*staged {
	if step.IsUndo {
		return files
	}
	hasSource := slices.ContainsFunc(files, func(f *staged) bool { return f.role == kit.Source })
	hasLoss := slices.ContainsFunc(files, func(f *staged) bool { return f.personal })
	if !hasLoss && (!hasSource || s.Dir == "") {
		return nil
	}
	return slices.DeleteFunc(slices.Clone(files), func(f *staged) bool {
		rebuilt := f.role == kit.Made && f.before != ""
		return !f.personal && (!hasSource || rebuilt)
	})
}

// record adds a step for files that are about to be written. It returns the step's number, or 0 if they need none,
// and the copy of each person's file that is replaced.
func (s Store) record(step stepFile, files []*staged) (number int, copies map[string]string, err error) {
	if files = s.worthRecording(step, files); len(files) == 0 {
		return 0, nil, nil
	}
	step.Format, step.Time = historyFormat, time.Now().UTC().Truncate(time.Second)
	for _, f := range files {
		if !s.holds(f.path) {
			step.Home = s.home()
		}
		step.Files = append(step.Files, entry{filepath.ToSlash(s.fromHome(f.path)), f.role, f.before, f.after})
	}
	if joined, ok := s.joinToLast(step); ok {
		return joined.number, nil, s.writeStep(s.stepDir(joined.number), joined)
	}
	if step.number, err = s.addStep(step, files); err != nil {
		return 0, nil, err
	}
	s.prune()
	copies = map[string]string{}
	for i, f := range files {
		if f.personal {
			copies[f.path] = s.copyPath(step, i)
		}
	}
	return step.number, copies, nil
}

// addStep fills a folder under a temporary name, so that a numbered one is always whole.
func (s Store) addStep(step stepFile, files []*staged) (number int, err error) {
	dir := temporaryIn(s.historyDir())
	if err := os.MkdirAll(dir, 0o777); err != nil {
		return 0, err
	}
	defer os.RemoveAll(dir)
	for i, f := range files {
		if f.old == nil {
			continue
		}
		s.aboutToWrite()
		like, _ := os.Stat(f.target) // nil if it has just gone
		if err := create(filepath.Join(dir, step.copyName(i)), f.old, like, true); err != nil {
			return 0, err
		}
	}
	if err := s.writeStep(dir, step); err != nil {
		return 0, err
	}
	const tries = 5 // another run may take the number first
	for range tries {
		s.aboutToWrite()
		number = 1 + append(s.stepNumbers(), 0)[0]
		if err = robustio.Rename(dir, s.stepDir(number)); err == nil {
			break
		}
	}
	return number, err
}

// joinToLast returns the last step, extended by next, if next only carries on from it.
func (s Store) joinToLast(next stepFile) (stepFile, bool) {
	numbers := s.stepNumbers()
	if !s.JoinSteps || len(numbers) == 0 {
		return next, false
	}
	last, ok := s.readStep(numbers[0])
	carriesOn := slices.EqualFunc(last.Files, next.Files, func(a, b entry) bool {
		return a.Path == b.Path && a.After == b.Before && b.After != ""
	})
	stillOpen := !last.Undone && !last.IsUndo && next.Time.Sub(last.Time) <= joinWithin
	if !ok || !carriesOn || !stillOpen || last.Command != next.Command {
		return next, false
	}
	for i := range last.Files {
		last.Files[i].After = next.Files[i].After
	}
	return last, true
}

// hideFromGit keeps the history out of a repository that holds the campaign. It has the GM's secrets,
// and two people's steps would have the same numbers.
func (s Store) hideFromGit() {
	if _, err := os.Stat(s.historyDir()); err == nil && s.holds(s.historyDir()) {
		_ = create(filepath.Join(s.historyDir(), ".gitignore"), []byte("*\n"), nil, false) // it fails once that is there
	}
}

func (s Store) home() string {
	home, _ := filepath.Abs(s.Dir) // fails only with no working folder, where nothing can be written
	return home
}

// fromHome returns a path from the campaign's folder, so that the history moves with it. One that leads outside is absolute.
func (s Store) fromHome(path string) string {
	if local, under := paths.From(s.Dir, path); under {
		return local
	}
	path, _ = filepath.Abs(path)
	return path
}

// holds reports whether a path is in the campaign's folder, and no link takes it outside.
func (s Store) holds(path string) bool { return paths.Inside(rules.Disk(), s.home(), s.fromHome(path)) }
