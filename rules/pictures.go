package rules

import (
	"overcrit/rules/internal/campaign"
	"overcrit/rules/internal/emblem"
)

// Emblems returns the names of the built-in drawings, any of which may be the art of a row, a table or a section.
func Emblems() []string { return emblem.Names() }

// Pictures returns the path of every picture that a campaign and its characters name, with the lines that do.
// Loading does not open them: the pages that show them do.
func Pictures(c *Campaign) map[string][]Place { return campaign.Pictures(c) }

// ReadPicture returns the file at a path from the campaign's folder, and a code that changes when the file does.
// It refuses one that is outside that folder or larger than 20 MiB. The error is Problems, with no place.
func ReadPicture(c *Campaign, path string) (data []byte, code string, err error) {
	return campaign.ReadPicture(c, path)
}

// PictureCode is ReadPicture for the code alone. It does not read again a file on disk that has not been touched.
func PictureCode(c *Campaign, path string) (string, error) { return campaign.PictureCode(c, path) }

// Snapshot returns a campaign's Files with the codes of its pictures, so that
// comparing it with a later campaign finds the pictures that have changed.
func Snapshot(c *Campaign) Files {
	files := c.Files
	files.Pictures = campaign.PictureCodes(c)
	return files
}
