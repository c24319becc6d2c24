package field

import (
	"encoding/json"

	"overcrit/rules/internal/formula"
)

// These are the set as fieldform/fields.js takes it. A key that a GM chose starts with =, so that none is taken for a
// property that every object has.
type (
	scriptSet struct {
		Fields     []scriptField
		Formulas   map[string]*formula.Node
		Figures    []Figure
		Tables     map[string][]scriptRow
		Unit       Unit
		MaxSquares int
		MostFigure int
	}
	scriptField struct {
		Key, Box, Name string
		Kind           Kind
		// Low and High are in ten-thousandths.
		Low, High                            int64
		Signed, Hidden, Filled, Fixed, Noted bool          `json:",omitempty"`
		Squares                              int           `json:",omitempty"`
		Formula, Min, Max, Usual, Warning    *formula.Node `json:",omitempty"`
		WarningText, From, Chosen, Heading   string        `json:",omitempty"`
		Columns                              []scriptField `json:",omitempty"`
	}
	scriptRow struct {
		formula.Row
		Cells map[string]formula.Value
	}
)

// Script returns the set as data for a sheet's script. It has only those columns of the tables that are used.
func (s *Set) Script() json.RawMessage {
	data := scriptSet{
		Fields: scriptFields(s.All), Formulas: map[string]*formula.Node{}, Figures: append([]Figure{}, s.base.Figures...),
		Tables: map[string][]scriptRow{}, Unit: s.base.Unit, MaxSquares: maxSquares, MostFigure: mostFigure,
	}
	for id, r := range s.formulas {
		data.Formulas[id] = r.Node
	}
	for key, table := range s.tables {
		rows := make([]scriptRow, len(table.rows))
		for i, row := range table.rows {
			rows[i] = scriptRow{row, map[string]formula.Value{}}
			for column, cell := range table.cells[i] {
				if s.cited[column] {
					rows[i].Cells["="+column] = cell
				}
			}
		}
		data.Tables["="+key] = rows
	}
	text, _ := json.Marshal(data) // it holds only texts, numbers, lists and maps
	return text
}

func scriptFields(fields []*Field) []scriptField {
	node := func(r *rule) *formula.Node {
		if r == nil {
			return nil
		}
		return r.Node
	}
	all := []scriptField{}
	for _, f := range fields {
		low, high := f.Bounds()
		one := scriptField{
			Key: f.key, Box: asName(f.ID), Name: f.Name, Kind: f.Kind, Low: int64(low), High: int64(high),
			Signed: f.signed, Hidden: f.Hidden, Filled: f.Filled, Fixed: f.Fixed, Noted: f.Noted, Squares: f.Squares,
			Formula: node(f.formula), Min: node(f.min), Max: node(f.max), Usual: node(f.usual), Warning: node(f.warning),
			WarningText: f.Warning, Chosen: f.chosen, Columns: scriptFields(f.Columns),
		}
		if f.headed.Exists() {
			one.Heading = f.heading
		}
		if f.from != nil {
			one.From = formula.Key(f.from.table.ID)
		}
		all = append(all, one)
	}
	return all
}
