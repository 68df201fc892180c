package sheet_test

import (
	"slices"
	"strings"
	"testing"

	"quorumlab/lessons/sheet"
)

func TestRowsKnowTheirLines(t *testing.T) {
	got := slices.Collect(sheet.Rows("a;b\r\n\r\n;\r\n\"c\r\nd\";e\r\n\"open;f\r\ng;\"h\"", ';'))
	want := []sheet.Row{{Line: 1, Cells: []string{"a", "b"}}, {Line: 4, Cells: []string{"c\nd", "e"}}, {Line: 6, Cells: []string{"open;f"}}, {Line: 7, Cells: []string{"g", "h"}}}
	if !slices.EqualFunc(got, want, func(a, b sheet.Row) bool { return a.Line == b.Line && slices.Equal(a.Cells, b.Cells) }) {
		t.Errorf("got %v", got)
	}
}

// What was read can be written and read again, with nothing changed but an apostrophe.
// The cell past MaxColumns is replaced, because it is the rest of its line, unparsed.
func FuzzRows(f *testing.F) {
	f.Add("a,\"b\"\"\nc\"\n=1, \"x\n\"")
	f.Add("a" + strings.Repeat(",", sheet.MaxColumns) + "b,\"c\"")
	f.Fuzz(func(t *testing.T, text string) {
		read := func(text string) (rows [][]string) {
			for row := range sheet.Rows(text, ',') {
				cells := row.Cells[:min(len(row.Cells), sheet.MaxColumns)]
				if len(row.Cells) > sheet.MaxColumns {
					cells = append(cells, "rest")
				}
				rows = append(rows, cells)
			}
			return rows
		}
		rows := read(text)
		again := read(strings.TrimPrefix(string(sheet.Write(rows, ',')), "\uFEFF"))
		same := func(a, b string) bool { return b == a || b == "'"+a }
		if !slices.EqualFunc(rows, again, func(a, b []string) bool { return slices.EqualFunc(a, b, same) }) {
			t.Errorf("%q became %q", rows, again)
		}
	})
}
