package sheets_test

import (
	"bytes"
	"os"
	"strings"
	"testing"
	"testing/fstest"

	"overcrit/rules"
	"overcrit/sheets"
)

func TestAVariableFontGetsAWarningAtItsLine(t *testing.T) {
	static, err := os.ReadFile("../fonts/data/SourceSans3-Bold.ttf")
	if err != nil {
		t.Fatal(err)
	}
	c, err := rules.LoadFS(fstest.MapFS{
		"static.ttf":   {Data: static},
		"variable.ttf": {Data: bytes.Replace(static, []byte("gasp"), []byte("fvar"), 1)}, // the table of axes, in place of one that is not read
		"tweak.toml":   {Data: []byte("[theme.fonts]\nregular = 'static.ttf'\nbold = 'variable.ttf'\n")},
	}, "", "tweak.toml")
	if err != nil {
		t.Fatal(err)
	}
	press, err := sheets.New(c)
	if err != nil {
		t.Fatal(err)
	}
	if got := press.Warnings(); len(got) != 1 || got[0].Line != 3 || !strings.Contains(got[0].Message, `"variable.ttf" is a variable font`) {
		t.Errorf("got %v", got)
	}
}

func TestMissingChineseJapaneseOrKoreanNamesAFontThatHasThem(t *testing.T) {
	for letter, named := range map[string]bool{"龍": true, "ゴ": true, "の": true, "전": true, "。": true, "！": true, "ᚠ": false} {
		_, err := setHandout(t, "own", "handouts.own.sections.a.text = '"+letter+"'")
		if got := rules.ProblemsOf(err); len(got) != 1 || strings.Contains(got[0].Hint, "LXGWWenKai-Regular.ttf") != named {
			t.Errorf("%s: got %v", letter, got)
		}
	}
}
