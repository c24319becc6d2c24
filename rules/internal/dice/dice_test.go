package dice

import (
	"errors"
	"fmt"
	"maps"
	"math/big"
	"slices"
	"testing"
)

func plain(count, sides, plus int) Dice { return Dice{Count: count, Sides: sides, Plus: plus} }

func TestDiceAreReadAsTyped(t *testing.T) {
	for typed, want := range map[string]Dice{
		"d20": plain(1, 20, 0), "D%": D100, " 2 d 6 ": plain(2, 6, 0), "d10-19": plain(1, 10, -19), "d10 − 19": plain(1, 10, -19),
		"3d6+2": plain(3, 6, 2), "2W6": plain(2, 6, 0), "100d1000": plain(100, 1000, 0),
	} {
		if got, err := Parse(typed); got != want || err != nil {
			t.Errorf("Parse(%q) = %v, %v; want %v", typed, got, err, want)
		}
	}
	for _, typed := range []string{"", "d", "6", "0d6", "d0", "101d6", "d1001", "d6+", "d6+1+d4", "d6+4dF", "60d6+60d8", "d2+d3+d4+d5+d6", "-d6", "d6+-1", "wd6", "d6+1000001", "99999999999999999999d6", "d6-99999999999999999999"} {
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
		all = append(all, totals(plain(d.Count-1, d.Sides, d.Plus+face))...)
	}
	return all
}

func TestOddsEqualACountOfEveryThrow(t *testing.T) {
	roller := NewRoller(1)
	for range 300 {
		d := plain(1+roller.Below(4), 1+roller.Below(8), roller.Below(41)-20)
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

func TestGamesOwnDiceHaveTheirTrueOdds(t *testing.T) {
	for _, c := range []struct {
		typed, printed, formula string
		reach, of               Range
		chance                  string
	}{
		{"d66", "d66", "1d6*10+1d6", Range{11, 66}, Range{11, 26}, "1/3"},
		{"D666", "d666", "1d6*100+1d6*10+1d6", Range{111, 666}, Range{160, 210}, "1/36"},
		{"4df", "4dF", "4dF", Range{-4, 4}, Range{0, 0}, "19/81"},
		{"4dF+1", "4dF + 1", "4dF+1", Range{-3, 5}, Range{5, 5}, "1/81"},
		{"d6+1d8", "d6 + d8", "1d6+1d8", Range{2, 14}, Range{2, 7}, "7/16"},
		{"d6-2d4+1", "d6 − 2d4 + 1", "1d6-2d4+1", Range{-6, 5}, Range{4, 5}, "1/24"},
	} {
		d, err := Parse(c.typed)
		d, _ = AsDigits(d)
		if err != nil || d.String() != c.printed || d.Formula() != c.formula || d.Reach() != c.reach || OddsOf(d).Chance(c.of).String() != c.chance {
			t.Errorf("%s is %s, or %s, reaching %v, with chance %v (%v)", c.typed, d, d.Formula(), d.Reach(), OddsOf(d).Chance(c.of), err)
		}
		rolled, roller := map[int]bool{}, NewRoller(1)
		for range 4000 {
			rolled[roller.Roll(d)] = true
		}
		if got := slices.Sorted(maps.Keys(rolled)); !slices.Equal(got, Totals(d)) {
			t.Errorf("%s rolls %v; want %v", d, got, Totals(d))
		}
	}
}

func TestOddsAreCountedOnce(t *testing.T) {
	first, second := OddsOf(plain(9, 9, 0)), OddsOf(plain(9, 9, 0))
	if &first.below[0] != &second.below[0] {
		t.Error("the odds were counted again")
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
		counts[roller.Roll(plain(1, 6, -3))]++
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
		"≤2": {-Endless, 2}, "< 3": {-Endless, 2}, ">11": {12, Endless}, "+1 to +4": {1, 4}, "12 or higher": {12, Endless},
		"36+": {36, Endless}, "36 or more": {36, Endless}, "2 Or Less": {-Endless, 2}, "-9 to -5": {-9, -5}, "−9–−5": {-9, -5},
	} {
		if got, err := ParseRange(typed, D100); got != want || err != nil {
			t.Errorf("ParseRange(%q) = %v, %v; want %v", typed, got, err, want)
		}
	}
	if got, err := ParseRange("11-00", plain(1, 20, 0)); !errors.Is(err, ErrReversed) {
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
