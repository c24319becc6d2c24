package campaign

import (
	"reflect"
	"slices"
	"testing"

	"overcrit/rules/internal/diag"
	"overcrit/rules/internal/schema"
)

func TestBuiltinFilesReadTheSameWithoutTheDecoder(t *testing.T) {
	for _, file := range slices.Concat(builtinFiles("."), builtinFiles("rules"), translatedFiles("de")) {
		log := new(diag.Log)
		quick, full := schema.Files.ParseSound(file.Name, file.Data, log), schema.Files.Parse(file.Name, file.Data, log)
		if !isBuiltin(file) || !reflect.DeepEqual(quick, full) || len(log.Problems()) > 0 {
			t.Errorf("%s differs: %v", file.Name, log.Problems())
		}
		if file.Data = append(file.Data, "oops"...); isBuiltin(file) {
			t.Errorf("an edited %s is taken for sound", file.Name)
		}
	}
}
