package exact

import (
	"errors"
	"math"
	"math/big"
	"testing"
)

func TestDecimalsAreReadExactlyOrRefused(t *testing.T) {
	for typed, want := range map[string]Decimal{"18": 180000, " 18.0 ": 180000, "+.5": 5000, "−0.0625": -625, "007.": 70000, "1.500000": 15000} {
		if got, err := Parse(typed); got != want || err != nil {
			t.Errorf("Parse(%q) = %v, %v; want %v", typed, got, err, want)
		}
	}
	for typed, want := range map[string]error{
		"": ErrNotNumber, ".": ErrNotNumber, "1,5": ErrNotNumber, "1.2.3": ErrNotNumber, "--1": ErrNotNumber, "1e3": ErrNotNumber,
		"1 000": ErrNotNumber, "NaN": ErrNotNumber, "0.00001": ErrTooFine, "1000000000": ErrTooLarge,
	} {
		if _, err := Parse(typed); !errors.Is(err, want) {
			t.Errorf("Parse(%q) fails with %v; want %v", typed, err, want)
		}
	}
}

func TestHalvesRoundUp(t *testing.T) {
	for quarters := -40; quarters <= 40; quarters++ {
		d := Decimal(quarters) * One / 4
		if want := int(math.Floor(float64(quarters)/4 + 0.5)); d.Round() != want {
			t.Errorf("%v rounds to %d; want %d", d, d.Round(), want)
		}
	}
}

func TestAPercentageIsNeverRoundedToCertainty(t *testing.T) {
	for want, chance := range map[string]*big.Rat{
		"0%": new(big.Rat), "<0.01%": big.NewRat(1, 1e6), "10%": big.NewRat(1, 10), "33.33%": big.NewRat(1, 3),
		">99.99%": big.NewRat(999_999, 1e6), "100%": big.NewRat(1, 1),
	} {
		if got := Percent(chance); got != want {
			t.Errorf("Percent(%v) = %s; want %s", chance, got, want)
		}
	}
}

func FuzzDecimal(f *testing.F) {
	for _, seed := range []string{"18.0", "−.5", "+999999999.9999", "100"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, typed string) {
		d, err := Parse(typed)
		if err != nil {
			return
		}
		if again, err := Parse(d.Printed()); again != d || err != nil {
			t.Fatalf("%q is %v, which reads back as %v, %v", typed, d, again, err)
		}
		if want, ok := new(big.Rat).SetString(typed); ok && want.Cmp(big.NewRat(int64(d), int64(One))) != 0 {
			t.Fatalf("%q is %v; want %v", typed, d, want)
		}
	})
}
