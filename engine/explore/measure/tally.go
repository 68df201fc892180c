package measure

import (
	"quorumlab/engine/explore"
)

// links remembers the latest links by seed. One costs more to make than a short
// run does, and each digest shows much the same runs as the one before.
type links map[int64]*explore.RunLink

// Link opens one of the case's runs.
func (t *Tally) Link(id RunID) *explore.RunLink {
	const remembered = 512
	if t.links == nil || len(t.links) >= remembered {
		t.links = links{}
	}
	if t.links[id.Seed] == nil {
		link := explore.LinkTo(t.run(id), id.fault)
		if link != nil {
			link.Struck = t.Placed
		}
		t.links[id.Seed] = link
	}
	return t.links[id.Seed]
}

// Cell shows one statistic of a case.
func (t *Tally) Cell(w explore.Formatter, m Metric, s Statistic) explore.DigestCell {
	f := t.Metrics[m].Figure(s)
	cell := explore.DigestCell{Text: m.Format(w, f)}
	if f.Value != Absent {
		cell.Run = t.Link(f.RunID)
	}
	return cell
}

// Typical is the run with the median outage or, if nothing wrote, with the median count of messages.
func (t *Tally) Typical() RunID {
	if f := t.Metrics[Outage].Figure(Median); f.Value != Absent {
		return f.RunID
	}
	return t.Metrics[Messages].Figure(Median).RunID
}

// Tally is a case with all that is kept of its runs.
type Tally struct {
	Case
	Runs    int
	Metrics [MetricCount]Distribution
	Broken  map[string]Bucket // by property
	Halted  Bucket
	// Failovers counts the runs that failed over.
	Failovers    int
	LeaderLosses LeaderLosses
	Harm         harm
	links        links
}

// LeaderLosses counts the runs whose fault struck the leader, and those of them in which it was replaced, or writes came back.
type LeaderLosses struct{ Runs, Replaced, Recovered int }

func (l *LeaderLosses) add(r Result) {
	l.Runs++
	if r.failedOver {
		l.Replaced++
	}
	if r.Values[Outage] != Never {
		l.Recovered++
	}
}

// NewTally starts with no runs.
func NewTally(c Case) *Tally { return &Tally{Case: c, Broken: map[string]Bucket{}} }

// Add takes in one run.
func (t *Tally) Add(r Result) {
	t.Runs++
	for m, value := range r.Values {
		t.Metrics[m].add(sample{value, r.RunID})
	}
	run := Bucket{sample{RunID: r.RunID}, 1}
	for _, property := range r.Broken {
		t.Broken[property] = t.Broken[property].With(run)
	}
	if r.halted {
		t.Halted = t.Halted.With(run)
	}
	if r.failedOver {
		t.Failovers++
	}
	if r.lostLeader {
		t.LeaderLosses.add(r)
	}
	t.Harm = t.Harm.with(r.Harm)
}
