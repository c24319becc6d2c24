package viewers

import (
	"os"
	"os/exec"
	"path/filepath"
	"testing"
	"testing/fstest"
	"time"

	"overcrit/layout"
	"overcrit/layout/pdf"
	"overcrit/rules"
	"overcrit/sheets"
	"overcrit/sheets/internal/sheet/sheettest"
	"overcrit/sheets/kit"
)

// patience is how long a browser may take over a whole test, on a machine that is busy with others.
const patience = 8 * time.Minute

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func check(err error) { must(0, err) }

// need skips the test if a program is missing, or fails it where CI is set.
func need(t testing.TB, program string) {
	if _, err := exec.LookPath(program); err != nil && os.Getenv("CI") != "" {
		t.Fatal(err)
	} else if err != nil {
		t.Skip(err)
	}
}

// until waits for something, and fails with what last describes the state.
func until(t testing.TB, done func() (ok bool, state string)) {
	t.Helper()
	for start := time.Now(); ; time.Sleep(50 * time.Millisecond) {
		ok, state := done()
		if ok {
			return
		}
		if time.Since(start) > patience/4 {
			t.Fatal(state)
		}
	}
}

// A game is the built-in rules, with a folder for the files that a test passes round.
type game struct {
	t *testing.T
	*rules.Campaign
	press *sheets.Press
	dir   string
}

func newGame(t *testing.T, tweak string) game {
	c := sheettest.Rules(t, tweak)
	return game{t, c, must(sheets.New(c)), t.TempDir()}
}

// write saves a file, and returns its address.
func (g game) write(name string, data []byte) string {
	path := filepath.Join(g.dir, name)
	check(os.WriteFile(path, data, 0o666))
	return "file://" + filepath.ToSlash(path)
}

func (g game) form(c *rules.Character) (*layout.Page, []byte) {
	doc := must(g.press.Sheet(c))
	return doc.Pages[0], must(pdf.Write(doc))
}

func (g game) webSheet(name string, c *rules.Character) string {
	return g.write(name, must(g.press.WebSheet("d100", rules.Member{D100: c})))
}

// imported returns the character that import makes of a file, and what it says.
func (g game) imported(data []byte) (*rules.Character, kit.Imported) {
	out := &kit.Draft{FS: fstest.MapFS{}}
	result := must(must(kit.New(g.Campaign)).Import([]rules.File{{Name: "sent", Data: data}}, kit.Target{Dir: "characters"}, out))[0]
	for _, file := range out.Files {
		if file.Role == kit.Source {
			member, problems := rules.ParseMember(g.Campaign, rules.File{Name: file.Path, Data: file.Data})
			if member.D100 == nil {
				g.t.Fatal(problems)
			}
			return member.D100, result
		}
	}
	g.t.Fatal("import wrote no character")
	return nil, kit.Imported{}
}

func keepShot(t *testing.T, name string, png []byte) {
	check(os.WriteFile(filepath.Join(t.ArtifactDir(), name+".png"), png, 0o666))
}
