package kit

import (
	"bytes"
	"fmt"
	"io/fs"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"overcrit/internal/paths"
	"overcrit/rules"
)

// A campaign is passed round as a folder, so a file that is added from elsewhere is copied into it.

func (a *adder) inFolder(local string) string {
	return filepath.Join(a.campaign.Files.Dir, filepath.FromSlash(local))
}

// pathInside returns a file's path from the campaign's folder, or "" if it is not really in there.
func (a *adder) pathInside(file rules.File) string {
	local, _ := paths.From(a.campaign.Files.Dir, file.Name)
	if file.Data != nil || !paths.Inside(a.campaign.FS(), a.campaign.Files.Dir, local) {
		return ""
	}
	return filepath.ToSlash(local)
}

func (a *adder) handoutOf(local string) (id string, ok bool) {
	for _, link := range rules.Links(a.campaign) {
		if link.Handout && link.File == a.inFolder(local) {
			return link.ID, true
		}
	}
	return "", false
}

// copyIn gives a file a place in the campaign's folder. It takes that of a linked file with its name, as a newer copy of it.
func (a *adder) copyIn(file rules.File, tried *rules.Campaign) (local string, err error) {
	folder, name := "tables", filepath.Base(file.Name)
	ending := path.Ext(name)
	if isPage(name) {
		folder = "pages"
	}
	if file.Data == nil {
		if file.Data, err = fs.ReadFile(a.out, filepath.ToSlash(file.Name)); err != nil {
			return "", err
		}
	}
	for n := 1; ; n++ {
		if local = folder + "/" + name; n > 1 {
			local = fmt.Sprintf("%s/%s-%d%s", folder, strings.TrimSuffix(name, ending), n, ending)
		}
		_, linked := a.handoutOf(local)
		if there := existing(a.out, a.inFolder(local)); a.copies[a.inFolder(local)] == nil && (there == nil || linked || bytes.Equal(there, file.Data)) {
			break
		}
	}
	a.copies[a.inFolder(local)] = file.Data
	return local, a.copyPictures(file.Name, local, tried)
}

// copyPictures puts the pictures that a file shows beside its copy. Only a newer copy of a linked file may replace any.
func (a *adder) copyPictures(name, local string, tried *rules.Campaign) error {
	_, newer := a.handoutOf(local)
	for picture, places := range rules.Pictures(tried) {
		i := slices.IndexFunc(places, func(at rules.Place) bool { return strings.HasPrefix(at.File, name) })
		beside, err := filepath.Rel(filepath.Dir(name), filepath.FromSlash(picture))
		data := existing(a.out, picture)
		if i < 0 || err != nil || data == nil || !filepath.IsLocal(beside) {
			continue
		}
		to := a.inFolder(path.Join(path.Dir(local), filepath.ToSlash(beside)))
		there := a.copies[to]
		if there == nil && !newer {
			there = existing(a.out, to)
		}
		if there != nil && !bytes.Equal(there, data) {
			return tried.ProblemAt(places[i], fmt.Sprintf("the campaign already has another picture at %s", to), "rename this picture, here and on the disk")
		}
		a.copies[to] = data
	}
	return nil
}

func isPage(name string) bool {
	return slices.Contains([]string{".md", ".markdown"}, strings.ToLower(path.Ext(name)))
}
