package report

import (
	"overcrit/cmd/internal/english"
	"overcrit/sheets/kit"
)

// OpenPack is about a pack's path, and Build about a campaign's folder.
const (
	OpenPack Advice = "open a pack"
	Build    Advice = "build a campaign"
)

// Pack says what went into a pack at a path.
func Pack(pack kit.Pack, path string, names Names) Report {
	const wrote = "wrote %s: %q in %s, with no characters or history"
	return Report{
		say(wrote, names.path(path), pack.Title, english.Count(len(pack.Files), "file")),
		Secrets(pack),
		{Advice: OpenPack, About: []string{path}},
	}
}

// Unpack says what a pack has put in a folder.
func Unpack(pack kit.Pack, dir string) Report {
	return Report{
		say("unpacked %q into %s: %s", pack.Title, dir, english.Count(len(pack.Files), "file")),
		Secrets(pack),
		{Advice: Build, About: []string{dir}},
	}
}

// Secrets says which of the GM's own entries a pack holds.
func Secrets(pack kit.Pack) Line {
	if len(pack.GMOnly) == 0 {
		return say("It holds no GM's entries but built-in ones. Files go in whole, with any comments, hidden words and changes to those.")
	}
	line := say("The GM's own entries are inside, so it is not for players:")
	for _, name := range pack.GMOnly {
		line = line.with(Line{Text: name})
	}
	return line
}
