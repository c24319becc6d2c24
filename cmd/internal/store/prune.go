package store

import (
	"cmp"
	"os"
)

// The bounds of the history. Past either, the oldest steps go; the newest never does.
const (
	MostSteps = 200
	MostBytes = 500 << 20
)

// A tally counts steps of one kind against the bounds.
type tally struct {
	steps, most int
	bytes       int64
}

// add reports whether one more step is still within them.
func (t *tally) add(bytes int64) bool {
	t.steps, t.bytes = t.steps+1, t.bytes+bytes
	return t.steps == 1 || t.steps <= t.most && t.bytes <= MostBytes
}

// prune drops the steps that are past the bounds. Commands, the undos that stand, and the rest are each counted
// apart, so that undoing pushes out no command, and going to and fro pushes out nothing that can be redone.
func (s Store) prune() {
	sweep(s.historyDir())
	numbers := s.stepNumbers()
	sizes := make([]int64, len(numbers))
	all := tally{most: cmp.Or(s.mostSteps, MostSteps)}
	commands, undos, rest := all, all, all
	fits := true
	for i, number := range numbers {
		sizes[i] = sizeOf(s.stepDir(number))
		fits = all.add(sizes[i])
	}
	if fits { // which spares reading each step
		return
	}
	pastCommands := false
	for i, number := range numbers {
		switch step, _ := s.readStep(number); { // one that cannot be read counts as a command
		case pastCommands:
		case step.canRedo():
			fits = undos.add(sizes[i])
		case step.IsUndo:
			fits = rest.add(sizes[i])
		default:
			fits = commands.add(sizes[i])
			pastCommands = !fits
		}
		if !fits {
			_ = os.RemoveAll(s.stepDir(number)) // the next step tries again
		}
	}
}

func sizeOf(dir string) (size int64) {
	entries, _ := os.ReadDir(dir) // one that cannot be read counts for nothing
	for _, entry := range entries {
		if info, err := entry.Info(); err == nil {
			size += info.Size()
		}
	}
	return size
}
