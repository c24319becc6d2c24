package main

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"overcrit/cmd/internal/testkit"
)

func TestMain(m *testing.M) { testscript.Main(m, map[string]func(){"overcrit": main}) }

func TestScripts(t *testing.T) { runScripts(t, filepath.Join("testdata", "script")) }

// runScripts runs a folder's *.txtar. Each script finds a copy of testdata/cases in cases/.
func runScripts(t *testing.T, dir string) {
	testscript.Run(t, testscript.Params{
		Dir:   dir,
		Setup: func(env *testscript.Env) error { return copyTestdata(env.WorkDir, "cases") },
		Condition: func(condition string) (bool, error) {
			if program, ok := strings.CutPrefix(condition, "have:"); ok {
				return testkit.Have(program)
			}
			return false, fmt.Errorf("unknown condition %q", condition)
		},
		Cmds: map[string]func(*testscript.TestScript, bool, []string){
			"await": await, "copy": copyFolder, "exits": exits, "pdftext": pdfText, "swap": swap,
			"field": requireField, "fill": fillSheet, "resize": resizeFile,
		},
	})
}

func copyTestdata(into, folder string) error {
	return os.CopyFS(filepath.Join(into, folder), os.DirFS(filepath.Join("testdata", folder)))
}

// copy FOLDER brings in a copy of a folder from testdata.
func copyFolder(ts *testscript.TestScript, _ bool, args []string) {
	ts.Check(copyTestdata(ts.MkAbs("."), args[0]))
}

// exits CODE ARGS... runs overcrit and requires that exit code.
func exits(ts *testscript.TestScript, _ bool, args []string) {
	code := 0
	if exit, ok := errors.AsType[*exec.ExitError](ts.Exec("overcrit", args[1:]...)); ok {
		code = exit.ExitCode()
	}
	if strconv.Itoa(code) != args[0] {
		ts.Fatalf("the exit code is %d, not %s", code, args[0])
	}
}

// pdftext FILE prints a PDF's text on one line, with single spaces. It needs pdftotext.
func pdfText(ts *testscript.TestScript, _ bool, args []string) {
	text, err := exec.Command("pdftotext", "-raw", ts.MkAbs(args[0]), "-").Output()
	ts.Check(err)
	fmt.Fprintln(ts.Stdout(), strings.Join(strings.Fields(string(text)), " "))
}

// swap FILE OLD NEW edits a file in place, changing the first OLD, which must be there.
func swap(ts *testscript.TestScript, _ bool, args []string) {
	text := ts.ReadFile(args[0])
	if !strings.Contains(text, args[1]) {
		ts.Fatalf("%s does not hold %q", args[0], args[1])
	}
	ts.Check(os.WriteFile(ts.MkAbs(args[0]), []byte(strings.Replace(text, args[1], args[2], 1)), 0o666))
}
