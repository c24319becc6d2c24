package rules_test

import (
	"fmt"
	"log"

	"overcrit/rules"
)

func ExampleLoad() {
	campaign, err := rules.Load("") // the built-in rules; or give a campaign's folder, and any tweak files
	if err != nil {
		log.Fatal(err)
	}
	stats := campaign.D100.Stats(campaign.Characters[0])
	fmt.Printf("%s: CP %d = %s\n", stats.Name, stats.CP, stats.Working.CP)
	// Output: Sebastiano: CP 3 = 43 lb − 40 lb
}

func ExampleAttack() {
	campaign, _ := rules.Load("")
	hero, _ := campaign.Fighter("Sebastiano")
	orc, _ := campaign.Fighter("orc")
	outcome, err := campaign.D100.Resolve(rules.Attack{Attacker: hero, Defender: orc}, rules.Rolls{Attack: []int{33}, Location: 62, Damage: 4})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(outcome.Target, outcome.Location, outcome.Damage, outcome.StunRounds)
	// Output: 42 torso 12 1
}

func ExampleProblems() {
	campaign, _ := rules.Load("")
	_, err := campaign.ParseCharacter("wren.toml", []byte(`name = "Wren"
hit_points = 9
abilities = { str = 9, dex = 15, con = 11 }
armor.torso = "lether"`))
	fmt.Println(err)
	// Output:
	// wren.toml:4: unknown armour "lether"
	//     armor.torso = "lether"
	//     hint: did you mean "leather"?
}
