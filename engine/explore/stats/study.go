package stats

import (
	"cmp"
	"slices"

	"quorumlab/engine/explore"
	"quorumlab/engine/explore/measure"
)

// study measures each of its cases under the same number of seeds. It takes the
// cases in turn, so that the whole picture sharpens at once.
type study struct {
	cases      []*measure.Tally
	runs, done int
	// untimed is the cases whose Fault has no moment yet. Finding one is a trial too.
	untimed []*measure.Tally
	// recorded, when set, sees each result in order.
	recorded func(measure.Result)
}

func newStudy(cases []measure.Case, runs int) (study, error) {
	s := study{runs: runs}
	for _, c := range cases {
		if err := explore.CheckRuns(c.Config, runs); err != nil {
			return study{}, err
		}
		t := measure.NewTally(c)
		s.cases = append(s.cases, t)
		if c.Fault == "" || c.Placed {
			continue
		}
		if !slices.Contains(measure.Faults(), c.Fault) {
			return study{}, words.Error("error.fault", "name", string(c.Fault))
		}
		s.untimed = append(s.untimed, t)
	}
	return s, nil
}

// Progress counts the runs of all cases.
func (s *study) Progress() explore.Progress { return explore.ProgressOf(s.done, s.runs*len(s.cases)) }

func (s *study) Ahead() int { return cmp.Or(len(s.untimed), s.runs*len(s.cases)-s.done) }

func (s *study) Play(n int, p *explore.Stepper) explore.Trial {
	if len(s.untimed) > 0 {
		t := s.untimed[n]
		timed := t.Timed(explore.PaceOf(t.Config, p))
		return explore.Trial{Record: func() { t.Case, s.untimed = timed, s.untimed[1:] }}
	}
	n += s.done
	t := s.cases[n%len(s.cases)]
	r := t.Measure(t.Config.Seed+int64(n/len(s.cases)), p)
	return explore.Trial{Record: func() {
		s.done++
		t.Add(r)
		if s.recorded != nil {
			s.recorded(r)
		}
	}}
}
