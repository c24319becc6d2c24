package workbench

import (
	"fmt"
	"strings"
	"testing"
)

// printed makes a job with some boxes ticked, and returns its report as text.
func (s *served) printed(boxes ...string) string {
	s.Helper()
	fields := map[string]string{}
	for _, box := range boxes {
		fields[box] = "true"
	}
	answer, _ := s.post("print", request{Fields: fields})
	if len(answer.Problems) > 0 {
		s.Fatal(answer.Problems)
	}
	return fmt.Sprint(answer.Report)
}

func TestOnlyWhatChangedObeysTheBoxesAndNamesStalePaper(t *testing.T) {
	s := newCampaign(t).serve()
	s.printed("gm")
	s.edit(wren, `"Wren"`, `"Robin"`)
	s.printed()
	said := s.printed("changed")
	if strings.Contains(said, "up to date") || !strings.Contains(said, "not in this job  [d100 combat party roster, for the GM]") {
		t.Errorf("without the GM's pages: %s", said)
	}
	said = s.printed("changed", "gm", "decks")
	if !strings.Contains(said, "1 × d100 combat party roster") || !strings.Contains(said, "cards of") {
		t.Errorf("with the GM's pages and the decks: %s", said)
	}
	if said = s.printed("changed"); !strings.Contains(said, "up to date") {
		t.Errorf("with all on paper: %s", said)
	}
}

func TestNobodyIsLeftOutWithoutAWord(t *testing.T) {
	s := newCampaign(t)
	s.write("overcrit.toml", "format = 1\nsystems = ['d100']\n")
	s.write("characters/other.toml", s.read("sample-character-d20.toml"))
	if said := s.serve().printed(); !strings.Contains(said, "is a d20 character, and gets no sheet") {
		t.Errorf("the job says %s", said)
	}
	s.write("characters/other.toml", `name = "Odile"`)
	answer, _ := s.post("download", request{Name: "party.pdf"})
	if answer.Download == nil || !strings.Contains(answer.Notice, `"Odile" has a mistake`) {
		t.Errorf("the roster came with %q, %v", answer.Notice, answer.Problems)
	}
}
