package engine

import (
	"iter"
	"slices"
)

// Tally sums up one client's writes.
type Tally struct {
	Client                                         NodeID
	Acknowledged, Refused, Unanswered, Unreachable int
	AtRisk, Doomed, Lost                           int // among the acknowledged
	// Outage is the longest gap between acknowledgements, counting one that is
	// still open.
	Outage Time
	// Recovered is false while the client's latest writes fail or hang.
	Recovered bool
}

// Stretches cuts the writes into runs that share a client, an outcome and, if
// that is Acknowledged, a fate. A long run has many writes but few stretches.
func (s *Sim) Stretches() iter.Seq2[[]Write, Fate] {
	return func(yield func([]Write, Fate) bool) {
		writes := s.Writes
		for from, to := 0, 0; from < len(writes); from = to {
			first, fate := writes[from], Kept
			if first.Outcome == Acknowledged {
				fate = s.model.Fate(WriteID(from))
			}
			ask := first.Outcome == Acknowledged && !s.holding
			for to = from + 1; to < len(writes); to++ {
				if w := &writes[to]; w.Client != first.Client || w.Outcome != first.Outcome || w.Holders != first.Holders || ask && s.model.Fate(WriteID(to)) != fate {
					break
				}
			}
			if !yield(writes[from:to], fate) {
				return
			}
		}
	}
}

// Tallies sums up the writes of each client that made any. The outside client comes last.
func (s *Sim) Tallies() []Tally {
	if len(s.Writes) == 0 {
		return nil
	}
	counts := make([]*count, len(s.envs)+1)
	for writes, fate := range s.Stretches() {
		i := (int(writes[0].Client) + len(counts)) % len(counts)
		if counts[i] == nil {
			counts[i] = &count{client: writes[0].Client, first: writes[0].Made, lastGood: Never, lastAck: Never}
		}
		counts[i].add(writes, fate)
	}
	var tallies []Tally
	for _, c := range counts {
		if c != nil {
			tallies = append(tallies, s.tally(c))
		}
	}
	return tallies
}

// count is a Tally in the making.
type count struct {
	client                   NodeID
	outcomes                 [Unreachable + 1]int
	fates                    [Lost + 1]int
	first, lastGood, slowest Time
	// These two hold unless an acknowledgement overtook an earlier write's.
	lastAck, longestGap Time
	overtaken           bool
}

func (c *count) add(writes []Write, fate Fate) {
	c.outcomes[writes[0].Outcome] += len(writes)
	if writes[0].Outcome != Acknowledged {
		return
	}
	c.fates[fate] += len(writes)
	if c.lastAck == Never {
		c.lastAck = writes[0].Settled
	}
	last, longest, shortest, slowest := c.lastAck, c.longestGap, Time(0), c.slowest
	for i := range writes {
		w := &writes[i]
		gap := w.Settled - last
		last, longest, shortest, slowest = w.Settled, max(longest, gap), min(shortest, gap), max(slowest, w.Settled-w.Made)
	}
	c.lastAck, c.longestGap, c.slowest, c.lastGood = last, longest, slowest, writes[len(writes)-1].Made
	c.overtaken = c.overtaken || shortest < 0
}

// sortAcks works the gaps out again, in order of acknowledgement.
func (c *count) sortAcks(writes []Write) {
	acks := make([]Time, 0, c.outcomes[Acknowledged])
	for _, w := range writes {
		if w.Client == c.client && w.Outcome == Acknowledged {
			acks = append(acks, w.Settled)
		}
	}
	slices.Sort(acks)
	c.lastAck, c.longestGap = acks[0], 0
	for _, at := range acks {
		c.lastAck, c.longestGap = at, max(c.longestGap, at-c.lastAck)
	}
}

func (s *Sim) tally(c *count) Tally {
	if c.overtaken {
		c.sortAcks(s.Writes)
	}
	t := Tally{
		Client: c.client, Acknowledged: c.outcomes[Acknowledged], Refused: c.outcomes[Refused],
		Unanswered: c.outcomes[Unanswered], Unreachable: c.outcomes[Unreachable],
		AtRisk: c.fates[AtRisk], Doomed: c.fates[Doomed], Lost: c.fates[Lost], Outage: c.longestGap, Recovered: c.lastAck != Never,
	}
	for id := len(s.Writes) - 1; t.Recovered && s.Writes[id].Made > c.lastGood; id-- {
		// A write still counts as under way for twice the slowest answer so far.
		w := &s.Writes[id]
		t.Recovered = w.Client != c.client || w.Outcome == Pending && s.now-w.Made <= 2*c.slowest
	}
	if !t.Recovered {
		t.Outage = max(t.Outage, s.now-max(c.first, c.lastAck))
	}
	return t
}

// ClientName names a Tally's or a Write's client.
func (c *Config) ClientName(client NodeID) string {
	if client == Nobody {
		return OutsideClient
	}
	return c.Nodes[client].Name
}

// NewLeaderWrite is the time from the first fault to the first write
// acknowledged by a node other than the leader of that moment.
func (s *Sim) NewLeaderWrite() (Time, bool) {
	first, found := Time(0), false
	for i := range s.Writes {
		w := &s.Writes[i]
		if s.FirstFault != Never && w.Outcome == Acknowledged && w.Settled >= s.FirstFault && w.Node != s.leaderAtFault {
			if after := w.Settled - s.FirstFault; !found || after < first {
				first, found = after, true
			}
		}
	}
	return first, found
}
