package kit

import "overcrit/rules"

// PutNew puts a file for a person to edit, such as a list of words. It fails rather than replace one.
func PutNew(out Output, path string, data []byte) error {
	if existing(out, path) != nil {
		return rules.Problems{{File: path, Message: "this file is there already, so nothing was written", Hint: "give --out another name"}}
	}
	return out.Put(File{Path: path, Role: Source, Data: data})
}
