package d100

import "slices"

// usesStance is false once the GM has dropped the stance. Dexterity then gives neither a pool nor a penalty.
func (s *System) usesStance() bool { return !slices.Contains(s.Without, "stance") }

// HasStun reports whether blows stun.
func HasStun(s *System) bool { return !slices.Contains(s.Without, "stun") }
