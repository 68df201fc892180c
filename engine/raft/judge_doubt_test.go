package raft_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"quorumlab/engine"
	"quorumlab/engine/raft"
	"quorumlab/engine/scenario"
	"quorumlab/engine/view"
)

func TestNothingIsCalledSafeWithoutTheTermCheck(t *testing.T) {
	c := ready(t, "no-term-check")
	sim := engine.New(c)
	for sim.Step(c.Duration) {
		if got := fates(sim); strings.Contains(got, " safe") {
			t.Fatalf("at %v: %s", sim.Now(), got)
		}
	}
	want(t, sim, "a committed entry was overwritten", sim.Broke(raft.PropertyCommittedStays) > 0, true)
}

// handMade draws a start in which the nodes' terms may be behind each other's logs. It may be one that is refused.
func handMade(seed int) (engine.Config, error) {
	random := engine.NewRandom(int64(seed), 1<<34)
	source := fmt.Sprintf("protocol: raft\nseed: %d\nsettings: {max-entries: %d, leader: '%s', break: [%s]}\nnodes:\n",
		seed, random.Below(3), []string{"", "n1"}[random.Below(2)], []string{"", "", "", "majority"}[seed%4])
	log := []int{1}
	for n := range 3 + 2*random.Below(2) {
		log = log[:1+random.Below(len(log))]
		for range random.Below(4) {
			log = append(log, log[len(log)-1]+random.Below(2))
		}
		source += fmt.Sprintf("  n%d: {log: %s, term: %d}\n", n+1, strings.ReplaceAll(fmt.Sprint(log), " ", ", "), log[len(log)-1]+random.Below(3)/2)
	}
	return scenario.Protocols{raft.Protocol()}.Parse([]byte(source))
}

func TestEveryLaterLeaderHoldsWhatWasCalledSafe(t *testing.T) {
	t.Parallel()
	played := 0
	for seed := range *schedules / 2 {
		c, err := handMade(seed)
		if err != nil {
			continue
		}
		played++
		c.Duration = 0
		checkSafeEntries(t, schedule(t, c, faults))
	}
	if played < *schedules/20 {
		t.Errorf("only %d starts were valid", played)
	}
}

// checkSafeEntries plays a run, and holds each node that wins an election to all the earlier answers.
func checkSafeEntries(t *testing.T, c engine.Config) {
	sim := engine.New(c)
	var safe []raft.Entry
	leaders := sim.Leaders()
	for more := true; more; more = sim.Step(c.Duration + 500*ms) {
		for id := range (sim.Leaders() &^ leaders).All() {
			if log := raft.LogOf(sim, id); len(log) < len(safe) || !slices.Equal(log[:len(safe)], safe) {
				t.Fatalf("at %v %s leads without entry %d, which was called safe:\n%s", sim.Now(), c.Nodes[id].Name, len(safe), scenario.Format(c))
			}
		}
		leaders = sim.Leaders()
		for _, s := range judge(sim).Safety() {
			if s.Fate == view.Safe && s.To > len(safe) {
				safe = raft.LogOf(sim, s.Holders.First())[:s.To]
			}
		}
	}
}
