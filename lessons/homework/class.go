package homework

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"quorumlab/engine"
	"quorumlab/lessons"
	"quorumlab/lessons/sheet"
)

// class is what the file as a whole says of its rows. Both are settled by
// majority, so that one odd row changes nothing for the others.
type class struct {
	// ids is the column of the students' IDs, or -1 if no link fits a cell of its row.
	ids int
	// varied is set when the homework was a variant for each student.
	varied bool
}

func surveyClass(entries []*entry) class {
	votes, variants, public := make([]int, MaxColumns), 0, 0
	for _, e := range entries {
		for _, column := range e.owners {
			votes[column]++
		}
		switch {
		case e.challenge == nil:
		case e.owners != nil || e.link.student != "":
			variants++
		case e.public():
			public++
		}
	}
	c := class{ids: -1, varied: variants > 0 && variants >= public}
	if most := slices.Max(votes); most > 0 {
		c.ids = slices.Index(votes, most)
	}
	return c
}

// A spreadsheet shows a long number as 2.02701E+11, and saves it so.
var rounded = regexp.MustCompile(`^\d([.,]\d+)?[Ee]\+\d+$`)

// authorship is the best outcome that a row can have, given whose its run is, and why it is no better.
func (c class) authorship(e *entry) (Outcome, engine.Text) {
	id := ""
	if c.ids >= 0 && c.ids < len(e.Cells) {
		id = strings.TrimSpace(e.Cells[c.ids])
	}
	claimed, err := lessons.ParseStudent(e.link.student)
	proven := err == nil && claimed.Owns(e.seed)
	switch {
	case slices.Contains(e.owners, c.ids):
		return Yes, engine.Text{}
	case e.public() && c.varied:
		return No, engine.Say("reason.public")
	case e.public() && c.ids >= 0:
		return Yes, engine.Say("reason.public")
	case e.public():
		return Yes, engine.Text{}
	case e.owners != nil:
		return Check, engine.Say("reason.other-column", "student", e.Cells[e.owners[0]])
	case !proven:
		return No, engine.Say("reason.other-seed")
	case rounded.MatchString(id):
		return Check, engine.Say("reason.rounded", "student", e.link.student, "id", id)
	case slices.ContainsFunc(strings.Fields(id), func(word string) bool {
		student, _ := lessons.ParseStudent(word) // what is no ID is not the claimed one
		return student == claimed
	}):
		return Check, engine.Say("reason.copied", "student", e.link.student, "id", id)
	case !sheet.Filled(id):
		return Check, engine.Say("reason.no-id", "student", e.link.student)
	default:
		return No, engine.Say("reason.copied", "student", e.link.student, "id", id)
	}
}

// noteRepeats says where a student's variant passes more than once, and returns those
// lines. It changes no outcome, since nothing tells a second try from a borrowed ID.
func noteRepeats(entries []*entry) (lines []string) {
	type variant struct {
		challenge *lessons.Challenge
		seed      int64
	}
	first := map[variant]int{}
	for _, e := range entries {
		if e.mark.Outcome != Yes || e.public() {
			continue
		}
		if line, seen := first[variant{e.challenge, e.seed}]; seen {
			e.settle(Yes, "but", "first", e.mark.Reason, "doubt", engine.Say("reason.repeated", "line", line))
			lines = append(lines, strconv.Itoa(e.Line))
		} else {
			first[variant{e.challenge, e.seed}] = e.Line
		}
	}
	return lines
}
