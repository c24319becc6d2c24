package workbench

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"overcrit/cmd/internal/store"
	"overcrit/rules"
	"overcrit/rules/edit"
	"overcrit/sheets/kit"
)

// startChoices are what the first screen offers.
type startChoices struct {
	// Folder is where a new campaign goes if Exactly, and else where its own folder does.
	Folder  string   `json:"folder"`
	Exactly bool     `json:"exactly"`
	Recent  []recent `json:"recent"`
}

type recent struct {
	Folder string `json:"folder"`
	Title  string `json:"title"`
}

// openable lists the campaigns opened lately, and those beside where a new one would go. The page can open no others.
func (b *Bench) openable() (dirs []string) {
	dirs = store.Recent()
	entries, _ := fs.ReadDir(rules.Disk(), filepath.ToSlash(b.home.Folder)) // it may not be there yet
	for _, entry := range entries {
		if dir := filepath.Join(b.home.Folder, entry.Name()); !slices.Contains(dirs, dir) {
			dirs = append(dirs, dir)
		}
	}
	return slices.DeleteFunc(dirs, func(dir string) bool { return store.RequireCampaign(dir) != nil })
}

func (b *Bench) startView() view {
	v, choices := newView("start", "start"), b.home
	if v.Area, choices.Recent = "start", []recent{}; b.campaign != nil {
		v.Version, v.Folder = b.version, b.dir
	}
	for _, dir := range b.openable() {
		title := filepath.Base(dir)
		data, _ := store.ReadLimited(filepath.Join(dir, rules.SettingsFile), mostUpload) // its folder's name will do
		if settings, err := edit.Parse(rules.SettingsFile, data); err == nil {
			title = cmp.Or(settings.Get(edit.Path{"title"}).Text, title)
		}
		choices.Recent = append(choices.Recent, recent{dir, title})
	}
	v.Start = &choices
	return v
}

func (b *Bench) start(req *request) error {
	title := strings.TrimSpace(req.Fields["title"])
	if title == "" {
		return errors.New("give the campaign a title")
	}
	dir := b.home.folderFor(title)
	files, err := rules.Starter(dir, req.Fields["system"], req.Fields["paper"], req.Fields["language"])
	if err != nil {
		return err
	}
	i := slices.IndexFunc(files, func(file rules.File) bool { return filepath.Base(file.Name) == rules.SettingsFile })
	settings, err := edit.Parse(files[i].Name, files[i].Data)
	if err == nil {
		err = settings.Set(edit.Path{"title"}, edit.Text(title))
	}
	if err != nil {
		return err
	}
	files[i].Data = settings.Bytes()
	if err := cmp.Or(checkTitle(title), nameGame(files, title)); err != nil {
		return err
	}
	if _, err := store.Start(dir, files); err != nil {
		return err
	}
	if b.home.Exactly {
		b.home = startChoices{Folder: filepath.Dir(dir)}
	}
	b.open(dir)
	if req.place = (place{}); b.entries("games") != nil { // a game of the GM's own starts with its sheet
		req.place.Area = "rules"
	}
	return nil
}

// checkTitle refuses a title that cannot be printed, with which a campaign would be broken from the start.
func checkTitle(title string) error {
	c, err := rules.LoadFS(nil, "")
	var k *kit.Kit
	if err == nil {
		c.Title = title
		k, err = kit.New(c)
	}
	if err == nil {
		_, err = k.Everything()[0].Pages()
	}
	if problems := rules.ProblemsOf(err); problems.Failed() {
		return fmt.Errorf("choose another title: %s", problems[0].Message)
	}
	return nil
}

func (b *Bench) reopen(req *request) error {
	if !slices.Contains(b.openable(), req.Name) {
		return errors.New("that campaign is no longer there")
	}
	if b.open(req.Name); req.place.Area == "start" { // a tab that opens its own again stays where it was
		req.place = place{}
	}
	return nil
}

func (b *Bench) quit(*request) error {
	const toAnswer = 200 * time.Millisecond
	time.AfterFunc(toAnswer, b.stop)
	return nil
}
