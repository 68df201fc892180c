package engine

import (
	"math/rand/v2"
	"slices"
	"testing"
)

func expand(l *Ledger, from, to WriteID) (writes []Write) {
	for s := range l.Between(from, to) {
		for id := s.First(); id < s.End(); id++ {
			writes = append(writes, s.clip(id, id+1).Write)
		}
	}
	return writes
}

func TestLedgerBehavesLikeASlice(t *testing.T) {
	for seed := range uint64(40) {
		random, now := rand.New(rand.NewPCG(seed, 0)), Time(0)
		var ledger Ledger
		var plain []Write
		for range 60 {
			from := random.IntN(len(plain) + 1)
			to := min(len(plain), from+random.IntN(1<<random.IntN(12)))
			switch random.IntN(8) {
			case 0:
				ledger.cutBack(WriteID(to))
				plain = plain[:to]
			case 1, 2, 3:
				step, clients := Time(random.IntN(3)), 1+random.IntN(2)
				for i := range 1 << random.IntN(12) {
					now += step
					plain = append(plain, Write{Client: NodeID(i % clients), Made: now})
					ledger.add(plain[len(plain)-1])
				}
			default:
				holders := NodeSet(random.IntN(2))
				ledger.change(WriteID(from), WriteID(to), func(w *Write) { w.Holders = holders })
				for id := from; id < to; id++ {
					plain[id].Holders = holders
				}
			}
			if !slices.Equal(expand(&ledger, 0, MaxWrites), plain) || !slices.Equal(expand(&ledger, WriteID(from), WriteID(to)), plain[from:to]) {
				t.Fatalf("seed %d: the stretches differ from the writes", seed)
			}
		}
		for id, w := range ledger.Backward {
			if w != plain[id] {
				t.Fatalf("seed %d: write %d is %+v, want %+v", seed, id, w, plain[id])
			}
		}
	}
}

func TestASteadyClientsWritesTakeAlmostNoMemory(t *testing.T) {
	const count = 100_000
	var ledger Ledger
	for i := range Time(count) {
		id := ledger.add(Write{Made: i * Millisecond})
		ledger.change(id, id+1, func(w *Write) { w.Outcome = Acknowledged })
	}
	if size := ledger.footprint(); size > count/4 {
		t.Errorf("%d writes take %d bytes", count, size)
	}
}
