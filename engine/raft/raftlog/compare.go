package raftlog

import "quorumlab/engine"

// These methods compare whole logs by their fingerprints, without reading every
// entry. They are for the checkers. A node sees only the indexes and terms that
// messages bring it, so no rule may call them.

func nextFingerprint(previous uint64, term int, c Command) uint64 {
	mixer := engine.NewRandom(int64(previous), uint64(term)<<40|uint64(c.Write+1)<<8|uint64(c.Author+1))
	return mixer.Uint64()
}

// Equal reports whether two logs have the same entries.
func (l Log) Equal(other Log) bool { return l.last.fingerprint == other.last.fingerprint }

// StartsWith reports whether the other log is the same as this one's beginning.
func (l Log) StartsWith(other Log) bool { return l.UpTo(other.LastIndex()).Equal(other) }

// CommonPrefix is the longest beginning that two logs have in common.
func (l Log) CommonPrefix(other Log) Log {
	e := l.At(other.LastIndex())
	for !other.StartsWith(Log{e}) {
		if other.StartsWith(Log{e.skip}) {
			e = e.previous
		} else {
			e = e.skip
		}
	}
	return Log{e}
}

// Mismatch finds the last index at which two logs have the same term although
// they differ up to it, which breaks Log Matching. It is 0 if there is none.
func (l Log) Mismatch(other Log) int {
	ours, theirs := l.At(other.LastIndex()), other.At(l.LastIndex())
	for ours.fingerprint != theirs.fingerprint {
		if ours.Term == theirs.Term {
			return ours.Index
		}
		ours, theirs = ours.previous, theirs.previous
	}
	return 0
}
