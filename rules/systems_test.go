package rules_test

import (
	"testing"

	"overcrit/rules"
)

func TestAFighterWithNoHitsStatedMakesOneRoll(t *testing.T) {
	c, _ := rules.Load("")
	orc, _ := c.Fighter("orc")
	orc.CP = 0
	attack := rules.Attack{Attacker: rules.Fighter{CR: 40}, Defender: orc}
	if outcome, err := c.D100.Resolve(attack, rules.Rolls{Attack: []int{40}}); err != nil || !outcome.Hit || len(outcome.Rolls) != 1 {
		t.Errorf("got %+v, %v", outcome, err)
	}
	if got := rules.OddsOfAttack(c.D100, attack).Hit.String(); got != "40%" {
		t.Errorf("it hits %s of the time", got)
	}
}
