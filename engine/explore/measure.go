package explore

import (
	"math"
	"slices"

	"quorumlab/engine"
	"quorumlab/engine/outcome"
)

// metric is something measured of a run, named by the entry "metric.NAME" and
// explained by "metric.NAME.about".
type metric int

const (
	timeToLeader metric = iota
	outage
	splitVotes
	electionMessages
	messages
	lostWrites
	refusedWrites
	newLeaders
	metricCount
)

func (m metric) String() string {
	return [metricCount]string{
		"time-to-leader", "outage", "split-votes", "election-messages", "messages", "lost-writes", "refused-writes", "new-leaders",
	}[m]
}

// timed metrics are lengths of Time. The others are counts.
func (m metric) timed() bool { return m == timeToLeader || m == outage }

// Values of a metric that are not numbers.
const (
	absent int64 = -1            // the run has no such thing
	never  int64 = math.MaxInt64 // it was still waiting when the run ended
)

// Case is a scenario to measure, under any seed.
type Case struct {
	Config engine.Config
	// Fault, if it is one of Faults, replaces the script. Each run then goes on until the cluster recovers.
	Fault engine.Verb
	// placed is set once the Fault is in the script, as its last command.
	placed bool
	// patient runs go on past their duration, for as long as a recovery may yet come.
	patient bool
	// hopeless ones do not wait for that.
	hopeless bool
	// spread delays the last command by a random part of this.
	spread engine.Time
	// until names the event that ends the run and counts as having a leader.
	until string
	// cutOff is the nodes that the fault itself strikes. Their outage is not the cluster's.
	cutOff engine.NodeSet
	// disownsOldSide adds to those the side on which the fault leaves the old leader.
	disownsOldSide bool
}

// runID is what it takes to play one run of a Case again, exactly as it was measured.
type runID struct {
	seed       int64
	fault, end engine.Time
	split      engine.NodeSet // the side that its last command cuts off, if that was chosen during the run
}

// run is the case as one of its runs played it.
func (c *Case) run(id runID) engine.Config {
	config := c.Config
	config.Seed, config.Duration = id.seed, id.end
	if c.spread == 0 && id.split == 0 {
		return config
	}
	config.Script = slices.Clone(config.Script)
	last := &config.Script[len(config.Script)-1]
	if c.spread > 0 {
		random := engine.NewRandom(id.seed, ownStream)
		last.At += random.In(engine.Range{Min: engine.Microsecond, Max: c.spread})
	}
	if id.split != 0 {
		last.Groups = [][]string{config.Names(id.split)}
	}
	return config
}

// ownStream is past every stream that the engine gives a node or a link.
const ownStream = 1 << 32

// result is what is kept of one run.
type result struct {
	runID
	values [metricCount]int64
	broken []string // properties
	halted bool
	// failedOver is set if another node took the old leader's place. One that the fault cut off is only its rival.
	failedOver bool
	// lostLeader is set if the fault struck the node that was leading.
	lostLeader bool
	harm       harm // of a patient run
}

func (c *Case) measure(seed int64, p *player) result {
	id := runID{seed: seed, end: c.Config.Duration}
	sim := engine.New(c.run(id))
	if c.splitsHosts() {
		p.runUntil(sim, sim.Config.Script[len(sim.Config.Script)-1].At-engine.Microsecond)
		id.split = splitOf(sim)
		sim.Config.Script = c.run(id).Script
	}
	reached := c.play(sim, p)
	if c.patient && !c.hopeless {
		c.awaitRecovery(sim, p)
	}
	failover := outcome.FailoverOf(sim)
	id.fault, id.end = failover.Fault.At, sim.Now()

	r := result{runID: id, halted: sim.Halted().Key != ""}
	r.measureElections(sim, failover)
	if reached {
		r.values[timeToLeader] = int64(sim.Now() - failover.Cause.At)
	}
	tallies, cutOff := outcome.Tallies(sim), c.cutOffBy(failover)
	r.measureWrites(sim, tallies, cutOff)
	r.failedOver = slices.ContainsFunc(failover.Elections, func(e engine.Change) bool {
		return e.Node != failover.Fault.Leader && !cutOff.Has(e.Node)
	})
	r.lostLeader = cutOff.Has(failover.Fault.Leader)
	for _, f := range sim.Findings {
		if !slices.Contains(r.broken, f.Property) {
			r.broken = append(r.broken, f.Property)
		}
	}
	if c.patient {
		r.harm = harmOf(sim, &r, tallies, cutOff)
	}
	return r
}

