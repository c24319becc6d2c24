package rules

import (
	"errors"
	"slices"
)

// ProblemsOf returns errors as one list, without repeats. An error that is not Problems has no place.
func ProblemsOf(errs ...error) Problems {
	var all Problems
	for _, err := range errs {
		if problems, ok := errors.AsType[Problems](err); ok {
			all = append(all, problems...)
		} else if err != nil {
			all = append(all, Problem{Message: err.Error()})
		}
	}
	seen := map[Problem]bool{}
	return slices.DeleteFunc(all, func(p Problem) bool {
		repeated := seen[p]
		seen[p] = true
		return repeated
	})
}

// Join is ProblemsOf as an error, which is nil if there are none.
func Join(errs ...error) error {
	if problems := ProblemsOf(errs...); problems != nil {
		return problems
	}
	return nil
}
