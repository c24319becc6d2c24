package boxes

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"overcrit/rules"
	"overcrit/rules/words"
)

// This file finds the thing that a typed name means. match.js looks names up in the same List, in the same way.

// A Listing ties a box's name or a label, the Key, to something in the rules.
type Listing struct {
	Key, ID    string
	Name, Role string `json:",omitempty"`
}

// Listings gives each entry a label of its own.
func Listings(entries []rules.Entry) []Listing {
	taken, listings := map[string]bool{"": true}, make([]Listing, len(entries))
	for i, entry := range entries {
		label := Tidy(entry.Name)
		for taken[rules.Fold(label)] {
			label += " (" + entry.ID + ")"
		}
		taken[rules.Fold(label)], listings[i] = true, Listing{Key: label, ID: entry.ID}
	}
	return listings
}

// A List is the things of one kind that a sheet knows by name.
type List struct {
	Listings    []Listing `json:"-"`
	Labels, IDs []string
	// Keys gives an index for "=" and a label, and for "~" and the words of each name that a thing goes by.
	// The index is unsure where a name could mean two things.
	Keys map[string]int
	// Amounts has, by index, what a label such as "Rope, 50 ft" or "Arrows, 20" says of how much there is.
	Amounts map[int]amount

	grammar grammar
}

const unsure = -1

// An amount with no unit is a pack of so many.
type amount struct {
	Number int
	Unit   string
}

// A grammar is what matching knows of the players' language.
type grammar struct {
	// Fillers are words that make no difference, and Endings are pairs that stand for each other, as "y" and "ies" do.
	Fillers []string
	Endings [][2]string
}

func grammarOf(w *words.Words) grammar {
	g := grammar{Fillers: append([]string{}, w.Choices("match.fillers")...), Endings: [][2]string{}}
	for _, rule := range w.Choices("match.plurals") {
		one, many, _ := strings.Cut(rule, ">")
		one, many = Tidy(one), Tidy(many)
		g.Endings = append(g.Endings, [2]string{many, one}, [2]string{one, many})
	}
	return g
}

// tokenPattern finds numbers, with any sign or mark of feet, and words. It is the same in JavaScript.
const tokenPattern = `[-+−]?[0-9]+(?:[.,][0-9]+)?['’]?|[^-−–_0-9 ,.;:()'’×*]+`

var tokenRegexp = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(tokenPattern) })

func (g grammar) tokens(text string) []string {
	return slices.DeleteFunc(tokenRegexp().FindAllString(strings.ToLower(text), -1), func(token string) bool { return slices.Contains(g.Fillers, token) })
}

func isNumber(token string) bool { return strings.ContainsAny(token, "0123456789") }

// plainNumber returns a token's value if it is a few digits and nothing else, or else 0.
func plainNumber(token string) int {
	if len(token) > 5 || strings.Trim(token, "0123456789") != "" {
		return 0
	}
	n, _ := strconv.Atoi(token)
	return n
}

// NewList indexes listings. A name may be typed with any one of suffixes after it, as in "chain mail".
func NewList(w *words.Words, listings []Listing, suffixes ...string) *List {
	l := &List{Listings: listings, Labels: []string{}, IDs: []string{}, Keys: map[string]int{}, Amounts: map[int]amount{}, grammar: grammarOf(w)}
	// A name means what is called so before what has it as an id, and either before what it is short for.
	labels, ids, short := map[string]int{}, map[string]int{}, map[string]int{}
	add := func(keys map[string]int, i int, tokens ...[]string) {
		key := "~" + strings.Join(slices.Concat(tokens...), "")
		if other, taken := keys[key]; taken && other != i {
			i = unsure
		}
		keys[key] = i
	}
	for i, listing := range listings {
		l.Labels, l.Keys["="+listing.Key] = append(l.Labels, listing.Key), i
		l.IDs = append(l.IDs, listing.ID)
		add(labels, i, l.grammar.tokens(listing.Key))
		add(ids, i, l.grammar.tokens(listing.ID))
		if head, tail, ok := l.split(i); ok {
			add(short, i, head)
			add(short, i, head, tail)
			add(short, i, tail, head)
			for _, suffix := range suffixes {
				add(short, i, head, l.grammar.tokens(suffix))
			}
		}
	}
	for _, pair := range w.Choices("match.other_names") {
		name, id, _ := strings.Cut(pair, ">")
		if i := slices.IndexFunc(listings, func(l Listing) bool { return l.ID == Tidy(id) }); i >= 0 {
			add(short, i, l.grammar.tokens(name))
		}
	}
	for _, keys := range []map[string]int{short, ids, labels} {
		for key, i := range keys {
			// An id such as "rope" must not settle which of two ropes is meant.
			if _, named := labels[key]; named || l.Keys[key] != unsure {
				l.Keys[key] = i
			}
		}
	}
	delete(l.Keys, "~")
	return l
}

