package raft_test

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"quorumlab/engine"
	"quorumlab/engine/enginetest"
	"quorumlab/engine/outcome"
	"quorumlab/engine/text"
)

// drawLog draws a log that goes on from the beginning of another. Its own
// entries have terms of one parity, so that the two cannot break log matching.
func drawLog(t *rapid.T, trunk []int, parity int) []int {
	log := slices.Clone(trunk[:rapid.IntRange(0, len(trunk)).Draw(t, "shared")])
	for _, step := range slices.Sorted(slices.Values(rapid.SliceOfN(rapid.IntRange(2, 4), 0, 3).Draw(t, "own"))) {
		log = append(log, 2*step+parity)
	}
	return log
}

func TestVotesAgreeWithEtcd(t *testing.T) {
	t.Parallel()
	outcomes := map[bool]int{}
	rapid.Check(t, func(r *rapid.T) {
		trunk := slices.Sorted(slices.Values(rapid.SliceOfN(rapid.IntRange(1, 3), 0, 6).Draw(r, "trunk")))
		for range 10 {
			parity := rapid.IntRange(0, 1).Draw(r, "parity")
			candidate := etcdStart{term: 10, log: drawLog(r, trunk, parity)}
			voter := etcdStart{term: rapid.IntRange(9, 12).Draw(r, "term"), log: drawLog(r, trunk, 1-parity)}

			theirs := newEtcdCluster(t, 1, 10*ms, []etcdStart{candidate, voter})
			theirs.must(theirs.nodes[0].Campaign())
			theirs.drain(0)
			theirs.runFor(25 * ms)

			list := func(log []int) string { return strings.ReplaceAll(fmt.Sprint(log), " ", ", ") }
			ours := engine.New(config(t, "nodes: {n1: {term: %d, log: %s}, n2: {term: %d, log: %s}}",
				candidate.term, list(candidate.log), voter.term, list(voter.log)))
			enginetest.Do(t, ours, "timeout n1")
			ours.RunUntil(25 * ms)

			status := theirs.nodes[1].BasicStatus()
			voted := status.GetVote() == 1
			if voted != (count(ours, "voted") == 1) || int(status.GetTerm()) != ours.Status(1).Term || voted != (ours.Leader() == 0) {
				r.Fatalf("etcd's voter %v is in term %d, and voted for %v: %v\n%s", voter, status.GetTerm(), candidate, voted, outcome.Narrate(ours, text.English))
			}
			outcomes[voted]++
		}
	})
	if t.Logf("%d granted, %d refused", outcomes[true], outcomes[false]); outcomes[true] == 0 || outcomes[false] == 0 {
		t.Error("want both answers")
	}
}

// failover is etcdFailover on this engine.
func failover(t testing.TB, c engine.Config, seed int64) engine.Time {
	c.Seed = seed
	sim := engine.New(c)
	warmUp(sim)
	killed := sim.Now()
	sim.Apply(engine.Command{Verb: engine.Kill, Groups: [][]string{{engine.RoleLeader}}})
	elected := runToEvent(sim, "elected", engine.Minute)
	won := sim.Now()
	if !elected || !runToEvent(sim, "committed", engine.Minute) {
		t.Fatalf("seed %d never recovered", seed)
	}
	return won - killed
}

// etcd draws its timeouts from a source that cannot be seeded, so the bound is
// one that two samples of one distribution pass all but once in ten million times.
func TestFailoverTimesAgreeWithEtcd(t *testing.T) {
	t.Parallel()
	const trials, bound = 1000, 0.13
	c := config(t, "nodes: 5")
	var ours, theirs []float64
	for seed := range int64(trials) {
		ours = append(ours, failover(t, c, seed).Milliseconds())
		theirs = append(theirs, etcdFailover(t, seed, 2*ms).Milliseconds())
	}
	slices.Sort(ours)
	slices.Sort(theirs)
	// The Kolmogorov-Smirnov distance: the widest gap between the cumulative distributions.
	distance := 0.0
	for i, time := range ours {
		below, _ := slices.BinarySearch(theirs, time)
		distance = max(distance, math.Abs(float64(i-below))/trials)
	}
	for _, percent := range []int{10, 50, 90, 99} {
		t.Logf("p%d: %.0f ms, etcd %.0f ms", percent, ours[trials*percent/100-1], theirs[trials*percent/100-1])
	}
	if t.Logf("distance %.3f", distance); distance > bound {
		t.Errorf("the distributions are %.3f apart, want at most %v", distance, bound)
	}
	within(t, "the median", median(ours), median(theirs), 0.1)
}
