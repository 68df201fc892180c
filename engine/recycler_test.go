package engine_test

import (
	"reflect"
	"slices"
	"testing"

	"quorumlab/engine"
	"quorumlab/engine/enginetest"
	"quorumlab/engine/sentinel"
)

// A checkpoint at the start turns the reuse of lists off, and so gives the run to compare with.
func TestReusingListsChangesNoMessage(t *testing.T) {
	t.Parallel()
	play := func(c engine.Config, reuse bool) (*engine.Sim, []engine.Flight) {
		var flights []engine.Flight
		sim := engine.New(c)
		sim.Trace = func(f engine.Flight) { flights = append(flights, f) }
		if !reuse {
			sim.Checkpoint()
		}
		sim.RunUntil(c.Duration)
		return sim, flights
	}
	const script = "script: [1s partition, 9s heal, 10s isolate s1, 12s pause m, 17s heal, 19s resume m, 20s isolate r1, 21s delay s2 -> m 3s, 28s heal]"
	c := enginetest.Config(t, sentinel.Protocol(), "duration: 35s\n"+script)
	for c.Seed = range int64(5) {
		reusing, got := play(c, true)
		plain, want := play(c, false)
		if !slices.EqualFunc(got, want, func(a, b engine.Flight) bool { return reflect.DeepEqual(a, b) }) || !reflect.DeepEqual(reusing.History, plain.History) {
			t.Errorf("seed %d: the runs differ", c.Seed)
		}
	}
}
