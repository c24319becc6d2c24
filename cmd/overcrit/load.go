package main

import (
	"cmp"
	"io/fs"
	"slices"
	"strings"

	"overcrit/cmd/internal/store"
	"overcrit/rules"
	"overcrit/sheets/kit"
)

// campaignDir returns the folder given, or else the nearest one from here up that holds a campaign, or "".
func (s session) campaignDir() (string, error) {
	if dir := s.String("campaign"); dir != "" {
		return dir, store.RequireCampaign(dir)
	}
	return store.NearestCampaign()
}

// A loader is rules.LoadFS, or loadRules for a command that a mistake in a character should not stop.
type loader func(fsys fs.FS, dir string, tweaks ...string) (*rules.Campaign, error)

func loadRules(fsys fs.FS, dir string, tweaks ...string) (*rules.Campaign, error) {
	return rules.Loader{NoParty: true}.Load(fsys, dir, tweaks...)
}

// loaderFor leaves the party out if every one of who is a file.
func loaderFor(who []string) loader {
	if slices.ContainsFunc(who, func(name string) bool { return !store.IsFile(name) }) {
		return rules.LoadFS
	}
	return loadRules
}

// paper returns --paper in lower case, or "".
func (s session) paper() (string, error) {
	paper := strings.ToLower(s.String("paper"))
	suits := (paper == "a5" || paper == "phone") && s.Command.Name == "handout"
	if !suits && !slices.Contains([]string{"", "a4", "letter"}, paper) {
		return "", s.usagef("--paper is a4 or letter, or a5 or phone for the handout command, not %q", paper)
	}
	return paper, nil
}

// campaign loads the campaign with its tweaks, and lays the flags over its settings.
// If only characters have mistakes, it returns the rest of the campaign too.
func (s session) campaign(load loader) (*rules.Campaign, error) {
	if _, err := s.paper(); err != nil {
		return nil, err
	}
	dir, err := s.campaignDir()
	if err != nil {
		return nil, err
	}
	c, err := load(rules.Disk(), dir, s.StringSlice("tweak")...)
	if c != nil {
		s.applyLook(c)
	}
	return c, err
}

func (s session) applyLook(c *rules.Campaign) {
	c.Paper = cmp.Or(strings.ToLower(s.String("paper")), c.Paper)
	if s.IsSet("ink-saver") {
		c.InkSaver = s.Bool("ink-saver")
	}
	if s.IsSet("flat") {
		c.Flat = s.Bool("flat")
	}
}

// kit is campaign, made ready to print.
func (s session) kit(load loader) (*kit.Kit, error) {
	c, err := s.campaign(load)
	if err != nil {
		return nil, err
	}
	return kit.New(c)
}

// kitWith readies the campaign, and returns the name of what to print. If that is a file, with makes it part of the campaign for this run.
func (s session) kitWith(with func(*rules.Campaign, rules.File) (*rules.Campaign, string, error)) (k *kit.Kit, name string, err error) {
	name = s.Args().First()
	for _, flag := range []string{"encoding", "copies", "weights", "roll"} {
		if s.IsSet(flag) && !namesFile(name) {
			return nil, "", s.usagef("--%s is for a file; for what the campaign has, write %[1]s = %q in its entry", flag, s.String(flag))
		}
	}
	only := rules.Loader{NoParty: true, ChartsFor: []string{name}}
	if name == "" && s.Command.Name == "handout" || namesFile(name) { // which handout that is, only loading shows
		only.ChartsFor = nil
	}
	c, err := s.campaign(only.Load)
	if err == nil && namesFile(name) {
		c, name, err = with(c, rules.File{Name: name})
	}
	if err != nil {
		return nil, "", err
	}
	k, err = kit.New(c)
	return k, name, err
}

// namesFile reports whether an argument is a file, and not an id or a title.
func namesFile(name string) bool {
	return rules.CanLink(name) || strings.Contains(name, ".") && store.IsFile(name)
}
