package prose

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"
)

func asTyped(reference string) string { return reference }

// tagged writes text with <b> and <i> round each span that has them.
func tagged(text Text) string {
	text = slices.Clone(text)
	for i, paragraph := range text {
		text[i].Spans = slices.Clone(paragraph.Spans)
		for j, span := range paragraph.Spans {
			if span.Italic {
				span.Text = "<i>" + span.Text + "</i>"
			}
			if span.Bold {
				span.Text = "<b>" + span.Text + "</b>"
			}
			text[i].Spans[j] = span
		}
	}
	return text.String()
}

func checkReadings(t *testing.T, cases map[string]string) {
	t.Helper()
	for source, want := range cases {
		if got := tagged(parse(source, asTyped)); got != want {
			t.Errorf("%q gives %q; want %q", source, got, want)
		}
	}
}

func TestMarkupIsReadOnlyWhereItIsMeant(t *testing.T) {
	checkReadings(t, map[string]string{
		"**a** *b* _c_ ***d***":          "<b>a</b> <i>b</i> <i>c</i> <b><i>d</i></b>",
		"**a *b* c**":                    "<b>a </b><b><i>b</i></b><b> c</b>",
		"2*3*4, 2 * 3 * 4, snake_case_x": "2*3*4, 2 * 3 * 4, snake_case_x",
		"**never closed":                 "**never closed",
		`\*a\* \{{b}} \\ C:\d`:           `*a* {{b}} \ C:\d`,
		"one\n  line\n\nanother":         "one line\nanother",
		"list:\n- a\nmore\n* b":          "list:\n• a more\n• b",
		"1. a\n2. b":                     "1. a\n2. b",
		"roll under\n10. Then run.":      "roll under 10. Then run.",
	})
}

func TestPastedMarkupPrintsOnlyItsWords(t *testing.T) {
	checkReadings(t, map[string]string{
		"[**Ice** Wall](#ice (3)) [sic] (a)":                   "<b>Ice</b> Wall [sic] (a)",
		"[[Signs|the signs]], [[Lore/Moon]], [[Moon#Tides]]":   "the signs, Moon, Tides",
		"[[2d4]], [[/r 1d8 # cold]], `dice: [[Hoard#^rings]]`": "2d4, 1d8, Hoard",
		"@UUID[Actor.x]{the cook}, {@dice 2d6}, me@x.org":      "the cook, 2d6, me@x.org",
		"a &amp; b&#33; D&D; &notit;":                          "a & b! D&D; &notit;",
		"a<br/>b <i>c</i> <span class=x>d</span> <name> 1<2":   "a\nb <i>c</i> d <name> 1<2",
		"m<sup>2</sup> `*a*` __b__ ==c== x == y ____":          "m² *a* <b>b</b> <b>c</b> x == y ____",
		"a[^9] ![b](c.png) ~~d~~ e":                            "a   e",
		"https://x.org/_a_/b?c=*d*&e=__f__ (www.x.org/_y_)":    "https://x.org/_a_/b?c=*d*&e=__f__ (www.x.org/_y_)",
		"**https://x.org/_a_** _see https://x.org/b_c_.":       "<b>https://x.org/_a_</b> <i>see https://x.org/b_c</i>.",
		"- [ ] a\n- [x] b":                                     "☐ a\n✓ b",
	})
}

func TestOnlyAnItemIndentedPastAnotherIsNested(t *testing.T) {
	var depths []int
	for _, item := range parse("  - a\n  - b\n    1. c\n\t\t- d\n\n  - e", asTyped) {
		depths = append(depths, item.Depth)
	}
	if !slices.Equal(depths, []int{0, 0, 1, 2, 0}) {
		t.Errorf("the depths are %v", depths)
	}
}

func TestACitedValueIsNeverMarkup(t *testing.T) {
	for _, value := range []string{"*", "**", "*a*", "{{b}}", `\`, "- a"} {
		got := tagged(parse("{{a}} **{{a}}** {{a}}", func(string) string { return value }))
		if want := value + " <b>" + value + "</b> " + value; got != want {
			t.Errorf("got %q; want %q", got, want)
		}
	}
}

func TestEveryWordGetsTheStyleThatItWasGiven(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	escaper := strings.NewReplacer(`\`, `\\`, "*", `\*`, "_", `\_`, "{", `\{`)
	words := []string{"a", "d6", "é", "*", "2*3", "x_y", "{{z}}", `\`, "(b)", "+1"}
	styles := [][3]string{{"", "", ""}, {"*", "<i>", "</i>"}, {"_", "<i>", "</i>"}, {"**", "<b>", "</b>"}, {"***", "<b><i>", "</i></b>"}}
	for range 2000 {
		var source, want []string
		for range 1 + random.IntN(6) {
			word, style := words[random.IntN(len(words))], styles[random.IntN(len(styles))]
			source, want = append(source, style[0]+escaper.Replace(word)+style[0]), append(want, style[1]+word+style[2])
		}
		if got := tagged(parse(strings.Join(source, " "), asTyped)); got != strings.Join(want, " ") {
			t.Fatalf("%q gives %q; want %q", source, got, want)
		}
	}
}

func FuzzProse(f *testing.F) {
	for _, seed := range []string{"**a *b* c** {{d.e}}", "- a\n\n1. b\n2. _c_", `\* {{ é`, "[a](b) [[c|d]] <b>&amp;`e`", "{{" + strings.Repeat("é", 249) + "xé"} {
		f.Add(seed)
	}
	unmarked := strings.NewReplacer("*", "", "_", "", `\`, "", "-", "", "•", "", " ", "", "\t", "", "\n", "")
	f.Fuzz(func(t *testing.T, source string) {
		if !utf8.ValidString(source) {
			return // files are refused before this
		}
		text := parse(source, asTyped)
		if strings.ContainsAny(source, "[<&`@~=") || strings.Contains(source, "{@") {
			return // links and tags are meant to lose more
		}
		if got := text.String(); unmarked.Replace(got) != unmarked.Replace(source) {
			t.Fatalf("%q gives %q, which loses or gains more than markup", source, got)
		}
	})
}

func parse(source string, cite func(string) string) Text { return quietly(cite).parse(source) }
