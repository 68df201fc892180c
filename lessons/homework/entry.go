package homework

import (
	"bytes"
	"context"
	"slices"
	"strings"

	"quorumlab/engine"
	"quorumlab/engine/scenario"
	"quorumlab/engine/text"
	"quorumlab/lessons"
)

// entry is a row on its way to a mark. It does not keep its run, since a short
// link can open to a large one.
type entry struct {
	row
	mark Mark
	link link
	// challenges is those that its run may be for.
	challenges []*lessons.Challenge
	seed       int64
	last       engine.Time // of its commands
	// owners is the columns that hold an ID whose seed the run has.
	owners []int
}

func (e *entry) settle(outcome Outcome, reason string, args ...any) {
	e.mark.Outcome, e.mark.Reason = outcome, text.Say("reason."+reason, args...)
}

// doubt adds a sentence to the reason.
func (e *entry) doubt(outcome Outcome, doubt text.Text) {
	e.settle(outcome, "but", "first", e.mark.Reason, "doubt", doubt)
}

// public reports whether the run has the seed of the challenge as everyone sees it.
func (e *entry) public() bool {
	return slices.ContainsFunc(e.challenges, func(c *lessons.Challenge) bool { return e.seed == c.Scene.Run[0].Seed })
}

// cell is empty for a column that the row lacks.
func (e *entry) cell(column int) string {
	if column < 0 || column >= len(e.Cells) {
		return ""
	}
	return strings.TrimSpace(e.Cells[column])
}

// student is the ID in a column, or "".
func (e *entry) student(column int) lessons.Student {
	id, _ := lessons.ParseStudent(e.cell(column)) // what is no ID is ""
	return id
}

// open finds the row's one run, its challenges and whose it is.
func (m Marker) open(_ context.Context, e *entry) {
	var chosen *engine.Config
	var challenges []*lessons.Challenge
	e.settle(No, "no-link")
	for _, l := range e.links[:min(len(e.links), maxLinks)] {
		run, _, err := m.Protocols.ReadLink(l.code)
		if err != nil {
			e.settle(No, "unreadable", "cause", text.Explain(err, m.Lang))
			continue
		}
		fits := m.challenges(l, run)
		switch {
		case fits == nil && m.mayBeLeftOut(l):
			e.settle(Check, "left-out")
		case fits == nil:
			e.settle(No, "no-challenge")
		case m.Challenge != "" && fits[0].Slug != m.Challenge:
			e.settle(No, "other-challenge", "found", fits[0].Slug, "slug", m.Challenge)
		case chosen != nil && !sameMoves(run, *chosen):
			e.settle(Check, "several-links")
			return
		case chosen == nil || e.link.slug == "":
			chosen = &run
			challenges = fits
			e.link = l
		}
	}
	if chosen == nil {
		return
	}
	e.mark.Outcome = ""
	e.challenges = challenges
	e.seed = chosen.Seed
	if n := len(chosen.Script); n > 0 {
		e.last = chosen.Script[n-1].At
	}
	for column := range min(len(e.Cells), MaxColumns) {
		if id := e.student(column); id != "" && id.Owns(e.seed) {
			e.owners = append(e.owners, column)
		}
	}
}

// sameMoves reports whether two runs differ at most in their duration.
func sameMoves(a, b engine.Config) bool {
	a.Duration = b.Duration
	return bytes.Equal(scenario.Format(a), scenario.Format(b))
}

// challenges lists what a link may be for: the challenge that its address names,
// or else those that its run fits.
func (m Marker) challenges(l link, run engine.Config) []*lessons.Challenge {
	if named := m.Course.Challenge(l.slug); named != nil {
		return []*lessons.Challenge{named}
	}
	if l.slug != "" && m.mayBeLeftOut(l) {
		return nil
	}
	fits := m.Course.Recognize(run)
	if pinned := m.Course.Challenge(m.Challenge); pinned != nil && (fits == nil || slices.Contains(fits, pinned)) {
		return []*lessons.Challenge{pinned}
	}
	return fits
}

// mayBeLeftOut reports whether a link may be for a challenge whose files have a problem.
func (m Marker) mayBeLeftOut(l link) bool {
	return m.Challenge == "" && m.Course.LeftOut(lessons.KindChallenge, l.slug) != nil
}

func (m Marker) judge(ctx context.Context, e *entry, class class) {
	outcome, doubt := class.authorship(e)
	if outcome == No {
		e.mark.Outcome, e.mark.Reason = No, doubt
		return
	}
	run, revised, _ := m.Protocols.Open(e.link.code) // it has opened before
	// Where a run suits several challenges alike, it is for the one that the class was set.
	likeliest := slices.SortedStableFunc(slices.Values(e.challenges), func(a, b *lessons.Challenge) int { return class.assigned[b] - class.assigned[a] })
	challenge, v := lessons.JudgeAny(ctx, likeliest, run)
	if ctx.Err() != nil {
		e.settle(Check, "out-of-time")
		return
	}
	slug := challenge.Slug
	if v.Foul != lessons.FoulScene {
		e.mark.Challenge, e.mark.Moves = slug, v.Moves
	}
	switch solved := v.Solved && v.Moves > 0; {
	case !solved && m.mayBeLeftOut(e.link):
		e.settle(Check, "left-out")
	// Another revision may have set the challenge up otherwise, but it allowed no other moves.
	case v.Foul != "" && (!revised || v.Foul != lessons.FoulScene):
		e.settle(No, "foul."+string(v.Foul), "slug", slug, "command", v.Command)
	case !solved && revised:
		e.settle(Check, "revised", "slug", slug)
	case !solved:
		e.settle(No, "unsolved", "slug", slug)
	default:
		e.settle(outcome, "solved", "slug", slug, "par", challenge.Par)
		if doubt.Key != "" {
			e.doubt(outcome, doubt)
		}
		if revised {
			e.doubt(outcome, text.Say("reason.revised-solved"))
		}
	}
}
