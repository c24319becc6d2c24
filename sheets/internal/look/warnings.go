package look

import (
	"cmp"
	"maps"
	"slices"
	"sync"

	"overcrit/rules"
)

// warnings are shared by every copy of a Look.
type warnings struct {
	sync.Mutex
	found map[rules.Problem]bool
}

// Warn notes something doubtful on a page that prints all the same. The zero Place blames no line.
func (l *Look) Warn(at rules.Place, message, hint string) {
	l.warnOf(l.Campaign.ProblemAt(at, message, hint)[0])
}

func (l *Look) warnOf(problem rules.Problem) {
	problem.Warning = true
	l.warnings.Lock()
	defer l.warnings.Unlock()
	if l.warnings.found == nil {
		l.warnings.found = map[rules.Problem]bool{}
	}
	l.warnings.found[problem] = true
}

// Warnings returns what Warn has noted, in an order that does not depend on which document came first.
func (l *Look) Warnings() rules.Problems {
	l.warnings.Lock()
	defer l.warnings.Unlock()
	return slices.SortedFunc(maps.Keys(l.warnings.found), func(a, b rules.Problem) int {
		return cmp.Or(cmp.Compare(a.File, b.File), a.Line-b.Line, cmp.Compare(a.Message, b.Message), cmp.Compare(a.Hint, b.Hint))
	})
}
