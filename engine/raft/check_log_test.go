package raft_test

import (
	"testing"

	"quorumlab/engine"
	"quorumlab/engine/enginetest"
	"quorumlab/engine/outcome"
	"quorumlab/engine/raft"
	"quorumlab/engine/text"
)

// n2 freezes with the votes for term 3 waiting. By the time it wakes and wins,
// term 5 has committed n1's entry on the other side, and n2 replaces n1's copy.
func TestAStaleLeaderMayReplaceAMinoritysCopyOfACommittedEntry(t *testing.T) {
	sim := engine.Run(enginetest.Config(t, raft.Protocol(), `
duration: 3s
script:
  - 300ms read n4
  - 400ms delay n4 -> n1 700ms
  - 600ms read n1
  - 700ms read n1
  - 800ms partition n1 n4 | n2 n3 n5
  - 900ms write n1
  - 930ms pause n2
  - 1s partition n1 n2 | n3 n4 n5
  - 1.5s resume n2
  - 2s heal
  - 2.9s read`))
	overwrites, story := enginetest.Named(sim, "overwrote"), outcome.Narrate(sim, text.English)
	if len(overwrites) == 0 || overwrites[0].Arg("own") != 2 || overwrites[0].Arg("theirs") != 3 {
		t.Fatalf("the script no longer reaches the case:\n%s", story)
	}
	if last := sim.Events[len(sim.Events)-1]; len(sim.Findings) > 0 || last.Arg("value") != 1 {
		t.Errorf("want no finding, and the write still there:\n%s", story)
	}
}
