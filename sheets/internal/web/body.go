package web

import (
	"cmp"
	"slices"
	"strconv"

	"overcrit/sheets/internal/boxes"
)

// body writes the sheet as two panes, for play and for the character. A phone shows one at a time; with no script, both show.
func (h *page) body(portrait []byte, imprint string) {
	w := h.w
	h.open("noscript")
	h.paragraph("banner", w.Say("web.no_script"))
	h.close("noscript")
	h.header(portrait)
	h.summary()
	h.element("p", w.Say("web.not_kept"), "id", "not-kept", "class", "banner", "role", "alert", "hidden", "hidden")
	h.banners()
	h.raw("<main>\n")
	h.open("div", "id", "play", "class", "pane")
	h.sections(true)
	h.guide()
	h.close("div")
	h.open("div", "id", "character", "class", "pane")
	h.person()
	h.sections(false)
	h.tiles()
	h.raw("</div>\n</main>\n")

	h.footer(imprint)
	h.bar()
	for i, choices := range h.lists {
		h.open("template", "id", "list-"+strconv.Itoa(i))
		h.raw(`<option value="">`)
		h.text(w.Say("web.nothing"))
		for _, choice := range choices {
			h.raw("<option>")
			h.text(choice)
		}
		h.close("template")
	}
}

// banners are hidden until character.js has something to say of an older or a newer sheet.
func (h *page) banners() {
	w := h.w
	h.open("div", "id", "older", "class", "banner", "role", "alert", "hidden", "hidden")
	h.element("p", w.Say("web.older"))
	h.element("button", w.Say("web.use_older"), "id", "use-older")
	h.close("div")

	h.open("div", "id", "conflict", "class", "banner", "role", "alert", "hidden", "hidden")
	h.raw(`<p></p><div id="conflicts"></div><template><div class="conflict"><p><b></b> <span></span></p>`)
	h.element("button", w.Say("web.use_theirs"), "data-side", "gm")
	h.element("button", w.Say("web.keep_mine"), "data-side", "mine")
	h.element("button", w.Say("web.take_back"))
	h.raw("</div></template>")
	h.element("button", w.Say("web.done"), "id", "conflicts-done")
	h.raw("</div>\n")
}

func (h *page) header(portrait []byte) {
	h.open("header")
	if portrait != nil {
		h.raw(`<div class="portrait" aria-hidden="true">`, string(portrait), "</div>")
	}
	name := h.sheet.Person[0]
	h.element("label", name.Tip, "for", id(name), "class", "unseen")
	h.open("h1")
	h.control(name, place{id: id(name), placeholder: name.Tip})
	h.raw("</h1></header>\n")
}

// summary stays in sight, with hit points and the figures that every attack uses.
func (h *page) summary() {
	const mostShown = 4
	shown := 0
	h.raw(`<dl id="summary">`)
	if slices.ContainsFunc(h.sheet.Sections, func(s *boxes.Section) bool { return s.ID == "wounds" }) {
		shown++
		h.open("div")
		h.element("dt", h.w.Say("sheet.health.title"))
		h.raw("<dd>")
		h.element("span", cmp.Or(h.sheet.Values["current_hp"], h.sheet.Values["hp_full"]), "id", "health")
		h.element("small", h.sheet.Values["hp_full"], "data-box", "hp_full")
		h.raw("</dd></div>")
	}
	for _, tile := range h.sheet.Tiles {
		if tile.Leading && shown < mostShown {
			shown++
			h.open("div")
			h.element("dt", tile.Title)
			h.element("dd", h.sheet.Values[tile.Figure.Name], "data-box", tile.Figure.Name)
			h.close("div")
		}
	}
	h.raw("</dl>\n")
}

func (h *page) person() {
	h.raw(`<section><div class="row person">`)
	for _, box := range h.sheet.Person[1:] {
		h.cell(box, place{caption: box.Label, shown: true})
	}
	for _, box := range h.sheet.Person[1:] {
		if box.Checked() {
			h.mark(boxes.MarkName(box.Name))
		}
	}
	h.raw("</div></section>\n")
}

func (h *page) tiles() {
	if len(h.sheet.Tiles) == 0 {
		return
	}
	h.open("section")
	h.element("h2", h.w.Say("web.sums"))
	for _, tile := range h.sheet.Tiles {
		h.open("div", "class", "tile"+when(tile.Leading, " leading"))
		h.element("h3", tile.Title)
		h.control(tile.Figure, place{})
		if name := tile.Working.Name; name != "" {
			h.element("p", h.sheet.Values[name], "class", "working", "data-box", name)
		}
		h.paragraph("hint", tile.Formula)
		h.close("div")
	}
	h.raw("</section>\n")
}

func (h *page) guide() {
	h.open("section", "class", "guide")
	for _, advice := range h.sheet.Guide {
		h.open("p")
		h.element("b", advice.Lead)
		h.text(" " + advice.Text)
		h.close("p")
	}
	h.raw("</section>\n")
}

func (h *page) footer(imprint string) {
	h.raw(`<footer><div class="scripted">`)
	h.element("p", h.w.Say("web.kept"), "id", "kept")
	h.element("button", h.w.Say("web.open"), "id", "open")
	h.element("button", h.w.Say("web.reset"), "id", "reset")
	h.open("input", "id", "file", "type", "file", "accept", ".txt,text/plain", "aria-label", h.w.Say("web.open"), "hidden", "hidden")
	h.close("div")
	h.paragraph("", imprint)
	h.raw("</footer>\n")
}

// bar lies under the thumb. It is fixed, so that a warning in it moves nothing that is about to be tapped.
func (h *page) bar() {
	h.raw(`<div id="bar" class="scripted"><p id="status" role="status"></p><div aria-live="polite">`)
	h.element("button", "", "id", "to-fault", "data-box", boxes.WarningName)
	h.raw("</div><nav>")
	if slices.ContainsFunc(h.sheet.Sections, func(s *boxes.Section) bool { return s.Play }) {
		h.element("button", h.w.Say("web.play"), "data-pane", "play")
		h.element("button", h.w.Say("web.character"), "data-pane", "character")
	}
	h.element("button", h.w.Say("web.send"), "id", "send")
	h.raw("</nav></div>\n")
}
