package campaign

import (
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"time"

	"overcrit/rules/internal/diag"
	"overcrit/rules/internal/names"
	"overcrit/rules/internal/tree"
)

// Pictures are opened only by the pages that show them, so that no other command pays for them or fails with them.

const maxPictureBytes = 20 << 20

// Pictures returns the path of every picture that the campaign and its characters name, with the lines that do.
func Pictures(c *Campaign) map[string][]diag.Place {
	found := map[string][]diag.Place{}
	note := func(n *tree.Node) {
		if n == nil || n.Kind != tree.KindText {
			return
		}
		if path := strings.TrimSpace(n.Text); path != "" {
			found[path] = append(found[path], n.At)
		}
	}
	within := func(root *tree.Node, key string) {
		if root != nil {
			root.Walk(func(n *tree.Node) { note(n.Child(key)) })
		}
	}
	within(c.root.Child("theme"), "logo")
	within(c.root.Child("cards"), "back")
	within(c.root.Child("decks"), "back")
	within(c.root.Child("tables"), "picture")
	within(c.root.Child("handouts"), "picture")
	for _, character := range c.others {
		note(character.Child("picture"))
	}
	return found
}

// readBack reads the picture for a deck's backs. Its key is one letter from the one that says where they print.
func readBack(value tree.Value, otherwise string) string {
	if !value.Exists() {
		return otherwise
	}
	if slices.Contains([]string{"longedge", "shortedge", "fold", "none"}, names.Fold(value.Text())) {
		value.Fail(fmt.Sprintf(`"back" is the path of a picture, and %q is not one`, value.Text()), fmt.Sprintf("did you mean backs = %q?", value.Text()))
	}
	return value.Text()
}

// findPicture returns the path of a picture that may be read. The error is diag.Problems, with no place.
func (c *Campaign) findPicture(typed string) (string, fs.FileInfo, error) {
	fail := func(reason, hint string) (string, fs.FileInfo, error) {
		return "", nil, c.ProblemAt(diag.Place{}, fmt.Sprintf("the picture %q %s", typed, reason), hint)
	}
	local := filepath.FromSlash(strings.ReplaceAll(typed, `\`, "/"))
	if strings.Contains(typed, "://") || strings.HasPrefix(typed, "data:") {
		return fail("is not a file", "nothing is downloaded: save it in the campaign's folder, and give its path from there")
	}
	path := filepath.Join(c.Files.Dir, local)
	if c.loose != nil && c.loose.pictures[typed] {
		path = local
	} else if !staysInside(c.FS(), c.Files.Dir, local) {
		return fail("is not inside the campaign's folder", "copy the file into that folder, and give its path from there")
	}
	info, err := fs.Stat(c.FS(), filepath.ToSlash(path))
	switch {
	case err != nil:
		return fail(whyUnreadable(err), c.missingPictureHint(local))
	case !info.Mode().IsRegular():
		return fail("is not a file", "give the path of a PNG, JPEG or WebP file")
	case info.Size() > maxPictureBytes:
		return fail(fmt.Sprintf("is larger than %d MiB", maxPictureBytes>>20), "scale it down in a picture editor, or save it as a JPEG: 2500 × 3500 pixels fill a whole page")
	}
	return path, info, nil
}

func (c *Campaign) missingPictureHint(local string) string {
	folder, name := filepath.Split(local)
	entries, _ := fs.ReadDir(c.FS(), filepath.ToSlash(filepath.Join(c.Files.Dir, folder, "."))) // with none there is no better hint
	var files []string
	for _, entry := range entries {
		if slices.Contains([]string{".png", ".jpg", ".jpeg", ".webp"}, strings.ToLower(filepath.Ext(entry.Name()))) {
			files = append(files, entry.Name())
		}
	}
	if closest := names.Closest(name, files); closest != "" && closest != name {
		return fmt.Sprintf("did you mean %q?", filepath.ToSlash(folder+closest))
	}
	return `give its path from the campaign's folder, with its ending: "art/thorn.png"`
}

// ReadPicture returns a picture's file, and its code.
func ReadPicture(c *Campaign, typed string) (data []byte, code string, err error) {
	path, info, err := c.findPicture(typed)
	if err != nil {
		return nil, "", err
	}
	file, err := c.FS().Open(filepath.ToSlash(path))
	if err == nil {
		defer file.Close()
		data = make([]byte, info.Size())
		_, err = io.ReadFull(file, data)
	}
	if err != nil {
		return nil, "", c.ProblemAt(diag.Place{}, fmt.Sprintf("the picture %q %s", typed, whyUnreadable(err)), "close any program that is writing it, and try again")
	}
	sum := sha256.Sum256(data)
	code = hex.EncodeToString(sum[:16])
	knownCodes.remember(path, info, code)
	return data, code, nil
}

// PictureCode returns a hash of a picture's file. It does not read again one that has not been touched.
func PictureCode(c *Campaign, typed string) (string, error) {
	path, info, err := c.findPicture(typed)
	if err != nil {
		return "", err
	}
	if code, ok := knownCodes.recall(path, info); ok {
		return code, nil
	}
	_, code, err := ReadPicture(c, typed)
	return code, err
}

// PictureCodes returns the code of each picture that can be read: as it was, if the campaign comes from stored Files.
func PictureCodes(c *Campaign) map[string]string {
	if c.Files.Pictures != nil {
		return maps.Clone(c.Files.Pictures)
	}
	codes := map[string]string{}
	for path := range Pictures(c) {
		if code, err := PictureCode(c, path); err == nil {
			codes[path] = code
		}
	}
	return codes
}

// knownCodes outlives a campaign, which watch loads afresh at every save.
var knownCodes codeMemory

type codeMemory struct {
	sync.Mutex
	files map[string]codedFile
}

type codedFile struct {
	info fs.FileInfo
	code string
}

func (m *codeMemory) remember(path string, info fs.FileInfo, code string) {
	const mostFiles, coarsestClock = 20_000, 2 * time.Second
	if time.Since(info.ModTime()) < coarsestClock {
		return // it could be written again, and keep its time
	}
	m.Lock()
	defer m.Unlock()
	if m.files == nil || len(m.files) >= mostFiles {
		m.files = map[string]codedFile{}
	}
	m.files[path] = codedFile{info, code}
}

// recall knows only files on a disk, for no others can be told from their namesakes.
func (m *codeMemory) recall(path string, now fs.FileInfo) (string, bool) {
	m.Lock()
	defer m.Unlock()
	known, ok := m.files[path]
	return known.code, ok && os.SameFile(known.info, now) && known.info.Size() == now.Size() && known.info.ModTime().Equal(now.ModTime())
}
