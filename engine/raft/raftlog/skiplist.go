package raftlog

import "quorumlab/engine"

// A log is a list that is linked backwards, from its last entry to a root at
// index 0. An entry therefore stands for the whole log up to it, and logs with a
// common beginning share it.
//
// To find an index quickly, each entry has a second link that skips further back.
// A new entry skips one place, unless the two skips before it have equal lengths:
// then it skips over both. The lengths come out as 1, 1, 3, 1, 1, 3, 7 and so on,
// and any index is a logarithmic number of links away.

// links is an entry's place in the list, and a summary of the log up to it.
type links struct {
	previous, skip *Entry

	termStart   int            // the first index with this entry's term
	lastWatched int            // the last index that is Watched
	lastWrite   engine.WriteID // or NoWrite
	fingerprint uint64         // a hash of every term and command so far
}

// Unchanging tells a checkpoint that it need not copy the log.
func (*Entry) Unchanging() {}

func newRoot() *Entry {
	root := &Entry{Command: Command{Author: engine.Nobody, Write: NoWrite}}
	root.skip = root
	root.lastWrite = NoWrite
	return root
}

// extend makes the entry that follows this one.
func (e *Entry) extend(term int, c Command) *Entry {
	next := &Entry{Index: e.Index + 1, Term: term, Command: c, links: e.links}
	next.previous = e
	next.skip = e
	if e.Index-e.skip.Index == e.skip.Index-e.skip.skip.Index {
		next.skip = e.skip.skip
	}
	if term != e.Term {
		next.termStart = next.Index
	}
	if c.Watched {
		next.lastWatched = next.Index
	}
	if c.Write != NoWrite {
		next.lastWrite = c.Write
	}
	next.fingerprint = nextFingerprint(e.fingerprint, term, c)
	return next
}

// seek goes back to an index. It stays at this entry if the index is later.
func (e *Entry) seek(index int) *Entry {
	for e.Index > index {
		if e.skip.Index >= index {
			e = e.skip
		} else {
			e = e.previous
		}
	}
	return e
}
