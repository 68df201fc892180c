package raft

import (
	"slices"

	"quorumlab/engine"
	"quorumlab/engine/raft/raftlog"
	"quorumlab/engine/text"
	"quorumlab/engine/view"
)

// Logs shows the end of the longest log, and the places where the others part from the leader's.
func (m *model) Logs(mostIndexes int) view.Logs {
	members := slices.AppendSeq(make([]engine.NodeID, 0, m.settings.members.Len()), m.settings.members.All())
	reference := m.referenceMember()
	last := 0
	for _, id := range members {
		last = max(last, m.members[id].log.LastIndex())
	}
	points := append(make([]int, 0, 1+len(members)), last)
	for _, id := range members {
		points = append(points, m.members[id].log.CommonPrefix(m.members[reference].log).LastIndex()+1)
	}

	logs := view.Logs{Indexes: view.IndexesAround(points, last, mostIndexes), Rows: make([]view.Log, 0, len(members))}
	referenceEntries := entriesAt(m.members[reference].log, logs.Indexes)
	for _, id := range members {
		n := m.members[id]
		row := view.Log{Node: id, Term: n.currentTerm, Last: n.log.LastIndex(), Commit: n.commitIndex, Entries: referenceEntries}
		if n.log != m.members[reference].log {
			row.Entries = entriesAt(n.log, logs.Indexes)
		}
		logs.Rows = append(logs.Rows, row)
		if m.sim.Up().Has(id) && n.role == leader {
			logs.Pointers = append(logs.Pointers, m.sim.Node(id).(*node).pointers(members, id == reference)...)
		}
	}
	return logs
}

// LogEntry is a member's entry at an index.
func (m *model) LogEntry(id engine.NodeID, index int) (view.Entry, bool) {
	log := m.members[id].log
	if index < 1 || index > log.LastIndex() {
		return view.Entry{}, false
	}
	entry := log.At(index)
	return view.Entry{Term: entry.Term, Value: entryValue(entry)}, true
}

// SharedEntries counts the entries that two members' logs begin with alike.
func (m *model) SharedEntries(a, b engine.NodeID) int {
	return m.members[a].log.CommonPrefix(m.members[b].log).LastIndex()
}

// referenceMember is the one whose log the others will come to match: the latest leader, or else the most up to date.
func (m *model) referenceMember() engine.NodeID {
	standing := func(id engine.NodeID) []int {
		n, leadsTerm := m.members[id], 0
		if n.role == leader && m.sim.Up().Has(id) {
			leadsTerm = n.currentTerm
		}
		return []int{leadsTerm, n.log.LastTerm(), n.log.LastIndex()}
	}
	return slices.MaxFunc(slices.Collect(m.settings.members.All()), func(a, b engine.NodeID) int {
		return slices.Compare(standing(a), standing(b))
	})
}

// entriesAt is a log's entries at some indexes, as far as it has them.
func entriesAt(log raftlog.Log, indexes []int) []view.Entry {
	entries := make([]view.Entry, 0, len(indexes))
	for _, index := range indexes {
		if index > log.LastIndex() {
			break
		}
		entry := log.At(index)
		entries = append(entries, view.Entry{Term: entry.Term, Value: entryValue(entry)})
	}
	return entries
}

// entryValue is what an entry holds. Those of a scenario's starting logs have only a term.
func entryValue(e *raftlog.Entry) text.Text {
	switch {
	case e.Name != nil:
		return text.Literal(*e.Name)
	case e.Write != raftlog.NoWrite:
		return text.Say("log.write", "value", int(e.Write)+1)
	case e.Author != engine.Nobody:
		return text.Say("log.no-op")
	default:
		return text.Text{}
	}
}

// pointers is a leader's nextIndex and matchIndex for each of the members. Only the latest leader's are marked in the grid.
func (n *node) pointers(members []engine.NodeID, latest bool) []view.Pointer {
	forOthers := func(byID []int) []int {
		indexes := make([]int, len(members))
		for row, id := range members {
			indexes[row] = byID[id]
			if id == n.id {
				indexes[row] = view.NoIndex
			}
		}
		return indexes
	}
	return []view.Pointer{
		{Name: "nextIndex", Leader: n.id, Indexes: forOthers(n.nextIndex), Marked: latest},
		{Name: "matchIndex", Leader: n.id, Indexes: forOthers(n.matchIndex)},
	}
}

// LogChips is the end of a member's log. The storage has none.
func (m *model) LogChips(id engine.NodeID) []view.Chip {
	if !m.settings.members.Has(id) {
		return nil
	}
	return logChips(m.members[id].state)
}

// logChips draws the end of a node's log, with each entry hollow until the node knows it
// to be committed. A log that does not fit starts with a count of the entries left out.
func logChips(n *state) []view.Chip {
	last := n.log.LastIndex()
	chips := make([]view.Chip, min(last, nodeChips))
	leftOut := 0
	if last > nodeChips {
		leftOut = last - nodeChips + 1
		chips[0] = view.MoreChip(leftOut)
	}
	for e := range n.log.Backward() {
		if e.Index <= leftOut {
			break
		}
		chip := termChip(e.Term)
		if e.Name != nil {
			chip.Label = view.ChipLabel(*e.Name)
		}
		chip.Hollow = e.Index > n.commitIndex
		chips[len(chips)-1-(last-e.Index)] = chip
	}
	return chips
}
