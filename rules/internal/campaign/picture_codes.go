package campaign

import (
	"io/fs"
	"maps"
	"os"
	"sync"
	"time"
)

// PictureCode returns a hash of a picture's file. It does not read again one that has not been touched.
func PictureCode(c *Campaign, typed string) (string, error) {
	path, info, err := c.findPicture(typed)
	if err != nil {
		return "", err
	}
	if code, ok := knownCodes.recall(path, info); ok {
		return code, nil
	}
	_, code, err := ReadPicture(c, typed)
	return code, err
}

// PictureCodes returns the code of each picture that can be read: as it was, if the campaign comes from stored Files.
func PictureCodes(c *Campaign) map[string]string {
	if c.Files.Pictures != nil {
		return maps.Clone(c.Files.Pictures)
	}
	codes := map[string]string{}
	for path := range Pictures(c) {
		if code, err := PictureCode(c, path); err == nil {
			codes[path] = code
		}
	}
	return codes
}

// knownCodes outlives a campaign, which watch loads afresh at every save.
var knownCodes codeMemory

type codeMemory struct {
	sync.Mutex
	files map[string]codedFile
}

type codedFile struct {
	info fs.FileInfo
	code string
}

func (m *codeMemory) remember(path string, info fs.FileInfo, code string) {
	const mostFiles, coarsestClock = 20_000, 2 * time.Second
	if time.Since(info.ModTime()) < coarsestClock {
		return // it could be written again, and keep its time
	}
	m.Lock()
	defer m.Unlock()
	if m.files == nil || len(m.files) >= mostFiles {
		m.files = map[string]codedFile{}
	}
	m.files[path] = codedFile{info, code}
}

// recall knows only files on a disk, for no others can be told from their namesakes.
func (m *codeMemory) recall(path string, now fs.FileInfo) (string, bool) {
	m.Lock()
	defer m.Unlock()
	known, ok := m.files[path]
	return known.code, ok && os.SameFile(known.info, now) && known.info.Size() == now.Size() && known.info.ModTime().Equal(now.ModTime())
}
