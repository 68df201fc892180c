package sentinel

import (
	"fmt"
	"slices"
	"testing"

	"quorumlab/engine"
	"quorumlab/engine/enginetest"
	"quorumlab/engine/text"
)

// A tick skips the nodes that are idle. That leaves every history as it was, as long as handling such a node does nothing.
func TestHandlingAnIdleNodeDoesNothing(t *testing.T) {
	t.Parallel()
	for seed := range int64(24) {
		downAfter := []int{200, 900, 3000, 30_000}[seed%4]
		c := enginetest.Config(t, Protocol(), fmt.Sprintf("seed: %d\nsettings: {down-after-milliseconds: %d, failover-timeout: 10000}", seed, downAfter))
		checkIdleNodes(t, enginetest.RandomFaults(t, c, seed))
	}
	checkIdleNodes(t, enginetest.Config(t, Protocol(), "duration: 2m\nscript: [1s ask m REPLICAOF r1 6379]"))
}

// checkIdleNodes plays a run, and just before each tick handles the nodes that the tick would skip.
func checkIdleNodes(t *testing.T, c engine.Config) {
	t.Helper()
	sim, idle := engine.New(c), 0
	m := sim.Model().(*model)
	for sim.Step(c.Duration) {
		for id := range (m.sentinelSet & sim.Running()).All() {
			env := sim.Env(id)
			tick := env.TimerGauge(timerTick, text.Text{}).To
			if env.TrueTime(tick) > sim.NextAt(c.Duration) {
				continue
			}
			s := *m.sentinels[id]
			s.now = max(env.Now(), tick)
			for _, i := range s.instances() {
				if !s.isIdle(i) {
					continue
				}
				idle++
				before, sent, noted := *i, slices.Clone(sim.Sent), sim.Noted()
				s.handleInstance(i)
				if *i != before || !slices.Equal(sim.Sent, sent) || sim.Noted() != noted {
					t.Fatalf("seed %d at %v: sentinel %d took a node for idle, and yet\n%+v\nbecame\n%+v", c.Seed, sim.Now(), id, before, *i)
				}
			}
		}
	}
	if idle == 0 {
		t.Errorf("seed %d: no node was ever idle", c.Seed)
	}
}
