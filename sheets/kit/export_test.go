package kit

import (
	"bytes"
	"encoding/json"
	"fmt"
	"image"
	stdpng "image/png"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"overcrit/layout/pdf"
	"overcrit/rules"
)

// exportInto exports the built-in kit under a tweak, and makes the changes on disk.
func exportInto(t testing.TB, disk fstest.MapFS, tweak string, e ExportOptions) Exported {
	t.Helper()
	c, err := rules.LoadFS(fstest.MapFS{"tweak.toml": {Data: []byte(tweak)}}, "", "tweak.toml")
	if err != nil {
		t.Fatal(err)
	}
	k, err := New(c)
	if err != nil {
		t.Fatal(err)
	}
	draft := &Draft{FS: disk}
	done, err := k.Export(t.Context(), e, Target{}, draft)
	if err != nil {
		t.Fatal(err)
	}
	for _, file := range draft.Files {
		if delete(disk, filepath.ToSlash(file.Path)); file.Data != nil {
			disk[filepath.ToSlash(file.Path)] = &fstest.MapFile{Data: file.Data}
		}
	}
	return done
}

func exportedPicture(t *testing.T, disk fstest.MapFS, path string) *image.RGBA {
	t.Helper()
	if disk[path] == nil {
		t.Fatalf("%s is not among %v", path, slices.Sorted(maps.Keys(disk)))
	}
	picture, err := stdpng.Decode(bytes.NewReader(disk[path].Data))
	rgb, ok := picture.(*image.RGBA)
	if err != nil || !ok {
		t.Fatalf("%s is a %T: %v", path, picture, err)
	}
	return rgb
}

// unlike counts the pixels of part that differ much from those of whole, with its corner at a point.
func unlike(part, whole *image.RGBA, at image.Point) (count int) {
	for y := range part.Rect.Dy() {
		for x := range part.Rect.Dx() {
			if off := int(part.RGBAAt(x, y).G) - int(whole.RGBAAt(at.X+x, at.Y+y).G); max(off, -off) > 16 {
				count++
			}
		}
	}
	return count
}

func TestCardsAreExportedSinglyAtTheirCutSizeOrWithBleed(t *testing.T) {
	const tweak = "cards.cards = 2\ncards.bleed = 5" // which is for paper
	cut, bled := fstest.MapFS{}, fstest.MapFS{}
	exportInto(t, cut, tweak, ExportOptions{Format: "png", Names: []string{"overcrit", "deck-overcrit.pdf"}, DPI: 80})
	exportInto(t, bled, tweak, ExportOptions{Format: "png", Names: []string{"Overcrit"}, DPI: 80, Bleed: 3175 * rules.One / 1000})
	names := slices.Sorted(maps.Keys(cut))
	if want := []string{"deck-overcrit/back.png", "deck-overcrit/card-1.png", "deck-overcrit/card-2.png"}; !slices.Equal(names, want) {
		t.Fatalf("got %v", names)
	}
	for _, name := range names {
		card, larger := exportedPicture(t, cut, name), exportedPicture(t, bled, name)
		if card.Rect.Size() != image.Pt(200, 280) || larger.Rect.Size() != image.Pt(220, 300) {
			t.Fatalf("%s measures %v, and with bleed %v", name, card.Rect, larger.Rect)
		}
		if unlike(card, larger, image.Pt(10, 10)) > 0 || larger.RGBAAt(0, 0) != card.RGBAAt(0, 0) {
			t.Errorf("%s is not the middle of its bleed", name)
		}
	}
}

