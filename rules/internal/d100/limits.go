package d100

// The largest modifier of a weapon, and the largest offence or defence.
const (
	MaxModifier = maxModifier
	MaxStance   = maxScore * maxPercent
)
