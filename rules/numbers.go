package rules

import (
	"overcrit/rules/internal/dice"
	"overcrit/rules/internal/exact"
)

// Exact numbers, dice and their faces.
type (
	Decimal = exact.Decimal
	Dice    = dice.Dice
	Range   = dice.Range
)

// One is the Decimal 1.
const One = exact.One

// ParseDecimal reads digits with an optional sign and up to four decimal places.
func ParseDecimal(text string) (Decimal, error) { return exact.Parse(text) }

// Figure writes n with a true minus sign.
func Figure(n int) string { return exact.Figure(n) }

// Signed writes n as a modifier: +0, +2, −1.
func Signed(n int) string { return exact.Signed(n) }
