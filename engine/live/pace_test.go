package live_test

import (
	"testing"

	"quorumlab/engine"
	"quorumlab/engine/catalog"
	"quorumlab/engine/live"
)

// A page has four seconds to show a leader, and a slow line takes 0.6 of them to draw the cluster.
func TestAFreshLabShowsALeaderSoon(t *testing.T) {
	for _, p := range catalog.Protocols() {
		for seed := range int64(100) {
			v := watch(live.Run{live.Opening(p, seed, false)})
			v.playUntil(func() bool { return v.player.Sims()[0].Leader() != engine.Nobody })
			// A protocol that starts with a leader has no change to wait for.
			if first := v.leaderSince(p, 0); v.wall > 0 && (first < 0 || v.wallAt(v.changes[first].At) > 3200) {
				t.Errorf("%s, seed %d: no leader shows within 3.2 s", p.Name, seed)
			}
		}
	}
}
