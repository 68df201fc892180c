package sentinel_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"quorumlab/engine"
)

// The pace hurries only toward what it finds within the outlook, so nothing may come after a silent one.
func TestNoHeadlineFollowsASilentOutlook(t *testing.T) {
	nodes, silent := []string{"m", "r1", "r2", "s1", "s2", "s3", "c1"}, 0
	for seed := range uint64(60) {
		dice := rand.New(rand.NewPCG(seed, 0))
		var script []string
		for i := range 1 + dice.IntN(3) {
			verb := []string{"kill", "isolate", "pause", "restart", "resume"}[dice.IntN(3+i)]
			script = append(script, fmt.Sprintf("%ds %s %s", 1+6*i, verb, nodes[dice.IntN(len(nodes))]))
		}
		sim := run(t, "seed: %d\nduration: 14s\nsettings: {down-after-milliseconds: 3000, failover-timeout: 20000}\nscript: [%s]", seed, strings.Join(script, ", "))
		headlineWithin := func(wait engine.Time) bool {
			from := len(sim.Events)
			sim.RunUntil(sim.Now() + wait)
			return slices.ContainsFunc(sim.Events[from:], func(e engine.Event) bool {
				kind, outside := sim.KindOf(e)
				return kind.Weight >= engine.Major && !outside
			})
		}
		for range 4 {
			if horizon := sim.Model().Horizon(); !headlineWithin(sim.Model().(engine.Forecaster).Outlook()) {
				if silent++; headlineWithin(horizon) {
					t.Errorf("seed %d: a headline came late after %v:\n%s", seed, script, sim.Narrate(engine.English))
				}
				break
			}
		}
	}
	if silent == 0 {
		t.Error("no outlook was silent")
	}
}
