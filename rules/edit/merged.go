package edit

// A Merged is the result of bringing someone else's changes into a person's files: a player's, or a release's.
type Merged struct {
	// Files holds the new bytes of each file that the merge concerns, by its path.
	Files map[string][]byte `json:"-"`
	// Changes were taken. Conflicts were not, and the person's own value stays.
	Changes   []Difference `json:"changes"`
	Conflicts []Difference `json:"conflicts"`
}

// A Difference is one thing that someone else changed.
type Difference struct {
	File string `json:"file"`
	// Key is a dotted key. A thing in a character's list goes by its name.
	Key string `json:"key"`
	// Ours is what the file held, and Theirs what the other has, each as TOML, or "" for nothing.
	Ours   string `json:"ours"`
	Theirs string `json:"theirs"`
	// Reordered marks a change of order. Ours and Theirs then list the keys.
	Reordered bool `json:"reordered,omitempty"`
	// Why says, of a conflict, why it was not taken.
	Why string `json:"why,omitempty"`
}
