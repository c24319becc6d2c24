package store

import (
	"bytes"
	"cmp"
	"crypto/rand"
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"time"
)

// A digest stands for a file's bytes. It is "" for no file.
type digest string

func digestOf(data []byte) digest {
	if data == nil {
		return ""
	}
	return digest(fmt.Sprintf("%x", sha256.Sum256(data)))
}

// restore returns data as it was when the digest was made, if at most its line ends differ, as they do once git
// has checked it out on another system.
func (d digest) restore(data []byte) (was []byte, ok bool) {
	if digestOf(data) == d {
		return data, true
	} else if len(data) == 0 {
		return nil, false
	}
	unix := bytes.ReplaceAll(data, []byte("\r\n"), []byte("\n"))
	if digestOf(unix) == d {
		return unix, true
	}
	windows := bytes.ReplaceAll(unix, []byte("\n"), []byte("\r\n"))
	return windows, digestOf(windows) == d
}

// read returns nil for a file that is not there.
func read(path string) ([]byte, error) {
	data, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	return data, err
}

// create writes a new file, with the permissions of like unless that is nil. If durable, it outlasts a power cut.
func create(path string, data []byte, like fs.FileInfo, durable bool) error {
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return err
	}
	if like != nil {
		_ = file.Chmod(like.Mode().Perm()) // a memory stick has no permissions to keep
	}
	if _, err = file.Write(data); err == nil && durable {
		err = file.Sync()
	}
	return cmp.Or(err, file.Close())
}

// followLinks returns the file that path leads to, even one that is not there yet.
func followLinks(path string) string {
	const mostLinks = 40
	for range mostLinks {
		target, err := os.Readlink(path)
		if err != nil {
			break
		}
		if dir, err := filepath.EvalSymlinks(filepath.Dir(path)); err == nil && !filepath.IsAbs(target) {
			target = filepath.Join(dir, target)
		}
		path = target
	}
	return path
}

const temporaryName = ".overcrit-*.tmp"

func temporaryIn(dir string) string {
	return filepath.Join(dir, strings.Replace(temporaryName, "*", rand.Text()[:10], 1))
}

// sweep removes the temporary files that a killed run left in dir. A fresh one may belong to a run that is still going.
func sweep(dir string) {
	const longestRun = 10 * time.Minute
	entries, _ := os.ReadDir(dir) // if it cannot be read, writing in it will say why
	for _, entry := range entries {
		if ours, _ := filepath.Match(temporaryName, entry.Name()); !ours {
			continue
		}
		if info, err := entry.Info(); err == nil && time.Since(info.ModTime()) > longestRun {
			_ = os.RemoveAll(filepath.Join(dir, entry.Name())) // the next run tries again
		}
	}
}

// cause strips the file's name from an error.
func cause(err error) error { return cmp.Or(errors.Unwrap(err), err) }
