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
	for seed := range uint64(100) {
		dice := rand.New(rand.NewPCG(seed, 0))
		var script []string
		for i := range 1 + dice.IntN(3) {
			command := []string{"kill *", "isolate *", "pause *", "partition", "cut r1 s1", "restart *", "resume *", "heal", "heal"}[dice.IntN(5+2*i)]
			script = append(script, fmt.Sprintf("%ds %s", 1+6*i, strings.Replace(command, "*", nodes[dice.IntN(len(nodes))], 1)))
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
				silent++
				if headlineWithin(horizon) {
					t.Errorf("seed %d: a headline came late after %v: %s", seed, script, sim.Events[len(sim.Events)-1].Key)
				}
				break
			}
		}
	}
	if silent == 0 {
		t.Error("no outlook was silent")
	}
}
