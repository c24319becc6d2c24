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
	ErrTooLarge  = fmt.Errorf("the file is larger than %d MiB", MaxSize>>20)
)

// patience is hundreds of times what a real sheet takes.
const patience = 20 * time.Second

// Fields returns the value of each field by its full name.
func Fields(data []byte) (values map[string]string, err error) {
	if len(data) > MaxSize {
		return nil, ErrTooLarge
	}
	defer func() {
		if recover() != nil { // pdfcpu panics on some malformed files
			values, err = nil, ErrDamaged
		}
	}()
	ctx, cancel := context.WithTimeout(context.Background(), patience)
	defer cancel()
	file, err := pdfcpu.Read(ctx, bytes.NewReader(data), configuration(data))
	if err != nil {
		return nil, classify(err)
	}
	// pdfcpu's own messages are left out: they speak of the file's insides, and may quote them.
	if values, err = formValues(ctx, file.XRefTable); err != nil {
		return nil, ErrDamaged
	}
	if len(values) == 0 {
		return nil, ErrNoForm
	}
	return values, nil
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
