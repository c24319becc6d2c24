package exact

import (
	"math/big"
	"strconv"
	"strings"
)

// Figure writes n with a true minus sign.
func Figure(n int) string { return strings.Replace(strconv.Itoa(n), "-", "−", 1) }

// Signed writes n as a modifier: +0, +2, −1.
func Signed(n int) string {
	if n < 0 {
		return Figure(n)
	}
	return "+" + Figure(n)
}

// Term writes n as the next part of a sum: " + 2", " − 1".
func Term(n int) string {
	if n < 0 {
		return " − " + Figure(-n)
	}
	return " + " + Figure(n)
}

// Percent writes a chance to two decimal places at most, and never rounds one to 0% or 100%.
func Percent(chance *big.Rat) string {
	hundredths := new(big.Rat).Mul(chance, big.NewRat(100, 1))
	text := strings.TrimSuffix(strings.TrimRight(hundredths.FloatString(2), "0"), ".")
	switch {
	case text == "0" && chance.Sign() > 0:
		return "<0.01%"
	case text == "100" && !hundredths.IsInt():
		return ">99.99%"
	}
	return text + "%"
}
