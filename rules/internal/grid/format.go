package grid

import (
	"fmt"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"
)

// A numberFormat is a spreadsheet's format code, such as `#,##0 "gp"`, in its sections: for positive numbers, negative ones and zero.
// Each is a list of tokens. With no sections it is the General format.
type numberFormat [][]string

var formatToken = sync.OnceValue(func() *regexp.Regexp {
	const fraction, figure = `(?:[#0?]+(?:\\? |" "))?[#0?]+/(?:[1-9]\d{0,3}|[#0?]+)`, `[#0?][#0?,]*(?:\.[#0?]*)?|\.[#0?]+`
	return regexp.MustCompile(`(?is)"[^"]*"|[\\_*].|\[[^\]]*\]|general|am/pm|y+|m+|d+|h+|s+|` + fraction + `|` + figure + `|.`)
})

// parseFormat takes a code with conditions, exponents or elapsed time as General, which at least shows the true value.
func parseFormat(code string) numberFormat {
	const longest = 255 // as in Excel
	if code == "" || len(code) > longest {
		return nil
	}
	format, figures := numberFormat{nil}, 0
	for _, token := range formatToken().FindAllString(code, -1) {
		if isFigure(token) {
			figures++
		}
		switch lower := strings.ToLower(token); {
		case token == ";":
			format, figures = append(format, nil), 0
		case figures > 1, token[0] == '[' && (strings.ContainsAny(token, "<=>") || strings.Trim(lower, "[hms]") == ""):
			return nil
		default:
			format[len(format)-1] = append(format[len(format)-1], token)
		}
	}
	return format
}

func isFigure(token string) bool {
	return strings.Contains("#0?", token[:1]) || token[0] == '.' && len(token) > 1
}

func isDatePart(token string) bool { return strings.Contains("ymdhsYMDHS", token[:1]) }

// show writes a number as its cell shows it. epoch is the day that the workbook counts dates from.
func (f numberFormat) show(n float64, epoch time.Time) string {
	const largest, lastDay = 1e15, 2958465
	if len(f) == 0 || !(math.Abs(n) < largest) {
		return general(n)
	}
	section, sign := f[0], ""
	if n < 0 && len(f) > 1 && !slices.Contains(f[1], "@") {
		section = f[1]
	} else if n < 0 {
		sign = "-"
	} else if n == 0 && len(f) > 2 && !slices.Contains(f[2], "@") {
		section = f[2]
	}
	if slices.ContainsFunc(section, isDatePart) {
		if n < 0 || n > lastDay {
			return general(n)
		}
		days, part := math.Modf(n)
		return showDate(section, epoch.AddDate(0, 0, int(days)).Add(time.Duration(math.Round(part*24*60*60))*time.Second))
	}
	if n = math.Abs(n); slices.Contains(section, "%") {
		n *= 100
	}
	var out strings.Builder
	for _, token := range section {
		switch {
		case token == "@" || strings.EqualFold(token, "general"):
			out.WriteString(general(n))
		case isFigure(token) && strings.Contains(token, "/"):
			out.WriteString(showFraction(token, n))
		case isFigure(token):
			out.WriteString(showFigure(token, n))
		default:
			out.WriteString(literal(token))
		}
	}
	return sign + strings.Join(strings.Fields(out.String()), " ")
}

// general keeps the fifteen digits that a spreadsheet does, so that 0.1 + 0.2 is 0.3.
func general(n float64) string { return strconv.FormatFloat(significant(n), 'f', -1, 64) }

func significant(n float64) float64 {
	n, _ = strconv.ParseFloat(strconv.FormatFloat(n, 'g', 15, 64), 64)
	return n
}

// literal returns what a token that stands for no part of the value prints: nothing, for padding and colours.
func literal(token string) string {
	switch {
	case strings.HasPrefix(token, "[$"):
		currency, _, _ := strings.Cut(strings.TrimSuffix(token[2:], "]"), "-")
		return currency
	case strings.Contains("[_*", token[:1]):
		return ""
	case token[0] == '\\':
		return token[1:]
	}
	return strings.Trim(token, `"`)
}

