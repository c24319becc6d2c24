package formula

import (
	"math"
	"regexp"
	"strconv"
	"strings"
	"sync"

	"overcrit/rules/internal/exact"
)

// A Kind is what a value is.
type Kind int

// The kinds. Unknown and Fault pass through every operation that meets them.
const (
	Unknown Kind = iota
	Fault
	Number
	Text
	OneRow
	ManyRows
)

// A Value is what a formula gives. A truth is the number 1 or 0.
type Value struct {
	Kind Kind
	// N over D is a Number, in its lowest terms.
	N, D int64
	// Text is a Text, a Number as its cell has it, the name of a row or of its table, or what a Fault is about.
	Text string `json:",omitempty"`
	// Why is the last part of the key of the words for a Fault.
	Why string `json:",omitempty"`
	// Secondhand marks a Fault that arose in another field or figure, which is where to report it.
	Secondhand bool `json:"-"`
	// Rows are those of a table or a list, or the one row.
	Rows []Row `json:",omitempty"`
}

// A Row is one of a table or a list.
type Row struct {
	Name string
	// Keys are those of its name, and of any id.
	Keys []string
	// Low and High are the numbers that find it, if it is Ranged.
	Low, High int64
	Ranged    bool `json:",omitempty"`
	// Cell returns what it has in the column with a key.
	Cell func(key string) Value `json:"-"`
}

// The faults.
const (
	byZero    = "by_zero"
	tooLarge  = "too_large"
	noRow     = "no_row"
	notNumber = "not_number"
)

// TooLarge is the fault of a number that is past a limit.
var TooLarge = Value{Kind: Fault, Why: tooLarge}

// A fraction's parts stay below mostPart, and a product on the way to one below mostExact, where JavaScript's numbers are still exact.
const (
	mostPart  = 1e12
	mostExact = 4e15
	mostText  = 1000 // characters
)

// Whole returns n as a value.
func Whole(n int) Value { return Value{Kind: Number, N: int64(n), D: 1} }

// FromDecimal returns d as a value.
func FromDecimal(d exact.Decimal) Value { return fraction(int64(d), int64(exact.One)) }

// TextOf returns text as a value.
func TextOf(text string) Value { return Value{Kind: Text, Text: text} }

// Truth returns 1 or 0.
func Truth(holds bool) Value {
	if holds {
		return Whole(1)
	}
	return Whole(0)
}

// ParseNumber reads digits with an optional sign and point.
func ParseNumber(text string) (Value, bool) {
	d, err := exact.Parse(text)
	number := FromDecimal(d)
	return number, err == nil && number.Kind == Number
}

var thousands = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`^\D?[1-9]\d{0,2}([, \x{a0}]\d{3})+(\.\d+)?$`)
})

// CellOf reads a table's cell. One such as +1, 2,000, 0,5, 25% or 1/2 is a number, which still joins text as it is written.
func CellOf(text string) Value {
	digits := strings.TrimSuffix(text, "%")
	if thousands().MatchString(digits) {
		digits = strings.NewReplacer(",", "", " ", "", "\u00a0", "").Replace(digits)
	}
	over, under, divided := strings.Cut(strings.Replace(digits, ",", ".", 1), "/")
	number, ok := ParseNumber(over)
	if divisor, isNumber := ParseNumber(under); ok && divided {
		number, ok = Divide(number, divisor), isNumber
	}
	if !ok || number.Kind != Number {
		return TextOf(text)
	}
	number.Text = text
	return number
}

func gcd(a, b int64) int64 {
	for a, b = max(a, -a), max(b, -b); b != 0; {
		a, b = b, a%b
	}
	return a
}

// fraction reduces n over d, which is above 0.
func fraction(n, d int64) Value {
	divisor := gcd(n, d)
	if n, d = n/divisor, d/divisor; max(n, -n, d) >= mostPart {
		return TooLarge
	}
	return Value{Kind: Number, N: n, D: d}
}

func isExact(a, b int64) bool { return math.Abs(float64(a)*float64(b)) < mostExact }

// Failed reports whether the value is unknown, or a fault.
func (v Value) Failed() bool { return v.Kind <= Fault }

// IsBlank reports whether the value is an empty text or a dash, which is 0 in a sum.
func (v Value) IsBlank() bool { return v.Kind == Text && strings.Trim(v.Text, "-–—− ") == "" }

