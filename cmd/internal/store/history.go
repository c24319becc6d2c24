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

	"overcrit/internal/paths"
	"overcrit/rules"
	"overcrit/sheets/kit"
)

// The bounds of the history. Past either, the oldest steps go; the newest never does.
const (
	MostSteps = 200
	MostBytes = 500 << 20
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
	// IsUndo marks a step that took another back. It keeps what it replaced, but is not itself taken back.
	IsUndo bool `json:"is_undo,omitempty"`
	Undone bool `json:"undone,omitempty"`

	number int
}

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

// worthRecording picks the files for a step: all that is a person's, and with a source, all that is new too.
// Outside a campaign, only a loss is worth a history.
func (s Store) worthRecording(files []*staged) []*staged {
	hasSource := slices.ContainsFunc(files, func(f *staged) bool { return f.role == kit.Source })
	if !slices.ContainsFunc(files, func(f *staged) bool { return f.old != nil }) && (!hasSource || s.Dir == "") {
		return nil
	}
	return slices.DeleteFunc(slices.Clone(files), func(f *staged) bool { return f.old == nil && (!hasSource || f.before != "") })
}

// record adds a step for files that are about to be written, and returns the copy of each one replaced.
func (s Store) record(step stepFile, files []*staged) (copies map[string]string, err error) {
	if files = s.worthRecording(files); len(files) == 0 {
		return nil, nil
	}
	step.Format, step.Time = historyFormat, time.Now().UTC().Truncate(time.Second)
	for _, f := range files {
		path := s.fromHome(f.path)
		if !s.holds(f.path) {
			step.Home = s.home()
		}
		step.Files = append(step.Files, entry{filepath.ToSlash(path), f.role, f.before, f.after})
	}
	if joined, ok := s.joinToLast(step); ok {
		return nil, s.writeStep(s.stepDir(joined.number), joined)
	}
	if step.number, err = s.addStep(step, files); err != nil {
		return nil, err
	}
	s.prune()
	copies = map[string]string{}
	for i, f := range files {
		if f.old != nil {
			copies[f.path] = filepath.Join(s.stepDir(step.number), step.copyName(i))
		}
	}
	return copies, nil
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
	carriesOn := slices.EqualFunc(last.Files, next.Files, func(a, b entry) bool { return a.Path == b.Path && a.After == b.Before && b.After != "" })
	if !ok || !carriesOn || last.Command != next.Command || last.Undone || last.IsUndo || next.Time.Sub(last.Time) > joinWithin {
		return next, false
	}
	for i := range last.Files {
		last.Files[i].After = next.Files[i].After
	}
	return last, true
}

// prune drops the steps that are past the bounds.
func (s Store) prune() {
	sweep(s.historyDir())
	var size int64
	for i, number := range s.stepNumbers() {
		entries, _ := os.ReadDir(s.stepDir(number)) // one that cannot be read counts for nothing
		for _, entry := range entries {
			if info, err := entry.Info(); err == nil {
				size += info.Size()
			}
		}
		if i > 0 && (i >= MostSteps || size > MostBytes) {
			_ = os.RemoveAll(s.stepDir(number)) // the next step tries again
		}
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
