package homework

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"quorumlab/lessons"
	"quorumlab/lessons/sheet"
)

// A link proves an ID, but not which column of its row is the row's own student. If another column
// holds a partner's ID, the links of those who copied fit that one, and copiers may be the majority.
// So the column that fits the most links is taken only if nothing suggests that it is someone else's.

// noColumn stands for a column that the file lacks.
const noColumn = -1

// idColumn finds the column of the students' own IDs. If two could be it and they disagree, rival is the other.
func idColumn(t *table, entries []*entry) (column, rival int) {
	votes := make([]int, MaxColumns)
	for _, e := range entries {
		for _, owner := range e.owners {
			votes[owner]++
		}
	}
	var candidates []int
	for i := range min(t.width(), MaxColumns) {
		if !t.headed(i, partnerHeading) {
			candidates = append(candidates, i)
		}
	}
	slices.SortStableFunc(candidates, func(a, b int) int { return votes[b] - votes[a] })
	if len(candidates) == 0 || votes[candidates[0]] == 0 {
		return noColumn, noColumn
	}
	first := candidates[0]
	for _, tied := range candidates {
		if votes[tied] == votes[first] && t.headed(tied, ownHeading) {
			return tied, noColumn
		}
	}
	students := map[lessons.Student]bool{}
	for _, e := range entries {
		students[e.student(first)] = true
	}
	rival = noColumn
	for _, other := range candidates[1:] {
		if !mayHoldIDs(t, entries, students, first, other) {
			continue
		}
		if t.headed(other, ownHeading) {
			return other, noColumn
		}
		if rival == noColumn {
			rival = other
		}
	}
	return first, rival
}

// mayHoldIDs reports whether another column holds IDs that look like the first's, and may be the rows' own.
// It may if it names one of the first's students in a different row, if it has the heading of an ID,
// or if it fits a link that the first does not.
func mayHoldIDs(t *table, entries []*entry, students map[lessons.Student]bool, first, other int) bool {
	filled, alike, fits := 0, 0, false
	for _, e := range entries {
		if e.challenges == nil || e.cell(other) == "" {
			continue
		}
		id := e.student(other)
		if id == "" || id == e.student(first) {
			continue
		}
		fits = fits || slices.Contains(e.owners, other)
		filled++
		if shapeOf(e.cell(other)) != shapeOf(e.cell(first)) {
			continue
		}
		alike++
		// A short number is as likely to be a group, a mark or an attempt.
		if students[id] && (len(id) > shortNumber || !isNumber(id)) {
			return true
		}
	}
	return 2*alike > filled && (fits || t.headed(other, ownHeading))
}

// shortNumber is the most digits of a count or a mark.
const shortNumber = 3

func isNumber(id lessons.Student) bool {
	return !strings.ContainsFunc(string(id), func(r rune) bool { return !unicode.IsDigit(r) })
}

// shape is what the IDs of one kind have in common.
type shape struct {
	mail, spaced, letters bool
	digits                int
}

func shapeOf(cell string) shape {
	cell = strings.TrimSpace(cell)
	if strings.Contains(cell, "@") {
		return shape{mail: true}
	}
	s := shape{spaced: strings.ContainsFunc(cell, unicode.IsSpace), letters: strings.ContainsFunc(cell, unicode.IsLetter)}
	for _, r := range cell {
		if unicode.IsDigit(r) {
			s.digits++
		}
	}
	return s
}

// headed reports whether a column's heading is of a kind.
func (t *table) headed(column int, kind *regexp.Regexp) bool {
	return column < len(t.header) && kind.MatchString(plainHeading(t.header[column]))
}

// name is a column's heading, or else its number.
func (t *table) name(column int) string {
	if column < len(t.header) && sheet.Filled(t.header[column]) {
		return strings.TrimSpace(t.header[column])
	}
	return strconv.Itoa(column + 1)
}

// columnNamed finds a column by its heading, or else by its number.
func (t *table) columnNamed(name string) (int, error) {
	var known []string
	for i := range min(t.width(), MaxColumns) {
		if plainHeading(t.name(i)) == plainHeading(name) {
			return i, nil
		}
		known = append(known, t.name(i))
	}
	if number, err := strconv.Atoi(plainHeading(name)); err == nil && number >= 1 && number <= len(known) {
		return number - 1, nil
	}
	return noColumn, words.Error("no-such-column", "name", name, "known", known)
}
