package sentinel

import (
	"slices"

	"quorumlab/engine"
)

// Outlook is how long it may take until something notable happens. Unlike Horizon, it counts
// the back-off, TILT and repl-timeout only when some node can be waiting for them.
func (m *model) Outlook() engine.Time {
	var longest engine.Time
	running := m.sim.Running()
	for id := range (m.serverSet & running).Without(m.rightful).All() {
		if m.mayTimeOut(id) {
			longest = max(longest, engine.Time(m.configs[id].replTimeout)*engine.Second)
		}
	}
	if longest == 0 && m.atRest() {
		return 0
	}
	failing := m.failing()
	for id := range (m.sentinelSet & running).All() {
		c := &m.configs[id]
		wait := c.downAfter
		if failing {
			wait += 2 * c.failoverTimeout
		}
		if m.sentinels[id].tilted() {
			wait += tiltPeriod
		}
		longest = max(longest, wait)
	}
	return longest + 2*infoPeriod
}

// mayTimeOut reports whether a replica may reach repl-timeout: on a silent link, or on a dial that a cut has held up.
func (m *model) mayTimeOut(id engine.NodeID) bool {
	n := m.servers[id]
	if m.receivesWrites(id) {
		return n.second()-n.heardAt > n.conf.replPing
	}
	return !n.isMaster() && (n.linked || m.answers(id, n.master))
}

// failing reports whether some sentinel has a failover, or the repair after one, to wait for.
func (m *model) failing() bool {
	for id := range (m.sentinelSet & m.sim.Running()).All() {
		s := m.sentinels[id]
		misconfigured := func(i *instance) bool {
			return m.answers(id, i.id) && i.info != nil && i.info.master != s.master.id
		}
		behind := s.master.id != m.rightful && m.answers(id, m.rightful)
		if s.odown || s.failover != nil || behind || slices.ContainsFunc(s.replicas, misconfigured) {
			return true
		}
	}
	return false
}

// Horizon is the longest that the cluster can need to settle.
func (m *model) Horizon() engine.Time {
	if m.atRest() {
		return 0
	}
	var longest engine.Time
	for _, c := range m.configs {
		longest = max(longest, c.downAfter+2*c.failoverTimeout, engine.Time(c.replTimeout)*engine.Second)
	}
	return longest + tiltPeriod + 2*infoPeriod
}

// atRest reports whether every running node's beliefs are true, and the master is sound.
func (m *model) atRest() bool {
	running := m.sim.Running()
	for id := range (m.sentinelSet & running).All() {
		s := m.sentinels[id]
		if s.tilted() || s.failover != nil || s.master.sdown || s.master.id != m.rightful {
			return false
		}
		wrong := func(i *instance) bool { return i.sdown == m.answers(id, i.id) }
		if wrong(s.master) || slices.ContainsFunc(s.replicas, wrong) || slices.ContainsFunc(s.peers, wrong) {
			return false
		}
	}
	for id := range (m.serverSet & running).Without(m.rightful).All() {
		if !m.receivesWrites(id) {
			return false
		}
	}
	return m.accepting.Has(m.rightful)
}

// receivesWrites reports whether the rightful master's writes are flowing to a replica, straight or along the chain that it was deployed in.
func (m *model) receivesWrites(id engine.NodeID) bool {
	for range m.serverSet.Len() {
		n := m.servers[id]
		if !n.linked || !m.sim.Running().Has(id) || !m.answers(id, n.master) {
			return false
		}
		if n.master == m.rightful || !n.chained() {
			return n.master == m.rightful
		}
		id = n.master
	}
	return false
}

// SavesEvery is how often the master reaches a save point under its clients' steady writes.
func (m *model) SavesEvery() engine.Time {
	conf, perSecond := &m.configs[m.rightful], 0.0
	for id := range m.sim.Config.Clients().All() {
		perSecond += float64(engine.Second) / float64(m.sim.WriteInterval(id))
	}
	if conf.persistence || perSecond == 0 {
		return 0
	}
	var soonest engine.Time
	for _, point := range conf.savePoints {
		seconds := max(float64(point.seconds+1), float64(point.changes)/perSecond)
		if every := engine.Time(seconds * float64(engine.Second)); soonest == 0 || every < soonest {
			soonest = every
		}
	}
	return soonest
}
