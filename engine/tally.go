package engine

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

// Stretches lists the writes, in stretches that share a Fate. They are for reading only.
func (s *Sim) Stretches(yield func(*Stretch) bool) {
	for _, p := range s.Writes.pages {
		for i := range p {
			writes := &p[i]
			for end := s.fateEnd(writes); end < writes.End(); end = s.fateEnd(writes) {
				if !yield(new(writes.clip(0, end))) {
					return
				}
				writes = new(writes.clip(end, writes.End()))
			}
			if !yield(writes) {
				return
			}
		}
	}
}

// fateEnd is the ID after the leading writes that share the first one's Fate.
func (s *Sim) fateEnd(writes *Stretch) WriteID {
	if s.holding || writes.Outcome != Acknowledged || writes.count == 1 {
		return writes.End()
	}
	fate, end := s.Fate(writes), writes.First()+1
	for end < writes.End() && s.model.Fate(end, 0) == fate {
		end++
	}
	return end
}

// Fate is what has become of one of the Stretches. It is Kept unless they were acknowledged.
func (s *Sim) Fate(writes *Stretch) Fate {
	if writes.Outcome != Acknowledged {
		return Kept
	}
	return s.model.Fate(writes.First(), writes.Holders)
}

// pulse is the timing of one client's acknowledgements.
type pulse struct {
	beating             bool // it has had one
	lastAck, longestGap Time
	lastGood, slowest   Time // when its newest acknowledged write was made, and the longest that any took
}

// place numbers the clients. The outside client comes last.
func (s *Sim) place(client NodeID) int {
	if client == Nobody {
		return len(s.envs)
	}
	return int(client)
}

func (s *Sim) acknowledge(w Write) {
	if s.pulses == nil {
		s.pulses = make([]pulse, len(s.envs)+1)
	}
	p := &s.pulses[s.place(w.Client)]
	if p.beating {
		p.longestGap = max(p.longestGap, s.now-p.lastAck)
	}
	p.beating, p.lastAck, p.lastGood, p.slowest = true, s.now, max(p.lastGood, w.Made), max(p.slowest, s.now-w.Made)
	if s.FirstFault != Never && s.successorAck == Never && w.Node != s.leaderAtFault {
		s.successorAck = s.now
	}
}

// Tallies sums up the writes of each client that made any. The outside client comes last.
func (s *Sim) Tallies() []Tally {
	if s.Writes.Len() == 0 {
		return nil
	}
	counts := make([]*count, len(s.envs)+1)
	for writes := range s.Stretches {
		i := s.place(writes.Client)
		if counts[i] == nil {
			if counts[i] = (&count{client: writes.Client, first: writes.Made}); s.pulses != nil {
				counts[i].pulse = s.pulses[i]
			}
		}
		counts[i].add(writes, s.Fate(writes), s.now)
	}
	var tallies []Tally
	for _, c := range counts {
		if c != nil {
			tallies = append(tallies, c.tally(s.now))
		}
	}
	return tallies
}

// count is a Tally in the making.
type count struct {
	pulse
	client   NodeID
	first    Time
	outcomes [Unreachable + 1]int
	fates    [Lost + 1]int
	failing  bool // since its newest acknowledged write
}

func (c *count) add(writes *Stretch, fate Fate, now Time) {
	if c.outcomes[writes.Outcome] += writes.Len(); writes.Outcome == Acknowledged {
		c.fates[fate] += writes.Len()
	}
	if writes.LastMade() > c.lastGood {
		made := writes.Made
		if made == c.lastGood {
			made += writes.Every
		}
		// A write still counts as under way for twice the slowest answer so far.
		c.failing = c.failing || writes.Outcome != Pending || now-made > 2*c.slowest
	}
}

func (c *count) tally(now Time) Tally {
	t := Tally{
		Client: c.client, Acknowledged: c.outcomes[Acknowledged], Refused: c.outcomes[Refused],
		Unanswered: c.outcomes[Unanswered], Unreachable: c.outcomes[Unreachable],
		AtRisk: c.fates[AtRisk], Doomed: c.fates[Doomed], Lost: c.fates[Lost], Outage: c.longestGap, Recovered: c.beating && !c.failing,
	}
	if !t.Recovered {
		t.Outage = max(t.Outage, now-max(c.first, c.lastAck))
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
	if s.successorAck == Never {
		return 0, false
	}
	return s.successorAck - s.FirstFault, true
}
