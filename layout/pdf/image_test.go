package pdf_test

import (
	"bytes"
	"image"
	"image/color"
	"image/draw"
	"image/jpeg"
	"image/png"
	"strings"
	"testing"

	"overcrit/layout"
	"overcrit/layout/pdf"
)

// raster returns a square whose top half is of one colour. The rest is clear in a PNG, and black in a JPEG.
func raster(t *testing.T, format string, top color.Color) *layout.Raster {
	t.Helper()
	square := image.NewNRGBA(image.Rect(0, 0, 32, 32))
	draw.Draw(square, image.Rect(0, 0, 32, 16), image.NewUniform(top), image.Point{}, draw.Src)
	var file bytes.Buffer
	if format == "png" {
		png.Encode(&file, square)
	} else {
		jpeg.Encode(&file, square, nil)
	}
	r, err := layout.NewRaster("", file.Bytes())
	if err != nil {
		t.Fatal(err)
	}
	return r
}

func square(x, y float64, r *layout.Raster) layout.Image {
	return layout.Image{Rect: layout.Rect{X: x, Y: y, W: 20, H: 20}, Raster: r}
}

func TestImagesKeepTheirPlaceAndTransparency(t *testing.T) {
	redTop := raster(t, "png", color.RGBA{R: 255, A: 255})
	shared := layout.NewFrame(20, 20)
	shared.Shared, shared.Images = true, []layout.Image{square(0, 0, redTop)}
	page := newPage(100, 40)
	page.Draw(box(layout.Rect{W: 100, H: 40}, blue))
	page.Images = []layout.Image{square(-10, 10, redTop), square(20, 10, raster(t, "jpeg", color.White))}
	page.Children = []layout.Child{{Frame: shared, X: 50, Y: 10, Turns: 1}}
	img := picture(t, document(page))
	for at, want := range map[image.Point]layout.Colour{
		{5, 14}: red, {5, 26}: blue, {15, 14}: blue, {30, 14}: white, {30, 26}: black, {66, 20}: red, {54, 20}: blue,
	} {
		wantPixel(t, img, at.X, at.Y, want)
	}
}

func TestImagesAreStoredOnceAndInOneOrder(t *testing.T) {
	album := func() *layout.Document {
		page := newPage(240, 40)
		for i := range 12 {
			for _, y := range []float64{0, 20} {
				page.Images = append(page.Images, square(20*float64(i), y, raster(t, []string{"png", "jpeg"}[i%2], color.Gray{uint8(20 * i)})))
			}
		}
		return document(page, page)
	}
	data := write(t, album())
	if stored := bytes.Count(data, []byte("/Subtype /Image")); stored != 12+6 {
		t.Errorf("stored %d images and masks", stored)
	}
	for range 5 {
		if !bytes.Equal(data, write(t, album())) {
			t.Fatal("images of one size came out in another order")
		}
	}
	img := picture(t, album())
	for i := range 12 {
		wantPixel(t, img, 20*i+10, 4, layout.RGB(0x010101*20*uint32(i)))
		wantPixel(t, img, 20*i+10, 16, []layout.Colour{white, black}[i%2])
	}
}

func TestADamagedImageIsAnError(t *testing.T) {
	cut, err := layout.NewRaster("", raster(t, "png", color.Black).Bytes()[:50])
	if err != nil {
		t.Fatal(err)
	}
	for _, r := range []*layout.Raster{cut, nil} {
		page := newPage(40, 40)
		page.Images = []layout.Image{square(0, 0, r)}
		if _, err := pdf.Write(document(page)); err == nil || !strings.HasPrefix(err.Error(), "page 1: ") {
			t.Errorf("got %v", err)
		}
	}
}

func TestTheLastPagesOfALongDocumentAreLikeTheFirst(t *testing.T) {
	pageWith := func(fill layout.Colour) *layout.Page {
		badge := layout.NewFrame(40, 20)
		badge.Shared, badge.Images = true, []layout.Image{square(20, 0, raster(t, "png", color.Black))}
		badge.Draw(box(layout.Rect{W: 20, H: 20}, fill))
		page := newPage(100, 60)
		page.Place(badge, 10, 10)
		page.Images = []layout.Image{square(60, 10, raster(t, "jpeg", color.White))}
		page.Runs = []layout.Run{run(10, 50, "AVATAR", family.Bold)}
		return page
	}
	doc := document()
	for _, page := range []*layout.Page{pageWith(red), pageWith(blue), pageWith(red)} {
		for range 60 {
			doc.Pages = append(doc.Pages, page)
		}
	}
	data := write(t, doc)
	render := func(page string) []byte { return tool(t, data, "pdftoppm", "-r", "72", "-f", page, "-l", page, "FILE") }
	first := render("1")
	for page, alike := range map[string]bool{"59": true, "61": false, "120": false, "121": true, "180": true} {
		if bytes.Equal(first, render(page)) != alike {
			t.Errorf("page %s is like the first: %t", page, !alike)
		}
	}
}
