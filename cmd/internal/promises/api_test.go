package promises

import (
	"fmt"
	"go/types"
	"regexp"
	"slices"
	"strings"
	"testing"

	"golang.org/x/tools/go/packages"

	"overcrit/cmd/internal/testkit"
)

func TestExportedNamesAreKept(t *testing.T) {
	var exported []types.Object
	for _, pkg := range load(t, packages.NeedTypes) {
		if strings.Contains(pkg.PkgPath, "/internal") || pkg.Name == "main" {
			continue
		}
		for _, name := range pkg.Types.Scope().Names() {
			if object := pkg.Types.Scope().Lookup(name); object.Exported() {
				exported = append(exported, object)
			}
		}
	}
	api := surface{names: map[string]string{}}
	// A type with two names goes by the one nearer the top.
	slices.SortStableFunc(exported, func(a, b types.Object) int {
		return strings.Count(b.Pkg().Path(), "/") - strings.Count(a.Pkg().Path(), "/")
	})
	for _, object := range exported {
		if _, isType := object.(*types.TypeName); isType {
			api.names[types.TypeString(plain(object.Type()), nil)] = object.Pkg().Name() + "." + object.Name()
		}
	}
	for _, object := range exported {
		api.add(object)
	}
	for _, line := range api.lines {
		if strings.Contains(line, "/internal/") {
			t.Errorf("a caller cannot name a type in this: %s", line)
		}
	}
	testkit.KeepsPromises(t, "testdata/api.txt", slices.Compact(slices.Sorted(slices.Values(api.lines))))
}

// A surface lists what a program can use, by the names that it would write. So a type may move between internal packages.
type surface struct {
	lines []string
	// names has the public name of each type, by its full path.
	names map[string]string
}

func (s *surface) line(format string, args ...any) {
	s.lines = append(s.lines, fmt.Sprintf(format, args...))
}

func (s *surface) add(object types.Object) {
	name := object.Pkg().Name() + "." + object.Name()
	switch object := object.(type) {
	case *types.Const:
		s.line("%s const %s = %s", name, s.spelling(object.Type()), object.Val().ExactString())
	case *types.Var:
		s.line("%s var %s", name, s.spelling(object.Type()))
	case *types.TypeName:
		s.addType(name, types.Unalias(object.Type()))
	default:
		s.line("%s %s", name, s.spelling(object.Type()))
	}
}

func (s *surface) addType(name string, t types.Type) {
	switch underlying := t.Underlying().(type) {
	case *types.Struct:
		s.line("%s type struct", name)
		if types.Comparable(t) {
			s.line("%s is comparable", name)
		}
		s.addFields(name, t, underlying)
	case *types.Interface:
		s.line("%s type interface of %d methods", name, underlying.NumMethods())
	default:
		s.line("%s type %s", name, s.spelling(underlying))
	}
	onValue := types.NewMethodSet(t)
	for _, set := range []*types.MethodSet{onValue, types.NewMethodSet(types.NewPointer(t))} {
		for selection := range set.Methods() {
			method, receiver := selection.Obj(), name
			if onValue.Lookup(method.Pkg(), method.Name()) == nil {
				receiver = "(*" + name + ")"
			}
			if method.Exported() {
				s.line("%s.%s %s", receiver, method.Name(), s.spelling(method.Type()))
			}
		}
	}
}

// addFields includes the fields that embedding promotes.
func (s *surface) addFields(name string, whole types.Type, fields *types.Struct) {
	for field := range fields.Fields() {
		if found, _, _ := types.LookupFieldOrMethod(whole, true, nil, field.Name()); field.Exported() && found == field {
			s.line("%s.%s %s", name, field.Name(), s.spelling(field.Type()))
		}
		inner := field.Type()
		if pointer, ok := inner.(*types.Pointer); ok {
			inner = pointer.Elem()
		}
		if promoted, ok := inner.Underlying().(*types.Struct); ok && field.Embedded() {
			s.addFields(name, whole, promoted)
		}
	}
}

var ourType = regexp.MustCompile(`overcrit/[\w/]+\.\w+`)

func (s *surface) spelling(t types.Type) string {
	return ourType.ReplaceAllStringFunc(types.TypeString(plain(t), nil), func(full string) string {
		switch {
		case s.names[full] != "":
			return s.names[full]
		case strings.Contains(full, "/internal/"):
			return full
		}
		return full[strings.LastIndex(full, "/")+1:]
	})
}

// plain returns a type without aliases or the names of parameters, which are free to change.
func plain(t types.Type) types.Type {
	switch t := types.Unalias(t).(type) {
	case *types.Pointer:
		return types.NewPointer(plain(t.Elem()))
	case *types.Slice:
		return types.NewSlice(plain(t.Elem()))
	case *types.Array:
		return types.NewArray(plain(t.Elem()), t.Len())
	case *types.Map:
		return types.NewMap(plain(t.Key()), plain(t.Elem()))
	case *types.Signature:
		return types.NewSignatureType(nil, nil, nil, plainTuple(t.Params()), plainTuple(t.Results()), t.Variadic())
	default:
		return t
	}
}

func plainTuple(tuple *types.Tuple) *types.Tuple {
	var all []*types.Var
	for v := range tuple.Variables() {
		all = append(all, types.NewParam(0, nil, "", plain(v.Type())))
	}
	return types.NewTuple(all...)
}
