package homework

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"quorumlab/engine/text"
	"quorumlab/lessons"
	"quorumlab/lessons/sheet"
)

// class holds what can only be learned from all the rows together.
type class struct {
	*table
	// ids is the column of the students' IDs, or noColumn if no link fits a cell that could be one.
	ids int
	// rival is a column that may hold the IDs just as well, or noColumn.
	rival int
	// varied is set when the homework was a variant for each student, as most links say.
	varied bool
	// assigned counts the rows that can only be for one challenge, by challenge.
	assigned map[*lessons.Challenge]int
}

// surveyClass reads the opened entries. ids is the column that the teacher named, or noColumn.
func surveyClass(t *table, entries []*entry, ids int) class {
	c := class{table: t, ids: ids, rival: noColumn, assigned: map[*lessons.Challenge]int{}}
	if ids == noColumn {
		c.ids, c.rival = idColumn(t, entries)
	}
	variants, public := 0, 0
	for _, e := range entries {
		if len(e.challenges) == 1 {
			c.assigned[e.challenges[0]]++
		}
		switch {
		case e.challenges == nil:
		case e.public() && e.link.student == "":
			public++
		default:
			variants++
		}
	}
	c.varied = variants > 0 && variants >= public
	return c
}

// A spreadsheet shows a long number as 2.02701E+11, and saves it so.
var rounded = regexp.MustCompile(`^\d([.,]\d+)?[Ee]\+\d+$`)

// authorship is the best outcome that a row can have, given whose its run is, and why it is no better.
func (c class) authorship(e *entry) (Outcome, text.Text) {
	own := slices.Contains(e.owners, c.ids)
	switch {
	case own && c.rival != noColumn && e.student(c.rival) != "" && !slices.Contains(e.owners, c.rival):
		return Check, text.Say("reason.two-columns", "student", e.cell(c.ids), "other", e.cell(c.rival))
	case own:
		return Yes, text.Text{}
	case e.public() && c.varied:
		return No, text.Say("reason.public")
	case e.public() && c.ids != noColumn:
		return Yes, text.Say("reason.public")
	case e.public():
		return Yes, text.Text{}
	case e.owners != nil:
		return Check, text.Say("reason.other-column", "student", e.cell(e.owners[0]), "column", c.name(e.owners[0]))
	default:
		return c.authorshipOfUnmatched(e, e.cell(c.ids))
	}
}

// authorshipOfUnmatched is authorship for a run that fits no cell of its row. A link from the homework's
// page says whose it is. One from Share, or a bare code, does not.
func (c class) authorshipOfUnmatched(e *entry, id string) (Outcome, text.Text) {
	owns := func(typed string) bool {
		student, err := lessons.ParseStudent(typed)
		return err == nil && student.Owns(e.seed)
	}
	claimed := e.link.student
	if within := strings.Fields(id); len(within) <= maxWords && slices.ContainsFunc(within, owns) {
		return Check, text.Say("reason.copied", "student", within[slices.IndexFunc(within, owns)], "id", id)
	}
	switch {
	case claimed != "" && !owns(claimed), claimed == "" && !c.varied:
		return No, text.Say("reason.other-seed")
	case claimed == "" && rounded.MatchString(id):
		return Check, text.Say("reason.rounded-unnamed", "id", id)
	case claimed == "" && !sheet.Filled(id):
		return Check, text.Say("reason.no-id-unnamed")
	case claimed == "":
		return No, text.Say("reason.other-seed")
	case rounded.MatchString(id):
		return Check, text.Say("reason.rounded", "student", claimed, "id", id)
	case !sheet.Filled(id):
		return Check, text.Say("reason.no-id", "student", claimed)
	default:
		return No, text.Say("reason.copied", "student", claimed, "id", id)
	}
}

// maxWords is how many words an ID's cell may have around the ID, as in "Participant 42 (late)".
const maxWords = 8

// noteRepeats says where a student's variant passes more than once, and returns those lines. Nothing
// tells a second try from a borrowed ID, unless the file also says who was signed in.
func (c class) noteRepeats(entries []*entry) (lines []string) {
	type variant struct {
		challenge string
		seed      int64
	}
	var accounts []int
	for column := range c.header {
		if c.headed(column, accountHeading) {
			accounts = append(accounts, column)
		}
	}
	passed := map[variant][]*entry{}
	for _, e := range entries {
		if v := (variant{e.mark.Challenge, e.seed}); e.mark.Outcome == Yes && !e.public() {
			passed[v] = append(passed[v], e)
		}
	}
	borrowers := map[*entry]int{}
	for _, rows := range passed {
		for _, column := range accounts {
			noteBorrowers(rows, column, borrowers)
		}
	}
	for _, e := range entries {
		rows := passed[variant{e.mark.Challenge, e.seed}]
		if line, suspect := borrowers[e]; suspect {
			e.doubt(Check, text.Say("reason.borrowed", "line", line))
		} else if e.mark.Outcome == Yes && len(rows) > 1 && rows[0] != e && rows[0].mark.Outcome == Yes {
			e.doubt(Yes, text.Say("reason.repeated", "line", rows[0].Line))
			lines = append(lines, strconv.Itoa(e.Line))
		}
	}
	return lines
}

// noteBorrowers looks at rows with one variant. If a column gives them different accounts, it notes
// each row whose account is not the variant's own ID, with the line of a row that has another.
func noteBorrowers(rows []*entry, column int, borrowers map[*entry]int) {
	signed := slices.DeleteFunc(slices.Clone(rows), func(e *entry) bool { return e.student(column) == "" })
	differs := slices.IndexFunc(signed, func(e *entry) bool { return e.student(column) != signed[0].student(column) })
	if differs < 0 {
		return
	}
	for _, e := range signed {
		other := signed[0]
		if e.student(column) == other.student(column) {
			other = signed[differs]
		}
		if !slices.Contains(e.owners, column) {
			borrowers[e] = other.Line
		}
	}
}
