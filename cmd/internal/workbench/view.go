package workbench

import (
	"overcrit/rules"
	"overcrit/rules/editor"
)

// A view is all that the page shows at one time. page/types.js has the same types.
type view struct {
	// Version changes whenever anything in a view may have.
	Version string `json:"version"`
	// Mode is "start", "edit" or "watch".
	Mode   string `json:"mode"`
	Folder string `json:"folder"`
	Title  string `json:"title"`
	// Building is set until a watch's first build is done.
	Building bool `json:"building,omitempty"`

	Areas    []area    `json:"areas"`
	Subjects []subject `json:"subjects"`
	// Area and Subject are the ids of those on screen.
	Area    string        `json:"area"`
	Subject string        `json:"subject"`
	Forms   []editor.Form `json:"forms"`
	Text    *fileText     `json:"text,omitempty"`
	// Linked is the file that the subject is read from, if it is.
	Linked string `json:"linked,omitempty"`
	// Source says more of that, for a table. Lacking are the places of the pictures that it names and does not have.
	Source  *editor.Source `json:"source,omitempty"`
	Lacking []string       `json:"lacking,omitempty"`
	// Overwrites are the files in which something else has saved over what was done here.
	Overwrites []overwrite `json:"overwrites,omitempty"`
	Unsettled  bool        `json:"unsettled,omitempty"` // the character's last sheet left conflicts
	// Unit is what the campaign's pages give weights in.
	Unit string `json:"unit,omitempty"`
	// Systems are those that the campaign has characters for.
	Systems []string `json:"systems"`
	// Games are the same, with their names.
	Games []editor.Game `json:"games"`

	Documents []listed `json:"documents"`
	Shown     shown    `json:"shown"`

	Problems []problem `json:"problems"`
	// More counts the problems left out.
	More int `json:"more"`

	Start *startChoices `json:"start,omitempty"`
}

func newView(mode, version string) view {
	return view{
		Mode: mode, Version: version, Areas: []area{}, Subjects: []subject{}, Forms: []editor.Form{},
		Systems: []string{}, Games: []editor.Game{},
		Documents: []listed{}, Shown: shown{Pages: []pageCode{}}, Problems: []problem{},
	}
}

// A problem has, in a bench, the value that it is about and where that is to be found.
type problem struct {
	rules.Problem
	At    *editor.Address `json:"at,omitempty"`
	Place *place          `json:"place,omitempty"`
	// Above marks one that is about a whole page, though it names a part of it.
	Above bool `json:"above,omitempty"`
}

// A place is a subject, as an address in the page names it.
type place struct {
	Area    string `json:"area"`
	Subject string `json:"subject"`
	Name    string `json:"name,omitempty"`
}

func (v *view) list(problems rules.Problems) {
	v.More = max(0, len(problems)-rules.MostShown)
	for _, p := range problems[:len(problems)-v.More] {
		v.Problems = append(v.Problems, problem{Problem: p})
	}
}
