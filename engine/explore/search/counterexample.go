package search

import (
	"slices"
	"strconv"

	"quorumlab/engine"
	"quorumlab/engine/explore"
	"quorumlab/engine/scenario"
	"quorumlab/engine/text"
	"quorumlab/engine/view"
)

// longestStory bounds the lines of a counterexample's narration.
const longestStory = 60

// Digest tells of the find, or of how much was tried in vain.
func (s *Search) Digest(lang string) explore.Digest {
	w := formatterOf(&s.config, lang)
	d := s.findings(w)
	d.Advice = s.advise(w, s.Ahead() == 0 && s.best == nil)
	return d
}

func (s *Search) findings(w explore.Formatter) explore.Digest {
	args := []any{"name", s.property, "claim", text.Say("property." + s.property), "schedules", w.Count(s.schedules)}
	switch finished := s.Ahead() == 0; {
	case s.best != nil:
		b, key := s.best, "search.found"
		args = append(args, "count", len(b.config.Script), "drawn", b.drawn, "schedule", w.Count(b.schedule))
		if len(b.config.Script) == 0 {
			key = "search.unaided"
		}
		return explore.Digest{Headline: w.Say(key, args...), Method: w.Say(key+".method", args...), Counterexample: b.tell(w, s.pace)}
	case s.shrinking != nil:
		return explore.Digest{Headline: w.Say("search.shrinking", "count", len(s.shrinking.config.Script)), Tried: linesOf(s.shrinking.config.Script)}
	case finished:
		return explore.Digest{Headline: w.Say("search.nothing", args...), Method: w.Say("search.nothing.method"), Tried: linesOf(s.latest)}
	default:
		return explore.Digest{Headline: w.Say("search.trying", args...), Tried: linesOf(s.latest)}
	}
}

func linesOf(script []engine.Command) []explore.StoryLine {
	lines := []explore.StoryLine{}
	for _, command := range script {
		lines = append(lines, explore.StoryLine{At: command.At.String(), Text: scenario.FormatCommand(command)})
	}
	return lines
}

func (b *violation) tell(w explore.Formatter, pace explore.Pace) *explore.Counterexample {
	c := &explore.Counterexample{Why: w.Print(b.finding.Text), File: string(scenario.Format(b.config)), Script: linesOf(b.config.Script)}
	start := engine.Time(0)
	if len(c.Script) > 0 {
		// What led up to the first command is often why it matters.
		start = b.config.Script[0].At - pace.Recovery/10
	}
	c.Run = explore.LinkTo(b.config, start)

	events := b.worthTelling(start)
	w.MarkNodes = true
	for i, e := range events {
		line := explore.StoryLine{At: w.Say("time.s", "n", moment(e.At)), Text: w.Print(e.Text())}
		if _, outside := b.sim.KindOf(e); e.Key == engine.EventFinding {
			line.Tone = view.Bad
		} else if outside {
			line.Tone = view.Warn
		}
		switch skipped := len(events) - longestStory; {
		case i < longestStory/2 || i >= longestStory/2+skipped:
			c.Story = append(c.Story, line)
		case i == longestStory/2:
			c.Story = append(c.Story, explore.StoryLine{At: line.At, Text: w.Say("search.skipped", "count", skipped), Tone: view.Muted})
		}
	}
	return c
}

// worthTelling picks the events from a moment on. A short story can afford the
// small steps of the nodes involved, and they are often the point.
func (b *violation) worthTelling(start engine.Time) []engine.Event {
	involved := b.finding.Nodes
	for _, command := range b.config.Script {
		for _, name := range slices.Concat(command.Groups...) {
			involved = involved.With(b.config.ID(name))
		}
	}
	with := func(detailed engine.NodeSet) []engine.Event {
		return slices.DeleteFunc(slices.Clone(b.sim.Events), func(e engine.Event) bool {
			kind, _ := b.sim.KindOf(e)
			return e.At < start || kind.Weight == engine.Minor && !detailed.Has(e.Node)
		})
	}
	if events := with(involved); len(events) <= longestStory/2 {
		return events
	}
	return with(0)
}

// moment is a time of a run in seconds, to the millisecond.
func moment(t engine.Time) string {
	return strconv.FormatFloat(float64(t)/float64(engine.Second), 'f', 3, 64)
}
