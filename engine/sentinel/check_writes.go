package sentinel

import (
	"slices"

	"quorumlab/engine"
	"quorumlab/engine/text"
)

// writeChecker follows every write from node to node.
type writeChecker struct {
	missed []uint64         // a bit for each write: a rightful master has been found without it
	acked  []engine.WriteID // by node: its last acknowledgement seen

	serving  *server // the rightful master's process, while it serves
	reported bool    // this reign has had its finding

	promotable    engine.NodeSet // replicas that a failover could promote
	promotableFed bool           // one of them is being fed
	asOf          [2]int         // the steps and events that those two were worked out at
}

func newWriteChecker(size int) writeChecker {
	l := writeChecker{acked: make([]engine.WriteID, size), asOf: [2]int{-1}}
	for id := range l.acked {
		l.acked[id] = noWrite
	}
	return l
}

// markMissed marks a write as missed, and reports whether that is news.
func (l *writeChecker) markMissed(write engine.WriteID) bool {
	word, bit := int(write/64), uint64(1)<<(write%64)
	for len(l.missed) <= word {
		l.missed = append(l.missed, 0)
	}
	news := l.missed[word]&bit == 0
	l.missed[word] |= bit
	return news
}

// checkData looks for acknowledged writes of which a node has dropped the last copy.
func (m *model) checkData(id engine.NodeID, n *server) {
	up := m.sim.Up().Has(id)
	gone := m.sim.Hold(id, pick(up, n.data, n.disk.data))
	lost := slices.DeleteFunc(gone, func(w engine.WriteID) bool { return m.sim.Writes.At(w).Outcome != engine.Acknowledged })
	if len(lost) > 0 && up {
		m.sim.Note(id, "writes-lost", "count", len(lost), "master", n.master)
	} else if len(lost) > 0 && m.serverSet&m.sim.Up() == 0 {
		m.reportLostWithLastNode(id, lost)
	}
}

// reportLostWithLastNode reports writes that died with the last data node. While another lives,
// they may still be on their way to it, and audit has the last word.
func (m *model) reportLostWithLastNode(holder engine.NodeID, lost []engine.WriteID) {
	if lost = slices.DeleteFunc(lost, func(w engine.WriteID) bool { return !m.markMissed(w) }); len(lost) == 0 {
		return
	}
	why := text.Say("finding.no-lost-write.gone", "count", len(lost), "holder", holder)
	m.sim.Found(engine.PropertyNoLostWrite, engine.SetOf(holder), m.sim.Writes.At(lost[len(lost)-1]).Made, why)
}

// checkNewMaster looks for acknowledged writes that a new rightful master lacks.
func (m *model) checkNewMaster() {
	n := m.servers[m.rightful]
	if !m.sim.Up().Has(m.rightful) || !n.isMaster() {
		n = nil
	}
	if n != m.serving {
		m.serving, m.reported = n, false
		m.checkMasterHolds(0, engine.WriteID(m.sim.Writes.Len()))
	}
}

func (m *model) checkAcknowledged(id engine.NodeID, write engine.WriteID) {
	if write != m.acked[id] {
		if m.acked[id] = write; write != noWrite {
			m.checkMasterHolds(write, write+1)
		}
	}
}

// checkMasterHolds reports, once in a reign, that the master lacks acknowledged writes.
// Replicas copy the master, so from then on those writes have no way back.
func (m *model) checkMasterHolds(from, to engine.WriteID) {
	if m.serving == nil {
		return
	}
	count, oldest := 0, to
	for writes := range m.sim.Writes.Between(from, to) {
		lacked := !writes.Holders.Has(m.rightful) && writes.Outcome == engine.Acknowledged
		for w := writes.First(); lacked && w < writes.End(); w++ {
			if m.markMissed(w) {
				count, oldest = count+1, min(oldest, w)
			}
		}
	}
	if count == 0 || m.reported {
		return
	}
	m.reported = true
	w := m.sim.Writes.At(oldest)
	key := pick(w.Node == m.rightful, "finding.no-lost-write.empty", "finding.no-lost-write")
	why := text.Say(key, "count", count, "author", w.Node, "master", m.rightful)
	m.sim.Found(engine.PropertyNoLostWrite, engine.SetOf(w.Node, m.rightful), w.Made, why)
}

func (m *model) Fate(_ engine.WriteID, holders engine.NodeSet) engine.Fate {
	if holders == 0 {
		return engine.Lost
	}
	if m.serving != nil && !holders.Has(m.rightful) {
		return engine.Doomed
	}
	m.findPromotable()
	return pick(m.promotableFed || m.promotable == 0 || holders&m.promotable != 0, engine.Kept, engine.AtRisk)
}

// findPromotable finds the replicas that a majority of sentinels could promote.
func (m *model) findPromotable() {
	now := [2]int{m.sim.Steps(), m.sim.Noted()}
	if now == m.asOf {
		return
	}
	m.asOf, m.promotable, m.promotableFed = now, 0, false
	electors := m.sim.Clique(m.sentinelSet&m.sim.Up(), majority(m.sentinelSet.Len()))
	for id := range (m.serverSet & m.sim.Up()).Without(m.rightful).All() {
		if m.configs[id].priority > 0 && m.sim.Neighbours(id)&electors != 0 {
			m.promotable, m.promotableFed = m.promotable.With(id), m.promotableFed || m.receivesWrites(id)
		}
	}
}
