package rules

import (
	"overcrit/rules/internal/campaign"
	"overcrit/rules/internal/link"
)

// A Link is a table or a handout that a campaign reads from a spreadsheet, a list or a Markdown page.
type Link struct {
	// ID is that of the table, or of the handout if Handout is set.
	ID      string
	Handout bool
	// At is where in its file it starts.
	At Place
	// File is that file's path. Part is a table's name among those in it, and Others are the names of the rest.
	File, Part string
	Others     []string
	// Remarks say what was taken for granted in reading it.
	Remarks []string
}

// Links returns all that a campaign reads from files that are not TOML.
func Links(c *Campaign) (links []Link) {
	for _, l := range campaign.Links(c) {
		links = append(links, Link{l.ID, l.Handout, l.At, l.File, l.Part, l.Others, l.Remarks})
	}
	return links
}

// CanLink reports whether a file of this name is of a kind that tables and handouts can be read from.
func CanLink(name string) bool { return link.CanRead(name) }

// WithHandout returns the campaign with a file as one more handout, and that handout's id. Nothing is written.
// If file has no data, it is read. A file that the campaign already links stays as the campaign has it.
func WithHandout(c *Campaign, file File) (*Campaign, string, error) {
	return campaign.WithFile(c, file, "")
}

// WithTable is [WithHandout] for one table of a file: the one whose name or number is part, or for "" the first that has a die.
func WithTable(c *Campaign, file File, part string) (*Campaign, string, error) {
	if part == "" {
		part = link.First
	}
	return campaign.WithFile(c, file, part)
}
