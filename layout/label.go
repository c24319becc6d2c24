package layout

// Label sets text in box, centred on its height, at size or as much smaller as it takes to fit.
// It goes on to further lines rather than shrink below three quarters of size, and breaks a word
// only where that word would otherwise be too small to read.
func (f *Frame) Label(text Text, box Rect, size float64, align Align) {
	const leading, oneLineShrink, step, leastReadable = 1.05, 0.75, 0.95, 4.5
	if text.Empty() || box.W <= 0 || box.H <= 0 {
		return
	}
	size = min(size, box.H/(leading*text.scale))
	size = max(min(size, box.W/text.Width(1)), size*oneLineShrink)
	if whole := box.W / text.longestUnbroken(); whole < size && whole*text.scale >= leastReadable {
		size = whole
	}
	lines, worst := text.wrap(box.W / size)
	for worst == tooNarrow || float64(len(lines))*size*leading*text.scale > box.H+slack {
		size *= step
		lines, worst = text.wrap(box.W / size)
	}
	height := size * leading * text.scale
	top := box.Y + (box.H-height*float64(len(lines)))/2
	for i, l := range lines {
		l.draw(f, Rect{box.X, top + float64(i)*height, box.W, height}, size, text.scale, align)
	}
}
