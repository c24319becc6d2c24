package rules

import "overcrit/rules/internal/pregen"

// Pregenerate rolls count legal characters of one level, in varied roles and equipped from the
// system's own lists. It fails only if count or level is out of range.
func Pregenerate(s *D100, count, level int, seed int64) ([]*Character, error) {
	return pregen.Party(s, count, level, seed)
}