// Number returns the value as a sum takes it.
func (v Value) Number() Value {
	switch {
	case v.Failed():
		return v
	case v.Kind == Number:
		return Value{Kind: Number, N: v.N, D: v.D}
	case v.IsBlank():
		return Whole(0)
	}
	return Value{Kind: Fault, Why: notNumber, Text: v.Text}
}

// arithmetic does an operation on two numbers, unless either has failed.
func arithmetic(a, b Value, do func(a, b Value) Value) Value {
	if a = a.Number(); a.Failed() {
		return a
	}
	if b = b.Number(); b.Failed() {
		return b
	}
	return do(a, b)
}

// Add returns a + b.
func Add(a, b Value) Value {
	return arithmetic(a, b, func(a, b Value) Value {
		shared := gcd(a.D, b.D)
		if !isExact(a.N, b.D/shared) || !isExact(b.N, a.D/shared) || !isExact(a.D, b.D/shared) {
			return TooLarge
		}
		return fraction(a.N*(b.D/shared)+b.N*(a.D/shared), a.D*(b.D/shared))
	})
}

// Subtract returns a − b.
func Subtract(a, b Value) Value { return Add(a, Multiply(Whole(-1), b)) }

// Multiply returns a × b.
func Multiply(a, b Value) Value {
	return arithmetic(a, b, func(a, b Value) Value {
		left, right := gcd(a.N, b.D), gcd(b.N, a.D)
		if !isExact(a.N/left, b.N/right) || !isExact(a.D/right, b.D/left) {
			return TooLarge
		}
		return fraction(a.N/left*(b.N/right), a.D/right*(b.D/left))
	})
}

// Divide returns a ÷ b.
func Divide(a, b Value) Value {
	return arithmetic(a, b, func(a, b Value) Value {
		switch {
		case b.N == 0:
			return Value{Kind: Fault, Why: byZero}
		case b.N < 0:
			return Multiply(a, fraction(-b.D, -b.N))
		}
		return Multiply(a, fraction(b.D, b.N))
	})
}

// Below reports whether both are numbers, and a is the smaller.
func Below(a, b Value) bool {
	difference := Subtract(a, b)
	return difference.Kind == Number && difference.N < 0
}

// Floor returns a number rounded down.
func (v Value) Floor() int { return int(exact.FloorDiv(v.N, v.D)) }

// Round returns the whole number nearest to a number, with halves going up.
func (v Value) Round() int { return int(v.scaled(1)) }

// Decimal returns a number to the nearest ten-thousandth.
func (v Value) Decimal() exact.Decimal { return exact.Decimal(v.scaled(int64(exact.One))) }

// scaled returns a number times scale, rounded. It works a place at a time, so that nothing on the way is inexact in JavaScript.
func (v Value) scaled(scale int64) int64 {
	whole := exact.FloorDiv(v.N, v.D)
	rest := v.N - whole*v.D
	for ; scale > 1; scale /= 10 {
		whole, rest = whole*10+rest*10/v.D, rest*10%v.D
	}
	if 2*rest >= v.D {
		whole++
	}
	return whole
}

// Digits writes a number to two places at most, with a point and a hyphen.
func (v Value) Digits() string {
	hundredths, sign := v.scaled(100), ""
	if hundredths < 0 {
		hundredths, sign = -hundredths, "-"
	}
	places := strings.TrimRight(strconv.FormatInt(100+hundredths%100, 10)[1:], "0")
	return sign + strings.TrimSuffix(strconv.FormatInt(hundredths/100, 10)+"."+places, ".")
}

var spellings = strings.NewReplacer(
	"armor", "armour", "offense", "offence", "defense", "defence", "color", "colour", "’", "'", "ς", "σ",
)

// Key returns the form in which two names are the same: without case, spaces, _ or hyphens, and in British spelling.
// A sign, as in "Sword -1", is kept. It is names.Fold, made plain enough for a sheet's script to repeat.
func Key(text string) string {
	var key strings.Builder
	letters := []rune(" " + text + " ")
	for at := 1; at < len(letters)-1; at++ {
		switch r, before := letters[at], letters[at-1]; {
		case strings.ContainsRune("-−–", r) && isDigit(letters[at+1]) && (before == ' ' || isDigit(before)):
			key.WriteByte('-')
		case !strings.ContainsRune("-−–_ \t\n\u00a0", r):
			key.WriteRune(r)
		}
	}
	return spellings.Replace(strings.ToLower(key.String()))
}
