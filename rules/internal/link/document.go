package link

import (
	"cmp"
	"fmt"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"overcrit/rules/internal/diag"
	"overcrit/rules/internal/grid"
	"overcrit/rules/internal/markdown"
	"overcrit/rules/internal/names"
	"overcrit/rules/internal/tree"
)

// A Source is a linked file.
type Source struct {
	// Name is what messages call it.
	Name string
	Data []byte
	// Picture returns the path to print for a picture that the file names, and whether it is there.
	Picture func(typed string) (path string, found bool)
}

// A document is a linked file, read once however many entries name it.
type document struct {
	Source
	// page is nil unless it is Markdown, and pageLog holds the problems of its prose.
	page    *markdown.Page
	pageLog diag.Log
	parts   []*part
	// leftOut counts the pictures that cannot be printed.
	leftOut int
}

// A part is one table of a document. Its ID is unique there.
type part struct {
	names.Entry
	table *grid.Table
	// reading is what it is taken to be if nothing is stated.
	reading *grid.Reading
	// blocks are where it is on a page, and list is set if it is typed as one.
	blocks []int
	list   bool
	// secret is set if it is among what a page's author marked as the GM's.
	secret bool
	// entry is the id of the table that has been made of it, if any.
	entry string
	// flaws are known once it is checked.
	flaws   diag.Problems
	checked bool
}

// isPlainList reports whether the part is typed as a list, and names no die.
func (p *part) isPlainList() bool { return p.list && (p.reading.Die == "" || p.reading.Inferred) }

func extension(name string) string { return strings.ToLower(path.Ext(name)) }

// CanRead reports whether a file of this name can be linked.
func CanRead(name string) bool {
	return IsPage(name) || slices.Contains([]string{".csv", ".tsv", ".txt", ".xlsx", ".xlsm"}, extension(name))
}

// IsPage reports whether a file of this name is Markdown.
func IsPage(name string) bool { return extension(name) == ".md" || extension(name) == ".markdown" }

