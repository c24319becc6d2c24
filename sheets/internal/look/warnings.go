package look

import (
	"cmp"
	"slices"
	"sync"

	"overcrit/rules"
)

// warnings are shared by every copy of a Look.
type warnings struct {
	sync.Mutex
	found rules.Problems
}

// Warn notes something doubtful on a page that prints all the same. The zero Place blames no line.
func (l *Look) Warn(at rules.Place, message, hint string) {
	problem := l.Campaign.ProblemAt(at, message, hint)[0]
	problem.Warning = true
	l.warnings.Lock()
	defer l.warnings.Unlock()
	if !slices.Contains(l.warnings.found, problem) {
		l.warnings.found = append(l.warnings.found, problem)
	}
}

// Warnings returns what Warn has noted, in an order that does not depend on which document came first.
func (l *Look) Warnings() rules.Problems {
	l.warnings.Lock()
	defer l.warnings.Unlock()
	return slices.SortedFunc(slices.Values(l.warnings.found), func(a, b rules.Problem) int {
		return cmp.Or(cmp.Compare(a.File, b.File), a.Line-b.Line, cmp.Compare(a.Message, b.Message))
	})
}
