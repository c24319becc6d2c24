package dice

import (
	"errors"
	"fmt"
	"math/big"
	"slices"
	"testing"
)

func TestDiceAreReadAsTyped(t *testing.T) {
	for typed, want := range map[string]Dice{
		"d20": {1, 20, 0}, "D%": D100, " 2 d 6 ": {2, 6, 0}, "d10-19": {1, 10, -19}, "d10 − 19": {1, 10, -19},
		"3d6+2": {3, 6, 2}, "100d1000": {100, 1000, 0},
	} {
		if got, err := Parse(typed); got != want || err != nil {
			t.Errorf("Parse(%q) = %v, %v; want %v", typed, got, err, want)
		}
	}
	for _, typed := range []string{"", "d", "6", "0d6", "d0", "101d6", "d1001", "d6+", "d6+d4", "d6+1000001", "99999999999999999999d6", "d6-99999999999999999999"} {
		if got, err := Parse(typed); err == nil {
			t.Errorf("Parse(%q) = %v; want an error", typed, got)
		}
	}
}

// totals lists the total of every way that the dice can fall.
func totals(d Dice) []int {
	if d.Count == 0 {
		return []int{d.Plus}
	}
	var all []int
	for face := 1; face <= d.Sides; face++ {
		all = append(all, totals(Dice{d.Count - 1, d.Sides, d.Plus + face})...)
	}
	return all
}

func TestOddsEqualACountOfEveryThrow(t *testing.T) {
	roller := NewRoller(1)
	for range 300 {
		d := Dice{1 + roller.Below(4), 1 + roller.Below(8), roller.Below(41) - 20}
		r := Range{d.Plus + roller.Below(30) - 5, d.Plus + roller.Below(40)}
		all, want := totals(d), int64(0)
		for _, total := range all {
			if r.Holds(total) {
				want++
			}
		}
		if got := OddsOf(d).Chance(r); got.Cmp(big.NewRat(want, int64(len(all)))) != 0 {
			t.Fatalf("%v in %v has chance %v; want %d/%d", d, r, got, want, len(all))
		}
		if want := (Range{slices.Min(all), slices.Max(all)}); d.Reach() != want {
			t.Fatalf("%v reaches %v; want %v", d, d.Reach(), want)
		}
	}
}

func TestOddsDoNotOverflow(t *testing.T) {
	want := new(big.Int).Exp(big.NewInt(20), big.NewInt(MaxCount), nil)
	if got := OddsOf(Dice{Count: MaxCount, Sides: 20}).Outcomes(); got.Cmp(want) != 0 {
		t.Errorf("100d20 has %v outcomes; want %v", got, want)
	}
}

func TestEveryFaceIsRolledEquallyOften(t *testing.T) {
	const rolls, fiveSigma = 30_000, 323
	counts, roller := map[int]int{}, NewRoller(1)
	for range rolls {
		counts[roller.Roll(Dice{1, 6, -3})]++
	}
	for total := -2; total <= 3; total++ {
		if off := counts[total] - rolls/6; max(off, -off) > fiveSigma {
			t.Errorf("%d came up %d times in %d", total, counts[total], rolls)
		}
	}
}

func TestRangesAreReadAsBooksPrintThem(t *testing.T) {
	for typed, want := range map[string]Range{
		"7": {7, 7}, "1-5": {1, 5}, "01–05": {1, 5}, "1 — 5": {1, 5}, "96-00": {96, 100}, "00": {100, 100}, "0": {0, 0},
		"36+": {36, Endless}, "36 or more": {36, Endless}, "2 Or Less": {-Endless, 2}, "-9 to -5": {-9, -5}, "−9–−5": {-9, -5},
	} {
		if got, err := ParseRange(typed, D100); got != want || err != nil {
			t.Errorf("ParseRange(%q) = %v, %v; want %v", typed, got, err, want)
		}
	}
	if got, err := ParseRange("11-00", Dice{1, 20, 0}); !errors.Is(err, ErrReversed) {
		t.Errorf("00 on a d20 gave %v, %v; want it to be 0", got, err)
	}
	for _, typed := range []string{"", "-", "1-", "1-2-3", "1,2", "one", "1.5", "99999999999"} {
		if got, err := ParseRange(typed, D100); err == nil {
			t.Errorf("ParseRange(%q) = %v; want an error", typed, got)
		}
	}
}

func checkReadBack(t *testing.T, r Range, on Dice) {
	t.Helper()
	for _, text := range []string{r.Printed(on), r.Typed(on)} {
		if got, err := ParseRange(text, on); got != r || err != nil {
			t.Fatalf("%v on %v is written %q, which reads as %v, %v", r, on, text, got, err)
		}
	}
}

func TestEveryRangeReadsBackAsItIsPrinted(t *testing.T) {
	for _, on := range []Dice{{}, D100} {
		for low := -12; low <= 102; low++ {
			checkReadBack(t, Range{low, Endless}, on)
			checkReadBack(t, Range{-Endless, low}, on)
			for high := low; high <= 102; high++ {
				checkReadBack(t, Range{low, high}, on)
			}
			if _, err := ParseRange(fmt.Sprintf("%d to %d", low+1, low), on); !errors.Is(err, ErrReversed) {
				t.Fatalf("%d to %d is not reported as reversed", low+1, low)
			}
		}
	}
}

func FuzzDice(f *testing.F) {
	for _, seed := range []string{"d%", "2d6+1", "d10 − 19", "100d1000"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, typed string) {
		d, err := Parse(typed)
		if err != nil {
			return
		}
		if again, err := Parse(d.String()); again != d || err != nil || !d.Reach().Holds(NewRoller(1).Roll(d)) {
			t.Fatalf("%q is %v, which reads back as %v, %v", typed, d, again, err)
		}
	})
}

func FuzzRange(f *testing.F) {
	for _, seed := range []string{"96-00", "01–05", "-9 to -5", "36+", "2 or less"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, typed string) {
		for _, on := range []Dice{{}, D100} {
			if r, err := ParseRange(typed, on); err == nil || errors.Is(err, ErrReversed) {
				checkReadBack(t, r, on)
			}
		}
	})
}