// splitsHosts reports whether the case's fault is a split that has to keep each machine whole.
func (c *Case) splitsHosts() bool { return c.Fault == engine.Partition && hasHosts(&c.Config) }

func (c *Case) cutOffBy(failover outcome.Failover) engine.NodeSet {
	if c.disownsOldSide {
		return c.cutOff | failover.Fault.After.Reach
	}
	return c.cutOff
}

// play plays a run to its duration. If the case's until event follows a new leader's
// election before that, it stops there and reports true.
func (c *Case) play(sim *engine.Sim, p *player) bool {
	for seen := 0; p.step(sim, sim.Config.Duration); {
		for ; c.until != "" && seen < len(sim.Events); seen++ {
			if sim.Events[seen].Name() == c.until && len(outcome.FailoverOf(sim).Elections) > 0 {
				p.runUntil(sim, sim.Now())
				return true
			}
		}
	}
	return false
}

// awaitRecovery plays on while a leader is awaited or writes fail, until the longest timers have had their turn twice over.
func (c *Case) awaitRecovery(sim *engine.Sim, p *player) {
	fault := outcome.FailoverOf(sim).Fault.At
	// A cluster that has just come to rest has no horizon, but its clients have yet to notice.
	limit := min(2*sim.Now()-fault+2*sim.Model().Horizon(), engine.MaxDuration)
	stride := max(sim.Now()-fault, limit/32)
	for p.going(sim) && sim.Now() < limit {
		failover := outcome.FailoverOf(sim)
		if !failover.Awaited && outageOf(sim, outcome.Tallies(sim), c.cutOffBy(failover)) != never {
			return
		}
		p.runUntil(sim, min(limit, sim.Now()+stride))
	}
}

func (r *result) measureElections(sim *engine.Sim, failover outcome.Failover) {
	highest, before := sim.Term(engine.Nobody), failover.Fault.Term
	r.values[timeToLeader], r.values[splitVotes] = absent, int64(max(0, highest-before))
	if took, elected := failover.TimeToLeader(); elected {
		r.values[timeToLeader] = int64(took)
		r.values[splitVotes] = int64(max(0, failover.Elections[0].Term-before-1))
	} else if failover.Awaited {
		r.values[timeToLeader] = never
	}
	if highest == 0 {
		r.values[splitVotes] = absent
	}
	r.values[newLeaders] = int64(len(failover.Elections))
	r.values[electionMessages] = int64(sim.SentDecisive() - failover.Fault.Decisive)
	r.values[messages] = int64(outcome.Messages(sim))
}

func (r *result) measureWrites(sim *engine.Sim, tallies []outcome.Tally, cutOff engine.NodeSet) {
	r.values[outage], r.values[lostWrites], r.values[refusedWrites] = outageOf(sim, tallies, cutOff), absent, absent
	if len(tallies) > 0 {
		total := outcome.Total(tallies)
		r.values[lostWrites], r.values[refusedWrites] = int64(total.Lost()), int64(total.Refused)
	}
}

// outageOf is the worst outage of the clients that are not cut off. It is absent unless
// one of them writes steadily, because any other would not notice a recovery.
func outageOf(sim *engine.Sim, tallies []outcome.Tally, cutOff engine.NodeSet) int64 {
	counted := slices.DeleteFunc(slices.Clone(tallies), func(t outcome.Tally) bool { return cutOff.Has(t.Client) })
	steady := slices.DeleteFunc(slices.Clone(counted), func(t outcome.Tally) bool { return !outcome.Steady(sim, t.Client) })
	switch {
	case len(steady) == 0:
		return absent
	case !outcome.Total(steady).Recovered:
		return never
	default:
		return int64(outcome.Total(counted).Outage)
	}
}
