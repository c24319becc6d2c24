package kit

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"golang.org/x/text/unicode/norm"

	"overcrit/rules"
	"overcrit/rules/paths"
)

// A pack is a zip file of a campaign's folder, with only the files that its rules read. Making one and opening one
// both gather those from the loaded campaign, so nothing else gets in, and nothing else that is in one gets out.

// The limits of a pack. The bytes are those of its files once they are unpacked.
const (
	MaxPackBytes    = 256 << 20
	maxPackFiles    = 5000
	longestPackPath = 1000
)

// A Pack is a game as one GM gives it to another: the settings and rules, with their tables, pages, pictures and fonts.
type Pack struct {
	Title string
	// Files are named by their paths from the campaign's folder, with slashes, and are in that order.
	Files []rules.File
	// GMOnly names the entries in it that are not for players, such as tables and encounters, but for built-in ones.
	GMOnly []string
}

// Pack puts the campaign, less its characters, as a zip file at a path. It fails if that would not open and print.
func (k *Kit) Pack(to string, out Output) (Pack, error) {
	if k.Campaign.Files.Dir == "" {
		return Pack{}, errors.New("there is no campaign here to pack")
	}
	// Loading again leaves out the party's portraits, and any tweak or setting that is only for this run.
	c, err := rules.Loader{NoParty: true}.Load(k.Campaign.FS(), k.Campaign.Files.Dir)
	if err != nil {
		return Pack{}, err
	} else if problems := Check(c); problems.Failed() {
		return Pack{}, problems
	}
	pack, err := gatherPack(c)
	if err != nil {
		return Pack{}, err
	}
	data, err := pack.zipped()
	if err != nil {
		return Pack{}, err
	} else if _, err := OpenPack(rules.File{Name: to, Data: data}); err != nil {
		return Pack{}, err
	}
	if was := existing(out, to); !bytes.Equal(was, data) {
		err = out.Put(File{Path: to, Role: Made, Data: data, Was: was})
	}
	return pack, err
}

func (p Pack) zipped() ([]byte, error) {
	var archive bytes.Buffer
	packer := zip.NewWriter(&archive)
	for _, file := range p.Files {
		// The date is the first that a zip file can hold, so that the same game gives the same bytes.
		header := &zip.FileHeader{Name: file.Name, Method: zip.Deflate, Modified: time.Date(1980, 1, 2, 0, 0, 0, 0, time.UTC)}
		packed, err := packer.CreateHeader(header)
		if err == nil {
			_, err = packed.Write(file.Data)
		}
		if err != nil {
			return nil, err
		}
	}
	err := packer.Close()
	return archive.Bytes(), err
}

// A gatherer collects the files of a pack.
type gatherer struct {
	campaign *rules.Campaign
	files    map[string][]byte
	size     int
	failures []error
}

// gatherPack takes a campaign that was loaded without its party.
func gatherPack(c *rules.Campaign) (Pack, error) {
	k, err := New(c) // which checks its fonts
	if err != nil {
		return Pack{}, err
	}
	g := &gatherer{campaign: c, files: map[string][]byte{}}
	g.addRules()
	for _, file := range c.Files.Linked {
		g.add(filepath.Join(c.Files.Dir, file.Name), file.Data, rules.Place{})
	}
	g.addPictures()
	g.addFonts()
	if g.isFull() {
		return Pack{}, errPackTooLarge
	}
	pack, names := Pack{Title: c.Title, GMOnly: k.ownSecrets()}, slices.Sorted(maps.Keys(g.files))
	for _, name := range names {
		pack.Files = append(pack.Files, rules.File{Name: name, Data: append([]byte{}, g.files[name]...)})
	}
	return pack, rules.Join(append(g.failures, checkApart(names))...)
}

var errPackTooLarge = fmt.Errorf("a pack can hold at most %d files, of %d MiB in all", maxPackFiles, MaxPackBytes>>20)

func (g *gatherer) isFull() bool { return len(g.files) > maxPackFiles || g.size > MaxPackBytes }

func (g *gatherer) addRules() {
	files := g.campaign.Files
	for _, file := range slices.Concat([]rules.File{files.Settings}, files.Rules, files.Tweaks) {
		if !strings.HasPrefix(file.Name, rules.BuiltinPrefix) {
			g.add(file.Name, file.Data, rules.Place{})
		}
	}
	if len(files.Rules) == 0 { // with no such folder at all, it would have the built-in rules
		g.files["rules/own.toml"] = []byte("# Your own rules go in this folder.\n")
	}
}

func (g *gatherer) addPictures() {
	c := g.campaign
	pictures := rules.Pictures(c)
	for _, typed := range slices.Sorted(maps.Keys(pictures)) {
		if g.isFull() {
			return
		}
		data, _, err := rules.ReadPicture(c, typed)
		for _, problem := range rules.ProblemsOf(err) {
			g.failures = append(g.failures, c.ProblemAt(pictures[typed][0], problem.Message, problem.Hint))
		}
		if err == nil {
			g.add(filepath.Join(c.Files.Dir, strings.ReplaceAll(typed, `\`, "/")), data, pictures[typed][0])
		}
	}
}

func (g *gatherer) addFonts() {
	f := g.campaign.Fonts
	for _, font := range []rules.FontFile{f.Regular, f.Bold, f.Italic, f.BoldItalic, f.Heading, f.Fallback} {
		if font.Path != "" {
			data, err := fs.ReadFile(g.campaign.FS(), filepath.ToSlash(font.Path))
			g.failures = append(g.failures, err)
			g.add(font.Path, data, font.At)
		}
	}
}

// add takes the file at a path. at is the line that names it, if that is known.
func (g *gatherer) add(name string, data []byte, at rules.Place) {
	if at.File == "" {
		at.File = name
	}
	local, under := paths.From(g.campaign.Files.Dir, name)
	switch local = filepath.ToSlash(local); {
	case !under:
		const hint = "copy the file into that folder, and give its path from there"
		message := fmt.Sprintf("%s is not inside the campaign's folder, so it cannot go in a pack", name)
		g.failures = append(g.failures, g.campaign.ProblemAt(at, message, hint))
	case strings.Contains("/"+local, "/."): // such as .git, where a file could make another program do anything
		message := fmt.Sprintf("%s is hidden, or in a hidden folder, so it cannot go in a pack", local)
		g.failures = append(g.failures, g.campaign.ProblemAt(at, message, "give it a path in which no name starts with a dot"))
	default:
		g.size += len(data) - len(g.files[local])
		g.files[local] = data
	}
}

// checkApart refuses names that Windows or macOS would take for one file, or for a file and its folder.
func checkApart(names []string) error {
	fold := func(name string) string { return strings.ToLower(norm.NFC.String(name)) }
	taken := map[string]string{}
	for _, name := range names {
		taken[fold(name)] = name
	}
	for _, name := range names {
		for step := name; step != "."; step = path.Dir(step) {
			if other := taken[fold(step)]; other != "" && other != name {
				return fmt.Errorf("%s and %s have one name on some computers, so a pack cannot hold both", name, other)
			}
		}
	}
	return nil
}
