package write

import (
	"fmt"
	"slices"
	"strings"

	"overcrit/layout/pdf/internal/object"
)

// resources is where fpdf lists what the pages may use.
const resources = object.Ref(2)

// sortImages numbers the images in the order of their names, and lets shared frames use them. fpdf writes
// those of one width in the order of a map, which would give the same document different bytes.
func sortImages(file *object.File) {
	const start = "/XObject <<\n"
	before, list, _ := strings.Cut(file.Value(resources), start)
	var names []string
	var old []object.Ref
	for strings.HasPrefix(list, "/I") {
		var line, name string
		var ref object.Ref
		line, list, _ = strings.Cut(list, "\n")
		fmt.Sscan(line, &name, &ref)
		if !slices.Contains(names, name) { // two files may differ only in what fpdf leaves out
			names, old = append(names, name), append(old, ref)
		}
	}
	if len(old) == 0 {
		return
	}
	first := slices.Min(old)
	var order []object.Ref
	var entries strings.Builder
	for i, ref := range old {
		moved := first + object.Ref(len(order))
		fmt.Fprintf(&entries, "%s %s\n", names[i], moved)
		order = append(order, ref)
		if mask := "/SMask " + (ref + 1).String(); strings.Contains(file.Value(ref), mask) {
			file.Set(ref, strings.Replace(file.Value(ref), mask, "/SMask "+(moved+1).String(), 1))
			order = append(order, ref+1)
		}
	}
	file.Reorder(order)
	file.Set(resources, before+start+entries.String()+list)

	images := file.Add("<<" + entries.String() + ">>")
	for _, shared := range file.Find("/Type /XObject\n/Subtype /Form") {
		file.Set(shared, strings.Replace(file.Value(shared), "<</ProcSet", "<</XObject "+images.String()+"/ProcSet", 1))
	}
}
