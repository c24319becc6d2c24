// Package read takes the values out of a PDF form that any viewer may have saved.
package read

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/pdfcpu/pdfcpu/pkg/pdfcpu"
	"github.com/pdfcpu/pdfcpu/pkg/pdfcpu/model"
)

// MaxSize is the size of the largest file that is read, in bytes.
const MaxSize = 20 << 20

// The reasons for which a file cannot be read.
var (
	ErrDamaged   = errors.New("the file is not a PDF, or is damaged")
	ErrEncrypted = errors.New("the PDF is locked with a password")
	ErrNoForm    = errors.New("the PDF has no form fields")
	ErrMerged    = errors.New("the PDF holds several forms that have been merged")
	ErrTooLarge  = fmt.Errorf("the file is larger than %d MiB", MaxSize>>20)
)

// patience is hundreds of times what a real sheet takes.
const patience = 20 * time.Second

// A Form is what a file holds.
type Form struct {
	// Values are by the fields' full names.
	Values map[string]string
	Notes  []Note
	// Merged is set if a field is on several pages, and Conflict if it also has different values there.
	Merged, Conflict bool
}

// A Note is something written or drawn on a page, outside the fields.
type Note struct {
	Page int
	Text string
}

// File reads a form. With ErrNoForm it still gives the notes.
func File(data []byte) (form Form, err error) {
	if len(data) > MaxSize {
		return Form{}, ErrTooLarge
	}
	defer func() {
		if recover() != nil { // pdfcpu panics on some malformed files
			form, err = Form{}, ErrDamaged
		}
	}()
	ctx, cancel := context.WithTimeout(context.Background(), patience)
	defer cancel()
	file, err := pdfcpu.Read(ctx, bytes.NewReader(data), configuration(data))
	if err != nil {
		return Form{}, classify(err)
	}
	// pdfcpu's own messages are left out: they speak of the file's insides, and may quote them.
	if form, err = readForm(ctx, file.XRefTable); err != nil {
		return Form{}, ErrDamaged
	}
	if len(form.Values) == 0 {
		return form, ErrNoForm
	}
	return form, nil
}

// configuration keeps pdfcpu out of the home folder, and stops a small file from unpacking into a huge one.
func configuration(data []byte) *model.Configuration {
	const maxUnpacked, maxObjects = 128 << 20, 200_000
	conf := model.NewStatelessConfiguration()
	limits := &conf.Limits
	// pdfcpu's limit on all packed objects together is 1 GiB, so ours is shared out among their streams.
	limits.MaxDecodeBytes = int64(min(MaxSize, maxUnpacked/(1+bytes.Count(data, []byte("/ObjStm")))))
	limits.MaxStreamBytes, limits.MaxObjectBytes = MaxSize, MaxSize
	limits.MaxObjectCount, limits.MaxXRefEntries, limits.MaxObjectStreamCount = maxObjects, maxObjects, maxObjects
	return conf
}

func classify(err error) error {
	for _, locked := range []error{pdfcpu.ErrWrongPassword, pdfcpu.ErrOwnerPasswordRequired,
		pdfcpu.ErrPermissionDenied, pdfcpu.ErrUnsupportedEncryptionFeature} {
		if errors.Is(err, locked) {
			return ErrEncrypted
		}
	}
	return ErrDamaged
}
