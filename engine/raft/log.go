package raft

import "quorumlab/engine"

// noWrite marks an entry that no client asked for: a no-op, or one of a starting log.
const noWrite engine.WriteID = -1

// entry is one entry of a log, and stands for the whole log up to it. Entries
// never change, so logs, disks and messages share them, and a run's memory does
// not grow with the number of nodes. Every log starts with a root at index 0.
type entry struct {
	index, term int
	content

	previous *entry
	skip     *entry // further back, spaced so that at takes logarithmic time
	// The rest sums up the log to here.
	termStart   int    // the first index with this term
	lastWatched int    // the last index that is watched
	lastWrite   *entry // or nil
	fingerprint uint64 // equal for equal logs; for the checkers, since no rule may look at it
}

// Unchanging spares a checkpoint the log.
func (*entry) Unchanging() {}

// content is what a leader put in an entry.
type content struct {
	author  engine.NodeID
	write   engine.WriteID
	watched bool // someone is following its progress, so it is not routine traffic
}

func emptyLog() *entry {
	root := &entry{content: content{author: engine.Nobody, write: noWrite}}
	root.skip = root
	return root
}

// then is this log with one more entry.
func (e *entry) then(term int, c content) *entry {
	next := &entry{
		index: e.index + 1, term: term, content: c, previous: e, skip: e,
		termStart: e.termStart, lastWatched: e.lastWatched, lastWrite: e.lastWrite,
	}
	// Two equal skips merge into one, as digits carry in a skew binary number.
	if e.index-e.skip.index == e.skip.index-e.skip.skip.index {
		next.skip = e.skip.skip
	}
	if term != e.term {
		next.termStart = next.index
	}
	if c.watched {
		next.lastWatched = next.index
	}
	if c.write != noWrite {
		next.lastWrite = next
	}
	mixer := engine.NewRandom(int64(e.fingerprint), uint64(term)<<40|uint64(c.write+1)<<8|uint64(c.author+1))
	next.fingerprint = mixer.Uint64()
	return next
}

// thenCopy is this log with another log's entry at its end.
func (e *entry) thenCopy(other *entry) *entry {
	if other.previous == e {
		return other
	}
	return e.then(other.term, other.content)
}

// at is the log up to an index, or all of it if it is shorter.
func (e *entry) at(index int) *entry {
	for e.index > index {
		if e.skip.index >= index {
			e = e.skip
		} else {
			e = e.previous
		}
	}
	return e
}

// position is the index and term of an entry: all that nodes compare logs by.
type position struct{ index, term int }

func (e *entry) position() position { return position{e.index, e.term} }

// has reports whether the log has an entry of that term at that index.
func (e *entry) has(p position) bool { return e.at(p.index).position() == p }

// noLaterThan is the last entry that could be shared with a log that has p.
// Going back a whole term at a time saves a round trip for each of its entries.
func (e *entry) noLaterThan(p position) *entry {
	e = e.at(p.index)
	for e.term > p.term {
		e = e.at(e.termStart - 1)
	}
	return e
}

// value is what a read of this log returns. The state machine is one variable,
// x, and the nth write of a run sets it to n.
func (e *entry) value() int {
	if e.lastWrite == nil {
		return 0
	}
	return int(e.lastWrite.write) + 1
}

// startsWith reports whether the other log is the same as this one's beginning.
func (e *entry) startsWith(other *entry) bool {
	return e.at(other.index).fingerprint == other.fingerprint
}

// shared is the longest beginning that two logs have in common.
func (e *entry) shared(other *entry) *entry {
	e = e.at(other.index)
	for !other.startsWith(e) {
		if other.startsWith(e.skip) {
			e = e.previous
		} else {
			e = e.skip
		}
	}
	return e
}
