package homework

import (
	"bytes"
	"context"
	"slices"

	"quorumlab/engine"
	"quorumlab/engine/live"
	"quorumlab/engine/scenario"
	"quorumlab/lessons"
)

// entry is a row on its way to a mark. It does not keep its run, since a short
// link can open to a large one.
type entry struct {
	row
	mark      Mark
	link      link
	challenge *lessons.Challenge
	seed      int64
	last      engine.Time // of its commands
	// owners is the columns that hold an ID whose seed the run has.
	owners []int
}

func (e *entry) settle(outcome Outcome, reason string, args ...any) {
	e.mark.Outcome, e.mark.Reason = outcome, engine.Say("reason."+reason, args...)
}

// public reports whether the run has the seed of the challenge as everyone sees it.
func (e *entry) public() bool { return e.seed == e.challenge.Scene.Run[0].Seed }

// open finds the row's one run, its challenge and whose it is.
func (m Marker) open(_ context.Context, e *entry) {
	var chosen *engine.Config
	var challenges []*lessons.Challenge
	e.settle(No, "no-link")
	for _, l := range e.links[:min(len(e.links), mostLinks)] {
		run, _, err := m.Protocols.Open(l.code)
		if err != nil {
			e.settle(No, "unreadable", "cause", engine.Explain(err, m.Lang))
			continue
		}
		fits := m.challenges(l, run)
		switch {
		case fits == nil:
			e.settle(No, "no-challenge")
		case m.Challenge != "" && fits[0].Slug != m.Challenge:
			e.settle(No, "other-challenge", "found", fits[0].Slug, "slug", m.Challenge)
		case chosen == nil:
			chosen, challenges, e.link = &run, fits, l
		case !bytes.Equal(scenario.Format(run), scenario.Format(*chosen)):
			e.settle(Check, "several-links")
			return
		}
	}
	if len(challenges) > 1 {
		e.settle(Check, "several-challenges", "a", challenges[0].Slug, "b", challenges[1].Slug)
	}
	if len(challenges) != 1 {
		return
	}
	e.mark.Outcome, e.challenge, e.seed = "", challenges[0], chosen.Seed
	if n := len(chosen.Script); n > 0 {
		e.last = chosen.Script[n-1].At
	}
	for column, cell := range e.Cells[:min(len(e.Cells), MaxColumns)] {
		if id, err := lessons.ParseStudent(cell); err == nil && id.Owns(e.seed) {
			e.owners = append(e.owners, column)
		}
	}
}

// challenges lists what a link may be for: the challenge that its address names,
// or else those that its run fits.
func (m Marker) challenges(l link, run engine.Config) []*lessons.Challenge {
	if named := m.Course.Challenge(l.slug); named != nil {
		return []*lessons.Challenge{named}
	}
	fits := m.Course.Recognize(run)
	if pinned := m.Course.Challenge(m.Challenge); pinned != nil && (fits == nil || slices.Contains(fits, pinned)) {
		return []*lessons.Challenge{pinned}
	}
	return fits
}

func (m Marker) judge(ctx context.Context, e *entry, class class) {
	outcome, doubt := class.authorship(e)
	if outcome == No {
		e.mark.Outcome, e.mark.Reason = No, doubt
		return
	}
	run, revised, _ := m.Protocols.Open(e.link.code) // it has opened before
	v, slug := e.challenge.Seeded(e.seed).JudgeWithin(ctx, live.Run{run}), e.challenge.Slug
	if ctx.Err() != nil {
		e.settle(Check, "out-of-time")
		return
	}
	if v.Foul != lessons.FoulScene {
		e.mark.Challenge, e.mark.Moves = slug, v.Moves
	}
	switch solved := v.Solved && v.Moves > 0; {
	// Another revision may have set the challenge up otherwise, but it allowed no other moves.
	case v.Foul != "" && (!revised || v.Foul != lessons.FoulScene):
		e.settle(No, "foul."+string(v.Foul), "slug", slug, "command", v.Command)
	case !solved && revised:
		e.settle(Check, "revised", "slug", slug)
	case !solved:
		e.settle(No, "unsolved", "slug", slug)
	default:
		e.settle(outcome, "solved", "slug", slug, "par", e.challenge.Par)
		if doubt.Key != "" {
			e.settle(outcome, "but", "first", e.mark.Reason, "doubt", doubt)
		}
		if revised {
			e.settle(outcome, "but", "first", e.mark.Reason, "doubt", engine.Say("reason.revised-solved"))
		}
	}
}
