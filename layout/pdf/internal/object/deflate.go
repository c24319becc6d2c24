package object

import (
	"bytes"
	"runtime"
	"strings"
	"sync"

	"github.com/klauspost/compress/zlib"
	"golang.org/x/sync/errgroup"
)

// Deflated is the dictionary entry for a stream that Deflate made.
const Deflated = "/Filter/FlateDecode"

// worthCompressing is the size below which a stream gains too little to pay for the time.
const worthCompressing = 512

// Making a compressor costs more than compressing a page. fpdf makes one for each stream,
// so its compression stays off and these are reused instead.
var compressors = sync.Pool{New: func() any {
	w, _ := zlib.NewWriterLevel(nil, zlib.BestSpeed) // fails only for an unknown level
	return w
}}

// Deflate returns data compressed.
func Deflate(data []byte) []byte {
	out := bytes.NewBuffer(make([]byte, 0, len(data)/3))
	w := compressors.Get().(*zlib.Writer)
	defer compressors.Put(w)
	w.Reset(out)
	w.Write(data) // writing to memory cannot fail
	w.Close()
	return out.Bytes()
}

func (f *File) compress() {
	var group errgroup.Group
	group.SetLimit(runtime.GOMAXPROCS(0))
	for n, o := range f.objects {
		if len(o.stream) >= worthCompressing && !strings.Contains(o.value, "/Filter") {
			group.Go(func() error {
				f.objects[n] = entry{o.value + Deflated, Deflate(o.stream)}
				return nil
			})
		}
	}
	_ = group.Wait() // compressing cannot fail
}
