package rules

import "overcrit/rules/internal/emblem"

// Emblems returns the names of the built-in drawings, any of which may be the art of a row, a table or a section.
func Emblems() []string { return emblem.Names() }
