package png_test

import (
	"bytes"
	"image"
	"image/color"
	stdpng "image/png"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"overcrit/fonts"
	"overcrit/layout"
	"overcrit/layout/png"
)

var black, white, red, blue = layout.RGB(0), layout.RGB(0xFFFFFF), layout.RGB(0xFF0000), layout.RGB(0x0000FF)

func box(x, y, w, h float64, fill layout.Colour) layout.Shape {
	return layout.Shape{Path: layout.BoxPath(layout.Rect{X: x, Y: y, W: w, H: h}, 0), Fill: fill}
}

// drawn returns a frame at one pixel a point.
func drawn(t *testing.T, frame *layout.Frame) *image.RGBA {
	t.Helper()
	pixels, err := png.Draw(frame, 72)
	if err != nil {
		t.Fatal(err)
	}
	return pixels
}

func wantPixels(t *testing.T, pixels *image.RGBA, want map[image.Point]layout.Colour) {
	t.Helper()
	for at, colour := range want {
		c := pixels.RGBAAt(at.X, at.Y)
		if got := layout.RGB(uint32(c.R)<<16 | uint32(c.G)<<8 | uint32(c.B)); got != colour {
			t.Errorf("pixel %v is %x, want %x", at, got, colour)
		}
	}
}

func TestAShapeTakesAsMuchInkAsItsArea(t *testing.T) {
	ring := append(layout.BoxPath(layout.Rect{X: 10, Y: 10, W: 80, H: 80}, 0), layout.Path{}.Move(30, 30).Line(30, 70).Line(70, 70).Line(70, 30)...)
	for name, c := range map[string]struct {
		shape layout.Shape
		area  float64
	}{
		"disc":          {layout.Shape{Path: layout.CirclePath(50, 50, 40), Fill: black}, math.Pi * 1600},
		"ring":          {layout.Shape{Path: ring, Fill: black}, 6400 - 1600},
		"overlap":       {layout.Shape{Path: append(box(10, 10, 40, 40, 0).Path, box(30, 10, 40, 40, 0).Path...), Fill: black}, 2400},
		"off the page":  {box(-500, -500, 550, 2000, black), 5000},
		"circle":        {layout.Shape{Path: layout.CirclePath(50, 50, 40), Stroke: black, Weight: 0.5}, math.Pi * 40},
		"blot":          {layout.Shape{Path: layout.CirclePath(50, 50, 2), Stroke: black, Weight: 40}, math.Pi * 22 * 22},
		"dot":           {layout.Shape{Path: layout.LinePath(50, 50, 50, 50), Stroke: black, Weight: 40}, math.Pi * 400},
		"slanting line": {layout.Shape{Path: layout.LinePath(20, 10, 80, 90), Stroke: black, Weight: 10}, 1000 + math.Pi*25},
		"dashes":        {layout.Shape{Path: layout.LinePath(5, 50, 95, 50), Stroke: black, Weight: 4, Dash: 10}, 5 * (40 + math.Pi*4)},
	} {
		frame := layout.NewFrame(100, 100)
		frame.Draw(c.shape)
		pixels, ink := drawn(t, frame), 0.0
		for i := 0; i < len(pixels.Pix); i += 4 {
			ink += 1 - float64(pixels.Pix[i])/255
		}
		if math.Abs(ink-c.area) > 0.015*c.area {
			t.Errorf("%s: covers %.1f, want %.1f", name, ink, c.area)
		}
	}
}

func TestAStrokeCoversWhatIsNearItsLineAndNothingElse(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 200 {
		var path layout.Path
		for range 2 + random.IntN(5) {
			path = path.Line(float64(5+5*random.IntN(7)), float64(5+5*random.IntN(7))) // coarse, so that some repeat or double back
		}
		path[0].Op = layout.MoveOp
		corners := slices.Clone(path)
		if random.IntN(2) == 0 {
			path, corners = path.Close(), append(corners, path[0])
		}
		radius, frame := 1+8*random.Float64(), layout.NewFrame(40, 40)
		frame.Draw(layout.Shape{Path: path, Stroke: black, Weight: 2 * radius})
		pixels := drawn(t, frame)
		for i := range 40 * 40 {
			x, y, nearest := float64(i%40)+0.5, float64(i/40)+0.5, math.Inf(1)
			for j := 1; j < len(corners); j++ {
				a, b := corners[j-1].To, corners[j].To
				along := max(0, min(1, ((x-a.X)*(b.X-a.X)+(y-a.Y)*(b.Y-a.Y))/max(1, (b.X-a.X)*(b.X-a.X)+(b.Y-a.Y)*(b.Y-a.Y))))
				nearest = min(nearest, math.Hypot(x-a.X-along*(b.X-a.X), y-a.Y-along*(b.Y-a.Y)))
			}
			if shade := pixels.Pix[4*i]; nearest < radius-0.8 && shade > 8 || nearest > radius+0.8 && shade < 247 {
				t.Fatalf("%v with radius %g: %g,%g is %g from the line, and its shade is %d", path, radius, x, y, nearest, shade)
			}
		}
	}
}

