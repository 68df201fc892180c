package search

import (
	"slices"

	"quorumlab/engine"
	"quorumlab/engine/explore"
	"quorumlab/engine/text"
)

// A search's budget is counted in schedules and steps, never on a clock, so
// that it ends the same way on every machine.
const (
	usualSchedules = 20_000
	usualSteps     = 12_000_000
	// After a find it looks a little further, because another may shrink to less.
	mostFinds  = 8
	extraSteps = 1_000_000

	mostPrefixes = 24 // for each property
)

// Search looks for a schedule of faults that breaks a property, and shrinks it
// until no command can be dropped. It changes only the script and the duration of the Retuned cluster.
type Search struct {
	config   engine.Config
	pace     explore.Pace
	property string

	maxSchedules, maxSteps int
	schedules, steps       int
	trials, finds          int
	// prefixes broke other properties. Later schedules may continue them, since one violation often leads to another.
	prefixes []prefix
	latest   []engine.Command // the last schedule tried

	// shrinking is the find being shrunk, and edits what is left to try on it.
	shrinking *violation
	edits     []edit
	best      *violation
}

// violation is a run that breaks the property.
type violation struct {
	sim      *engine.Sim // played as far as the finding
	config   engine.Config
	finding  engine.Finding
	schedule int // counted from 1
	drawn    int // commands before shrinking
}

// cost is a script's length, with a forced timeout counted twice: a crash or a
// cut is something that happens to real clusters, and teaches more.
func (b *violation) cost() int {
	cost := len(b.config.Script)
	for _, c := range b.config.Script {
		if c.Verb == engine.Timeout {
			cost++
		}
	}
	return cost
}

// New tries this many schedules, or with 0 as many as fit the usual
// budget. The scenario's own script is the first.
func New(c engine.Config, pace explore.Pace, property string, schedules int) (*Search, error) {
	var known []string
	for _, p := range c.Protocol.Properties {
		known = append(known, p.Name)
	}
	if !slices.Contains(known, property) {
		return nil, text.Unknown("property", property, known)
	}
	if schedules < 0 || schedules > explore.MaxRuns {
		return nil, words.Error("error.schedules", "count", schedules, "max", explore.MaxRuns)
	}
	s := &Search{config: explore.Retuned(c), pace: pace, property: property, maxSchedules: usualSchedules, maxSteps: usualSteps}
	if schedules > 0 {
		s.maxSchedules, s.maxSteps = schedules, schedules*longestSteps
	}
	return s, nil
}

// Progress counts the replays of shrinking among the trials.
func (s *Search) Progress() explore.Progress {
	if s.Ahead() == 0 {
		return explore.Progress{Trials: s.trials, Fraction: 1, Finished: true}
	}
	spent := max(float64(s.schedules)/float64(s.maxSchedules), float64(s.steps)/float64(s.maxSteps))
	return explore.Progress{Trials: s.trials, Fraction: min(spent, 0.99)}
}

// Ahead counts the edits left to try on a find, or else the schedules left.
func (s *Search) Ahead() int {
	switch {
	case s.shrinking != nil:
		return len(s.edits)
	case s.steps >= s.maxSteps, s.finds == mostFinds, s.best != nil && s.best.cost() <= 1:
		return 0
	default:
		return s.maxSchedules - s.schedules
	}
}

// Play plays one schedule, or one simpler form of a find.
func (s *Search) Play(n int, p *explore.Stepper) explore.Trial {
	if s.shrinking != nil {
		return s.playEdit(s.edits[n], p)
	}
	number := s.schedules + n
	var (
		found *violation
		other *prefix // where it broke another property
		tried attempt
	)
	if number == 0 {
		found = s.replay(p, s.config)
	} else {
		tried = s.attack(p, number)
	}
	if tried.broken {
		c := s.config
		c.Script, c.Duration = tried.script, s.endAfter(tried.reached.at)
		found = s.replay(p, c)
	} else {
		other = tried.reached
	}
	steps := p.Steps
	return explore.Trial{Last: found != nil || other != nil, Record: func() {
		// Trials already played when the budget ran out must not count: how many there are depends on timing.
		if s.Ahead() == 0 {
			return
		}
		s.trials++
		s.schedules++
		s.steps += steps
		if len(tried.script) > 0 {
			s.latest = tried.script
		}
		if other != nil {
			s.prefixes = append(s.prefixes, *other)
		}
		if found != nil {
			found.schedule, found.drawn = s.schedules, len(found.config.Script)
			s.maxSteps = min(s.maxSteps, s.steps+extraSteps)
			s.shrink(found)
		}
	}}
}

func (s *Search) wantsPrefix(property string) bool {
	count := 0
	for _, f := range s.prefixes {
		if f.property == property {
			count++
		}
	}
	return count < mostPrefixes
}

func (s *Search) playEdit(simplify edit, p *explore.Stepper) explore.Trial {
	c := s.shrinking.config
	c.Script = simplify(slices.Clone(c.Script))
	var found *violation
	if namesAreKnown(&c) {
		found = s.replay(p, c)
	}
	steps := p.Steps
	return explore.Trial{Last: found != nil, Record: func() {
		s.trials++
		s.steps += steps
		s.edits = s.edits[1:]
		if found != nil {
			found.schedule, found.drawn = s.shrinking.schedule, s.shrinking.drawn
			s.shrink(found)
		} else if len(s.edits) == 0 {
			s.keep()
		}
	}}
}

// shrink starts over on a simpler run. So the last pass, in which no edit
// works, is on the very run that is reported.
func (s *Search) shrink(b *violation) {
	s.shrinking = b
	s.edits = simplifications(b.config.Script)
	if len(s.edits) == 0 {
		s.keep()
	}
}

func (s *Search) keep() {
	if s.best == nil || s.shrinking.cost() < s.best.cost() {
		s.best = s.shrinking
	}
	s.shrinking = nil
	s.finds++
}

// replay plays a run as its file would be. If the property breaks, it returns
// the run without what comes after.
func (s *Search) replay(p *explore.Stepper, c engine.Config) *violation {
	for sim, seen := engine.New(c), 0; p.Step(sim, c.Duration); {
		for ; seen < len(sim.Findings); seen++ {
			if f := sim.Findings[seen]; f.Property == s.property {
				c.Script = slices.DeleteFunc(slices.Clone(c.Script), func(c engine.Command) bool { return c.At > f.At })
				c.Duration = min(c.Duration, s.endAfter(f.At))
				return &violation{sim: sim, config: c, finding: f}
			}
		}
	}
	return nil
}

// endAfter is a round duration that leaves time to see what a finding leads to.
func (s *Search) endAfter(finding engine.Time) engine.Time {
	unit := explore.RoundUp(s.pace.Recovery)
	return min((finding/unit+2)*unit, engine.MaxDuration)
}

// Found is the shortest run that has been shrunk to the end, if there is one.
func (s *Search) Found() (engine.Config, bool) {
	if s.best == nil {
		return engine.Config{}, false
	}
	return s.best.config, true
}
