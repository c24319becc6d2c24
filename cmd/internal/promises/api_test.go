package promises

import (
	"fmt"
	"go/types"
	"strings"
	"testing"

	"golang.org/x/tools/go/packages"

	"overcrit/cmd/internal/testkit"
)

func TestExportedNamesAreKept(t *testing.T) {
	api := surface{seen: map[*types.Named]bool{}}
	for _, pkg := range load(t, packages.NeedTypes) {
		if strings.Contains(pkg.PkgPath, "/internal") || pkg.Name == "main" {
			continue
		}
		for _, name := range pkg.Types.Scope().Names() {
			if object := pkg.Types.Scope().Lookup(name); object.Exported() {
				api.add(pkg.Name, object)
			}
		}
	}
	testkit.KeepsPromises(t, "testdata/api.txt", api.lines)
}

// A surface lists what a program can use, following aliases and fields into internal packages.
type surface struct {
	lines []string
	seen  map[*types.Named]bool
}

func (s *surface) add(owner string, object types.Object) {
	s.lines = append(s.lines, fmt.Sprintf("%s.%s %s", owner, object.Name(), spelling(object.Type())))
	s.follow(object.Type())
}

// spelling leaves out the names of parameters, which are free to change.
func spelling(t types.Type) string {
	if signature, ok := t.(*types.Signature); ok {
		unnamed := func(tuple *types.Tuple) *types.Tuple {
			var all []*types.Var
			for v := range tuple.Variables() {
				all = append(all, types.NewParam(0, nil, "", v.Type()))
			}
			return types.NewTuple(all...)
		}
		t = types.NewSignatureType(nil, nil, nil, unnamed(signature.Params()), unnamed(signature.Results()), signature.Variadic())
	}
	return types.TypeString(types.Unalias(t), (*types.Package).Name)
}

func (s *surface) follow(t types.Type) {
	switch t := types.Unalias(t).(type) {
	case *types.Named:
		if pkg := t.Obj().Pkg(); pkg != nil && under(pkg.Path(), "overcrit") && !s.seen[t] {
			s.seen[t] = true
			s.addMembers(t)
		}
	case *types.Signature:
		for _, tuple := range []*types.Tuple{t.Params(), t.Results()} {
			for v := range tuple.Variables() {
				s.follow(v.Type())
			}
		}
	case interface{ Elem() types.Type }:
		s.follow(t.Elem())
	}
}

func (s *surface) addMembers(t *types.Named) {
	for method := range t.Methods() {
		if method.Exported() {
			s.add(spelling(t), method)
		}
	}
	fields, isStruct := t.Underlying().(*types.Struct)
	if !isStruct {
		s.follow(t.Underlying())
		return
	}
	for field := range fields.Fields() {
		if field.Exported() {
			s.add(spelling(t), field)
		}
	}
}
