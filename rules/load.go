package rules

import (
	"io/fs"

	"overcrit/rules/internal/campaign"
)

// Load reads and checks the campaign in dir, or the built-in rules if dir is "", with the tweak files
// laid over it in order. The error is Problems, and holds every mistake and warning found.
func Load(dir string, tweaks ...string) (*Campaign, error) {
	return whole(LoadFS(Disk(), dir, tweaks...))
}

// LoadRules is Load without the campaign's characters, so that a mistake in one of them stops nothing.
func LoadRules(dir string, tweaks ...string) (*Campaign, error) {
	return Loader{NoParty: true}.Load(Disk(), dir, tweaks...)
}

// LoadFS is Load from any file system, in which "." is the top. Fonts, pictures and linked files come from it too.
// If only characters have mistakes, it returns the campaign without them, as well as the error.
func LoadFS(fsys fs.FS, dir string, tweaks ...string) (*Campaign, error) {
	return Loader{}.Load(fsys, dir, tweaks...)
}

// A Loader leaves out what a job does not need. The zero Loader leaves out nothing.
type Loader struct {
	// NoParty leaves the characters unread, so that a mistake in one of them stops nothing.
	NoParty bool
	// ChartsFor, unless it is nil, has the ids or titles of the only handouts whose charts are worked out.
	// The other handouts are then not fit to print.
	ChartsFor []string
}

// Load is [LoadFS] without what the loader leaves out.
func (l Loader) Load(fsys fs.FS, dir string, tweaks ...string) (*Campaign, error) {
	return campaign.Load(campaign.Source{FS: fsys, Dir: dir, Tweaks: tweaks, NoParty: l.NoParty, ChartsFor: l.ChartsFor})
}

// Compile is Load for the Files of a campaign that was loaded before.
func Compile(files Files) (*Campaign, error) { return whole(CompileFS(Disk(), files)) }

// CompileFS is LoadFS for the Files of a campaign that was loaded before.
// Only fonts, pictures and any linked files that they lack come from fsys.
func CompileFS(fsys fs.FS, files Files) (*Campaign, error) { return campaign.Compile(fsys, files) }

// whole drops a campaign that has lost characters to their mistakes.
func whole(c *Campaign, err error) (*Campaign, error) {
	if err != nil {
		return nil, err
	}
	return c, nil
}

// Disk returns the computer's own file system. It takes any path that os.Open does.
func Disk() fs.FS { return campaign.Disk{} }

// IsSource reports whether a file of this name in rules/ or characters/ is read. Editors' spare copies are not.
func IsSource(name string) bool { return campaign.IsSource(name) }
