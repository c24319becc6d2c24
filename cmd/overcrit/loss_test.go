package main

import (
	"bytes"
	"fmt"
	"io/fs"
	"maps"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
	"time"

	"overcrit/layout/pdf"
	"overcrit/rules"
)

// lossyCommands are those that can replace or delete something.
var lossyCommands = []string{
	"build", "build --force", "build --force --flat", "sheet al --force", "sheet --blank --force --out sent.pdf", "handout d100 --out sent.pdf",
	"import sent.pdf --force", "import out/sheet-al.pdf --force", "import sent.pdf --force --out characters/bo.toml",
	"import sent.pdf --update", "import out/sheet-al.pdf --update", "upgrade", "sheet al --web --force",
	"pregen --seed 3", "print --changed", "undo", "undo", "undo --force",
}

// A careless is a GM and players who save files at random. written has their latest work in each file, and all that a command has replaced.
type careless struct {
	*testing.T
	dir     string
	random  *rand.Rand
	written map[string][]byte
	saves   int
}

func TestNothingThatAPersonWroteIsLost(t *testing.T) {
	for seed := range uint64(3) {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			t.Parallel()
			c := careless{T: t, dir: t.TempDir(), random: rand.New(rand.NewPCG(seed, 1)), written: map[string][]byte{}}
			if _, err := rules.Init(c.dir, "d100", ""); err != nil {
				t.Fatal(err)
			}
			c.editCharacter("al")
			c.run("build", false)
			for range 30 {
				c.saveSomething()
				c.run(lossyCommands[c.random.IntN(len(lossyCommands))], c.random.IntN(3) == 0)
				c.requireEverything()
			}
		})
	}
}

func (c *careless) saveSomething() {
	switch c.random.IntN(6) {
	case 0:
		c.editCharacter([]string{"al", "bo"}[c.random.IntN(2)])
	case 1:
		c.fillSheet("out/sheet-al.pdf")
	case 2:
		c.fillSheet("sent.pdf")
	case 3:
		c.save("out/handout-d100.pdf", fmt.Appendf(nil, "%%PDF-1.7 with a note, number %d", c.saves))
	}
}

func (c *careless) editCharacter(name string) {
	const text = "# save %d\nname = %q\nhit_dice = [%d]\nabilities = { str = 12, dex = 14, con = 12 }\n"
	c.save("characters/"+name+".toml", fmt.Appendf(nil, text, c.saves, name, 1+c.saves%10))
}

func (c *careless) fillSheet(file string) {
	data, _ := os.ReadFile(filepath.Join(c.dir, "out", "sheet-al.pdf"))
	fields, err := pdf.ReadFields(data)
	if err != nil {
		return // a flat sheet cannot be filled in
	}
	fields["notes"], fields["current_hp"] = fmt.Sprint("Save ", c.saves), strconv.Itoa(c.saves)
	saved, err := savedForm(fields)
	if err != nil {
		c.Fatal(err)
	}
	c.save(file, saved)
}

// save forgets what the person themselves saved over.
func (c *careless) save(file string, data []byte) {
	path := filepath.Join(c.dir, file)
	old, _ := os.ReadFile(path)
	maps.DeleteFunc(c.written, func(_ string, work []byte) bool { return bytes.Equal(work, old) })
	if err := os.WriteFile(path, data, 0o666); err != nil {
		c.Fatal(err)
	}
	c.saves++
	c.written[fmt.Sprintf("save %d, in %s", c.saves, file)] = data
}

func (c *careless) run(line string, kill bool) {
	command := exec.Command("overcrit", strings.Fields(line)...)
	command.Dir = c.dir
	if kill { // wherever this lands, the same must hold
		delay := time.Duration(c.random.IntN(60_000)) * time.Microsecond
		if err := command.Start(); err != nil {
			c.Fatal(err)
		}
		defer time.AfterFunc(delay, func() { _ = command.Process.Kill() }).Stop()
		c.Log(line, command.Wait())
	} else if said, _ := command.CombinedOutput(); bytes.Contains(said, []byte("panic")) || bytes.Contains(said, []byte("is damaged, or")) {
		c.Fatalf("%s: %s", line, said)
	} else {
		c.Logf("%s: %s", line, said)
	}
}

func (c *careless) requireEverything() {
	found := map[string]bool{}
	err := fs.WalkDir(os.DirFS(c.dir), ".", func(path string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() && !strings.Contains(path, ".tmp") {
			data, _ := os.ReadFile(filepath.Join(c.dir, path))
			found[string(data)] = true
		}
		return err
	})
	for what, data := range c.written {
		if err != nil || !found[string(data)] {
			c.Fatalf("%s is neither in place nor in the history (%v)", what, err)
		}
	}
}
