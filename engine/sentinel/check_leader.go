package sentinel

import (
	"quorumlab/engine"
	"quorumlab/engine/text"
)

func (m *model) Check(id engine.NodeID) {
	switch {
	case m.sentinelSet.Has(id):
		m.checkSentinel(m.sentinels[id])
	case m.serverSet.Has(id):
		m.checkServer(id, m.servers[id])
	default:
		m.checkAcknowledged(id, m.clients[id].acked)
	}
}

func (m *model) checkSentinel(s *sentinel) {
	if a := s.failover; a != nil && a.state > stateWaitStart && (m.latest == nil || a.epoch >= m.latest.epoch) {
		m.latest = a
	}
	if s.configEpoch > m.epoch {
		m.rightful, m.epoch = s.currentMaster(), s.configEpoch
		m.checkNewMaster()
	}
}

func (m *model) checkServer(id engine.NodeID, n *server) {
	m.checkData(id, n)
	m.checkAcknowledged(id, n.acked)
	if id == m.rightful {
		m.checkNewMaster()
	}
	accepts := n.refusal() == "" && m.sim.Running().Has(id)
	if accepts != m.accepting.Has(id) {
		m.checkAccepting(id, accepts)
	}
}

// checkAccepting is called when a node starts or stops accepting writes.
func (m *model) checkAccepting(id engine.NodeID, accepts bool) {
	m.accepting = m.accepting.Without(id)
	if accepts {
		m.accepting = m.accepting.With(id)
	}
	if m.accepting.Len() <= 1 {
		m.sim.Restore(engine.PropertySingleLeader)
	} else if accepts {
		why := text.Say("finding.single-leader", "nodes", m.accepting)
		m.sim.Found(engine.PropertySingleLeader, m.accepting, m.sim.Now(), why)
	}
}

// Stalled finds a connected majority of sentinels of which none names a working master.
func (m *model) Stalled() (engine.NodeSet, engine.Time) {
	var unserved engine.NodeSet
	var downAfter engine.Time
	for id := range (m.sentinelSet & m.sim.Running()).All() {
		if currentMaster := m.sentinels[id].currentMaster(); !m.answers(id, currentMaster) || !m.servers[currentMaster].isMaster() {
			unserved, downAfter = unserved.With(id), max(downAfter, m.configs[id].downAfter)
		}
	}
	// One election and a few polls are in time. A back-off is not.
	return m.sim.Clique(unserved, majority(m.sentinelSet.Len())), downAfter + electionTimeout + 5*pingPeriod
}