// split returns the words of a label before and after its comma or bracket, and notes the amount among them.
// It is not ok if the label has any other number, without which it would be another thing.
func (l *List) split(i int) (head, tail []string, ok bool) {
	label := l.Listings[i].Key
	if at := strings.IndexAny(label, ",("); at >= 0 {
		label, tail = label[:at], l.grammar.tokens(label[at:])
	}
	if len(tail) > 0 && plainNumber(tail[0]) > 0 {
		l.Amounts[i], tail = amount{plainNumber(tail[0]), strings.Join(tail[1:], "")}, tail[1:]
	}
	head = l.grammar.tokens(label)
	return head, tail, !slices.ContainsFunc(slices.Concat(head, tail), isNumber)
}

// lookUp tries some words as they are, and then with each in turn made singular or plural.
func (l *List) lookUp(tokens []string) int {
	if i, ok := l.Keys["~"+strings.Join(tokens, "")]; ok {
		return i
	}
	for at, token := range tokens {
		for _, ending := range l.grammar.Endings {
			if stem, ok := strings.CutSuffix(token, ending[0]); ok {
				if i, ok := l.Keys["~"+strings.Join(tokens[:at], "")+stem+ending[1]+strings.Join(tokens[at+1:], "")]; ok {
					return i
				}
			}
		}
	}
	return unsure
}

// mostTokens is more than any name in a list has. Longer text is not looked up word by word.
const mostTokens = 12

// find returns the index of the thing that typed names, or unsure, and how many of it if the name says.
func (l *List) find(typed string) (index, count int) {
	if i, ok := l.Keys["="+typed]; ok {
		return i, 0
	}
	tokens := l.grammar.tokens(typed)
	if len(tokens) > mostTokens {
		return unsure, 0
	}
	if i := l.lookUp(tokens); i != unsure {
		return i, 0
	}
	names := slices.DeleteFunc(slices.Clone(tokens), isNumber)
	numbers := slices.DeleteFunc(tokens, func(token string) bool { return !isNumber(token) })
	index = l.lookUp(names)
	size := l.Amounts[index]
	if at := slices.IndexFunc(numbers, func(n string) bool {
		return size.Number > 0 && plainNumber(strings.TrimRight(n, "'’")) == size.Number
	}); at >= 0 {
		numbers, size = slices.Delete(numbers, at, at+1), amount{}
	}
	if index == unsure || len(numbers) == 0 {
		return index, 0
	}
	if count = size.count(plainNumber(numbers[0]), names); count == 0 || len(numbers) > 1 {
		return unsure, 0
	}
	return index, count
}

// count returns how many of a thing are meant by n and some words, or 0 if that is unsure:
// "40 arrows" is two packs and "2 ropes" two ropes, but "12 arrows" and "6 ft pole" are not what is listed.
func (a amount) count(n int, names []string) int {
	const mostBeforeItIsALength = 9
	switch {
	case a.Number == 0:
		return n
	case a.Unit == "" && n%a.Number == 0:
		return n / a.Number
	case a.Unit != "" && n <= mostBeforeItIsALength && !slices.Contains(names, a.Unit):
		return n
	}
	return 0
}

// Find returns the index of the one thing that some words name, or -1.
func (l *List) Find(typed string) int {
	if index, count := l.find(typed); count == 0 {
		return index
	}
	return unsure
}

// Present finds what a listing stands for in today's rules: by its id, or failing that by its name. It returns -1 for nothing.
func Present(entries []rules.Entry, id, name string) int {
	id, name = rules.Fold(id), rules.Fold(name)
	if i := slices.IndexFunc(entries, func(e rules.Entry) bool { return rules.Fold(e.ID) == id }); i >= 0 {
		return i
	}
	return slices.IndexFunc(entries, func(e rules.Entry) bool { return rules.Fold(e.Name) == name })
}
