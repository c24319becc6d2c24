package web

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"overcrit/sheets/internal/boxes"
)

// A place is what a box takes from where it stands.
type place struct {
	// caption is shown over the box, or else only its column has it.
	caption string
	shown   bool
	// repeats is set where a Result may be another section's box too, and so has no id.
	repeats         bool
	id, placeholder string
	// below gives it a line of its own.
	below bool
}

func id(b boxes.Box) string { return "box-" + b.Name }

func wordy(b boxes.Box) bool {
	return b.Kind == boxes.Text || b.Kind == boxes.Notes || b.Kind == boxes.Label
}

// cell writes a box with its label, and with its picker or its buttons.
func (h *page) cell(b boxes.Box, at place) {
	h.open("div", "class", "cell"+when(wordy(b), " words")+when(b.Kind == boxes.Button, " scripted")+when(at.below, " below"))
	defer h.close("div")
	if b.Kind == boxes.Label || b.Kind == boxes.Button {
		h.control(b, at)
		return
	}
	label := cmp.Or(b.Tip, at.caption)
	if b.Typed() || !at.repeats {
		at.id = id(b)
		if at.shown && at.caption != "" {
			h.element("label", at.caption, "for", at.id)
		} else {
			h.element("label", label, "for", at.id, "class", "unseen")
		}
	}
	h.open("span", "class", "control")
	defer h.close("span")
	h.stepper(b, -b.Step, "−", h.w.Say("web.less", "what", label))
	h.control(b, at)
	h.stepper(b, b.Step, "+", h.w.Say("web.more", "what", label))
	if b.Choices != nil {
		h.raw(`<span class="picker scripted">`)
		h.element("select", "", "data-picks", b.Name, "data-from", "list-"+strconv.Itoa(h.listOf(b.Choices)), "aria-label", h.w.Say("web.pick", "what", label))
		h.close("span")
	}
}

func (h *page) stepper(b boxes.Box, step int, sign, label string) {
	if step != 0 {
		h.element("button", sign, "class", "step scripted", "data-steps", b.Name, "data-by", strconv.Itoa(step), "data-signed", when(b.Signed, "yes"), "aria-label", label)
	}
}

func (h *page) listOf(choices []string) int {
	if i := slices.IndexFunc(h.lists, func(list []string) bool { return slices.Equal(list, choices) }); i >= 0 {
		return i
	}
	h.lists = append(h.lists, choices)
	return len(h.lists) - 1
}

// control writes the box itself.
func (h *page) control(b boxes.Box, at place) {
	value, class := h.sheet.Values[b.Name], strings.TrimSpace(when(b.Strong, "strong")+when(b.Role == boxes.Filled, " filled"))
	common := []string{"id", at.id, "class", class, "data-box", b.Name, "title", b.Tip, "aria-label", when(at.id == "", b.Tip)}
	typed := slices.Concat(common, []string{"name", b.Name, "data-remembers", when(b.Remembers, "yes"), "autocomplete", "off"})
	switch {
	case b.Kind == boxes.Label:
		if b.Lead != "" {
			h.element("b", b.Lead)
		}
		h.element("span", b.Label, "class", class)
		h.paragraph("hint", b.Hint)
	case b.Kind == boxes.Button:
		h.element("button", b.Label, "class", class, "data-action", b.Action, "name", b.Name, "aria-label", b.Tip)
	case b.Role == boxes.Result:
		// An output is read out whenever it changes, and dozens change at once.
		h.element("output", value, append(common, "aria-live", "off")...)
	case b.Kind == boxes.Notes:
		h.element("textarea", "\n"+value, append(typed, "rows", "6")...) // the first line break is not part of the text
	case b.Kind == boxes.Tick:
		h.open("input", append(typed, "type", "checkbox", "checked", when(value == boxes.Ticked, "checked"))...)
	default:
		// A phone's pad of digits has no minus sign.
		digits := b.Kind == boxes.Number && (!b.Signed || b.Step != 0)
		h.open("input", append(typed, "value", value, "placeholder", at.placeholder, "inputmode", when(digits, "decimal"), "spellcheck", "false", "enterkeyhint", "next")...)
	}
}
