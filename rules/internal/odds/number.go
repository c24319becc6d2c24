// Package odds works out what the rules imply, by counting outcomes.
package odds

import (
	"encoding/json"
	"math/big"

	"overcrit/rules/internal/exact"
)

// A Chance is an exact probability. In JSON it is a number from 0 to 1.
type Chance struct{ value *big.Rat }

// Float returns the nearest float64.
func (c Chance) Float() float64 { return float(c.value) }

// String writes a percentage, to two decimal places at most.
func (c Chance) String() string { return exact.Percent(c.value) }

// MarshalJSON writes the nearest float64.
func (c Chance) MarshalJSON() ([]byte, error) { return json.Marshal(c.Float()) }

// A Mean is an exact average. The zero Mean is the wait for what never happens, and is null in JSON.
type Mean struct{ value *big.Rat }

// Never reports whether what is waited for cannot happen.
func (m Mean) Never() bool { return m.value == nil }

// Float returns the nearest float64, or 0 for never.
func (m Mean) Float() float64 {
	if m.Never() {
		return 0
	}
	return float(m.value)
}

// String writes two decimal places, or "never". It does not round anything to nothing.
func (m Mean) String() string {
	if m.Never() {
		return "never"
	}
	if text := m.value.FloatString(2); text != "0.00" || m.value.Sign() == 0 {
		return text
	}
	return "<0.01"
}

// MarshalJSON writes the nearest float64, or null.
func (m Mean) MarshalJSON() ([]byte, error) {
	if m.Never() {
		return []byte("null"), nil
	}
	return json.Marshal(m.Float())
}

func float(r *big.Rat) float64 {
	f, _ := r.Float64()
	return f
}

func whole(n int) *big.Int { return big.NewInt(int64(n)) }

func ratio(ways, of int) *big.Rat { return big.NewRat(int64(ways), int64(of)) }

func times(a, b *big.Rat) *big.Rat { return new(big.Rat).Mul(a, b) }

func not(chance *big.Rat) *big.Rat { return new(big.Rat).Sub(ratio(1, 1), chance) }

func raised(n, power int) *big.Int { return new(big.Int).Exp(whole(n), whole(power), nil) }

// inARow returns the chance that something with so many ways happens n times running.
func inARow(ways, of, n int) *big.Rat { return new(big.Rat).SetFrac(raised(ways, n), raised(of, n)) }