func TestAnExportTidiesAwayOnlyItsOwnUntouchedFiles(t *testing.T) {
	disk, deck := fstest.MapFS{}, ExportOptions{Format: "png", Names: []string{"overcrit"}, DPI: 30}
	exportInto(t, disk, "cards.cards = 4", deck)
	exportInto(t, disk, "cards.cards = 4", ExportOptions{Format: "tts", DPI: 30})
	exportInto(t, disk, "", ExportOptions{Format: "foundry"})
	for path, file := range disk {
		if !Untouched(file.Data) || Untouched(append(slices.Clone(file.Data), ' ')) {
			t.Errorf("%s does not vouch for itself", path)
		}
	}
	for _, file := range exportInto(t, disk, "cards.cards = 4", deck).Files {
		if file.State != Unchanged {
			t.Errorf("%s is %s", file.Path, file.State)
		}
	}
	disk["deck-overcrit/card-4.png"].Data = []byte("retouched")
	disk["deck-overcrit/card-best.png"] = disk["deck-overcrit/card-1.png"]
	if got := exportInto(t, disk, "cards.cards = 2", deck).Removed; !slices.Equal(got, []string{filepath.FromSlash("deck-overcrit/card-3.png")}) {
		t.Errorf("removed %v", got)
	}
}

func TestExportsKeepWhatIsTheGMsApart(t *testing.T) {
	const open = "[tables.plot]\ndie = 'd2'\n%[1]s\nrows = { 1 = 'Zanzibar', 2 = 'Zanzibar' }\n[decks.plot]\ntable = 'plot'\n" +
		"[handouts.plot]\n%[1]s\nsections.a.text = 'Zanzibar'\n[cards]\ncards = 2"
	secret := fmt.Sprintf(open, "audience = 'gm'")
	for _, format := range []string{"png", "foundry", "tts"} {
		disk, e := fstest.MapFS{}, ExportOptions{Format: format, DPI: 30}
		plotFiles := func() (players, gm int) {
			for path, file := range disk {
				if strings.HasPrefix(path, "gm/") {
					gm++
				} else if strings.Contains(path, "plot") || strings.Contains(path, "-gm-") || bytes.Contains(file.Data, []byte("Zanzibar")) {
					players++
				}
			}
			return players, gm
		}
		exportInto(t, disk, fmt.Sprintf(open, ""), e)
		before, _ := plotFiles()
		done := exportInto(t, disk, secret, e)
		if players, gm := plotFiles(); before == 0 || players+gm > 0 || len(done.Removed) != before || !strings.Contains(fmt.Sprint(done.Withheld), "plot") {
			t.Errorf("%s: of %d files, %d stay and %d are the GM's, with %v withheld", format, before, players, gm, done.Withheld)
		}
		e.GM, e.Names = true, []string{"plot"}
		exportInto(t, disk, secret, e)
		if players, gm := plotFiles(); players > 0 || gm != before {
			t.Errorf("%s: asked for, %d files are the players' and %d the GM's", format, players, gm)
		}
	}
}

type ttsObject struct {
	Name, Nickname   string
	Transform        struct{ ScaleX float64 }
	CardID           int
	DeckIDs          []int
	ContainedObjects []ttsObject
	CustomDeck       map[int]struct {
		FaceURL, BackURL         string
		NumWidth, NumHeight      int
		BackIsHidden, UniqueBack bool
	}
}

