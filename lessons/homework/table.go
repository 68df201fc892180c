package homework

import (
	"bytes"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"quorumlab/engine"
	"quorumlab/lessons/sheet"
)

// Limits of one file.
const (
	MaxBytes   = 4 << 20
	MaxRows    = 10_000
	MaxColumns = 200
)

// table is a file's rows under its header. Its columns are told apart by what
// they hold, since every LMS names them differently, and in its own language.
type table struct {
	separator rune
	header    []string // nil if the file has none
	rows      []row
	titles    int // rows above the header
	// fit counts the rows with a link that are as wide as the header.
	fit int
}

type row struct {
	sheet.Row
	links []link
}

var (
	// identifier is a student's number or mail address.
	identifier = regexp.MustCompile(`^\s*(\pL*\d{3,}\pL*|\S+@\S+)\s*$`)
	heading    = regexp.MustCompile(`(?i)\b(id|student|name|e-?mail|link|url|run|solution|text)\b|学号|姓名|链接|文本`)
)

func readTable(file []byte) (*table, error) {
	if len(file) > MaxBytes {
		return nil, words.Error("file.too-big", "max", MaxBytes>>20)
	}
	decoded, _, err := transform.Bytes(unicode.BOMOverride(encoding.UTF8Validator), file)
	if err != nil {
		return nil, engine.Locate(words.Error("file.encoding"), "", 1+bytes.Count(decoded, []byte("\n")))
	}
	// Each separator is tried, and the one under which the rows line up is taken.
	var best *table
	for _, separator := range ",;\t|" {
		if !bytes.ContainsRune(decoded, separator) && best != nil {
			continue
		}
		t, err := split(string(decoded), separator)
		if err != nil {
			return nil, err
		}
		if best == nil || t.fit > best.fit || t.fit == best.fit && len(t.header) > len(best.header) {
			best = t
		}
	}
	if best.rows == nil {
		return nil, words.Error("file.no-links")
	}
	if len(trimmed(best.header)) > MaxColumns {
		return nil, words.Error("file.too-wide", "max", MaxColumns)
	}
	return best, nil
}

// split reads a text under one separator. The table has no rows if none holds a link.
func split(text string, separator rune) (*table, error) {
	var rows []row
	for r := range sheet.Rows(text, separator) {
		if len(rows) > MaxRows {
			return nil, engine.Locate(words.Error("file.too-long", "max", MaxRows), "", r.Line)
		}
		rows = append(rows, row{Row: r})
	}
	t := &table{separator: separator}
	var linked []int
	for i := range rows {
		for _, cell := range rows[i].Cells {
			rows[i].links = append(rows[i].links, linksIn(cell)...)
		}
		if rows[i].links != nil {
			linked = append(linked, i)
		}
	}
	if linked == nil {
		return t, nil
	}
	t.rows = rows
	// A form's question becomes a heading, and may give a link as an example.
	sample := linked[min(1, len(linked)-1)]
	width := len(rows[sample].Cells)
	if at := findHeader(rows[:min(linked[0]+1, sample)], rows[sample]); at >= 0 {
		t.header, t.rows, t.titles, width = rows[at].Cells, rows[at+1:], at, len(rows[at].Cells)
	}
	for _, r := range t.rows {
		if r.links != nil && len(r.Cells) == width && width > 1 {
			t.fit++
		}
	}
	return t, nil
}

// findHeader picks among the rows up to the first link, where titles and students
// who handed in nothing may also be. sample is a student's row. It is -1 if none will do.
func findHeader(rows []row, sample row) int {
	column := slices.IndexFunc(sample.Cells, func(cell string) bool { return linksIn(cell) != nil })
	at, best := -1, 0
	for i, r := range rows {
		if column >= len(r.Cells) {
			continue
		}
		filled, headings, ids := 0, 0, 0
		for j, cell := range r.Cells {
			below := ""
			if j < len(sample.Cells) {
				below = sample.Cells[j]
			}
			switch {
			case identifier.MatchString(cell) && identifier.MatchString(below):
				ids++
			case j != column && isHeading(cell) && !isHeading(below):
				headings++
			case sheet.Filled(cell):
				filled++
			}
		}
		// Without a heading that we know, it must at least give the links' column a title.
		if ids > headings || headings == 0 && (r.links != nil || !sheet.Filled(r.Cells[column])) {
			continue
		}
		if isHeading(r.Cells[column]) {
			headings++
		}
		if score := 3*headings + filled; score > best {
			at, best = i, score
		}
	}
	return at
}

func isHeading(cell string) bool { return heading.MatchString(strings.ReplaceAll(cell, "_", " ")) }

// marksAt is where the marks go: over those of an earlier marking, or else after the last column.
func (t *table) marksAt() int {
	for lang := range words {
		for i := range t.header {
			if own := headings(lang); slices.Equal(t.header[i:min(len(t.header), i+len(own))], own) {
				return i
			}
		}
	}
	width := len(trimmed(t.header))
	for _, r := range t.rows {
		width = max(width, min(len(trimmed(r.Cells)), MaxColumns))
	}
	return width
}

// trimmed is a row without the empty cells at its end.
func trimmed(cells []string) []string {
	for len(cells) > 0 && !sheet.Filled(cells[len(cells)-1]) {
		cells = cells[:len(cells)-1]
	}
	return cells
}

func headings(lang string) []string { return strings.Split(words.Say(lang, "head"), ",") }
