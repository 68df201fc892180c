package raft

import (
	"slices"
	"sort"

	"quorumlab/engine"
	"quorumlab/engine/text"
)

// clientChecks is the memory behind the promises made to clients and to the storage.
type clientChecks struct {
	indexes      []int     // by write: where its leader put it
	promises     []promise // each newer than the one before, in order of acknowledgement
	lost         map[engine.WriteID]bool
	staleReads   int
	staleReaders engine.NodeSet // whose last answer was stale
	staleTokens  []int          // that the storage accepted
}

// promise is an entry whose write was acknowledged, and when.
type promise struct {
	*entry
	at engine.Time
}

func (m *model) recordWritten(e *entry) {
	if e.write == noWrite {
		return
	}
	for len(m.indexes) <= int(e.write) {
		m.indexes = append(m.indexes, 0)
	}
	m.indexes[e.write] = e.index
}

func (m *model) isAcknowledged(e *entry) bool {
	return e != nil && e.write != noWrite && m.sim.Writes.At(e.write).Outcome == engine.Acknowledged
}

func (m *model) acknowledged(e *entry) {
	if count := len(m.promises); count == 0 || !m.promises[count-1].startsWith(e) {
		m.promises = append(m.promises, promise{e, m.sim.Now()})
	}
}

// holders is the members, dead or alive, whose disk has a write.
func (m *model) holders(write engine.WriteID) engine.NodeSet {
	var set engine.NodeSet
	for id := range m.rules.members.All() {
		if m.members[id].log.at(m.indexes[write]).write == write {
			set = set.With(id)
		}
	}
	return set
}

// checkDropped looks among the entries that a node overwrote for the last copy
// of an acknowledged write.
func (m *model) checkDropped(n *node, before, kept *entry) {
	lost, oldest := 0, before
	for e := before; e.index > kept.index; e = e.previous {
		// A message under way can bring a lost write back, to be lost again.
		if m.isAcknowledged(e) && !m.lost[e.write] && m.holders(e.write) == 0 {
			if m.lost == nil {
				m.lost = map[engine.WriteID]bool{}
			}
			m.lost[e.write], lost, oldest = true, lost+1, e
		}
	}
	if lost > 0 {
		why := text.Say("finding.no-lost-write", "count", lost, "author", oldest.author, "winner", n.leader)
		m.sim.Found(engine.PropertyNoLostWrite, engine.SetOf(n.id, oldest.author, n.leader), m.sim.Writes.At(oldest.write).Made, why)
	}
}

func (m *model) Fate(write engine.WriteID, _ engine.NodeSet) engine.Fate {
	// An acknowledged write is committed, which spares a search of every log for every write.
	if m.intact() {
		return engine.Kept
	}
	switch holders, leaders := m.holders(write), m.committers(); {
	case holders == 0:
		return engine.Lost
	case leaders != 0 && holders&leaders == 0:
		return engine.Doomed
	case leaders&^holders != 0 || leaders == 0 && holders.Len() <= m.rules.members.Len()/2:
		return engine.AtRisk
	default:
		return engine.Kept
	}
}

// answered holds a read to the last write that was acknowledged before it was asked.
func (m *model) answered(by engine.NodeID, r engine.Request, from *entry) {
	count := sort.Search(len(m.promises), func(i int) bool { return m.promises[i].at > r.At })
	if count == 0 {
		return
	}
	latest := m.promises[count-1]
	if from.startsWith(latest.entry) || from.value() >= latest.value() {
		m.staleReaders = m.staleReaders.Without(by)
		return
	}
	m.staleReads++
	// A workload's run of stale answers is one episode.
	if r.ByHand || !m.staleReaders.Has(by) {
		m.staleReaders = m.staleReaders.With(by)
		why := text.Say("finding.no-stale-read", "reader", by, "value", from.value(),
			"author", latest.author, "latest", latest.value(), "before", r.At-latest.at)
		m.sim.Found(engine.PropertyNoStaleRead, engine.SetOf(by, latest.author), latest.at, why)
	}
}

func (m *model) checkStorage() {
	v := m.storage.volume
	if v.token < v.highest && !slices.Contains(m.staleTokens, v.token) {
		m.staleTokens = append(m.staleTokens, v.token)
		successor := m.reign(v.highest)
		why := text.Say("finding.no-stale-writer", "writer", v.writer, "token", v.token, "successor", successor.leader, "highest", v.highest)
		m.sim.Found(PropertyNoStaleWriter, engine.SetOf(m.rules.storage, v.writer, successor.leader), successor.since, why)
	}
}
