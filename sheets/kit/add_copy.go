package kit

import (
	"bytes"
	"fmt"
	"io/fs"
	"maps"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"overcrit/rules"
	"overcrit/rules/paths"
)

// A campaign is passed round as a folder, so a file that is added from elsewhere is copied into it.

func (a *adder) inFolder(local string) string {
	return filepath.Join(a.campaign.Files.Dir, filepath.FromSlash(local))
}

// held returns what a path from the campaign's folder will hold, with the files added so far, or nil.
func (a *adder) held(local string) []byte {
	if data := a.copies[a.inFolder(local)]; data != nil {
		return data
	}
	return existing(a.out, a.inFolder(local))
}

func (a *adder) handoutOf(local string) (id string, ok bool) {
	for _, link := range rules.Links(a.campaign) {
		if link.Handout && link.File == a.inFolder(local) {
			return link.ID, true
		}
	}
	return "", false
}

// refusePipe comes before any reading, which would wait for ever on a pipe that nothing writes to.
func (a *adder) refusePipe(file rules.File) error {
	if file.Data != nil {
		return nil
	}
	if info, err := fs.Stat(a.out, filepath.ToSlash(file.Name)); err == nil && !info.IsDir() && !paths.IsFile(info) {
		return rules.Problems{{File: file.Name, Message: "this is not an ordinary file", Hint: "save it as one, and add that"}}
	}
	return nil
}

// place finds a file its place in the campaign's folder, and fills in added's File, From and Namesakes.
func (a *adder) place(added *Added, file rules.File, tried *rules.Campaign) (err error) {
	origins := a.origins(file)
	local, _ := paths.From(a.campaign.Files.Dir, file.Name)
	if file.Data == nil && a.replaces == "" && paths.Inside(a.campaign.FS(), a.campaign.Files.Dir, local) {
		if added.File = filepath.ToSlash(local); a.note(added.File) != nil {
			return nil
		}
		return a.putNote(added.File, origins)
	}
	if added.From = file.Name; file.Data == nil {
		if file.Data, err = fs.ReadFile(a.out, filepath.ToSlash(file.Name)); err != nil {
			return err
		}
	}
	own, err := a.choose(added, file, origins)
	if err != nil {
		return err
	}
	// An upload says nothing of where a copy is from, and nor does a second file that happens to be the same.
	if !slices.Contains(a.linkedFiles(), added.File) || own && origins != nil || a.note(added.File) == nil {
		err = a.putNote(added.File, origins)
	}
	a.copies[a.inFolder(added.File)] = file.Data
	return rules.Join(err, a.copyPictures(file.Name, added.File, own, tried))
}

// choose names a file's copy, and reports whether that is its own earlier one. If not, no other bytes are replaced.
func (a *adder) choose(added *Added, file rules.File, origins []string) (own bool, err error) {
	wanted := "tables/" + filepath.Base(file.Name)
	if isPage(wanted) {
		wanted = "pages/" + filepath.Base(file.Name)
	}
	if a.replaces != "" {
		added.File = a.replaces
		return true, a.canReplace(wanted)
	}
	namesakes := a.namesakes(wanted)
	if added.File = a.ownCopy(namesakes, origins, file.Data); added.File != "" {
		return true, nil
	}
	if i := slices.IndexFunc(namesakes, func(local string) bool { return bytes.Equal(a.held(local), file.Data) }); i >= 0 {
		added.File = namesakes[i]
		return false, nil
	}
	// Of files that are added together, none is a newer version of another.
	added.Namesakes = slices.DeleteFunc(namesakes, func(local string) bool { return a.copies[a.inFolder(local)] != nil })
	added.File = wanted
	for n, ending := 2, path.Ext(wanted); a.held(added.File) != nil && !bytes.Equal(a.held(added.File), file.Data); n++ {
		added.File = fmt.Sprintf("%s-%d%s", strings.TrimSuffix(wanted, ending), n, ending)
	}
	return false, nil
}

func (a *adder) canReplace(name string) error {
	linked := a.linkedFiles()
	if !slices.Contains(linked, a.replaces) {
		problem := rules.Problem{Message: fmt.Sprintf("the campaign has no table or page at %s", a.replaces)}
		if near := rules.Closest(a.replaces, linked); near != "" {
			problem.Hint = fmt.Sprintf("did you mean %s?", near)
		}
		return rules.Problems{problem}
	} else if !strings.EqualFold(path.Ext(name), path.Ext(a.replaces)) {
		return fmt.Errorf("%s is another kind of file than %s, so it cannot take its place", path.Base(name), a.replaces)
	}
	return nil
}

// copyPictures puts the pictures that a file shows beside its copy at local. It may replace only those
// that its own earlier copy alone shows, so that no other page's picture changes.
func (a *adder) copyPictures(name, local string, own bool, tried *rules.Campaign) error {
	wanted, shown := rules.Pictures(tried), rules.Pictures(a.campaign)
	elsewhere := func(at rules.Place) bool { return !isIn(at, a.inFolder(local)) }
	nextDoor := func(at rules.Place) bool {
		return elsewhere(at) && filepath.Dir(at.File) == a.inFolder(path.Dir(local))
	}
	for _, picture := range slices.Sorted(maps.Keys(wanted)) {
		i := slices.IndexFunc(wanted[picture], func(at rules.Place) bool { return isIn(at, name) })
		beside, under := paths.From(filepath.Dir(name), filepath.FromSlash(picture))
		if i < 0 || !under {
			continue
		}
		data, to := existing(a.out, picture), path.Join(path.Dir(local), filepath.ToSlash(beside))
		// A page that finds no picture beside it takes one from the campaign's folder, which a new one would hide.
		taken, hidden := to, filepath.ToSlash(beside)
		if a.held(to) == nil && slices.ContainsFunc(shown[hidden], nextDoor) {
			taken = hidden
		}
		itsOwn := own && len(shown[taken]) > 0 && !slices.ContainsFunc(shown[taken], elsewhere)
		if there := a.held(taken); data == nil {
			continue
		} else if there != nil && !bytes.Equal(there, data) && !itsOwn {
			message := fmt.Sprintf("the campaign already has another picture at %s", a.inFolder(taken))
			return tried.ProblemAt(wanted[picture][i], message, "rename this picture, here and on the disk")
		}
		a.copies[a.inFolder(to)] = data
	}
	return nil
}

// isIn reports whether a place is in a file, or in a sheet of it, as book.xlsx[Gems] is.
func isIn(at rules.Place, file string) bool {
	return at.File == file || strings.HasPrefix(at.File, file+"[")
}

func isPage(name string) bool {
	return slices.Contains([]string{".md", ".markdown"}, strings.ToLower(path.Ext(name)))
}
