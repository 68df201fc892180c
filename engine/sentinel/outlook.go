package sentinel

import (
	"slices"

	"quorumlab/engine"
)

// Outlook counts each of the long waits only while it can be running.
func (m *model) Outlook() engine.Time {
	if m.atRest() {
		return 0
	}
	var longest engine.Time
	running, failing := m.sim.Running(), m.failing()
	for id := range (m.sentinelSet & running).All() {
		c := &m.configs[id]
		longest = max(longest, c.downAfter+pick(failing, 2*c.failoverTimeout, 0)+pick(m.sentinels[id].tilted(), tiltPeriod, 0))
	}
	for id := range (m.serverSet & running).Without(m.rightful).All() {
		if !m.fed(id) {
			longest = max(longest, engine.Time(m.configs[id].replTimeout)*engine.Second)
		}
	}
	return longest + 2*infoPeriod
}

// failing holds when some sentinel has a failover, or the repair after one, to wait for.
func (m *model) failing() bool {
	for id := range (m.sentinelSet & m.sim.Running()).All() {
		s := m.sentinels[id]
		astray := func(i *instance) bool {
			return !i.sdown && i.info != nil && i.info.master != s.master.id
		}
		if s.odown || s.attempt != nil || s.master.id != m.rightful || slices.ContainsFunc(s.replicas, astray) {
			return true
		}
	}
	return false
}
