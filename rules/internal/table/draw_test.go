package table

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
)

const (
	percentile = "die = 'd100'\nrows = { 01 = 'a', 02-08 = 'a', 09-33 = 'a', 34-90 = 'a', 91-00 = 'a' }"
	bell       = "die = '2d6'\nrows = { 2 = 'a', 3-5 = 'a', 6-8 = 'a', '9+' = 'a' }"
	manyDice   = "die = '30d6'\nrows = { 30-100 = 'a', 101-110 = 'a', '111+' = 'a' }"
)

func mustDeal(t *testing.T, table *Table, draw Draw, count int, seed int64) []int {
	t.Helper()
	cards, err := Deal(table, draw, count, seed)
	if err != nil {
		t.Fatal(err)
	}
	return cards
}

func tally(table *Table, cards []int) []int {
	counts := make([]int, len(table.Rows))
	for _, row := range cards {
		counts[row]++
	}
	return counts
}

func TestAFairDeckGivesEachRowTheFloorOrCeilingOfItsShare(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for seed := range int64(200) {
		text := "die = 'd100'\n"
		for _, faces := range cutUp(random, 1, 100) {
			text += rowLine(faces, "a")
		}
		table := mustRead(t, text)
		// A hundred cards leave nothing to round, so they are the exact table.
		for _, count := range []int{100, 1 + random.IntN(300)} {
			cards := mustDeal(t, table, Fair, count, seed)
			for row, got := range tally(table, cards) {
				faces := table.Rows[row].Faces
				if share := count * (faces.High - faces.Low + 1); got < share/100 || got > (share+99)/100 || len(cards) != count {
					t.Fatalf("seed %d: row %v has %d of %d cards, when %d were asked for", seed, faces, got, len(cards), count)
				}
			}
		}
	}
}

func TestNoRowIsFavouredOverManySeeds(t *testing.T) {
	const seeds, count = 4000, 7
	table, ways := mustRead(t, bell), []float64{1, 9, 16, 10}
	for _, draw := range []Draw{Fair, Random} {
		var all, tops []int
		for seed := range int64(seeds) {
			cards := mustDeal(t, table, draw, count, seed)
			all, tops = append(all, cards...), append(tops, cards[0])
		}
		for _, cards := range [][]int{all, tops} {
			for row, got := range tally(table, cards) {
				chance, n := ways[row]/36, float64(len(cards))
				if math.Abs(float64(got)-n*chance) > 4*math.Sqrt(n*chance*(1-chance)) {
					t.Errorf("%s: row %d has %d of %v cards; want about %.0f", draw, row, got, n, n*chance)
				}
			}
		}
	}
}

func TestEditingWordsDoesNotReshuffle(t *testing.T) {
	before := mustRead(t, bell)
	after := mustRead(t, "title = 'New'\ndie = '2D6'\nrows = { '9+' = 'z', 6-8 = { title = 'y', severity = 3 }, 2 = 'x', 3-5 = 'w' }")
	for _, draw := range []Draw{Fair, Random, Each} {
		if a, b := mustDeal(t, before, draw, 54, 7), mustDeal(t, after, draw, 54, 7); !slices.Equal(a, b) {
			t.Errorf("%s: %v became %v", draw, a, b)
		}
	}
}

// These draws are in GMs' files as seeds, and on their tables as printed cards. They must never be changed.
func TestAStoredSeedDrawsTheSameForGood(t *testing.T) {
	for _, test := range []struct {
		table string
		draw  Draw
		seed  int64
		want  string
	}{
		{percentile, Fair, 1, "323330433333222343333221233134"},
		{percentile, Fair, math.MaxInt64, "303333323143332323334224133223"},
		{percentile, Random, 1, "322231433123223333313233323233"},
		{bell, Fair, 0, "132123022133221233322223121112"},
		{bell, Random, 2024, "221322112122221231311223323312"},
		{manyDice, Fair, 42, "201100201111220202010112001121"},
		{bell, Each, 9, "0123"},
	} {
		cards := mustDeal(t, mustRead(t, test.table), test.draw, 30, test.seed)
		if got := strings.Trim(strings.ReplaceAll(fmt.Sprint(cards), " ", ""), "[]"); got != test.want {
			t.Errorf("%s with seed %d draws %s; want %s", test.draw, test.seed, got, test.want)
		}
	}
}

func TestADeckThatCannotBeDrawnIsRefused(t *testing.T) {
	for _, count := range []int{0, MaxRows + 1} {
		if _, err := Deal(mustRead(t, bell), Fair, count, 1); err == nil {
			t.Errorf("%d cards were dealt", count)
		}
	}
	if _, err := Deal(mustRead(t, "rows.'1+' = 'a'"), Random, 5, 1); err == nil {
		t.Error("a table with no die was rolled on")
	}
}
