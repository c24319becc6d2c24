package store

import (
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"

	"overcrit/rules"
)

// NearestCampaign returns the nearest folder from here up that holds a campaign, or "".
func NearestCampaign() (string, error) {
	here, err := os.Getwd()
	for dir := "."; err == nil; dir, here = filepath.Join(dir, ".."), filepath.Dir(here) {
		if RequireCampaign(dir) == nil {
			return dir, nil
		}
		if IsFile(filepath.Join(dir, rules.SettingsFile+".txt")) {
			return "", fmt.Errorf("%s.txt is not read, because its name ends in .txt: take that off", rules.SettingsFile)
		}
		if here == filepath.Dir(here) {
			break
		}
	}
	return "", err
}

// RequireCampaign fails unless dir holds a campaign.
func RequireCampaign(dir string) error {
	switch above := filepath.Dir(filepath.Clean(dir)); {
	case IsFile(filepath.Join(dir, rules.SettingsFile)):
		return nil
	case above != "." && IsFile(filepath.Join(above, rules.SettingsFile)):
		return fmt.Errorf("%s is not a campaign, but is in one: give its folder, %s", dir, above)
	}
	return fmt.Errorf("%s is not a campaign, for it has no %s: \"overcrit init\" makes one", dir, rules.SettingsFile)
}

// IsFile reports whether path is there, and is no folder.
func IsFile(path string) bool {
	info, err := os.Stat(path)
	return err == nil && !info.IsDir()
}

// RecordPath returns where the record of what was printed is kept: in the campaign's folder. Outside a campaign
// it is beside the file or in the folder that out names, unless only the usual folder has one.
func RecordPath(campaign, out string) string {
	const recordFile = ".printed.json"
	if campaign != "" {
		return filepath.Join(campaign, recordFile)
	}
	if strings.EqualFold(filepath.Ext(out), ".pdf") {
		out = filepath.Dir(out)
	}
	beside, usual := filepath.Join(out, recordFile), filepath.Join("out", recordFile)
	if out != "" && (IsFile(beside) || !IsFile(usual)) {
		return beside
	}
	return usual
}

// ReadLimited reads up to one byte more than limit, which is enough for a reader to refuse the file. The error leaves out the path.
func ReadLimited(path string, limit int64) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, cause(err)
	}
	defer file.Close()
	data, err := io.ReadAll(io.LimitReader(file, limit+1))
	return data, cause(err)
}
