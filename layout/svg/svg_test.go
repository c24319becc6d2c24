package svg_test

import (
	"bytes"
	"encoding/xml"
	"image"
	"image/png"
	"io"
	"math"
	"slices"
	"strings"
	"testing"

	"overcrit/fonts"
	"overcrit/layout"
	"overcrit/layout/svg"
)

const markup = `</text><script>alert("&amp;")</script> ]]> Łódź`

func run(text string) layout.Run {
	return layout.Run{X: 5, Y: 15, Text: text, Face: fonts.Builtin().Regular, Size: 10, Colour: layout.RGB(0)}
}

// sample returns a page with something of everything.
func sample(title string) *layout.Frame {
	var file bytes.Buffer
	png.Encode(&file, image.NewGray(image.Rect(0, 0, 2, 2)))
	raster, _ := layout.NewRaster(markup, file.Bytes())
	logo := []layout.Image{{Rect: layout.Rect{W: 9, H: 9}, Raster: raster}}
	badge := &layout.Frame{Size: layout.Size{W: 50, H: 20}, Shared: true, Images: logo, Runs: []layout.Run{run(title)}}
	page := &layout.Frame{Size: layout.Size{W: 300, H: 200}, Images: logo, Runs: []layout.Run{run(markup)}}
	page.Draw(layout.Shape{Path: layout.CirclePath(50, 50, 9), Stroke: layout.RGB(0xFF), Weight: 1, Dash: 2})
	page.Children = []layout.Child{{Frame: badge, Y: 50}, {Frame: badge, Y: 100, Turns: 1}}
	shows := func(text string) *layout.Frame { return &layout.Frame{Runs: []layout.Run{run(text)}} }
	page.Fields = []layout.Field{
		{Name: "name", Value: "secret", Appearance: shows("Hedda")},
		{Name: "hint", ScreenOnly: true, Appearance: shows("secret")},
		{Name: "data", Kind: layout.HiddenField, Appearance: shows("secret")},
	}
	return page
}

func write(t *testing.T, frame *layout.Frame) []byte {
	t.Helper()
	data, err := svg.Write(frame)
	if err != nil {
		t.Fatal(err)
	}
	return data
}

// read returns a picture's texts, its links, and the source of each element that has an id.
func read(t *testing.T, data []byte) (texts, links []string, defined map[string]string) {
	t.Helper()
	defined = map[string]string{}
	type open struct {
		id    string
		start int64
	}
	var stack []open
	for decoder := xml.NewDecoder(bytes.NewReader(data)); ; {
		start := decoder.InputOffset()
		token, err := decoder.Token()
		if err == io.EOF {
			return texts, links, defined
		} else if err != nil {
			t.Fatal(err)
		}
		switch token := token.(type) {
		case xml.StartElement:
			if !slices.Contains(strings.Fields("svg defs g use path rect clipPath image text"), token.Name.Local) {
				t.Errorf("it has a <%s>", token.Name.Local)
			}
			stack = append(stack, open{start: start})
			for _, attribute := range token.Attr {
				switch name := attribute.Name.Local; {
				case name == "style" || strings.HasPrefix(name, "on"):
					t.Errorf("it has %s=", name)
				case name == "href":
					links = append(links, attribute.Value)
				case name == "id":
					stack[len(stack)-1].id = attribute.Value
				}
			}
		case xml.EndElement:
			last := stack[len(stack)-1]
			if stack = stack[:len(stack)-1]; defined[last.id] != "" {
				t.Errorf("%s is defined twice", last.id)
			} else if last.id != "" {
				defined[last.id] = string(data[last.start:decoder.InputOffset()])
			}
		case xml.CharData:
			if len(bytes.TrimSpace(token)) > 0 {
				texts = append(texts, string(token))
			}
		}
	}
}

func TestTextStaysTextAndNothingIsFetched(t *testing.T) {
	data := write(t, sample("Badge"))
	texts, links, defined := read(t, data)
	if want := []string{"Badge", "Hedda", markup}; !slices.Equal(texts, want) {
		t.Errorf("got the texts %q, want %q", texts, want)
	}
	images := 0
	for _, link := range links {
		if strings.HasPrefix(link, "data:image/png;base64,") {
			images++
		} else if defined[strings.TrimPrefix(link, "#")] == "" {
			t.Errorf("%q is not in the picture", link)
		}
	}
	if images != 1 {
		t.Errorf("the image is there %d times", images)
	}
	if !bytes.Equal(data, write(t, sample("Badge"))) {
		t.Error("the same page gave other bytes")
	}
}

func TestAnIdMeansTheSameInEveryPicture(t *testing.T) {
	_, _, first := read(t, write(t, sample("Badge")))
	_, _, second := read(t, write(t, sample("Token")))
	common := 0
	for id, source := range first {
		if second[id] == source {
			common++
		} else if second[id] != "" {
			t.Errorf("%s is both %s and %s", id, source, second[id])
		}
	}
	if common == 0 {
		t.Error("they have no id in common")
	}
}

func TestWhatCannotBeWrittenIsAnError(t *testing.T) {
	for want, spoil := range map[string]func(*layout.Frame){
		"cannot measure 0 by 200": func(f *layout.Frame) { f.W = 0 },
		"out of range":            func(f *layout.Frame) { f.Children[0].X = math.Inf(1) },
		"U+001B":                  func(f *layout.Frame) { f.Runs[0].Text = "\x1b[0m" },
		"has no font":             func(f *layout.Frame) { f.Runs[0].Face = nil },
		"has no raster":           func(f *layout.Frame) { f.Images[0].Raster = nil },
	} {
		page := sample("Badge")
		spoil(page)
		if _, err := svg.Write(page); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}
