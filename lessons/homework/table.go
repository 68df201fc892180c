package homework

import (
	"bytes"
	"strings"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"quorumlab/engine/text"
	"quorumlab/lessons/sheet"
)

// Limits of one file.
const (
	MaxBytes   = 4 << 20
	MaxRows    = 10_000
	MaxColumns = sheet.MaxColumns
)

// maxTitles is how many rows the header is looked for in.
const maxTitles = 100

// table is a file's rows under its header. Its columns are told apart mainly by what
// they hold, since every LMS names them differently, and in its own language.
type table struct {
	separator rune
	header    []string // nil if the file has none
	rows      []row
	titles    int // rows above the header
	// fit counts the rows with a link that are as wide as the header.
	fit int
	// refusal is the limit that the file is past, if it is read with this separator.
	refusal error
}

type row struct {
	sheet.Row
	links []link
}

func readTable(file []byte) (*table, error) {
	if len(file) > MaxBytes {
		return nil, words.Error("file.too-big", "max", MaxBytes>>20)
	}
	decoded, _, err := transform.Bytes(unicode.BOMOverride(encoding.UTF8Validator), file)
	if err != nil {
		return nil, text.Locate(words.Error("file.encoding"), "", 1+bytes.Count(decoded, []byte("\n")))
	}
	// Each separator is tried, and the one under which the rows line up is taken.
	text := string(decoded)
	best := split(text, ',')
	for _, separator := range ";\t|" {
		if !strings.ContainsRune(text, separator) {
			continue
		}
		if t := split(text, separator); t.fit > best.fit || t.fit == best.fit && len(t.header) > len(best.header) {
			best = t
		}
	}
	if best.refusal == nil && best.rows == nil {
		return nil, words.Error("file.no-links")
	}
	return best, best.refusal
}

// split reads a text under one separator. The table has no rows if none holds a link.
func split(content string, separator rune) *table {
	t := &table{separator: separator}
	var rows []row
	var linked []int
	for r := range sheet.Rows(content, separator) {
		if len(rows) > MaxRows {
			t.refusal = text.Locate(words.Error("file.too-long", "max", MaxRows), "", r.Line)
			break
		}
		var links []link
		for _, cell := range r.Cells {
			links = append(links, linksIn(cell)...)
		}
		if links != nil {
			linked = append(linked, len(rows))
		}
		rows = append(rows, row{r, links})
	}
	if linked == nil {
		return t
	}
	t.rows = rows
	// A form's question becomes a heading, and may give a link as an example.
	sample := linked[min(1, len(linked)-1)]
	model := rows[sample]
	if at := findHeader(rows[:min(linked[0]+1, sample, maxTitles)], rows[sample]); at >= 0 {
		model = rows[at]
		t.header = model.Cells
		t.rows = rows[at+1:]
		t.titles = at
	}
	// One student's overlong row further down does not make the file too wide.
	for _, r := range []row{model, rows[0]} {
		if len(r.Cells) > MaxColumns {
			t.refusal = text.Locate(words.Error("file.too-wide", "max", MaxColumns), "", r.Line)
		}
	}
	for _, r := range t.rows {
		if r.links != nil && len(r.Cells) == len(model.Cells) && len(r.Cells) > 1 {
			t.fit++
		}
	}
	return t
}

// width is how many columns hold anything.
func (t *table) width() int {
	width := len(trimmed(t.header))
	for _, r := range t.rows {
		width = max(width, len(trimmed(r.Cells)))
	}
	return width
}

// marksAt is where the marks go: over those of an earlier marking, or else after the last column.
func (t *table) marksAt() int {
	if at := marksIn(t.header); at >= 0 {
		return at
	}
	return t.width()
}

// trimmed is a row without the empty cells at its end.
func trimmed(cells []string) []string {
	for len(cells) > 0 && !sheet.Filled(cells[len(cells)-1]) {
		cells = cells[:len(cells)-1]
	}
	return cells
}
