package editor

import (
	"fmt"
	"strings"
	"sync"

	"overcrit/rules"
	"overcrit/rules/edit"
	"overcrit/rules/internal/campaign"
	"overcrit/rules/internal/tree"
)

// builtin is the rules as they come, with the description that gives every campaign's values their shapes.
var builtin = sync.OnceValues(func() (*Editor, Description) {
	e := Open(nil, "")
	return e, e.describe(Description{})
})

// worded returns the built-in rules in a campaign's language and unit, which choose their words. Each is worked out once.
func (e *Editor) worded(like *Field) *Field {
	var settings []byte
	for _, key := range []string{"language", "weight_unit"} {
		if f := like.Get(key); f != nil && f.Text != "en" && f.Text != tree.Pounds {
			settings = fmt.Appendf(settings, "%s = %s\n", key, edit.Text(f.Text))
		}
	}
	wordings.Lock()
	defer wordings.Unlock()
	if settings == nil {
		return e.root("")
	}
	if wordings.settings != string(settings) {
		files := e.Files
		files.Tweaks = []rules.File{{Name: rules.SettingsFile, Data: settings}}
		typed, _ := campaign.CompileTyped(nil, files) // a mistyped language is English
		wordings.settings, wordings.root = string(settings), newEditor(typed).root("")
	}
	return wordings.root
}

var wordings struct {
	sync.Mutex
	settings string
	root     *Field
}

// compare marks where a field differs from the built-in one. Settings, and whole tables and handouts of the GM's own, are no difference.
func (f *Field) compare(ours *Field) {
	for _, item := range f.Items {
		if usual := ours.Get(item.Key); usual != nil && item.holdsOthers() && item.Key != "decks" {
			item.markAgainst(usual)
		}
	}
}

func (f *Field) markAgainst(ours *Field) {
	if !f.holdsOthers() && !ours.holdsOthers() && strings.TrimSpace(f.Text) != strings.TrimSpace(ours.Text) {
		f.Ours = &ours.Text
	}
	for _, item := range f.Items {
		if usual := ours.Get(item.Key); usual != nil {
			item.markAgainst(usual)
		} else if item.holdsOthers() {
			item.Added = true
		} else {
			item.Ours = new("")
		}
	}
	for _, usual := range ours.Items {
		if usual.Kind == edit.KindTable && usual.key != nil && usual.key.Name == "*" && !f.byRange && f.Get(usual.Key) == nil {
			f.Lacks = append(f.Lacks, Removed{usual.Name(), usual.value(false)})
		}
	}
}
