package pregen

import (
	"fmt"
	"strings"

	"overcrit/rules/internal/character"
	"overcrit/rules/internal/dice"
	"overcrit/rules/words"
)

// MaxCount is the most characters rolled at once.
const MaxCount = 500

// An Order says which characters to roll. The same order and rules give the same characters.
type Order struct {
	// Class, if set, is that of every character.
	Class        string
	Count, Level int
	Seed         int64
}

// A dealer makes the choices for one party, in any game.
type dealer struct {
	roller dice.Roller
	words  *words.Words
	dealt  map[string][]int // what is left of each pack
	named  map[string]bool
}

// newDealer fails if count or level is out of range.
func newDealer(w *words.Words, order Order) (dealer, error) {
	count, level := order.Count, order.Level
	if count < 1 || count > MaxCount {
		return dealer{}, fmt.Errorf("the count must be from 1 to %d, not %d", MaxCount, count)
	}
	if level < 1 || level > character.MaxLevel {
		return dealer{}, fmt.Errorf("the level must be from 1 to %d, not %d", character.MaxLevel, level)
	}
	return dealer{dice.NewRoller(order.Seed), w, map[string][]int{}, map[string]bool{}}, nil
}

// deal draws from a shuffled pack, so that nothing comes twice until everything has come once.
func deal[T any](d dealer, pack string, cards []T) T {
	left := d.dealt[pack]
	if len(left) == 0 {
		left = d.order(len(cards))
	}
	d.dealt[pack] = left[1:]
	return cards[left[0]]
}

// order returns the numbers below n, shuffled.
func (d dealer) order(n int) []int {
	order := make([]int, n)
	for i := range order {
		order[i] = i
	}
	d.roller.Shuffle(order)
	return order
}

func pick[T any](d dealer, choices []T) T { return choices[d.roller.Below(len(choices))] }

func (d dealer) dealWord(key string) string { return deal(d, key, d.words.Choices(key)) }

// name numbers its names once a campaign's own short lists have no new one to give.
func (d dealer) name() string {
	const tries = 100
	for try := 0; ; try++ {
		name := strings.TrimSpace(d.words.Say("pregen.name", "opening", d.dealWord("pregen.openings"), "ending", d.dealWord("pregen.endings"),
			"root", d.dealWord("pregen.roots"), "tail", d.dealWord("pregen.tails")))
		if try >= tries {
			name = strings.TrimSpace(fmt.Sprint(name, " ", len(d.named)+try-tries+1))
		}
		if name != "" && !d.named[name] {
			d.named[name] = true
			return name
		}
	}
}
