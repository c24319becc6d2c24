package tree

// Verbatim is Text with the space at its ends kept.
func (v Value) Verbatim() string {
	if !v.is(KindText) {
		return ""
	}
	return v.node.Text
}