// Stem returns a file's name without its folder or ending.
func Stem(name string) string {
	name = path.Base(strings.ReplaceAll(name, `\`, "/"))
	return strings.TrimSuffix(name, path.Ext(name))
}

// open returns nil if the file cannot be read.
func open(source Source, log *diag.Log) *document {
	d, whole := &document{Source: source}, diag.Place{File: source.Name}
	switch {
	case !CanRead(source.Name):
		log.Error(whole, "this kind of file cannot be linked", "save it as .csv, .xlsx, .md or .txt")
		return nil
	case len(source.Data) > tree.MaxBytes:
		log.Error(whole, "the file is larger than 2 MiB", "split it into smaller files")
		return nil
	case !d.read(log):
		return nil
	case len(d.parts) > grid.MaxTables:
		log.Error(whole, fmt.Sprintf("the file has more than %d tables", grid.MaxTables), "split it into smaller files")
		return nil
	}
	d.nameParts()
	return d
}

func (d *document) read(log *diag.Log) bool {
	if strings.HasPrefix(extension(d.Name), ".xls") {
		grids, ok := grid.ReadWorkbook(d.Name, d.Data, log)
		for _, g := range grids {
			d.addParts(g, -1, log)
		}
		return ok
	}
	text, ok := decode(d.Source, log)
	if !ok {
		return false
	}
	if countLines(text) > grid.MaxLines {
		log.Error(diag.Place{File: d.Name}, fmt.Sprintf("the file has more than %d lines", grid.MaxLines), "split it into smaller files")
		return false
	}
	if IsPage(d.Name) || extension(d.Name) == ".txt" && strings.Contains(text, "|") && markdown.HasBlocks(text) {
		return d.readPage(text, log)
	}
	read := grid.ReadCSV
	if extension(d.Name) == ".txt" {
		read, text = grid.ReadText, withoutSecrets(text, diag.Place{File: d.Name, Line: 1}, log)
	}
	g, ok := read(d.Name, withoutFence(text), log)
	if ok {
		d.addParts(g, -1, log)
	}
	return ok
}

// countLines leaves out empty rows, of which a spreadsheet may save thousands.
func countLines(text string) (count int) {
	for line := range strings.Lines(text) {
		if strings.Trim(line, ",; \t\n") != "" {
			count++
		}
	}
	return count
}

// withoutFence blanks the ``` lines round a table that was copied from a chat or a forum.
func withoutFence(text string) string {
	first, rest, _ := strings.Cut(text, "\n")
	if inside, closed := strings.CutSuffix(strings.TrimRight(rest, " \n"), "```"); closed && strings.HasPrefix(first, "```") {
		return "\n" + inside
	}
	return text
}

// decode names the cause, and the way out, for a file that is not UTF-8.
func decode(source Source, log *diag.Log) (string, bool) {
	var refused diag.Log
	text, ok := tree.Decode(source.Name, source.Data, &refused)
	switch at := (diag.Place{File: source.Name}); {
	case ok:
		log.Remember(source.Name, text)
	case strings.HasPrefix(string(source.Data), "PK\x03\x04"):
		log.Error(at, "this is a workbook or another packed file, not text",
			"if it is from a spreadsheet, change the end of its name to .xlsx")
	default:
		log.Remember(source.Name, refused.Sources()[source.Name])
		at.Line = refused.Problems()[0].Line
		log.Error(at, "this line is not UTF-8 text: the file was saved in another encoding",
			`name it, as --encoding windows-1252 does for Excel in western Europe and the Americas, `+
				`or encoding = "windows-1252" beside "file"; or save it again as "CSV UTF-8" or .xlsx`)
	}
	return text, ok
}

func (d *document) readPage(text string, log *diag.Log) bool {
	d.pageLog.Remember(d.Name, text)
	if d.page = markdown.ReadFile(d.Name, withoutEmoji(text, diag.Place{File: d.Name, Line: 1}, &d.pageLog), &d.pageLog); d.pageLog.Errors() > 0 {
		log.Absorb(&d.pageLog)
		return false
	}
	for i, block := range slices.Concat(d.page.Blocks, d.page.Secrets) {
		if block.Grid.Rows != nil && len(d.parts) <= 10*grid.MaxTables {
			d.addParts(block.Grid, i, log)
		}
	}
	// A list is a table if it names its die, or if the page has nothing better.
	if slices.ContainsFunc(d.parts, func(p *part) bool { return !p.isPlainList() }) || len(d.parts) > grid.MaxTables {
		d.parts = slices.DeleteFunc(d.parts, (*part).isPlainList)
	}
	return true
}

// addParts adds the tables in a sheet, or in a page's block. A table that the next block carries on is one table.
func (d *document) addParts(g grid.Grid, block int, log *diag.Log) {
	if block < 0 {
		dropSecrets(g, log)
		dropEmoji(g, log)
	}
	for _, table := range grid.Find(g) {
		if block > 0 && block != len(d.page.Blocks) && len(d.parts) > 0 {
			if last := d.parts[len(d.parts)-1]; slices.Contains(last.blocks, block-1) && grid.Join(last.table, table) {
				last.blocks, last.reading = append(last.blocks, block), last.table.Read(grid.Stated{})
				continue
			}
		}
		p := &part{table: table, reading: table.Read(grid.Stated{})}
		if block >= 0 {
			blocks, i := d.page.Blocks, block
			if p.secret = i >= len(blocks); p.secret {
				blocks, i = d.page.Secrets, i-len(blocks)
			}
			p.blocks, p.list = []int{block}, blocks[i].Kind == markdown.Prose
		}
		d.parts = append(d.parts, p)
	}
}

func (d *document) title() string {
	if d.page != nil && d.page.Matter["title"].Text != "" {
		return d.page.Matter["title"].Text
	}
	return names.Title(Stem(d.Name))
}

var unnamedSheet = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`(?i)^(sheet|tabelle|feuil(le)?|hoja|foglio|blad|planilha|table|data) ?\d*$`)
})

// nameParts calls each table by its own title, or its sheet's or heading's. Tables that share one go by their columns, or by number.
func (d *document) nameParts() {
	const longest = 100
	sharing, taken := map[string]int{}, map[string]int{}
	for _, p := range d.parts {
		if d.page == nil && p.table.Name != "" && unnamedSheet().MatchString(p.table.Name) {
			p.table.Name = ""
		}
		sharing[p.table.Name]++
	}
	for _, p := range d.parts {
		var column string
		if header := p.reading.Header; len(header) == 1 && !grid.IsUsualName(header[0]) && (sharing[p.table.Name] > 1 ||
			p.table.Name == "" && len(d.parts) > 1) {
			column = grid.WithoutDice(header[0])
		}
		title := []rune(cmp.Or(p.table.Title, column, p.table.Name, grid.WithoutDice(d.title()), d.title()))
		p.Name = string(title[:min(len(title), longest)])
		p.ID = shortID(p.Name)
		for name, id := p.Name, p.ID; taken[names.Fold(p.ID)] > 0; {
			taken[names.Fold(id)]++
			number := strconv.Itoa(taken[names.Fold(id)])
			p.Name, p.ID = name+" "+number, id+"-"+number
		}
		taken[names.Fold(p.ID)]++
	}
}

// shortID returns a title's first few words, since an id is typed in commands.
func shortID(title string) string {
	const mostWords = 6
	words := strings.Split(names.Slug(title), "-")
	return cmp.Or(strings.Join(words[:min(len(words), mostWords)], "-"), "table")
}
