package bully

import (
	"quorumlab/engine"
	"quorumlab/engine/text"
)

// Check watches for a second coordinator and for lost writes. It reads only a node's state.
func (m *model) Check(id engine.NodeID) {
	n := m.nodes[id]
	leads := n.phase == coordinating && m.sim.Running().Has(id)
	if leads != m.rivals.Has(id) {
		m.checkRivals(id, leads)
	}
	m.written = m.written || n.data.Len() > 0
	m.checkGone(id, m.sim.Hold(id, n.data))
}

// checkRivals is called when a node starts or stops running as a coordinator.
func (m *model) checkRivals(id engine.NodeID, leads bool) {
	m.rivals = m.rivals.Without(id)
	if leads {
		m.rivals = m.rivals.With(id)
	}
	if m.rivals.Len() <= 1 {
		m.sim.Restore(engine.PropertySingleLeader)
	} else if leads {
		why := text.Say("finding.single-leader", "nodes", m.rivals)
		m.sim.Found(engine.PropertySingleLeader, m.rivals, m.sim.Now(), why)
	}
}

// checkGone reports the writes of which a node has dropped the last copy.
func (m *model) checkGone(id engine.NodeID, gone []engine.WriteID) {
	var oldest engine.Write
	lost := 0
	for _, write := range gone {
		if !m.lost[write] {
			m.lost[write] = true
			lost++
			oldest = m.sim.Writes.At(write)
		}
	}
	if lost > 0 {
		winner := m.nodes[id].leader
		why := text.Say("finding.no-lost-write", "count", lost, "author", oldest.Node, "winner", winner)
		m.sim.Found(engine.PropertyNoLostWrite, engine.SetOf(id, oldest.Node, winner), oldest.Made, why)
	}
}
