package sheettest

import (
	"cmp"
	"encoding/json"
	"maps"
	"strings"
	"testing"

	"github.com/dop251/goja"

	"overcrit/layout"
	"overcrit/sheets/internal/boxes"
)

// viewerScript is as much of a viewer as a sheet's script uses.
const viewerScript = `
var display = { hidden: 1, noPrint: 2 };
function Field(name) { this.name = name; }
Object.defineProperty(Field.prototype, "valueAsString", { get: function () { return getValue(this.name); } });
Object.defineProperty(Field.prototype, "value", { set: function (value) { setValue(this.name, value); } });
function getField(name) { return getValue(name) !== null ? new Field(name) : null; }
function calculateNow() { recalculate(this, {}); }
`

// A Viewer runs one campaign's script over the values of a sheet.
type Viewer struct {
	Values map[string]string
	t      testing.TB
	vm     *goja.Runtime
}

// NewViewer loads a script.
func NewViewer(t testing.TB, script string) *Viewer {
	v := &Viewer{t: t, vm: goja.New()}
	v.run(viewerScript)
	v.must(v.vm.Set("getValue", func(call goja.FunctionCall) goja.Value {
		if value, there := v.Values[call.Argument(0).String()]; there {
			return v.vm.ToValue(value)
		}
		return goja.Null()
	}))
	v.must(v.vm.Set("setValue", func(call goja.FunctionCall) goja.Value {
		v.Values[call.Argument(0).String()] = call.Argument(1).String()
		return goja.Undefined()
	}))
	v.run(script)
	return v
}

// Open shows another sheet, and does what the script does on opening.
func (v *Viewer) Open(values map[string]string) {
	v.Values = values
	v.run("fields = {}; openForm(this, [], [])")
}

// Recalculate does the sums of another sheet.
func (v *Viewer) Recalculate(values map[string]string) {
	v.Values = values
	v.run("fields = {}; calculateNow()")
}

// Type enters values in fields, given in pairs, and recalculates after each.
func (v *Viewer) Type(pairs ...string) {
	v.t.Helper()
	for ; len(pairs) > 0; pairs = pairs[2:] {
		if _, there := v.Values[pairs[0]]; !there {
			v.t.Fatalf("the sheet has no field %q", pairs[0])
		}
		v.Values[pairs[0]] = pairs[1]
		v.run("calculateNow()")
	}
}

func (v *Viewer) run(script string) {
	_, err := v.vm.RunString(script)
	v.must(err)
}

func (v *Viewer) must(err error) {
	if err != nil {
		v.t.Fatal(err)
	}
}

// Values returns the values of a document's fields.
func Values(doc *layout.Document) map[string]string {
	values := map[string]string{}
	for _, page := range doc.Pages {
		for _, field := range page.Fields {
			values[field.Name] = field.Value
		}
	}
	return values
}

// Spoil returns a sheet's values, and the same with a wrong one in every box that the player does not write in:
// each that its description calls worked out, and each that is filled but is not in its record of the character.
func Spoil(t testing.TB, sheet *boxes.Sheet) (right, spoilt map[string]string) {
	t.Helper()
	var record boxes.Record
	if err := json.Unmarshal([]byte(sheet.Values[boxes.RecordName]), &record); err != nil {
		t.Fatal(err)
	}
	right = maps.Clone(sheet.Values)
	described := []boxes.Box{{Name: boxes.WarningName, Role: boxes.Result}}
	for _, tile := range sheet.Tiles {
		described = append(described, tile.Figure, tile.Working)
	}
	for _, section := range sheet.Sections {
		for n := 1; n <= section.Rows && !section.Extra; n++ {
			described = append(described, section.Row(n)...)
		}
		described = append(append(described, section.Totals...), section.Note)
	}
	spoilt = maps.Clone(right)
	for name, value := range right {
		isHidden := strings.HasPrefix(name, "seen_") || name == boxes.RecordName
		if _, typed := record.Made[name]; !typed && !isHidden && value != "" && right[boxes.SeenName(name)] == "" {
			spoilt[name] = "?"
		}
	}
	for _, box := range described {
		if box.Role == boxes.Result {
			right[box.Name], spoilt[box.Name] = cmp.Or(right[box.Name], box.Usual), "?"
		}
	}
	return right, spoilt
}
