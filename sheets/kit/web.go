package kit

import (
	"path/filepath"
	"strings"
)

// WebSheets returns the web sheet of each character's sheet and blank sheet among docs, named like it but for ending in .html.
func WebSheets(docs []Document) []Document {
	var sheets []Document
	for _, doc := range docs {
		if doc.webSheet != nil {
			file := strings.TrimSuffix(doc.File, filepath.Ext(doc.File)) + ".html"
			sheets = append(sheets, Document{File: file, layOut: doc.layOut, text: doc.webSheet})
		}
	}
	return sheets
}
