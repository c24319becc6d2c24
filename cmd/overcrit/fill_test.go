package main

import (
	"maps"
	"os"
	"slices"

	"github.com/rogpeppe/go-internal/testscript"

	"overcrit/layout"
	"overcrit/layout/pdf"
)

func fieldsIn(ts *testscript.TestScript, file string) map[string]string {
	fields, err := pdf.ReadFields([]byte(ts.ReadFile(file)))
	ts.Check(err)
	return fields
}

// fill FROM TO FIELD VALUE... saves a sheet as a viewer that runs no scripts would. FROM is - for a form with no other fields.
func fillSheet(ts *testscript.TestScript, _ bool, args []string) {
	fields := map[string]string{}
	if args[0] != "-" {
		fields = fieldsIn(ts, args[0])
	}
	for pair := range slices.Chunk(args[2:], 2) {
		fields[pair[0]] = pair[1]
	}
	data, err := savedForm(fields)
	ts.Check(err)
	ts.Check(os.WriteFile(ts.MkAbs(args[1]), data, 0o666))
}

// savedForm returns a form with these values, as a viewer might have saved it.
func savedForm(fields map[string]string) ([]byte, error) {
	page := &layout.Page{Frame: *layout.NewFrame(100, 100)}
	for _, name := range slices.Sorted(maps.Keys(fields)) {
		page.Fields = append(page.Fields, layout.Field{Kind: layout.HiddenField, Name: name, Value: fields[name]})
	}
	data, err := pdf.Write(&layout.Document{Pages: []*layout.Page{page}})
	return append(data, "% saved\n"...), err
}

// field FILE NAME VALUE requires a field's value.
func requireField(ts *testscript.TestScript, _ bool, args []string) {
	if got := fieldsIn(ts, args[0])[args[1]]; got != args[2] {
		ts.Fatalf("%s is %q, not %q", args[1], got, args[2])
	}
}

// resize FILE half|huge cuts a file short, or pads it to just over the limit.
func resizeFile(ts *testscript.TestScript, _ bool, args []string) {
	size := map[string]int{"half": len(ts.ReadFile(args[0])) / 2, "huge": pdf.MaxSize + 1}[args[1]]
	ts.Check(os.Truncate(ts.MkAbs(args[0]), int64(size)))
}
