package sentinel

import (
	"slices"

	"quorumlab/engine"
	"quorumlab/engine/text"
)

// writeChecker checks no-lost-write. The simulator knows which nodes hold each write. Whenever another process
// becomes the rightful master, every acknowledged write is looked for on it, and from then on so is each new
// acknowledgement. A write that the master lacks is lost, because the replicas will copy the master.
type writeChecker struct {
	missed engine.WriteSet  // those that a rightful master has been found without
	acked  []engine.WriteID // by node: its last acknowledgement seen

	serving  *server // the rightful master's process, while it serves
	reported bool    // that process has been reported for lacking writes

	promotable    engine.NodeSet // replicas that a failover could promote
	promotableFed bool           // one of them is receiving the master's writes
	asOf          [2]int         // the counts of steps and events when those two were last computed
}

func newWriteChecker(size int) writeChecker {
	c := writeChecker{acked: make([]engine.WriteID, size), asOf: [2]int{-1}}
	for id := range c.acked {
		c.acked[id] = noWrite
	}
	return c
}

// checkData looks for acknowledged writes of which a node has dropped the last copy.
func (m *model) checkData(id engine.NodeID, n *server) {
	up := m.sim.Up().Has(id)
	held := n.data
	if !up {
		held = n.disk.data
	}
	gone := m.sim.Hold(id, held)
	lost := slices.DeleteFunc(gone, func(writes engine.Stretch) bool { return writes.Outcome != engine.Acknowledged })
	if len(lost) > 0 && up {
		m.sim.Note(id, "writes-lost", "count", countWrites(lost), "master", n.master)
	} else if len(lost) > 0 && m.serverSet&m.sim.Up() == 0 {
		m.reportLostWithLastNode(id, lost)
	}
}

func countWrites(stretches []engine.Stretch) (count int) {
	for _, writes := range stretches {
		count += writes.Len()
	}
	return count
}

// reportLostWithLastNode reports writes that died with the last data node. While another lives,
// they may still be on their way to it, so checkMasterHolds decides.
func (m *model) reportLostWithLastNode(holder engine.NodeID, lost []engine.Stretch) {
	var oldest engine.WriteID
	count := 0
	for _, writes := range lost {
		if added, first := m.missed.Add(writes); added > 0 {
			count += added
			oldest = first
		}
	}
	if count == 0 {
		return
	}
	why := text.Say("finding.no-lost-write.gone", "count", count, "holder", holder)
	m.sim.Found(engine.PropertyNoLostWrite, engine.SetOf(holder), m.sim.Writes.At(oldest).Made, why)
}

// checkNewMaster looks for acknowledged writes that a new rightful master lacks.
func (m *model) checkNewMaster() {
	n := m.servers[m.rightful]
	if !m.sim.Up().Has(m.rightful) || !n.isMaster() {
		n = nil
	}
	if n != m.serving {
		m.serving = n
		m.reported = false
		if n != nil {
			m.narrateNewServer()
		}
		m.checkMasterHolds(0, engine.WriteID(m.sim.Writes.Len()))
	}
}

func (m *model) checkAcknowledged(id engine.NodeID, write engine.WriteID) {
	if write == m.acked[id] {
		return
	}
	m.acked[id] = write
	if write != noWrite {
		m.checkMasterHolds(write, write+1)
	}
}

// checkMasterHolds reports, once for each master's process, that it lacks acknowledged writes of a range.
func (m *model) checkMasterHolds(from, to engine.WriteID) {
	if m.serving == nil {
		return
	}
	count, oldest := 0, to
	for writes := range m.sim.Writes.Between(from, to) {
		if writes.Holders.Has(m.rightful) || writes.Outcome != engine.Acknowledged {
			continue
		}
		if added, first := m.missed.Add(writes); added > 0 {
			count += added
			oldest = min(oldest, first)
		}
	}
	if count == 0 || m.reported {
		return
	}
	m.reported = true
	w := m.sim.Writes.At(oldest)
	m.loss = &loss{author: w.Node}
	key := "finding.no-lost-write"
	if w.Node == m.rightful {
		key = "finding.no-lost-write.empty"
	}
	why := text.Say(key, "count", count, "author", w.Node, "master", m.rightful)
	m.sim.Found(engine.PropertyNoLostWrite, engine.SetOf(w.Node, m.rightful), w.Made, why)
}

// Fate says what will become of an acknowledged write. It is at risk if a failover now would promote a replica that will not get it.
func (m *model) Fate(_ engine.WriteID, holders engine.NodeSet) engine.Fate {
	if holders == 0 {
		return engine.Lost
	}
	if m.serving != nil && !holders.Has(m.rightful) {
		return engine.Doomed
	}
	m.findPromotable()
	if m.promotableFed || m.promotable == 0 || holders&m.promotable != 0 {
		return engine.Kept
	}
	return engine.AtRisk
}

// findPromotable finds the replicas that a majority of sentinels could promote.
func (m *model) findPromotable() {
	now := [2]int{m.sim.Steps(), m.sim.Noted()}
	if now == m.asOf {
		return
	}
	m.asOf = now
	m.promotable = 0
	m.promotableFed = false
	electors := m.sim.Clique(m.sentinelSet&m.sim.Up(), majority(m.sentinelSet.Len()))
	for id := range (m.serverSet & m.sim.Up()).Without(m.rightful).All() {
		if m.configs[id].priority > 0 && m.sim.Neighbours(id)&electors != 0 {
			m.promotable = m.promotable.With(id)
			m.promotableFed = m.promotableFed || m.receivesWrites(id)
		}
	}
}
