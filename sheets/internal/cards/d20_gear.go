package cards

import (
	"errors"
	"fmt"
	"slices"
	"strconv"

	"overcrit/layout"
	"overcrit/rules"
	"overcrit/sheets/internal/look"
)

// Gear sets a sheet of blank weapon and armour cards for the d20 rules, and counts them. They are of the options'
// card size, or poker cards if that leaves no room to write.
func Gear(l *look.Look, options rules.Deck) (*layout.Document, int, error) {
	if l.Campaign.D20 == nil {
		return nil, 0, errors.New("gear cards need the d20 rules")
	}
	s := newStock(l, options)
	weapon, armour, overflow := gearCards(s)
	if overflow != nil {
		options.Width, options.Height = pokerWidth, pokerHeight
		s = newStock(l, options)
		weapon, armour, overflow = gearCards(s)
	}
	if overflow != nil {
		return nil, 0, l.Campaign.ProblemAt(options.At, fmt.Sprintf("the d20 rules do not fit on a gear card: they are %v", overflow),
			`list fewer sizes, types or armours, or set size = "tarot" under [cards]`)
	}
	run, err := newPrintRun(s, options)
	if err != nil {
		return nil, 0, err
	}
	run.title, run.system = l.Words.Say("gear.title"), "d20"
	// A party carries about two weapons for each suit of armour.
	count := max(2, len(run.grid.Fronts))
	for i := range count {
		if i < count-max(1, count/3) {
			run.cards = append(run.cards, weapon)
		} else {
			run.cards = append(run.cards, armour)
		}
	}
	doc, err := run.document()
	return doc, count, err
}

func gearCards(s stock) (weapon, armour card, overflow *layout.Overflow) {
	if weapon, overflow = s.gearCard(s.Words.Say("gear.weapon"), s.weaponForm(s.Campaign.D20)); overflow == nil {
		armour, overflow = s.gearCard(s.Words.Say("gear.armour"), s.armourForm(s.Campaign.D20))
	}
	return weapon, armour, overflow
}

// gearCard sets a form under lines to write on, which take up whatever room it leaves.
func (s stock) gearCard(title string, form []layout.Block) (card, *layout.Overflow) {
	pitch := 6.5 * layout.MM * max(1, s.scale)
	set, err := layout.Fit(layout.Size{W: s.body.W, H: s.body.H - pitch - 2*s.scale}, floorSize, max(floorSize, 8.6*s.scale), form...)
	if overflow, ok := errors.AsType[*layout.Overflow](err); ok {
		return card{}, overflow
	}
	face, room := s.blank(title, 0), s.body.H-set.H-2*s.scale
	lines := max(1, int(room/pitch))
	for i := range lines {
		y := s.body.Y + float64(i+1)*room/float64(lines) - 4*s.scale
		face.Draw(layout.Shape{Path: layout.LinePath(s.body.X, y, s.body.X+s.body.W, y), Stroke: s.Hairline, Weight: 0.5})
		if prompts := []string{s.Words.Say("gear.name"), s.Words.Say("gear.looks_like")}; i < len(prompts) {
			size := floorSize * max(1, s.scale)
			face.Label(s.Bold.In(s.Accent).Text(prompts[i]), layout.Rect{X: s.body.X, Y: y - 1.3*size, W: s.body.W, H: 1.2 * size}, size, layout.Left)
		}
	}
	face.Place(set, s.body.X, s.body.Y+room)
	s.smallPrint(face, s.FooterStyle().Text(s.Campaign.SystemName("d20")), systemPart, layout.Left)
	return card{shared(face), s.back("dice", title, "d20"), title}, nil
}

func (s stock) weaponForm(d20 *rules.D20) []layout.Block {
	var oneHanded, twoHanded, types, qualities []layout.Text
	highestRoll := 0
	for _, size := range d20.Sizes {
		if label := s.detailed(s.Body, size.Name, s.Words.Dice(size.Die)); size.TwoHanded {
			twoHanded = append(twoHanded, label)
		} else {
			oneHanded = append(oneHanded, label)
		}
		highestRoll = max(highestRoll, size.Die.Reach().High)
	}
	for _, name := range d20.TypeNames {
		types = append(types, s.Body.Text(name))
	}
	for _, quality := range d20.Qualities {
		qualities = append(qualities, s.Body.Text(strconv.Itoa(quality.Rating)))
	}
	qualityRule, notchesRule := "gear.quality_rule", "gear.notches_rule"
	if d20.UnderIncludesEqual {
		qualityRule, notchesRule = "gear.quality_rule_or_equal", "gear.notches_rule_or_equal"
	}
	form := s.pick(nil, s.Words.Say("gear.size"), s.Words.Say("gear.one_hand"), oneHanded)
	form = s.pick(form, s.Words.Say("gear.size"), s.Words.Say("gear.two_hands"), twoHanded)
	form = s.pick(form, s.Words.Say("gear.type"), "", types)
	if slices.Contains(d20.Without, "notches") {
		return form
	}
	form = s.pick(form, s.Words.Say("gear.quality"), s.Words.Say(qualityRule), qualities)
	return s.section(form, s.Words.Say("gear.notches"), s.Words.Say(notchesRule), s.boxes(min(highestRoll, mostNotches)))
}

func (s stock) armourForm(d20 *rules.D20) []layout.Block {
	var weights []layout.Text
	var best, worst int
	labelled := func(name, figures string) layout.Text {
		if d20.Fields.Replaces("ac") != "" {
			return s.Body.Text(name) // the figures may no longer hold
		}
		return s.detailed(s.Body, name, figures)
	}
	for i, armour := range d20.Armour {
		weights = append(weights, labelled(armour.Name, s.Words.Say("gear.ac", "ac", rules.Figure(armour.AC))))
		if i == 0 {
			best, worst = armour.AC, armour.AC
		}
		best, worst = max(best, armour.AC), min(worst, armour.AC)
	}
	shield := s.Words.Say("gear.shield_bonus", "melee", rules.Signed(d20.ShieldMelee), "missiles", rules.Signed(d20.ShieldMissiles))
	form := s.pick(nil, s.Words.Say("gear.type"), "", weights)
	form = append(form, s.choices([]layout.Text{labelled(s.Words.Say("gear.shield"), shield)}))
	if slices.Contains(d20.Without, "notches") {
		return form
	}
	// One Notch more than the best armour can lose makes it worse than none.
	return s.section(form, s.Words.Say("gear.notches"), s.Words.Say("gear.armour_notches_rule"), s.boxes(min(best-worst+1, mostNotches)))
}
