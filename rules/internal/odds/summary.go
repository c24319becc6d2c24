package odds

import "overcrit/rules/internal/d100"

// Summarise works out an attack in the fighters' own stances only.
func Summarise(s *d100.System, a d100.Attack) Summary {
	return summariser(s, tallyBlows(s, a, s.Locations...), a.Defender.HP)(a)
}
