// Package columns chooses where a stack of items breaks into columns.
package columns

import "math"

const (
	// slack absorbs rounding, and closeEnough is a difference in height that does not print.
	slack, closeEnough = 1e-6, 0.01
	// headKeeps is how many items after a heading stay with it when its run is loosened.
	headKeeps = 4
	// mostWithHeading is how many times the height given such a pair may be.
	mostWithHeading = 1.75
)

// An Item is the least that can be put in a column.
type Item struct {
	Height float64
	// Gap is above the item inside a column. Lead is above it when it starts one.
	Gap, Lead float64
	// Keep forbids a break after the item.
	Keep bool
	// Cost is the price of starting a column with the item, in squared units of height.
	Cost float64
}

// Height returns how tall items are as one column.
func Height(items []Item) float64 {
	if len(items) == 0 {
		return 0
	}
	height := items[0].Lead - items[0].Gap
	for _, item := range items {
		height += item.Gap + item.Height
	}
	return height
}

// Loosen allows breaks inside every run of kept items that is taller than height.
func Loosen(items []Item, height float64) {
	start := 0
	for i, item := range items {
		if item.Keep && i < len(items)-1 {
			continue
		}
		if Height(items[start:i+1]) > height+slack {
			// Its head stays together if it can, for that is a heading with its first lines.
			head := start
			for head < min(start+headKeeps, i) && Height(items[start:head+2]) <= height {
				head++
			}
			// Nor is a heading parted from one tall thing, if there is room for both.
			if i-start <= headKeeps && item.Height > height/2 && Height(items[start:i+1]) <= mostWithHeading*height {
				head = i
			}
			for j := head; j < i; j++ {
				items[j].Keep = false
			}
		}
		start = i + 1
	}
}

// Fill puts as many items as it can in each of count columns, and returns where each column ends.
func Fill(items []Item, count int, height float64) []int {
	ends := make([]int, count)
	start := 0
	for column := range ends {
		end := start
		var used float64
		for i := start; i < len(items); i++ {
			if i == start {
				used = items[i].Lead - items[i].Gap
			}
			if used += items[i].Gap + items[i].Height; used > height+slack {
				break
			}
			if !items[i].Keep || i == len(items)-1 {
				end = i + 1
			}
		}
		ends[column], start = end, end
	}
	return ends
}

// Shortest returns the least height, up to limit, at which count columns hold all the items.
func Shortest(items []Item, count int, limit float64) float64 {
	low, high := 0.0, limit
	for high-low > closeEnough {
		middle := (low + high) / 2
		if Fill(items, count, middle)[count-1] == len(items) {
			high = middle
		} else {
			low = middle
		}
	}
	return high
}

// Balance returns the column ends that leave count columns nearest to height, at the cheapest breaks.
// Fill must be able to place every item at that height.
func Balance(items []Item, count int, height float64) []int {
	n := len(items)
	// best[c][i] is the least cost of setting items[i:] in the columns from c on.
	best, next := make([][]float64, count+1), make([][]int, count)
	for c := count; c >= 0; c-- {
		best[c] = make([]float64, n+1)
		best[c][n] = float64(count-c) * height * height
		for start := range n {
			best[c][start] = math.Inf(1)
		}
		if c == count {
			continue
		}
		next[c] = make([]int, n+1)
		next[c][n] = n
		for start := range n {
			best[c][start], next[c][start] = cheapestEnd(items, start, height, best[c+1])
		}
	}
	ends := make([]int, count)
	for c, start := 0, 0; c < count; c++ {
		ends[c] = next[c][start]
		start = ends[c]
	}
	return ends
}

// cheapestEnd picks the end of a column that begins at start, given what each end costs later columns.
func cheapestEnd(items []Item, start int, height float64, after []float64) (cost float64, end int) {
	cost, end = math.Inf(1), start
	used := items[start].Lead - items[start].Gap
	for i := start; i < len(items); i++ {
		if used += items[i].Gap + items[i].Height; used > height+slack {
			break
		}
		if items[i].Keep && i < len(items)-1 {
			continue
		}
		// On a tie the earlier column is the fuller one.
		if total := (height-used)*(height-used) + items[start].Cost + after[i+1]; total <= cost+slack {
			cost, end = total, i+1
		}
	}
	return cost, end
}
