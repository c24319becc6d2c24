// Package seal lets a text file vouch for itself, as our PDFs do, so that one that nobody has changed can be replaced without keeping a copy.
package seal

import (
	"bytes"
	"crypto/sha256"
	"encoding/hex"
)

const prefix = "overcrit-seal-"

// Blank holds the place of a seal. Put it after all of a user's text, in a comment or a string.
const Blank = prefix + "00000000000000000000000000000000"

// Sign overwrites the last Blank in data with a hash of the rest, and returns data.
func Sign(data []byte) []byte {
	if digits, want := find(data); digits != nil {
		copy(digits, want)
	}
	return data
}

// Intact reports whether data is exactly as Sign left it.
func Intact(data []byte) bool {
	digits, want := find(data)
	return digits != nil && bytes.Equal(digits, want)
}

// find returns the digits of data's seal, or nil, and what they should be.
func find(data []byte) (digits, want []byte) {
	at := bytes.LastIndex(data, []byte(prefix))
	if at < 0 || at+len(Blank) > len(data) {
		return nil, nil
	}
	start, end := at+len(prefix), at+len(Blank)
	hash := sha256.New()
	hash.Write(data[:start])
	hash.Write(data[end:])
	return data[start:end], hex.AppendEncode(nil, hash.Sum(nil))[:end-start]
}
