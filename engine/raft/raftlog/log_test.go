package raftlog_test

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	"quorumlab/engine/raft/raftlog"
)

func logOf(terms []int) raftlog.Log {
	log := raftlog.Empty()
	for _, term := range terms {
		log = log.Append(term, raftlog.Command{Write: raftlog.NoWrite})
	}
	return log
}

func TestLogsBehaveLikeSlices(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		rising := func(label string, from int) []int {
			return slices.Sorted(slices.Values(rapid.SliceOfN(rapid.IntRange(from, from+3), 0, 200).Draw(t, label)))
		}
		common := rising("common", 1)
		a, b := slices.Concat(common, rising("a", 4)), slices.Concat(common, rising("b", 4))
		logA, logB := logOf(a), logOf(b)
		for i, term := range a {
			if !logA.Has(i+1, term) || logA.Has(i+1, term+1) || logA.TermStart(i+1) != slices.Index(a, term)+1 {
				t.Fatalf("At(%d) is %+v", i+1, logA.At(i+1))
			}
		}
		same := 0
		for same < min(len(a), len(b)) && a[same] == b[same] {
			same++
		}
		if got := logA.CommonPrefix(logB).LastIndex(); got != same {
			t.Fatalf("they share %d entries, want %d", got, same)
		}
		if got, want := logA.StartsWith(logB), same == len(b); got != want {
			t.Fatalf("StartsWith is %v, want %v", got, want)
		}
		mismatch := 0
		for i := same; i < min(len(a), len(b)); i++ {
			if a[i] == b[i] {
				mismatch = i + 1
			}
		}
		if got := logA.Mismatch(logB); got != mismatch {
			t.Fatalf("Mismatch is %d, want %d", got, mismatch)
		}
		could := min(len(a), len(b))
		for could > 0 && a[could-1] > logB.LastTerm() {
			could--
		}
		if got := logA.UpTo(len(b)).UpToTerm(logB.LastTerm()).LastIndex(); got != could {
			t.Fatalf("UpToTerm ends at %d, want %d", got, could)
		}
		spliced, tail := logB.UpTo(same), logA.From(same+1)
		for e := range tail.All() {
			spliced = spliced.AppendCopy(e)
		}
		if !spliced.Equal(logA) || tail.Len() != len(a)-same {
			t.Fatalf("copying the last %d entries did not give the same log", tail.Len())
		}
	})
}
