package workbench

import (
	"bytes"
	"errors"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"overcrit/rules"
	"overcrit/sheets/kit"
)

// A fileText is a file to be edited as text, with plain line ends.
type fileText struct {
	File string `json:"file"`
	Text string `json:"text"`
}

func (c *campaign) pathOf(name string) string { return filepath.Join(c.dir, filepath.FromSlash(name)) }

// texts returns the campaign's own files of text. No other file is ever sent to the page, or replaced with its text.
func (c *campaign) texts() []rules.File {
	read := c.editor.Files
	files := slices.Concat([]rules.File{read.Settings}, read.Rules, read.Tweaks, read.Characters)
	for _, linked := range read.Linked {
		if slices.Contains([]string{".csv", ".tsv", ".txt", ".md", ".markdown"}, strings.ToLower(filepath.Ext(linked.Name))) {
			files = append(files, rules.File{Name: c.pathOf(linked.Name), Data: linked.Data})
		}
	}
	return slices.DeleteFunc(files, func(file rules.File) bool { return !c.editor.MayWrite(file.Name) })
}

func (c *campaign) text(path string) (rules.File, bool) {
	files := c.texts()
	if i := slices.IndexFunc(files, func(file rules.File) bool { return file.Name == path }); i >= 0 {
		return files[i], true
	}
	return rules.File{}, false
}

func (c *campaign) files() (all []subject) {
	for _, file := range c.texts() {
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

func decode(data []byte) string {
	text, _, _ := transform.Bytes(unicode.BOMOverride(unicode.UTF8.NewDecoder()), data) // bad bytes become U+FFFD, which the loader points at
	return string(text)
}

// readText returns nil for any path but that of one of the campaign's texts.
func (c *campaign) readText(path string) *fileText {
	file, ok := c.text(path)
	if path == "" || !ok {
		return nil
	}
	return &fileText{relative(c.dir, path), strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(decode(file.Data))}
}

// replaceText keeps Windows' line ends and byte-order mark, without which Excel misreads a table. It always writes UTF-8.
func (b *Bench) replaceText(req *request) error {
	file, ok := b.text(b.pathOf(req.Name))
	if !ok {
		return errors.New("that file is not part of the campaign")
	}
	text := req.Text
	if strings.Contains(decode(file.Data), "\r\n") {
		text = strings.ReplaceAll(text, "\n", "\r\n")
	}
	if slices.ContainsFunc([]string{"\ufeff", "\xff\xfe", "\xfe\xff"}, func(mark string) bool { return bytes.HasPrefix(file.Data, []byte(mark)) }) {
		text = "\ufeff" + text
	}
	return b.write("type in "+req.Name, true, func(out kit.Output) error {
		return out.Put(kit.File{Path: file.Name, Data: append([]byte{}, text...), Was: append([]byte{}, file.Data...)})
	})
}