func TestChildrenAndTheirImagesTurnClockwiseAndSharedOnesAreClipped(t *testing.T) {
	halves := image.NewNRGBA(image.Rect(0, 0, 20, 20))
	for i := range 200 {
		halves.Set(i%20, i/20, color.Black)
	}
	var file bytes.Buffer
	stdpng.Encode(&file, halves)
	raster, _ := layout.NewRaster("", file.Bytes())
	child, page := layout.NewFrame(40, 20), layout.NewFrame(250, 60)
	child.Shared, child.Images = true, []layout.Image{{Rect: layout.Rect{X: 20, W: 20, H: 20}, Raster: raster}}
	child.Draw(box(0, 0, 99, 99, blue), box(0, 0, 10, 10, red))
	for turns := range 4 {
		page.Children = append(page.Children, layout.Child{Frame: child, X: 10 + 60*float64(turns), Y: 10, Turns: turns})
	}
	wantPixels(t, drawn(t, page), map[image.Point]layout.Colour{
		{15, 15}: red, {85, 15}: red, {165, 25}: red, {195, 45}: red, {55, 15}: white,
		{40, 15}: black, {85, 40}: black, {140, 25}: black, {195, 20}: black, {40, 25}: blue, {75, 40}: blue,
	})
}

func TestBoxesThatTouchLeaveNoSeamAndThinOnesDoNotVanish(t *testing.T) {
	page := layout.NewFrame(30, 10)
	page.Draw(box(0, 0, 10.5, 10, red), box(10.5, 0, 10, 10, red), box(25, 0, 0.25, 10, black))
	wantPixels(t, drawn(t, page), map[image.Point]layout.Colour{{10, 5}: red, {25, 5}: layout.RGB(0xBFBFBF)})
}

func TestAFieldShowsAsItPrints(t *testing.T) {
	filled := &layout.Frame{Size: layout.Size{W: 10, H: 10}, Shapes: []layout.Shape{box(0, 0, 10, 10, red)}}
	page := layout.NewFrame(40, 10)
	page.Fields = []layout.Field{{Rect: layout.Rect{X: 10}, Appearance: filled}, {Rect: layout.Rect{X: 30}, Appearance: filled, ScreenOnly: true}}
	wantPixels(t, drawn(t, page), map[image.Point]layout.Colour{{5, 5}: white, {15, 5}: red, {35, 5}: white})
}

func TestAFileIsRGBStatesItsDensityAndVouchesForItself(t *testing.T) {
	card := layout.NewFrame(180, 252)
	card.Draw(box(0, 0, 10, 10, red))
	data, err := png.Write(card, 300)
	if err != nil {
		t.Fatal(err)
	}
	decoded, err := stdpng.Decode(bytes.NewReader(data))
	if err != nil || decoded.Bounds().Size() != image.Pt(750, 1050) || decoded.ColorModel() != color.RGBAModel {
		t.Fatalf("got %T, %v", decoded, err)
	}
	if !bytes.Contains(data, []byte("pHYs\x00\x00\x2e\x23\x00\x00\x2e\x23\x01")) {
		t.Error("it does not say 11,811 pixels a metre")
	}
	var saved bytes.Buffer
	stdpng.Encode(&saved, decoded)
	changed := slices.Clone(data)
	changed[100]++
	if !png.Recognise(data) || png.Recognise(saved.Bytes()) || png.Recognise(changed) || png.Recognise(append(data, 0)) || png.Recognise(nil) {
		t.Error("only the file as it was written should be recognised")
	}
}

func TestWhatCannotBeDrawnIsAnError(t *testing.T) {
	for want, frame := range map[string]layout.Frame{
		"0 by 0 pixels":     {},
		"9000 by 9000":      {Size: layout.Size{W: 9000, H: 9000}},
		"out of range":      {Size: layout.Size{W: 9, H: 9}, Shapes: []layout.Shape{box(math.NaN(), 0, 1, 1, red)}},
		"'漢' (U+6F22)":      {Size: layout.Size{W: 9, H: 9}, Runs: []layout.Run{{Text: "漢", Face: fonts.Builtin().Regular, Colour: red}}},
		"image has no rast": {Size: layout.Size{W: 9, H: 9}, Images: []layout.Image{{}}},
	} {
		if _, err := png.Write(&frame, 72); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}
