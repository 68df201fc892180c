package sentinel

import (
	"slices"

	"quorumlab/engine"
)

// Outlook counts each of the long waits only while it can be running.
func (m *model) Outlook() engine.Time {
	var longest engine.Time
	running := m.sim.Running()
	for id := range (m.serverSet & running).Without(m.rightful).All() {
		if m.starving(id) {
			longest = max(longest, engine.Time(m.configs[id].replTimeout)*engine.Second)
		}
	}
	if longest == 0 && m.atRest() {
		return 0
	}
	failing := m.failing()
	for id := range (m.sentinelSet & running).All() {
		c := &m.configs[id]
		longest = max(longest, c.downAfter+pick(failing, 2*c.failoverTimeout, 0)+pick(m.sentinels[id].tilted(), tiltPeriod, 0))
	}
	return longest + 2*infoPeriod
}

// starving holds for a replica that may time out: on a silent link, or on a dial that a cut has held up.
func (m *model) starving(id engine.NodeID) bool {
	n := m.servers[id]
	if m.fed(id) {
		return n.second()-n.heardAt > n.conf.replPing
	}
	return !n.isMaster() && (n.linked || m.answers(id, n.master))
}

// failing holds when some sentinel has a failover, or the repair after one, to wait for.
func (m *model) failing() bool {
	for id := range (m.sentinelSet & m.sim.Running()).All() {
		s := m.sentinels[id]
		astray := func(i *instance) bool {
			return m.answers(id, i.id) && i.info != nil && i.info.master != s.master.id
		}
		behind := s.master.id != m.rightful && m.answers(id, m.rightful)
		if s.odown || s.attempt != nil || behind || slices.ContainsFunc(s.replicas, astray) {
			return true
		}
	}
	return false
}
