package markdown

import (
	"net/url"
	"path"
	"slices"
	"strings"

	"overcrit/rules/internal/prose"
)

// PictureIn returns the path of the picture that is all of a line or a cell.
func PictureIn(text string) (file string, ok bool) {
	if inside, opened := strings.CutPrefix(text, "![["); opened && strings.Index(inside, "]]") == len(inside)-2 && len(inside) > 1 {
		file, _, _ = strings.Cut(inside[:len(inside)-2], "|")
		return file, true
	}
	if !strings.HasPrefix(text, "![") {
		return "", false
	}
	_, file, length := prose.CutLink(text[1:])
	if length == 0 || length != len(text)-1 {
		return "", false
	}
	file, _, _ = strings.Cut(file, ` "`)
	file = strings.Trim(file, "<> ")
	if unescaped, err := url.PathUnescape(file); err == nil {
		return unescaped, true
	}
	return file, true
}

// IsPicture reports whether a file's name ends as those of the pictures that can be printed do.
func IsPicture(file string) bool {
	return slices.Contains([]string{".png", ".jpg", ".jpeg", ".webp"}, strings.ToLower(path.Ext(file)))
}

// IsRemote reports whether a picture is given by a web address, and not by a path.
func IsRemote(file string) bool {
	return strings.Contains(file, "://") || strings.HasPrefix(file, "data:")
}

// IsNote reports whether what is embedded as a picture would be is another of Obsidian's notes, or a part of one.
func IsNote(file string) bool {
	file, _, _ = strings.Cut(file, "#")
	ending := strings.ToLower(path.Ext(file))
	return !IsRemote(file) && (ending == "" || ending == ".md" || strings.Contains(ending, " "))
}
