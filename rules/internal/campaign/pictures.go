package campaign

import (
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"io"
	"io/fs"
	"path/filepath"
	"strings"

	"overcrit/rules/internal/diag"
	"overcrit/rules/internal/markdown"
	"overcrit/rules/internal/names"
	"overcrit/rules/internal/tree"
	"overcrit/rules/paths"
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
	for _, character := range c.partyTrees {
		note(character.Child("picture"))
	}
	return found
}

// findPicture returns the path of a picture that may be read. The error is diag.Problems, with no place.
func (c *Campaign) findPicture(typed string) (string, fs.FileInfo, error) {
	fail := func(reason, hint string) (string, fs.FileInfo, error) {
		return "", nil, c.ProblemAt(diag.Place{}, fmt.Sprintf("the picture %q %s", typed, reason), hint)
	}
	local := native(typed)
	if markdown.IsRemote(typed) {
		return fail("is not a file", "nothing is downloaded: save it in the campaign's folder, and give its path from there")
	}
	path := filepath.Join(c.Files.Dir, local)
	if c.loose != nil && c.loose.pictures[typed] {
		path = local
	} else if !paths.Inside(c.FS(), c.Files.Dir, local) {
		return fail("is not inside the campaign's folder", "copy the file into that folder, and give its path from there")
	}
	info, err := fs.Stat(c.FS(), filepath.ToSlash(path))
	switch {
	case err != nil:
		return fail(whyUnreadable(err), c.missingPictureHint(local))
	case !paths.IsFile(info):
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
		if markdown.IsPicture(entry.Name()) {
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
