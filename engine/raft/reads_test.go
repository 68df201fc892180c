package raft_test

import (
	"testing"

	"quorumlab/engine"
	"quorumlab/engine/enginetest"
	"quorumlab/engine/raft"
)

func TestOnlyALocalReadIsStaleOnAWakingLeader(t *testing.T) {
	for reads, harm := range map[string]string{"local": engine.PropertyNoStaleRead, "majority": "", "lease": ""} {
		sim := engine.Run(config(t, "settings: {leader: n1, reads: %s, write-every: 50ms}\n"+
			"script: [200ms pause n1, 1200ms resume n1, 1200ms read n1]", reads))
		want(t, sim, reads, broken(sim), harm)
		want(t, sim, reads+": refused", count(sim, "read-refused.deposed") == 1, harm == "")
	}
}

func TestTheLeaseRunsFromTheSendOnTheLeadersClock(t *testing.T) {
	sim := engine.New(config(t, "settings: {leader: n1, reads: lease}\nscript: [125ms isolate n1, 125ms drift n1 -50%%]"))
	sim.RunUntil(125 * ms)
	bar := sim.Node(0).View(true).Bar
	want(t, sim, "the lease's start", bar.From/ms, 100)
	want(t, sim, "its length: 150 ms / 1.1", (bar.To-bar.From)/ms, 136)
	end := sim.Env(0).TrueTime(bar.To)
	want(t, sim, "its true end", end/ms, 347)
	for _, at := range []engine.Time{end - ms, end + ms} {
		sim.RunUntil(at)
		enginetest.Do(t, sim, "read n1")
	}
	want(t, sim, "reads under the lease", count(sim, "read-answered.lease"), 1)
	want(t, sim, "reads after it", count(sim, "read-waits.lease"), 1)
}

// The worst case for a lease: a network that takes no time, a slow leader, and
// followers that restart or are pushed to stand.
func TestALeaseHoldsUpToItsDriftBoundAndNoFurther(t *testing.T) {
	for _, meddling := range []string{"timeout n2", "restart n2 n3"} {
		for drift, harm := range map[string]string{"-9%": "", "-12%": engine.PropertyNoStaleRead} {
			sim := engine.New(config(t, "nodes: 3\nnetwork: {delay: 0.01ms}\nsettings: {leader: n1, reads: lease, heartbeat: 10ms}\n"+
				"script: [0s drift n1 %s]", drift))
			sim.RunUntil(engine.Second)
			runToHeartbeat(sim)
			enginetest.Do(t, sim, "isolate n1", meddling)
			for sim.Now() < 1300*ms {
				enginetest.Do(t, sim, "timeout n2", "write n2", "read n1")
				sim.RunUntil(sim.Now() + ms/4)
			}
			want(t, sim, meddling+" at "+drift, broken(sim), harm)
		}
	}
}

// runToHeartbeat stops when the leader has just renewed its lease.
func runToHeartbeat(sim *engine.Sim) {
	for end := sim.Node(0).View(true).Bar.To; sim.Node(0).View(true).Bar.To == end; {
		sim.Step(engine.Hour)
	}
}

func TestALeaseStopsACutOffWriterButOnlyATokenStopsAPausedOne(t *testing.T) {
	const cut, pause = "130ms partition n1 storage | n2 n3, 130ms mend n2 storage, 130ms mend n3 storage", "130ms pause n1, 1s resume n1"
	for _, c := range []struct{ settings, script, harm string }{
		{"fencing: false", cut, raft.PropertyNoStaleWriter},
		{"fencing: false, reads: lease", cut, ""},
		{"fencing: false, reads: lease", pause, raft.PropertyNoStaleWriter},
		{"fencing: true", cut, ""},
		{"fencing: true", pause, ""},
		{"fencing: true", "130ms pause n1, 1s restart storage, 1s resume n1", ""},
	} {
		sim := engine.Run(config(t, "nodes: {n1: {}, n2: {}, n3: {}, storage: {kind: storage}}\n"+
			"settings: {leader: n1, %s}\nscript: [%s]", c.settings, c.script))
		want(t, sim, c.settings+", "+c.script, broken(sim), c.harm)
		want(t, sim, "refused by its token", count(sim, "fenced") > 0, c.settings == "fencing: true")
	}
}
