package kit

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"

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
	if !IsFile(filepath.Join(dir, rules.SettingsFile)) {
		return fmt.Errorf("%s is not a campaign, for it has no %s: \"overcrit init\" makes one", dir, rules.SettingsFile)
	}
	return nil
}

// IsFile reports whether path is there, and is no folder.
func IsFile(path string) bool {
	info, err := os.Stat(path)
	return err == nil && !info.IsDir()
}

// FindHandout returns the named handout, or for "" the first that the campaign prints.
func (k Kit) FindHandout(name string) (*rules.Handout, error) {
	c := k.Campaign
	if name != "" {
		return c.Handout(name)
	}
	first := slices.IndexFunc(c.Handouts, func(h *rules.Handout) bool { return c.Uses(h.System) })
	if first < 0 {
		return nil, errors.New("the campaign has no handouts")
	}
	return c.Handouts[first], nil
}

// FindDeck returns the named deck or table, or for "" the first deck that the campaign prints.
func (k Kit) FindDeck(name string) (rules.Deck, error) {
	c := k.Campaign
	if name != "" {
		return c.Deck(name)
	}
	first := slices.IndexFunc(c.Decks, func(d rules.Deck) bool { return c.Uses(d.Table.System) })
	if first < 0 {
		return rules.Deck{}, errors.New("the campaign has no decks: name a roll table, as in \"overcrit deck TABLE\"")
	}
	return c.Decks[first], nil
}
