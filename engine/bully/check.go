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
		m.rivals = m.sim.CheckSingleLeader(m.rivals, id, leads)
	}
	m.written = m.written || n.data.Len() > 0
	m.checkGone(id, m.sim.Hold(id, n.data))
}

// checkGone reports the writes of which a node has dropped the last copy.
func (m *model) checkGone(id engine.NodeID, gone []engine.Stretch) {
	var oldest engine.Write
	lost := 0
	for _, writes := range gone {
		if count, first := m.lost.Add(writes); count > 0 {
			lost += count
			oldest = m.sim.Writes.At(first)
		}
	}
	if lost > 0 {
		winner := m.nodes[id].leader
		why := text.Say("finding.no-lost-write", "count", lost, "author", oldest.Node, "winner", winner)
		if winner == engine.Nobody { // a node that follows nobody drops data only with its disk
			why = text.Say("finding.wiped", "count", lost, "holder", id)
		}
		m.sim.Found(engine.PropertyNoLostWrite, engine.SetOf(id, oldest.Node, winner), oldest.Made, why)
	}
}
