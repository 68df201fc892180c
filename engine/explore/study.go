package explore

import (
	"cmp"
	"math"
	"slices"

	"quorumlab/engine"
)

// MaxRuns is the limit on the runs of one case.
const MaxRuns = 10_000_000

// UsualRuns is the fewest that have a 99th percentile: the default for each case of a sweep or a report.
const UsualRuns = 100

func checkRuns(c engine.Config, runs int) error {
	if runs < 1 || runs > MaxRuns {
		return words.Error("error.runs", "count", runs, "max", MaxRuns)
	}
	if c.Seed > math.MaxInt64-int64(runs-1) {
		return words.Error("error.seeds", "seed", c.Seed)
	}
	return nil
}

func progressOf(done, total int) Progress {
	return Progress{Trials: done, Fraction: float64(done) / float64(total), Finished: done == total}
}

// study measures each of its cases under the same number of seeds. It takes the
// cases in turn, so that the whole picture sharpens at once.
type study struct {
	cases      []*tally
	runs, done int
	// untimed is the cases whose Fault has no moment yet. Finding one is a trial too.
	untimed []*tally
	// recorded, when set, sees each result in order.
	recorded func(result)
}

// tally is a case with all that is kept of its runs.
type tally struct {
	Case
	runs    int
	metrics [metricCount]distribution
	broken  map[string]bucket // by property
	halted  bucket
	// failovers counts the runs that failed over.
	failovers    int
	leaderLosses leaderLosses
	harm         harm
	links        links
}

// leaderLosses counts the runs whose fault struck the leader, and those of them in which it was replaced, or writes came back.
type leaderLosses struct{ runs, replaced, recovered int }

func (l *leaderLosses) add(r result) {
	l.runs++
	if r.failedOver {
		l.replaced++
	}
	if r.values[outage] != never {
		l.recovered++
	}
}

func newStudy(cases []Case, runs int) (study, error) {
	s := study{runs: runs}
	for _, c := range cases {
		if err := checkRuns(c.Config, runs); err != nil {
			return study{}, err
		}
		t := &tally{Case: c, broken: map[string]bucket{}}
		s.cases = append(s.cases, t)
		if c.Fault == "" || c.placed {
			continue
		}
		if !slices.Contains(Faults(), c.Fault) {
			return study{}, words.Error("error.fault", "name", string(c.Fault))
		}
		s.untimed = append(s.untimed, t)
	}
	return s, nil
}

// Progress counts the runs of all cases.
func (s *study) Progress() Progress { return progressOf(s.done, s.runs*len(s.cases)) }

func (s *study) ahead() int { return cmp.Or(len(s.untimed), s.runs*len(s.cases)-s.done) }

func (s *study) play(n int, p *player) trial {
	if len(s.untimed) > 0 {
		t := s.untimed[n]
		timed := t.timed(paceOf(t.Config, p))
		return trial{record: func() { t.Case, s.untimed = timed, s.untimed[1:] }}
	}
	n += s.done
	t := s.cases[n%len(s.cases)]
	r := t.measure(t.Config.Seed+int64(n/len(s.cases)), p)
	return trial{record: func() {
		s.done++
		t.add(r)
		if s.recorded != nil {
			s.recorded(r)
		}
	}}
}

func (t *tally) add(r result) {
	t.runs++
	for m, value := range r.values {
		t.metrics[m].add(sample{value, r.runID})
	}
	run := bucket{sample{runID: r.runID}, 1}
	for _, property := range r.broken {
		t.broken[property] = t.broken[property].with(run)
	}
	if r.halted {
		t.halted = t.halted.with(run)
	}
	if r.failedOver {
		t.failovers++
	}
	if r.lostLeader {
		t.leaderLosses.add(r)
	}
	t.harm = t.harm.with(r.harm)
}