// showFigure fills a pattern such as #,##0.00, in which a 0 always prints and each comma at the end divides by a thousand.
func showFigure(pattern string, n float64) string {
	const mostPlaces = 15
	whole, decimals, _ := strings.Cut(pattern, ".")
	for ; strings.HasSuffix(whole, ","); whole = whole[:len(whole)-1] {
		n /= 1000
	}
	places := min(len(decimals), mostPlaces)
	scale := math.Pow10(places)
	digits, fraction, _ := strings.Cut(strconv.FormatFloat(math.Round(significant(n*scale))/scale, 'f', places, 64), ".")
	digits = strings.TrimLeft(digits, "0")
	digits = strings.Repeat("0", max(0, strings.Count(whole, "0")-len(digits))) + digits
	for i := len(digits) - 3; i > 0 && strings.Contains(whole, ","); i -= 3 {
		digits = digits[:i] + "," + digits[i:]
	}
	for len(fraction) > strings.Count(decimals, "0") && strings.HasSuffix(fraction, "0") {
		fraction = fraction[:len(fraction)-1]
	}
	return strings.TrimSuffix(digits+"."+fraction, ".")
}

// showFraction fills a pattern such as "# ?/?" with the nearest fraction that it has room for, or "?/8" with eighths.
func showFraction(pattern string, n float64) string {
	above, below, _ := strings.Cut(pattern, "/")
	var whole float64
	if strings.Contains(above, " ") {
		whole, n = math.Modf(n)
	}
	over, _ := strconv.ParseFloat(below, 64)
	if over == 0 {
		over = 1
		miss := func(over float64) float64 { return math.Abs(math.Round(n*over)/over - n) }
		for tried, limit := 2.0, math.Pow10(min(len(below), 2)); tried < limit; tried++ {
			if miss(tried) < miss(over)-1e-12 {
				over = tried
			}
		}
	}
	switch parts := math.Round(n * over); {
	case math.Mod(parts, over) == 0:
		return general(whole + parts/over)
	case whole == 0:
		return fmt.Sprintf("%.0f/%.0f", parts, over)
	default:
		return fmt.Sprintf("%.0f %.0f/%.0f", whole, parts, over)
	}
}

// showDate matters for ranges too: Google Sheets keeps a typed 2-5 as a date, with a format that shows it as 2-5 again.
func showDate(section []string, date time.Time) string {
	twelveHours := slices.ContainsFunc(section, func(token string) bool { return strings.EqualFold(token, "am/pm") })
	var out strings.Builder
	for i, token := range section {
		layouts := []string(nil) // by the token's length
		switch lower := strings.ToLower(token); {
		case lower == "am/pm":
			layouts = []string{"PM"}
		case lower[0] == 'y':
			layouts = []string{"06", "06", "2006"}
		case lower[0] == 'm' && (i > 0 && section[i-1] == ":" || i+1 < len(section) && section[i+1] == ":"):
			layouts = []string{"4", "04"}
		case lower[0] == 'm':
			layouts = []string{"1", "01", "Jan", "January"}
		case lower[0] == 'd':
			layouts = []string{"2", "02", "Mon", "Monday"}
		case lower[0] == 'h' && twelveHours:
			layouts = []string{"3", "03"}
		case lower[0] == 'h':
			fmt.Fprintf(&out, "%0*d", min(len(token), 2), date.Hour())
		case lower[0] == 's':
			layouts = []string{"5", "05"}
		default:
			out.WriteString(literal(token))
		}
		if layouts != nil {
			out.WriteString(date.Format(layouts[min(len(token), len(layouts))-1]))
		}
	}
	return strings.TrimSpace(out.String())
}
