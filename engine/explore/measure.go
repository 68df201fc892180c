package explore

import (
	"math"
	"slices"

	"quorumlab/engine"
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
	// patient runs go on past their duration, for as long as a recovery may yet come.
	patient bool
	// spread delays the last command by a random part of this.
	spread engine.Time
	// until names the event that ends the run and counts as having a leader.
	until string
	// cutOff is clients that the fault itself strikes. Their outage is not the cluster's.
	cutOff engine.NodeSet
}

// run is the case under one seed.
func (c *Case) run(seed int64) engine.Config {
	config := c.Config
	config.Seed = seed
	if c.spread > 0 {
		random := engine.NewRandom(seed, ownStream)
		config.Script = slices.Clone(config.Script)
		config.Script[len(config.Script)-1].At += random.In(engine.Range{Min: engine.Microsecond, Max: c.spread})
	}
	return config
}

// ownStream is past every stream that the engine gives a node or a link.
const ownStream = 1 << 32

func disrupts(c engine.Command) bool {
	return slices.Contains([]engine.Verb{engine.Kill, engine.Pause, engine.Partition, engine.Isolate, engine.Cut, engine.Timeout}, c.Verb)
}

// firstFault is when a script first disrupts its cluster, or else time zero.
func firstFault(c *engine.Config) engine.Time {
	// A restart before any kill is that of a live node.
	i := slices.IndexFunc(c.Script, func(c engine.Command) bool { return disrupts(c) || c.Verb == engine.Restart })
	if i < 0 || c.Script[i].At > c.Duration {
		return 0
	}
	return c.Script[i].At
}

// outcome is what is kept of one run.
type outcome struct {
	seed   int64
	values [metricCount]int64
	broken []string // properties
	halted bool
	harm   harm // of a patient run
}

func (c *Case) measure(seed int64, p *player) outcome {
	config := c.run(seed)
	sim, fault := engine.New(config), firstFault(&config)
	if fault > 0 {
		p.runUntil(sim, fault-engine.Microsecond)
	}
	w := newWatch(sim, fault, c.until)
	w.follow(p, config.Duration)
	if c.patient {
		// A cluster that has just come to rest has no horizon, but its clients have yet to notice.
		limit := min(2*sim.Now()-fault+2*sim.Model().Horizon(), engine.MaxDuration)
		for p.going(sim) && sim.Now() < limit && (w.vacant() || c.outage(sim, sim.Tallies()) == never) {
			w.follow(p, min(limit, sim.Now()+max(config.Duration-fault, limit/32)))
		}
	}
	o := outcome{seed: seed, halted: sim.Halted().Key != ""}
	w.measure(&o)
	c.measureWrites(sim, &o)
	for _, f := range sim.Findings {
		if !slices.Contains(o.broken, f.Property) {
			o.broken = append(o.broken, f.Property)
		}
	}
	if c.patient {
		o.harm = c.harm(sim, &o)
	}
	return o
}

func (c *Case) measureWrites(sim *engine.Sim, o *outcome) {
	tallies := sim.Tallies()
	o.values[outage] = c.outage(sim, tallies)
	if len(tallies) == 0 {
		o.values[lostWrites], o.values[refusedWrites] = absent, absent
	}
	for _, t := range tallies {
		o.values[lostWrites] += int64(t.Doomed + t.Lost)
		o.values[refusedWrites] += int64(t.Refused)
	}
}

// outage is the worst among the clients that write steadily. Between a
// script's own writes, a gap says nothing about the cluster.
func (c *Case) outage(sim *engine.Sim, tallies []engine.Tally) int64 {
	worst := absent
	every, declared := sim.Settings()[engine.SettingWriteEvery]
	for _, t := range tallies {
		steady := (sim.Running() &^ c.cutOff).Has(t.Client) || t.Client == engine.Nobody && declared && every.Raw != "off"
		switch {
		case !steady:
		case !t.Recovered:
			return never
		default:
			worst = max(worst, int64(t.Outage))
		}
	}
	return worst
}
