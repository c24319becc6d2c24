package layout

// A Picture is a frame that the caller draws, once it knows the column's width and the type size.
// Draw is called for every size tried.
type Picture struct {
	Draw   func(width, size float64) *Frame
	Align  Align
	Before float64
	// Bookmark, if given, is a top-level entry in the outline.
	Bookmark string
}

func (p Picture) strips(in room) []strip {
	frame := p.Draw(in.width, in.size)
	return spaced([]strip{{height: frame.H, bookmark: Bookmark{Title: p.Bookmark}, draw: func(f *Frame, box Rect) {
		f.Place(frame, box.X+(box.W-frame.W)*float64(p.Align)/2, box.Y)
	}}}, p.Before*in.size)
}
