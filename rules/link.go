package rules

import (
	"cmp"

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
	// Copies is the column that seems to give each row's number of cards, if no key says how the table is dealt.
	Copies string
}

// Links returns all that a campaign reads from files that are not TOML.
func Links(c *Campaign) (links []Link) {
	for _, l := range campaign.Links(c) {
		links = append(links, Link{l.ID, l.Handout, l.At, l.File, l.Part, l.Others, l.Remarks, l.Copies})
	}
	return links
}

// CanLink reports whether a file of this name is of a kind that tables and handouts can be read from.
func CanLink(name string) bool { return link.CanRead(name) }

// WithHandout returns the campaign with a file as one more handout, and that handout's id. Nothing is written.
// If file has no data, it is read. A file that the campaign already links stays as the campaign has it.
func WithHandout(c *Campaign, file File) (*Campaign, string, error) {
	return LinkOptions{}.WithHandout(c, file)
}

// WithTable is [WithHandout] for one table of a file: the one whose name or number is part, or for "" the first that has a die.
// A page's headings are the part "headings".
func WithTable(c *Campaign, file File, part string) (*Campaign, string, error) {
	return LinkOptions{}.WithTable(c, file, part)
}

// LinkOptions say how a file is read. Each does what the key of its name does, unless it is "".
// With any of them, a file that the campaign already links is read afresh.
type LinkOptions struct {
	// Encoding is for a text file. The rest name a table's columns, and mean nothing to a handout.
	Encoding, Copies, Weights, Roll string
}

// WithHandout is [WithHandout] with the options.
func (o LinkOptions) WithHandout(c *Campaign, file File) (*Campaign, string, error) {
	return campaign.WithFile(c, file, "", campaign.LinkOptions(o))
}

// WithTable is [WithTable] with the options.
func (o LinkOptions) WithTable(c *Campaign, file File, part string) (*Campaign, string, error) {
	return campaign.WithFile(c, file, cmp.Or(part, link.First), campaign.LinkOptions(o))
}
