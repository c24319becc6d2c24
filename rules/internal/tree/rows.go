package tree

import "slices"

// Over returns a tweak's row laid over the row that it has the same faces as.
func (v Value) Over(base Value) Value {
	if !v.IsTable() || !base.IsTable() {
		return v
	}
	merged := *v.node
	merged.Children, merged.index = slices.Clone(v.node.Children), nil
	for _, child := range base.node.Children {
		if v.node.child(child.fold) == nil {
			merged.Children = append(merged.Children, child)
		}
	}
	v.node = &merged
	return v
}

// Directives reads a row's remove and replace, which merging leaves to the row's reader, and makes v the row without them.
func (v *Value) Directives() (remove, replace bool) {
	if v.node.child("remove") == nil && v.node.child("replace") == nil {
		return false, false
	}
	row := *v.node
	row.Children, row.index = slices.Clone(row.Children), nil
	v.node = &row
	if remove = v.reader.directive(&row, "remove").Bool(); remove {
		v.reader.removedRows[v.parent.node] = &row
	}
	return remove, v.reader.directive(&row, "replace").Bool()
}
