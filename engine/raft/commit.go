package raft

import (
	"slices"

	"quorumlab/engine"
)

// reachedByQuorum is the highest value that a quorum has reached, the leader's own included.
func reachedByQuorum[T int | engine.Time](n *node, own T, of func(*progress) T) T {
	values := append(make([]T, 0, engine.MaxNodes), own)
	for id := range n.others().All() {
		values = append(values, of(&n.peers[id]))
	}
	slices.Sort(values)
	return values[len(values)-n.rules.quorum]
}

// advanceCommit commits the newest entry that a quorum holds, and all before
// it, if that entry is of this term. An older term's entry can be on a majority
// and still be overwritten, as in the paper's Figure 8.
func (n *node) advanceCommit() {
	index := reachedByQuorum(n, n.log.index, func(p *progress) int { return p.match })
	if index <= n.commit.index {
		return
	}
	newest := n.log.at(index)
	switch {
	case newest.term == n.term:
	case !n.rules.currentTermCommit:
		n.noteCopies("committed.old-term", newest, "of", newest.term)
	default:
		// This is worth telling when nothing but the rule holds back all the older entries.
		if !n.toldOfOldTerm && (index == n.log.index || n.log.at(index+1).term == n.term) {
			n.toldOfOldTerm = true
			n.noteCopies("not-committed", newest, "of", newest.term, "term", n.term)
		}
		return
	}
	before := n.commit
	n.commit = newest
	for i := max(before.index+1, newest.termStart); i <= index && newest.term == n.term; i++ {
		n.apply(newest.at(i), before)
	}
}

// apply tells the client of one of this term's entries that it is committed.
func (n *node) apply(e, committedBefore *entry) {
	switch earlier := e.index - 1 - committedBefore.index; {
	case e.write != noWrite:
		if n.env.SettleWrite(e.write, engine.Acknowledged, n.id) {
			n.witness.acknowledged(e)
		}
		if e.watched {
			n.noteCopies("write-acknowledged", e, "value", e.value())
		}
	case e.author != n.id:
		// It came with the starting log.
	case earlier > 0:
		n.noteCopies("committed.backlog", e, "earlier", earlier)
	default:
		n.noteCopies("committed.no-op", e)
	}
}

func (n *node) noteCopies(key string, e *entry, args ...any) {
	copies := 1
	for id := range n.others().All() {
		if n.peers[id].match >= e.index {
			copies++
		}
	}
	n.env.Note(key, append([]any{"index", e.index, "count", copies, "total", n.rules.members.Len()}, args...)...)
}

// abandonWrites leaves the clients of uncommitted writes without an answer: a
// later leader may commit them or overwrite them. It counts those being watched.
func (n *node) abandonWrites() (watched int) {
	for e := n.log; e.index > n.commit.index && e.term == n.term; e = e.previous {
		if e.write != noWrite {
			n.env.SettleWrite(e.write, engine.Unanswered, n.id)
			if e.watched {
				watched++
			}
		}
	}
	return watched
}
