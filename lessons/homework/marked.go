package homework

import (
	"maps"
	"slices"

	"quorumlab/lessons/sheet"
)

// Marked is a file with a mark for each row.
type Marked struct {
	Marks   []Mark
	table   *table
	class   class
	repeats []string // lines
	lang    string
}

// Separator is the one that the teacher's spreadsheet expects: a semicolon if it wrote them.
func (m *Marked) Separator() rune {
	if m.table.separator == ';' {
		return ';'
	}
	return ','
}

// CSV is the header and the rows under it, with the columns solved, moves and reason.
func (m *Marked) CSV(separator rune) []byte {
	at := m.table.marksAt()
	with := func(cells, marks []string) []string {
		row := make([]string, max(len(trimmed(cells)), at+len(marks)))
		copy(row, cells)
		copy(row[at:], marks)
		return row
	}
	rows := [][]string{with(m.table.header, headings(m.lang))}
	for i, r := range m.table.rows {
		rows = append(rows, with(r.Cells, m.Marks[i].cells(m.lang)))
	}
	return sheet.Write(rows, separator)
}

// Summary counts the outcomes.
func (m *Marked) Summary() string {
	counts := map[Outcome]int{}
	for _, mark := range m.Marks {
		counts[mark.Outcome]++
	}
	return words.Say(m.lang, "summary", "rows", len(m.Marks), "yes", counts[Yes], "no", counts[No], "check", counts[Check])
}

// maxFlagged is how many rows the notes repeat.
const maxFlagged = 10

// Notes says how the file was read, and which rows need a look.
func (m *Marked) Notes() (notes []string) {
	say := func(key string, args ...any) { notes = append(notes, words.Say(m.lang, "note."+key, args...)) }
	switch {
	case m.class.rival != noColumn:
		say("two-columns", "column", m.table.name(m.class.ids), "other", m.table.name(m.class.rival))
	case m.class.ids != noColumn:
		say("ids", "column", m.table.name(m.class.ids))
	case m.class.varied:
		say("no-ids")
	}
	challenges := map[string]int{}
	var flagged []Mark
	for _, mark := range m.Marks {
		if mark.Challenge != "" {
			challenges[mark.Challenge]++
		}
		if mark.Outcome == Check {
			flagged = append(flagged, mark)
		}
	}
	if !m.class.varied && len(challenges) > 0 {
		say("public")
	}
	if len(challenges) > 1 {
		var counted []string
		for _, slug := range slices.Sorted(maps.Keys(challenges)) {
			counted = append(counted, words.Say(m.lang, "note.challenge", "slug", slug, "count", challenges[slug]))
		}
		say("challenges", "list", counted)
	}
	if m.repeats != nil {
		say("repeats", "count", len(m.repeats), "lines", m.repeats[:min(len(m.repeats), maxFlagged)])
	}
	if m.table.header == nil {
		say("no-header")
	}
	if m.table.titles > 0 {
		say("titles", "count", m.table.titles)
	}
	for _, mark := range flagged[:min(len(flagged), maxFlagged)] {
		say("flagged", "line", mark.Line, "reason", mark.Reason)
	}
	return notes
}
