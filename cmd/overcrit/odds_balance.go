package main

import (
	"fmt"
	"slices"
	"strings"

	"overcrit/rules"
)

func printBalance(c *rules.Campaign, b rules.Balance) {
	if d := b.D20; d != nil {
		printWrapped("The odds of " + c.D20.Name)
		printWrapped(fmt.Sprintf("Attacks are at %s (--bonus) with a %s weapon, %s (--size). A natural 20 counts as an ordinary hit, and a natural 1 as a miss.",
			rules.Signed(d.Assumed.AttackBonus), d.Assumed.Size, d.Assumed.Die))
		printWrapped(strings.Join(d.Rules, " "))
		for _, table := range slices.Concat(confirmTables(d), []textTable{sizeTable(d)}, typeTables(d, c.D20),
			[]textTable{backswingTable(d), pairTable(d), calledShotTable(d), qualityTable(d), consciousTable(d)}) {
			table.print()
		}
	}
	if b.D20 != nil && b.D100 != nil {
		fmt.Fprint(stdout, "\n\n")
	}
	if b.D100 != nil {
		printTrade(c.D100, b.D100)
	}
}

func printed[T fmt.Stringer](values []T) (texts []string) {
	for _, value := range values {
		texts = append(texts, value.String())
	}
	return texts
}

func confirmTables(d *rules.D20Odds) (tables []textTable) {
	for i, natural := range []string{"20", "1"} {
		results := d.Natural20
		if i > 0 {
			results = d.Natural1
		}
		t := textTable{title: "AFTER A NATURAL " + natural, header: []string{"Fighter level"}, rows: [][]string{{"other classes"}}}
		if d.ByBonus {
			t.header, t.rows = []string{"confirm bonus"}, [][]string{{"0"}}
		}
		for level := 1; level < len(results[0].ByLevel); level++ {
			t.add(rules.Figure(level))
		}
		for _, result := range results {
			t.header = append(t.header, result.Name)
			for level, chance := range result.ByLevel {
				t.rows[level] = append(t.rows[level], chance.String())
			}
		}
		tables = append(tables, t)
	}
	return tables
}

func armourHeader(d *rules.D20Odds, header ...string) []string {
	for _, armour := range d.Armour {
		header = append(header, armour.Name)
	}
	return header
}

func sizeTable(d *rules.D20Odds) textTable {
	t := textTable{title: "MEAN DAMAGE BY SIZE", note: "Of a hit, and then of an attack on each armour.", header: armourHeader(d, "", "die", "a hit")}
	hits := []string{"chance to hit", "", ""}
	for _, armour := range d.Armour {
		hits = append(hits, armour.Hit.String())
	}
	for _, size := range d.Sizes {
		t.add(append([]string{size.Name, size.Die, size.MeanDamage.String()}, printed(size.PerAttack)...)...)
	}
	t.add(hits...)
	return t
}

func typeTables(d *rules.D20Odds, system *rules.D20) []textTable {
	open := textTable{
		title: "MEAN DAMAGE OF AN ATTACK, BY WEAPON TYPE", header: armourHeader(d, ""),
		note: "Extra damage rolls are always allowed; grabs, disarms and Notches count for nothing.",
	}
	if slices.Contains(system.Without, "notches") {
		open.note = "Extra damage rolls are always allowed; grabs and disarms count for nothing."
	}
	shielded := textTable{title: "THE SAME, AGAINST A SHIELD", header: open.header}
	for _, t := range d.Types {
		without, with, rest := []string{t.Name}, []string{t.Name}, t.Against
		for _, armour := range d.Armour {
			if len(rest) == 0 || rest[0].Armour != armour.ID {
				without, with = append(without, "-"), append(with, "-")
				continue
			}
			without, with, rest = append(without, rest[0].MeanDamage.String()), append(with, rest[0].Shielded.String()), rest[1:]
		}
		open.add(without...)
		shielded.add(with...)
	}
	return []textTable{open, shielded}
}

func backswingTable(d *rules.D20Odds) textTable {
	t := textTable{title: "A MISS THAT CAN SWING BACK", header: []string{"you wear", "AC", "it hits you"}}
	for _, armour := range d.Armour {
		if armour.Backswing != nil {
			t.add(armour.Name, rules.Figure(armour.AC), armour.Backswing.String())
		}
	}
	return t
}

func pairTable(d *rules.D20Odds) textTable {
	t := textTable{title: "TWO WEAPONS", note: "The higher die counts, and doubles add.", header: []string{"", "dice", "mean damage of a hit"}}
	for _, pair := range d.Pairs {
		t.add(pair.Sizes[0].Name+" and "+pair.Sizes[1].Name, strings.Join(pair.Dice[:], ", "), pair.MeanDamage.String())
	}
	return t
}

func calledShotTable(d *rules.D20Odds) textTable {
	t := textTable{title: "CALLED SHOTS", header: []string{"chance to hit", "works", "just fails", "backfires"}}
	for _, shot := range d.CalledShots {
		t.add(printed([]rules.Chance{shot.Hit, shot.Works, shot.Fails, shot.Backfires})...)
	}
	return t
}

func qualityTable(d *rules.D20Odds) textTable {
	t := textTable{
		title: "ATTACKS UNTIL A WEAPON BREAKS", header: []string{"Quality", "Notch each attack", "mean attacks"},
		note: fmt.Sprintf("A new %s weapon, never mended, that hits %s of the time: %s against %s armour (--against).",
			d.Assumed.Die, d.Assumed.Hit, rules.Signed(d.Assumed.AttackBonus), d.Assumed.Armour),
	}
	for _, q := range d.Qualities {
		t.add(fmt.Sprintf("%d %s", q.Rating, q.Name), q.Notch.String(), q.AttacksToBreak.String())
	}
	return t
}

func consciousTable(d *rules.D20Odds) textTable {
	t := textTable{title: "STAYING CONSCIOUS FOR A ROUND", note: "Take the Constitution modifier off the Pain first.", header: []string{"Pain"}}
	if len(d.Conscious) == 0 {
		return t
	}
	for pain := range d.Conscious[0].ByPain {
		t.add(rules.Figure(pain))
	}
	for _, die := range d.Conscious {
		t.header = append(t.header, die.Die)
		for pain, chance := range die.ByPain {
			t.rows[pain] = append(t.rows[pain], chance.String())
		}
	}
	return t
}

func printTrade(system *rules.D100, trade *rules.ArmourTrade) {
	english := system.Words().English()
	printWrapped("The odds of " + system.Name)
	setting := "Each character wears a full suit, carries %s besides, and spends nothing on defence."
	if slices.Contains(system.Without, "stance") {
		setting = "Each character wears a full suit, and carries %s besides."
	}
	printWrapped(fmt.Sprintf(setting+` For one attack, use "overcrit odds WHO WHOM".`, english.Weight(trade.Carried)))
	printWrapped(strings.Join(trade.Rules, " "))
	for b, build := range trade.Builds {
		t := textTable{
			title:  fmt.Sprintf("MEAN DAMAGE TAKEN PER ATTACK: %s (%s %d)", strings.ToUpper(build.Name), system.Strength.Name, build.Strength),
			header: []string{"", "AC", english.Unit(), "CP"},
		}
		for i, suit := range trade.Suits {
			t.add(suit.Name, rules.Figure(suit.AC), suit.Weight.String(), rules.Figure(suit.CP[b]))
			for _, foe := range trade.Foes {
				t.rows[i] = append(t.rows[i], foe.MeanDamage[b][i].String())
			}
		}
		for _, foe := range trade.Foes {
			t.header = append(t.header, foe.Name)
		}
		t.print()
	}
}
