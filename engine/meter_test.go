package engine_test

import (
	"testing"

	"quorumlab/engine"
	"quorumlab/engine/enginetest"
	"quorumlab/engine/raft"
)

// workOfForeseeing is what a Meter is told while a new run looks ahead to its end.
func workOfForeseeing(c engine.Config) int {
	var meter enginetest.StepCounter
	c.Meter = &meter
	sim := engine.New(c)
	sim.Foresee(func() { sim.RunUntil(c.Duration) })
	return meter.Work
}

// All runs share the lists that Foresee plays into, so a storm leaves long ones behind.
func TestARunIsNotChargedForTheMemoryOfAnEarlierOne(t *testing.T) {
	quiet := enginetest.Config(t, raft.Protocol(), "duration: 10s")
	storm := enginetest.Config(t, raft.Protocol(), "duration: 5s\nsettings: {election-timeout: 1ms..2ms}")

	before := workOfForeseeing(quiet)
	if stormy := workOfForeseeing(storm); before == 0 || stormy < 10*before {
		t.Fatalf("the quiet run took %d steps, and the storm %d", before, stormy)
	}
	if after := workOfForeseeing(quiet); after != before {
		t.Errorf("the quiet run took %d steps before the storm, and %d after it", before, after)
	}
}
