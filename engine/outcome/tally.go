package outcome

import "quorumlab/engine"

// Tally sums up the writes of one client, or of several.
type Tally struct {
	Client                                         engine.NodeID // Nobody for the outside client, and for a Total
	Acknowledged, Refused, Unanswered, Unreachable int
	// Among the acknowledged, those whose engine.Fate is AtRisk, Doomed and Lost.
	AtRisk, Doomed, Erased int
	// Outage is the longest that a client which was trying to write went without an
	// acknowledgement. It counts a wait that is still open, so it never falls.
	Outage engine.Time
	// Recovered is false while the client's latest writes fail or hang.
	Recovered bool
}

// Lost counts the acknowledged writes that the rightful leader lacks.
func (t Tally) Lost() int { return t.Doomed + t.Erased }

// Endangered counts the acknowledged writes that may be erased, or will be, but are not yet.
func (t Tally) Endangered() int { return t.AtRisk + t.Doomed }

// Total adds up some clients' writes. Its Outage is the longest of theirs.
func Total(tallies []Tally) Tally {
	total := Tally{Client: engine.Nobody, Recovered: true}
	for _, t := range tallies {
		total.Acknowledged += t.Acknowledged
		total.Refused += t.Refused
		total.Unanswered += t.Unanswered
		total.Unreachable += t.Unreachable
		total.AtRisk += t.AtRisk
		total.Doomed += t.Doomed
		total.Erased += t.Erased
		total.Outage = max(total.Outage, t.Outage)
		total.Recovered = total.Recovered && t.Recovered
	}
	return total
}

// Steady reports whether a client is running and writes at an interval. Only such
// a client will notice when the cluster recovers.
func Steady(sim *engine.Sim, client engine.NodeID) bool {
	return sim.WriteInterval(client) > 0 && (client == engine.Nobody || sim.Running().Has(client))
}

// Tallies sums up the writes of each client that made any. The outside client comes last.
func Tallies(sim *engine.Sim) []Tally {
	if sim.Writes.Len() == 0 {
		return nil
	}
	outside := len(sim.Config.Nodes)
	counts := make([]*count, outside+1)
	for writes := range sim.Stretches {
		place := int(writes.Client)
		if writes.Client == engine.Nobody {
			place = outside
		}
		if counts[place] == nil {
			counts[place] = &count{client: writes.Client, service: sim.Service(writes.Client)}
		}
		counts[place].add(writes, sim.Fate(writes), sim.Now())
	}
	var tallies []Tally
	for _, c := range counts {
		if c != nil {
			tallies = append(tallies, c.tally(sim.Now()))
		}
	}
	return tallies
}

// count gathers the figures for one client's Tally.
type count struct {
	client   engine.NodeID
	service  engine.Service
	outcomes [engine.Unreachable + 1]int
	fates    [engine.Lost + 1]int
	failing  bool // a write has failed or hung since the newest that was acknowledged
}

func (c *count) add(writes *engine.Stretch, fate engine.Fate, now engine.Time) {
	c.outcomes[writes.Outcome] += writes.Len()
	if writes.Outcome == engine.Acknowledged {
		c.fates[fate] += writes.Len()
	}
	if writes.LastMade() <= c.service.LastGood {
		return
	}
	oldest := writes.Made
	if oldest == c.service.LastGood {
		oldest += writes.Every
	}
	// A write still counts as under way for twice the slowest answer so far.
	hangs := now-oldest > 2*c.service.Slowest
	c.failing = c.failing || writes.Outcome != engine.Pending || hangs
}

func (c *count) tally(now engine.Time) Tally {
	t := Tally{
		Client:       c.client,
		Acknowledged: c.outcomes[engine.Acknowledged],
		Refused:      c.outcomes[engine.Refused],
		Unanswered:   c.outcomes[engine.Unanswered],
		Unreachable:  c.outcomes[engine.Unreachable],
		AtRisk:       c.fates[engine.AtRisk],
		Doomed:       c.fates[engine.Doomed],
		Erased:       c.fates[engine.Lost],
		Outage:       c.service.LongestWait,
		Recovered:    c.service.LastGood != engine.Never && !c.failing,
	}
	if c.service.WaitingSince != engine.Never {
		t.Outage = max(t.Outage, min(now, c.service.TriesUntil)-c.service.WaitingSince)
	}
	return t
}
