package kit

import (
	"path/filepath"
	"slices"
	"testing"
	"testing/fstest"

	"overcrit/rules"
)

// A folder is a campaign in memory, at "game".
type folder struct {
	*testing.T
	fstest.MapFS
}

func newFolder(t *testing.T, files map[string]string) folder {
	f := folder{t, fstest.MapFS{"game/overcrit.toml": {Data: []byte("format = 1\nsystems = ['d100']\n")}}}
	for name, text := range files {
		f.MapFS[name] = &fstest.MapFile{Data: []byte(text)}
	}
	return f
}

// run does a job on the campaign as it is now, and writes its files.
func (f folder) run(job func(*Kit, Output) error) error {
	c, err := rules.LoadFS(f.MapFS, "game")
	if err != nil {
		f.Fatal(err)
	}
	k, err := New(c)
	if err != nil {
		f.Fatal(err)
	}
	out := &Draft{FS: f.MapFS}
	if err := job(k, out); err != nil {
		return err
	}
	for _, file := range out.Files {
		f.MapFS[filepath.ToSlash(file.Path)] = &fstest.MapFile{Data: file.Data}
	}
	return nil
}

func TestAnUploadReplacesNothingUnasked(t *testing.T) {
	const skull, vase, wand = "d2,Item\n1,Skull\n2,Urn\n", "d2,Item\n1,Skull\n2,Vase\n", "d2,Item\n1,Wand\n2,Hat\n"
	f := newFolder(t, nil)
	for _, step := range []struct {
		text, replaces, file string
		namesakes            []string
	}{
		{skull, "", "tables/untitled.csv", nil},
		{skull, "", "tables/untitled.csv", nil},
		{vase, "", "tables/untitled-2.csv", []string{"tables/untitled.csv"}},
		{wand, "tables/untitled-2.csv", "tables/untitled-2.csv", nil},
	} {
		var added []Added
		upload := rules.File{Name: "untitled.csv", Data: []byte(step.text)}
		err := f.run(func(k *Kit, out Output) (err error) {
			if step.replaces == "" {
				added, err = k.Add([]rules.File{upload}, out)
			} else {
				added, err = k.Replace(step.replaces, upload, out)
			}
			return err
		})
		if err != nil || added[0].File != step.file || !slices.Equal(added[0].Namesakes, step.namesakes) {
			t.Fatalf("%+v gave %+v, %v", step, added, err)
		}
		if string(f.MapFS["game/"+step.file].Data) != step.text || string(f.MapFS["game/tables/untitled.csv"].Data) != skull {
			t.Fatalf("%+v left the wrong rows", step)
		}
	}
}
