package raft

import (
	"iter"
	"slices"

	"quorumlab/engine"
	"quorumlab/engine/raft/raftlog"
)

// This file has Figure 2's last rule for leaders: when an entry is committed (paper §5.3 and §5.4.2).

// advanceCommitIndex commits the newest entry that a quorum holds, and all before
// it, if that entry is of currentTerm. An older term's entry can be on a majority
// and still be overwritten, as in the paper's Figure 8.
func (n *node) advanceCommitIndex() {
	index := reachedByQuorum(n, n.log.LastIndex(), func(id engine.NodeID) int { return n.matchIndex[id] })
	if index <= n.commitIndex {
		return
	}
	switch {
	case n.log.At(index).Term == n.currentTerm:
		n.commitAndAnswer(index)
	case n.settings.currentTermCommit:
		n.narrator.cannotCommitOldTerm(index)
	default:
		n.narrator.commitsOldTerm(index)
		n.commitIndex = index
	}
}

// reachedByQuorum is the highest value that a quorum has reached, the leader's own included.
func reachedByQuorum[T int | engine.Time](n *node, own T, of func(engine.NodeID) T) T {
	values := append(make([]T, 0, engine.MaxNodes), own)
	for id := range n.others().All() {
		values = append(values, of(id))
	}
	slices.Sort(values)
	return values[len(values)-n.settings.quorum]
}

// commitAndAnswer commits up to an entry of currentTerm, and acknowledges this term's
// writes. The clients of earlier terms were waiting on earlier leaders.
func (n *node) commitAndAnswer(index int) {
	previous := n.commitIndex
	n.commitIndex = index
	committed := n.committed()
	for e := range committed.From(max(previous+1, committed.TermStart(index))).All() {
		if e.Write != raftlog.NoWrite && n.env.SettleWrite(e.Write, engine.Acknowledged, n.id) {
			n.clients.acknowledged(committed.UpTo(e.Index))
		}
		n.narrator.committed(e, previous)
	}
}

// committed is the log up to commitIndex.
func (n *node) committed() raftlog.Log { return n.log.UpTo(n.commitIndex) }

// uncommittedWrites yields the writes that a leader has taken and not yet answered, the newest first.
func uncommittedWrites(s *state) iter.Seq[*raftlog.Entry] {
	return func(yield func(*raftlog.Entry) bool) {
		for e := range s.log.Backward() {
			if e.Index <= s.commitIndex || e.Term != s.currentTerm {
				return
			}
			if e.Write != raftlog.NoWrite && !yield(e) {
				return
			}
		}
	}
}

// abandonWrites leaves the clients of its uncommitted writes without an
// answer, because a later leader may commit those writes or overwrite them.
func (n *node) abandonWrites() {
	for e := range uncommittedWrites(&n.state) {
		n.env.SettleWrite(e.Write, engine.Unanswered, n.id)
	}
}
