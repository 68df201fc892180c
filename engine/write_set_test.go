package engine

import (
	"math/rand/v2"
	"testing"
)

func TestWriteSetBehavesLikeAMap(t *testing.T) {
	for seed := range uint64(200) {
		random := rand.New(rand.NewPCG(seed, 0))
		var set WriteSet
		plain := map[WriteID]bool{}
		for range 20 {
			writes := Stretch{first: random.Int32N(1000), count: random.Int32N(1 << random.IntN(9))}
			var fresh []WriteID
			for id := writes.First(); id < writes.End(); id++ {
				if !plain[id] {
					fresh = append(fresh, id)
				}
				plain[id] = true
			}
			count, first := set.Add(writes)
			if count != len(fresh) || count > 0 && first != fresh[0] {
				t.Fatalf("seed %d: %d writes from %d are new, want %v", seed, count, first, fresh)
			}
		}
	}
}
