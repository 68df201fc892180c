package live_test

import (
	"encoding/json"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"quorumlab/engine/catalog"
	"quorumlab/engine/enginetest"
	"quorumlab/engine/live"
	"quorumlab/engine/text"
)

// withoutTables takes out of a frame all that View.Tables asks for, and counts it.
func withoutTables(r live.Recording) (encoded string, tables int) {
	f := r.Print(text.English)
	c := &f.Clusters[0]
	for i := range c.Patches {
		patch := &c.Patches[i]
		tables += len(patch.Panels) + len(patch.Clients)
		if patch.Logs != nil {
			tables++
		}
		patch.Panels, patch.Clients, patch.Logs = nil, nil, nil
	}
	c.Patches = slices.DeleteFunc(c.Patches, func(p live.Patch) bool { return reflect.DeepEqual(p, live.Patch{At: p.At}) })
	return string(must(json.Marshal(f))), tables
}

func TestTablesComeOnlyWhenAskedForAndChangeNothingElse(t *testing.T) {
	for _, p := range catalog.Protocols() {
		for seed := range int64(3) {
			run := live.Run{enginetest.RandomFaults(t, live.Opening(p, seed, false), seed)}
			random := rand.New(rand.NewPCG(uint64(seed), 0))
			plain, asking := live.NewPlayer(run), live.NewPlayer(run)
			pos, sent := live.Position{Known: -1}, 0
			for range 30 {
				move := (*live.Player).Play
				if random.IntN(6) == 0 {
					move = (*live.Player).Seek
				}
				frame := move(plain, pos)
				got, unasked := withoutTables(frame)
				want, asked := withoutTables(move(asking, live.Position{At: pos.At, Known: pos.Known, View: live.View{Tables: true}}))
				if got != want || unasked > 0 {
					t.Fatalf("%s, seed %d, at %v, with %d tables:\n got %s\nwant %s", p.Name, seed, pos.At, unasked, got, want)
				}
				sent += asked
				pos.At, pos.Known = frame.To, frame.To
			}
			if sent == 0 {
				t.Errorf("%s, seed %d: no table came", p.Name, seed)
			}
		}
	}
}
