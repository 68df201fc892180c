// Package sheet reads and writes CSV as spreadsheets do. It imports only the standard library.
package sheet

import (
	"bytes"
	"encoding/csv"
	"regexp"
)

var formula = regexp.MustCompile(`^[\s\pZ]*[=+\-@＝＋－＠]`)

// Write is rows as a file that a spreadsheet opens safely: a cell that starts
// like a formula gets an apostrophe in front.
func Write(rows [][]string, separator rune) []byte {
	// Without a byte order mark, Excel reads UTF-8 in the system's own encoding.
	file := bytes.NewBufferString("\uFEFF")
	w := csv.NewWriter(file)
	w.Comma = separator
	w.UseCRLF = true
	for _, row := range rows {
		cells := make([]string, len(row))
		for i, text := range row {
			cells[i] = text
			if formula.MatchString(text) {
				cells[i] = "'" + text
			}
		}
		_ = w.Write(cells) // a bytes.Buffer takes everything
	}
	w.Flush()
	return file.Bytes()
}
