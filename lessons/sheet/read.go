package sheet

import (
	"encoding/csv"
	"iter"
	"regexp"
	"slices"
	"strings"
)

// Row is a row that has a letter or a digit, with the line on which it starts.
type Row struct {
	Line  int
	Cells []string
}

// blankLines is skipped at once, since a spreadsheet can save a million of them.
var blankLines = regexp.MustCompile(`^(?:[^\pL\pN"\n]*\n)*`)

var meaningful = regexp.MustCompile(`[\pL\pN]`)

// Rows reads CSV with any line ends. A row with a stray quotation mark ends with
// its line, and so cannot swallow the rows after it.
func Rows(text string, separator rune) iter.Seq[Row] {
	return func(yield func(Row) bool) {
		rest := strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(text)
		for line := 1; ; {
			unread := rest[len(blankLines.FindString(rest)):]
			if line += strings.Count(rest[:len(rest)-len(unread)], "\n"); unread == "" {
				return
			}
			cells, length := record(unread, separator)
			if slices.ContainsFunc(cells, meaningful.MatchString) && !yield(Row{line, cells}) {
				return
			}
			line, rest = line+strings.Count(unread[:length], "\n"), unread[length:]
		}
	}
}

// Filled reports whether a cell holds more than spaces.
func Filled(cell string) bool { return strings.TrimSpace(cell) != "" }

// record reads the first record of a text, and says how many bytes it took.
func record(text string, separator rune) (cells []string, length int) {
	r := reader(text, separator)
	if cells, err := r.Read(); err == nil {
		return cells, int(r.InputOffset())
	}
	line, _, _ := strings.Cut(text, "\n")
	r = reader(line, separator)
	r.LazyQuotes = true
	cells, _ = r.Read() // with lazy quotes, every line is a record
	return cells, len(line)
}

func reader(text string, separator rune) *csv.Reader {
	r := csv.NewReader(strings.NewReader(text))
	// Among tabs, trimming would swallow the empty cells.
	r.Comma, r.TrimLeadingSpace = separator, separator != '\t'
	return r
}
