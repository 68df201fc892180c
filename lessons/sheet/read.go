package sheet

import (
	"encoding/csv"
	"iter"
	"slices"
	"strings"
	"unicode"
)

// Row is a row that has a letter or a digit, with the line on which it starts.
type Row struct {
	Line  int
	Cells []string
}

// MaxColumns is how many cells of a row are told apart. If the rest of its
// line has a letter or a digit, that is one more cell.
const MaxColumns = 200

// Rows reads CSV with any line ends. A row with a stray quotation mark ends with
// its line, and so cannot swallow the rows after it.
func Rows(text string, separator rune) iter.Seq[Row] {
	return func(yield func(Row) bool) {
		rest := strings.ReplaceAll(strings.ReplaceAll(text, "\r\n", "\n"), "\r", "\n")
		for line := 1; ; {
			blank := blankRows(rest)
			if blank == len(rest) {
				return
			}
			line += strings.Count(rest[:blank], "\n")
			rest = rest[blank:]
			cells, length := record(rest, separator)
			if slices.ContainsFunc(cells, meaningful) && !yield(Row{line, cells}) {
				return
			}
			line += strings.Count(rest[:length], "\n")
			rest = rest[length:]
		}
	}
}

// Filled reports whether a cell holds more than spaces.
func Filled(cell string) bool { return strings.TrimSpace(cell) != "" }

func meaningful(cell string) bool { return strings.ContainsFunc(cell, isAlphanumeric) }

func isAlphanumeric(r rune) bool { return unicode.IsLetter(r) || unicode.IsNumber(r) }

// blankRows is the length of the rows with no letter or digit that a text starts with.
// They are skipped unparsed, since a spreadsheet can save a million of them.
func blankRows(text string) (length int) {
	quoted := false
	for i, r := range text {
		switch {
		case isAlphanumeric(r):
			return length
		case r == '"':
			quoted = !quoted
		case r == '\n' && !quoted:
			length = i + 1
		}
	}
	return len(text)
}

// record reads the first record of a text, and says how many bytes it took.
func record(text string, separator rune) (cells []string, length int) {
	end := columnsEnd(text, separator, true)
	cells, err := reader(text[:end], separator).Read()
	if err != nil {
		end = columnsEnd(text, separator, false)
		r := reader(text[:end], separator)
		r.LazyQuotes = true
		cells, _ = r.Read() // with lazy quotes, every line is a record
	}
	beyond, _, _ := strings.Cut(text[end:], "\n")
	if meaningful(beyond) {
		cells = append(cells, strings.TrimPrefix(beyond, string(separator)))
	}
	return cells, end + len(beyond)
}

// columnsEnd is where the first record ends, or its last column that is told apart. The csv
// package would take a hundred bytes for each separator, however many a line has.
func columnsEnd(text string, separator rune, heedQuotes bool) int {
	quoted, columns := false, 1
	for i, r := range text {
		switch {
		case r == '"' && heedQuotes:
			quoted = !quoted
		case quoted:
		case r == '\n', r == separator && columns == MaxColumns:
			return i
		case r == separator:
			columns++
		}
	}
	return len(text)
}

func reader(text string, separator rune) *csv.Reader {
	r := csv.NewReader(strings.NewReader(text))
	r.Comma = separator
	// Among tabs, trimming would swallow the empty cells.
	r.TrimLeadingSpace = separator != '\t'
	return r
}