func TestEachCardIDLeadsToItsFaceInADeckOfAnySize(t *testing.T) {
	const dpi, host = 40, "https://example.com/my-game/"
	for count, sheets := range map[int]int{1: 1, 3: 1, 70: 1, 71: 2} {
		disk := fstest.MapFS{}
		tweak := fmt.Sprintf("cards.cards = %d\ncards.backs = 'none'\ndecks.overcrit.title = '[b]Ouch'", count)
		exportInto(t, disk, tweak, ExportOptions{Format: "tts", Names: []string{"overcrit"}, DPI: dpi, URL: host})
		exportInto(t, disk, tweak, ExportOptions{Format: "png", Names: []string{"overcrit"}, DPI: dpi})
		var saved struct{ ObjectStates []ttsObject }
		if err := json.Unmarshal(disk["deck-overcrit.json"].Data, &saved); err != nil || len(saved.ObjectStates) != 1 {
			t.Fatalf("got %v, %v", saved, err)
		}
		deck := saved.ObjectStates[0]
		cards := deck.ContainedObjects
		if count == 1 {
			cards, deck.DeckIDs = saved.ObjectStates, []int{deck.CardID}
		} else if deck.Name != "DeckCustom" || deck.Nickname != "(b)Ouch" {
			t.Errorf("the deck is a %s named %q", deck.Name, deck.Nickname)
		}
		if len(cards) != count || len(deck.DeckIDs) != count || len(deck.CustomDeck) != sheets {
			t.Fatalf("%d cards came out as %d, with %d ids and %d sheets", count, len(cards), len(deck.DeckIDs), len(deck.CustomDeck))
		}
		faces := map[int]*image.RGBA{}
		for key, sheet := range deck.CustomDeck {
			if !sheet.BackIsHidden || sheet.UniqueBack || min(sheet.NumWidth, sheet.NumHeight) < 2 || sheet.NumWidth > 10 || sheet.NumHeight > 7 {
				t.Errorf("sheet %d is %+v", key, sheet)
			}
			exportedPicture(t, disk, strings.TrimPrefix(sheet.BackURL, host))
			faces[key] = exportedPicture(t, disk, strings.TrimPrefix(sheet.FaceURL, host))
		}
		for i, card := range cards {
			key, place := card.CardID/100, card.CardID%100
			sheet := deck.CustomDeck[key]
			if card.Name != "Card" || card.Nickname == "" || card.CardID != deck.DeckIDs[i] || card.CustomDeck[key] != sheet || card.Transform.ScaleX != 1 {
				t.Fatalf("card %d of %d is %+v", i+1, count, card)
			}
			cell := image.Pt(faces[key].Rect.Dx()/sheet.NumWidth, faces[key].Rect.Dy()/sheet.NumHeight)
			alone := exportedPicture(t, disk, fmt.Sprintf("deck-overcrit/card-%0*d.png", len(fmt.Sprint(count)), i+1))
			if cell != alone.Rect.Size() || unlike(alone, faces[key], image.Pt(place%sheet.NumWidth*cell.X, place/sheet.NumWidth*cell.Y)) > 0 {
				t.Errorf("card %d of %d is not at place %d of sheet %d", i+1, count, place, key)
			}
		}
	}
}

// BenchmarkDeckAsPNG is to take no longer than pdftoppm does on the deck's PDF. That uses one processor, so compare with -cpu 1.
func BenchmarkDeckAsPNG(b *testing.B) {
	for name, pages := range map[string]bool{"cards": false, "pages": true} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				exportInto(b, fstest.MapFS{}, "", ExportOptions{Format: "png", Names: []string{"overcrit"}, Pages: pages})
			}
		})
	}
	b.Run("pdftoppm", func(b *testing.B) {
		if _, err := exec.LookPath("pdftoppm"); err != nil {
			b.Skip("pdftoppm is not installed")
		}
		k, dir := builtinKit(b), b.TempDir()
		pages, _ := k.Deck(k.Campaign.Decks[0]).Pages()
		data, _ := pdf.Write(pages)
		if err := os.WriteFile(filepath.Join(dir, "deck.pdf"), data, 0o666); err != nil {
			b.Fatal(err)
		}
		for b.Loop() {
			if err := exec.Command("pdftoppm", "-png", "-r", "300", filepath.Join(dir, "deck.pdf"), filepath.Join(dir, "page")).Run(); err != nil {
				b.Fatal(err)
			}
		}
	})
}

func TestAnAddressThatNoGameCouldFetchFromIsRefused(t *testing.T) {
	for address, good := range map[string]bool{
		"": true, "https://example.com/cards": true, "file:///C:/my cards": true,
		"example.com/cards": false, "https://": false, "https://example.com/cards?dl=1": false,
	} {
		if err := (ExportOptions{Format: "tts", URL: address}).Check(); (err == nil) != good {
			t.Errorf("%q gives %v", address, err)
		}
	}
}
