package web_test

import (
	"bytes"
	"errors"
	"fmt"
	"maps"
	"os"
	"regexp"
	"strings"
	"testing"

	"overcrit/rules"
	"overcrit/sheets"
	"overcrit/sheets/internal/boxes"
	"overcrit/sheets/internal/d100form"
	"overcrit/sheets/internal/seal"
	"overcrit/sheets/internal/sheet/sheettest"
	"overcrit/sheets/internal/web"
)

func pageOf(t testing.TB, c *rules.Campaign, system string, m rules.Member) []byte {
	t.Helper()
	press, err := sheets.New(c)
	if err != nil {
		t.Fatal(err)
	}
	page, err := press.WebSheet(system, m)
	if err != nil {
		t.Fatal(err)
	}
	return page
}

func TestPageIsSmallWholeAndAlwaysTheSame(t *testing.T) {
	c := sheettest.Rules(t, "")
	packrat := *c.Characters[0]
	packrat.Gear, packrat.Weapons = c.D100.Gear, c.D100.Weapons[:8]
	outside, id := regexp.MustCompile(`(src|href)="[^d#]|url\([^d#]|https?:/`), regexp.MustCompile(` id="([^"]+)"`)
	for name, m := range map[string]rules.Member{"d100 blank": {}, "d20 blank": {}, "d100 packrat": {D100: &packrat}} {
		system, _, _ := strings.Cut(name, " ")
		page := pageOf(t, c, system, m)
		if len(page) >= 350_000 || !seal.Intact(page) || !bytes.Equal(page, pageOf(t, c, system, m)) || outside.Match(page) {
			t.Errorf("%s: %d bytes, sealed %v, refers to %q", name, len(page), seal.Intact(page), outside.Find(page))
		}
		seen := map[string]bool{}
		for _, match := range id.FindAllSubmatch(page, -1) {
			if seen[string(match[1])] {
				t.Errorf("%s: two elements are %s", name, match[1])
			}
			seen[string(match[1])] = true
		}
	}
}

const sent = "{\n \"overcrit_sheet\": 1,\n \"fields\": {\n  \"name\": \"Zoë\"\n }\n}\n"

func TestFileIsReadHoweverItWasSaved(t *testing.T) {
	utf16 := []byte{0xff, 0xfe}
	for _, r := range sent {
		utf16 = append(utf16, byte(r), byte(r>>8))
	}
	for _, data := range []string{sent, "\ufeff" + sent, strings.ReplaceAll(sent, "\n", "\r\n"), string(utf16)} {
		if fields, err := web.Fields([]byte(data)); err != nil || !maps.Equal(fields, boxes.Values{"name": "Zoë"}) {
			t.Errorf("%q gives %v, %v", data, fields, err)
		}
	}
	for data, want := range map[string]error{
		"": web.ErrOther, "%PDF-1.7 \"overcrit_sheet\"": web.ErrOther, sent[:30]: web.ErrDamaged, strings.Replace(sent, "1", "2", 1): boxes.ErrNewer,
		strings.Replace(sent, "ë", "\xeb", 1): web.ErrEncoding,
	} {
		if _, err := web.Fields([]byte(data)); !errors.Is(err, want) {
			t.Errorf("%q gives %v, not %v", data, err, want)
		}
	}
}

// The file was saved by Chromium. It is never made again: every later release must read it.
func TestFirstFormatIsStillRead(t *testing.T) {
	data, err := os.ReadFile("testdata/format-1.txt")
	fields, fileErr := web.Fields(data)
	reading, readErr := d100form.New(sheettest.Rules(t, "").D100).Read(fields)
	if err := errors.Join(err, fileErr, readErr); err != nil {
		t.Fatal(err)
	}
	c := reading.Character.D100
	got := fmt.Sprintln(reading.File, *c.CurrentHP, c.Gear, reading.Made.D100.Gear, reading.Notes, reading.Disagreements)
	if want := "d100.toml 22 [{{torch Torch} 1 3} {{ Zoë’s idol} 2 1}] [] [] []\n"; got != want {
		t.Errorf("it reads as %s", got)
	}
}

func BenchmarkPage(b *testing.B) {
	c := sheettest.Rules(b, "")
	press, _ := sheets.New(c)
	for b.Loop() {
		if _, err := press.WebSheet("d100", rules.Member{D100: c.Characters[0]}); err != nil {
			b.Fatal(err)
		}
	}
}
