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

// Directives takes remove and replace out of a row, which merging leaves to the row's reader.
func (v Value) Directives() (remove, replace bool) {
	if remove = v.reader.directive(v.node, "remove").Bool(); remove {
		v.parent.node.lastRemoval = v.node
	}
	return remove, v.reader.directive(v.node, "replace").Bool()
}
