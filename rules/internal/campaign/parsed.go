package campaign

import (
	"sync"

	"overcrit/rules/internal/diag"
	"overcrit/rules/internal/tree"
)

// parsed has the latest text of each file, by its name. The workbench, a watch and a comparison
// read the same files over and over, and a tree is copied several times as fast as it is parsed.
var parsed = struct {
	sync.Mutex
	files map[string]parsedFile
}{files: map[string]parsedFile{}}

type parsedFile struct {
	text string
	// root is nil until the text has been met twice, so that a command which reads it once copies nothing.
	root *tree.Node
	log  *diag.Log
}

// parse returns a file's tree without its format, or nil if it cannot be used.
func parse(file File, log *diag.Log) *tree.Node {
	const mostKept, largestKept = 200, 256 << 10
	if len(file.Data) > largestKept {
		return parseAfresh(file, log)
	}
	parsed.Lock()
	known, met := parsed.files[file.Name]
	parsed.Unlock()
	if met = met && known.text == string(file.Data); met && known.root != nil {
		log.Absorb(known.log)
		return known.root.Copy()
	}
	known = parsedFile{text: string(file.Data), log: new(diag.Log)}
	root := parseAfresh(file, known.log)
	if log.Absorb(known.log); met && root != nil {
		known.root = root.Copy()
	}
	parsed.Lock()
	defer parsed.Unlock()
	if len(parsed.files) > mostKept {
		clear(parsed.files)
	}
	parsed.files[file.Name] = known
	return root
}
