package viewers

import (
	"encoding/json"
	"testing"

	"overcrit/sheets/internal/boxes"
	"overcrit/sheets/internal/d100form"
	"overcrit/sheets/internal/sheet/sheettest"
)

// compareOnPage gives the page only what a player would type of each sheet, and returns the boxes that come out differently.
// A blank has room for fewer splits than some sheets, and spreads a large pool over them in its own way.
const compareOnPage = `.flatMap(want => {
	const typed = { ...want, overcrit: made.Values.overcrit };
	addRowsFor(want);
	for (const box of document.querySelectorAll(".filled")) {
		const seen = JSON.parse(want["seen_" + box.closest(".row").querySelector("input").name] || "{}");
		if (seen.Filled?.every(Boolean)) typed[box.name] = "";
	}
	show({ ...character, fields: typed });
	doc.calculateNow();
	return Object.entries({ warning: "", stance_note: "", ...want }).flatMap(([name, value]) => {
		if (/^(seen_|overcrit$)/.test(name) || name.startsWith("split_") && "split_7_offence" in want) return [];
		const box = shown.get(name)[0], got = box.value || box.textContent;
		return got === value ? [] : name + " is " + got + ", not " + value;
	});
})`

func agreeWithEngine(t *testing.T, p phone, _ game) {
	const tweaks, characters = 10, 100
	for seed := range tweaks {
		r, settings := sheettest.Seeded(seed), []string{"", "language = 'de'\n", "weight_unit = 'kg'\n"}[seed%3]
		g := newGame(t, settings+r.Tweak())
		f := d100form.New(g.D100)
		p.run(`localStorage.clear()`)
		p.visit(g.webSheet("random.html", nil))
		var want []boxes.Values
		for range characters {
			c := r.Character(g.D100)
			c.Notes = ""
			want = append(want, f.Fill(c))
		}
		if faults := evaluate[[]string](p.tab, string(must(json.Marshal(want)))+compareOnPage); len(faults) > 0 {
			t.Errorf("seed %d: %q", seed, faults[:min(len(faults), 10)])
		}
	}
}
