package workbench

import (
	"bytes"
	"errors"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"overcrit/cmd/internal/store"
	"overcrit/rules"
	"overcrit/rules/editor"
	"overcrit/sheets/kit"
)

// A fileText is a file to be edited as text, with plain line ends.
type fileText struct {
	File string `json:"file"`
	Text string `json:"text"`
}

func (c *campaign) pathOf(name string) string { return filepath.Join(c.dir, filepath.FromSlash(name)) }

// listTexts returns the campaign's own files of text. No other file is ever sent to the page, or replaced with its text.
func (c *campaign) listTexts() []rules.File {
	read := c.editor.Files
	files := slices.Concat([]rules.File{read.Settings}, read.Rules, read.Tweaks, read.Characters)
	for _, linked := range read.Linked {
		isText := slices.Contains([]string{".csv", ".tsv", ".txt", ".md", ".markdown"}, endingOf(linked.Name))
		if isText && !c.statesEncoding(linked.Name) {
			files = append(files, rules.File{Name: c.pathOf(linked.Name), Data: linked.Data})
		}
	}
	return slices.DeleteFunc(files, func(file rules.File) bool { return !c.editor.MayWrite(file.Name) })
}

// statesEncoding reports whether a linked file is said not to be UTF-8, and so would be misread once it was saved here.
func (c *campaign) statesEncoding(name string) bool {
	return slices.ContainsFunc(slices.Concat(c.entries("tables"), c.entries("handouts")), func(entry *editor.Field) bool {
		stated := strings.ReplaceAll(strings.ToLower(textOf(entry.Get("encoding"))), "-", "")
		return stated != "" && stated != "utf8" && c.pathOf(textOf(entry.Get("file"))) == c.pathOf(name)
	})
}

func (c *campaign) text(path string) (rules.File, bool) {
	files := c.texts
	if i := slices.IndexFunc(files, func(file rules.File) bool { return file.Name == path }); i >= 0 {
		return files[i], true
	}
	return rules.File{}, false
}

func (c *campaign) files() (all []subject) {
	for _, file := range c.texts {
		id := relative(c.dir, file.Name)
		one := subject{ID: id, Name: filepath.Base(id), file: file.Name}
		if folder := filepath.Dir(id); folder != "." {
			one.Group = folder
		}
		if _, isCharacter := c.shelf.laidOut[id]; isCharacter || one.Group == "characters" {
			one.document = id
		}
		all = append(all, one)
	}
	slices.SortStableFunc(all, func(a, b subject) int { return strings.Compare(a.Group, b.Group) })
	return all
}

// plainText returns a file's text with plain line ends. Every text ends with one here, so that its last line is like the rest.
func plainText(data []byte) string {
	return strings.TrimSuffix(withPlainEnds(data), "\n") + "\n"
}

func withPlainEnds(data []byte) string {
	return strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(decode(data))
}

func decode(data []byte) string {
	// Bad bytes become U+FFFD, which the loader points at.
	text, _, _ := transform.Bytes(unicode.BOMOverride(unicode.UTF8.NewDecoder()), data)
	return string(text)
}

// readText returns nil for any path but that of one of the campaign's texts.
func (c *campaign) readText(path string) *fileText {
	file, ok := c.text(path)
	if path == "" || !ok {
		return nil
	}
	return &fileText{relative(c.dir, path), withPlainEnds(file.Data)}
}

// encodedLike keeps Windows' line ends and byte-order mark, without which Excel misreads a table. It always gives UTF-8.
func encodedLike(old []byte, text string) []byte {
	if strings.Contains(decode(old), "\r\n") {
		text = strings.ReplaceAll(text, "\n", "\r\n")
	}
	isMarked := func(mark string) bool { return bytes.HasPrefix(old, []byte(mark)) }
	if slices.ContainsFunc([]string{"\ufeff", "\xff\xfe", "\xfe\xff"}, isMarked) {
		text = "\ufeff" + text
	}
	return append([]byte{}, text...)
}

func (b *Bench) replaceText(req *request) error {
	return b.saveText("type in "+req.Name, true, b.pathOf(req.Name), req.Text)
}

func (c *campaign) saveText(what string, typing bool, path, text string) error {
	file, ok := c.text(path)
	if !ok {
		return errors.New("that file is not part of the campaign")
	}
	data := encodedLike(file.Data, text)
	if rules.CanLink(path) && !slices.ContainsFunc(c.editor.Files.Tweaks, func(tweak rules.File) bool { return tweak.Name == path }) {
		return c.change(what, typing, func(batch *editor.Batch) error { return batch.Rewrite(path, data) })
	}
	return c.write(what, typing, store.Putting(kit.File{Path: path, Data: data, Was: append([]byte{}, file.Data...)}))
}
