package sentinel

import (
	"slices"

	"quorumlab/engine"
	"quorumlab/engine/text"
)

// ledger follows every write from node to node.
type ledger struct {
	missed []uint64         // a bit for each write: a rightful master has been found without it
	acked  []engine.WriteID // by node: its last acknowledgement seen

	reign   *server // the rightful master's process, while it serves
	faulted bool    // this reign has had its finding

	heirs   engine.NodeSet // replicas that a failover could promote
	covered bool           // one of them is being fed
	asOf    [2]int         // the steps and events that those two were worked out at
}

func newLedger(size int) ledger {
	l := ledger{acked: make([]engine.WriteID, size), asOf: [2]int{-1}}
	for id := range l.acked {
		l.acked[id] = noWrite
	}
	return l
}

// miss marks a write as missed, and reports whether that is news.
func (l *ledger) miss(write engine.WriteID) bool {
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
		m.mourn(id, lost)
	}
}

// mourn reports writes that died with the last data node. While another lives,
// they may still be on their way to it, and audit has the last word.
func (m *model) mourn(holder engine.NodeID, lost []engine.WriteID) {
	if lost = slices.DeleteFunc(lost, func(w engine.WriteID) bool { return !m.miss(w) }); len(lost) == 0 {
		return
	}
	why := text.Say("finding.no-lost-write.gone", "count", len(lost), "holder", holder)
	m.sim.Found(engine.PropertyNoLostWrite, engine.SetOf(holder), m.sim.Writes.At(lost[len(lost)-1]).Made, why)
}

// checkReign looks for acknowledged writes that a new rightful master lacks.
func (m *model) checkReign() {
	n := m.servers[m.rightful]
	if !m.sim.Up().Has(m.rightful) || !n.isMaster() {
		n = nil
	}
	if n != m.reign {
		m.reign, m.faulted = n, false
		m.audit(0, engine.WriteID(m.sim.Writes.Len()))
	}
}

func (m *model) checkAcknowledged(id engine.NodeID, write engine.WriteID) {
	if write != m.acked[id] {
		if m.acked[id] = write; write != noWrite {
			m.audit(write, write+1)
		}
	}
}

// audit reports, once in a reign, that the master lacks acknowledged writes.
// Replicas copy the master, so from then on those writes have no way back.
func (m *model) audit(from, to engine.WriteID) {
	if m.reign == nil {
		return
	}
	count, oldest := 0, to
	for writes := range m.sim.Writes.Between(from, to) {
		lacked := !writes.Holders.Has(m.rightful) && writes.Outcome == engine.Acknowledged
		for w := writes.First(); lacked && w < writes.End(); w++ {
			if m.miss(w) {
				count, oldest = count+1, min(oldest, w)
			}
		}
	}
	if count == 0 || m.faulted {
		return
	}
	m.faulted = true
	w := m.sim.Writes.At(oldest)
	key := pick(w.Node == m.rightful, "finding.no-lost-write.empty", "finding.no-lost-write")
	why := text.Say(key, "count", count, "author", w.Node, "master", m.rightful)
	m.sim.Found(engine.PropertyNoLostWrite, engine.SetOf(w.Node, m.rightful), w.Made, why)
}

func (m *model) Fate(_ engine.WriteID, holders engine.NodeSet) engine.Fate {
	if holders == 0 {
		return engine.Lost
	}
	if m.reign != nil && !holders.Has(m.rightful) {
		return engine.Doomed
	}
	m.findHeirs()
	return pick(m.covered || m.heirs == 0 || holders&m.heirs != 0, engine.Kept, engine.AtRisk)
}

// findHeirs finds the replicas that a majority of sentinels could promote.
func (m *model) findHeirs() {
	now := [2]int{m.sim.Steps(), m.sim.Noted()}
	if now == m.asOf {
		return
	}
	m.asOf, m.heirs, m.covered = now, 0, false
	electors := m.sim.Clique(m.sentinelSet&m.sim.Up(), majority(m.sentinelSet.Len()))
	for id := range (m.serverSet & m.sim.Up()).Without(m.rightful).All() {
		if m.configs[id].priority > 0 && m.sim.Neighbours(id)&electors != 0 {
			m.heirs, m.covered = m.heirs.With(id), m.covered || m.fed(id)
		}
	}
}
