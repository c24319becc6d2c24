package sheets_test

import (
	"strings"
	"testing"

	"overcrit/layout"
	"overcrit/layout/layouttest"
	"overcrit/rules"
	"overcrit/sheets"
)

func TestSlipRepeatsWhenShortAndFlowsWhenLong(t *testing.T) {
	c, _ := rules.Load("")
	press, _ := sheets.New(c)
	for count, copies := range map[int]int{1: 4, 40: 2, 400: 1} {
		var changes rules.Changes
		for range count {
			changes.Rules = append(changes.Rules, rules.Change{System: "d100", Subject: "Pike", Note: "removed"})
		}
		doc, err := press.Slip(changes)
		if err != nil {
			t.Fatal(err)
		}
		if got := strings.Count(layouttest.Text(doc.Pages...), "Pike: removed"); got != count*copies {
			t.Errorf("%d changes were printed %d times in all", count, got)
		}
		for _, page := range doc.Pages {
			if err := layouttest.Check(page, 6.35*layout.MM); err != nil {
				t.Error(err)
			}
		}
	}
}
