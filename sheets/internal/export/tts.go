package export

import (
	"math"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"overcrit/layout"
	"overcrit/rules"
	"overcrit/sheets/internal/seal"
)

// What Tabletop Simulator takes of a sheet of faces. The last place holds a card too, because the back stands for a hidden one.
const (
	mostAcross, mostDown, leastEachWay = 10, 7, 2
	mostPixels                         = 4096
)

// The parts of a saved object, under the game's own names.
type (
	savedObject struct {
		SaveName     string
		ObjectStates []object
		Note         string
	}
	object struct {
		Name             string
		Transform        transform
		Nickname         string
		Description      string
		HideWhenFaceDown bool
		Hands            bool
		CardID           int   `json:",omitempty"`
		DeckIDs          []int `json:",omitempty"`
		CustomDeck       map[string]faceSheet
		ContainedObjects []object `json:",omitempty"`
	}
	transform struct {
		PosX   float64 `json:"posX"`
		PosY   float64 `json:"posY"`
		PosZ   float64 `json:"posZ"`
		RotX   float64 `json:"rotX"`
		RotY   float64 `json:"rotY"`
		RotZ   float64 `json:"rotZ"`
		ScaleX float64 `json:"scaleX"`
		ScaleY float64 `json:"scaleY"`
		ScaleZ float64 `json:"scaleZ"`
	}
	faceSheet struct {
		FaceURL, BackURL         string
		NumWidth, NumHeight      int
		BackIsHidden, UniqueBack bool
	}
)

// TTSSeries returns the paths that TTS gives a deck.
func TTSSeries(name string) []Series {
	return []Series{{name + "-faces-", ".png"}, {name + "-back", ".png"}, {name, ".json"}, {name + "-backs-", ".png"}}
}

// TTS returns a deck's sheets of faces, its back, and the saved object that joins them. rows has the row on each
// card, and folder is the address at which the game will find the pictures. They are at dpi, or as near as fits.
func TTS(name, title string, d Deck, rows []rules.Row, dpi float64, folder string) []File {
	paths, trim := TTSSeries(name), layout.Size{W: d.Back.Trim.W, H: d.Back.Trim.H}
	faceDown := transform{PosY: 1, RotY: 180, RotZ: 180, ScaleX: 1, ScaleY: 1, ScaleZ: 1}
	deck := object{Name: "DeckCustom", Transform: faceDown, Nickname: withoutBBCode(title), HideWhenFaceDown: true, CustomDeck: map[string]faceSheet{}}
	back := gridFor(1, trim, dpi)
	var files []File
	if d.Backs == nil {
		files = append(files, picture(paths[1].only(), cut(d.Back, back.cell), back.dpi))
	}
	sheets := slices.Collect(slices.Chunk(d.Faces, mostAcross*mostDown))
	for i, faces := range sheets {
		g, path, key := gridFor(len(faces), trim, dpi), paths[0].nth(i, len(sheets)), strconv.Itoa(i+1)
		files = append(files, picture(path, g.sheet(faces), g.dpi))
		backPath := paths[1].only()
		if d.Backs != nil {
			backPath = paths[3].nth(i, len(sheets))
			files = append(files, picture(backPath, g.sheet(d.Backs[len(deck.DeckIDs):][:len(faces)]), g.dpi))
		}
		deck.CustomDeck[key] = faceSheet{address(folder, path), address(folder, backPath), g.across, g.down, true, d.Backs != nil}
		for place := range faces {
			row, id := rows[len(deck.DeckIDs)], 100*(i+1)+place
			deck.DeckIDs = append(deck.DeckIDs, id)
			deck.ContainedObjects = append(deck.ContainedObjects, object{
				Name: "Card", Transform: faceDown, Nickname: withoutBBCode(row.Title), Description: withoutBBCode(slices.Concat(row.Stats, row.Text).String()),
				HideWhenFaceDown: true, Hands: true, CardID: id, CustomDeck: map[string]faceSheet{key: deck.CustomDeck[key]},
			})
		}
	}
	if len(d.Faces) == 1 { // the game has no deck of one
		deck = deck.ContainedObjects[0]
	}
	return append(files, jsonFile(paths[2].only(), savedObject{withoutBBCode(title), []object{deck}, seal.Blank}))
}

// address joins a folder and a file's name. A path on this computer is left as it is written.
func address(folder, name string) string {
	if strings.HasPrefix(folder, "http") {
		name = (&url.URL{Path: name}).EscapedPath()
	}
	if folder == "" {
		return name
	}
	return strings.TrimSuffix(folder, "/") + "/" + name
}

// withoutBBCode keeps the game from taking [b] or [ff0000] as a style. It has no way to escape a bracket.
func withoutBBCode(text string) string {
	return strings.ReplaceAll(strings.ReplaceAll(text, "[", "("), "]", ")")
}

// A grid is a sheet of faces. The game cuts it evenly, so each cell is a whole number of pixels.
type grid struct {
	across, down int
	cell         layout.Size
	dpi          float64
}

// gridFor returns the grid that shows count cards largest, up to dpi, and then has the fewest places.
func gridFor(count int, card layout.Size, dpi float64) (best grid) {
	for across := leastEachWay; across <= mostAcross; across++ {
		down := max(leastEachWay, (count+across-1)/across)
		fits := min(dpi, 72*mostPixels/max(float64(across)*card.W, float64(down)*card.H))
		if down <= mostDown && (fits > best.dpi || fits == best.dpi && across*down < best.across*best.down) {
			best = grid{across: across, down: down, dpi: fits}
		}
	}
	const rounding = 1e-6
	whole := func(points float64) float64 { return math.Floor(points*best.dpi/72+rounding) * 72 / best.dpi }
	best.cell = layout.Size{W: whole(card.W), H: whole(card.H)}
	return best
}

func (g grid) sheet(faces []*layout.Page) *layout.Frame {
	sheet := layout.NewFrame(float64(g.across)*g.cell.W, float64(g.down)*g.cell.H)
	for i, face := range faces {
		sheet.Place(cut(face, g.cell), float64(i%g.across)*g.cell.W, float64(i/g.across)*g.cell.H)
	}
	return sheet
}
