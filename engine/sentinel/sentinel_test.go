package sentinel_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"quorumlab/engine"
	"quorumlab/engine/enginetest"
	"quorumlab/engine/outcome"
	"quorumlab/engine/scenario"
	"quorumlab/engine/sentinel"
	"quorumlab/engine/text"
)

const (
	quick = "settings: {down-after-milliseconds: 3000, failover-timeout: 10000}\n"
	// servers always promotes r1. A test adds its clients.
	servers = "nodes:\n  m: {kind: master}\n  r1: {kind: replica, replica-priority: 10}\n  r2: {kind: replica}\n" +
		"  s1: {kind: sentinel}\n  s2: {kind: sentinel}\n  s3: {kind: sentinel}\n"
)

func run(t testing.TB, format string, args ...any) *engine.Sim {
	t.Helper()
	return engine.Run(enginetest.Config(t, sentinel.Protocol(), fmt.Sprintf(format, args...)))
}

// playedTo is a ready scenario, stopped at a moment.
func playedTo(t *testing.T, slug string, at engine.Time) *engine.Sim {
	t.Helper()
	sim := engine.New(enginetest.Ready(t, sentinel.Protocol(), slug))
	sim.RunUntil(at)
	return sim
}

// when is the time of the first event that matches, in seconds.
func when(t *testing.T, sim *engine.Sim, pattern string) float64 {
	t.Helper()
	found := matching(outcome.ReportOf(sim), pattern)
	if found == nil {
		t.Fatalf("no %s in\n%s", pattern, outcome.Narrate(sim, text.English))
	}
	return found[0]["ms"].(float64) / 1000
}

func never(t *testing.T, sim *engine.Sim, pattern string) {
	t.Helper()
	if matching(outcome.ReportOf(sim), pattern) != nil {
		t.Errorf("%s in\n%s", pattern, outcome.Narrate(sim, text.English))
	}
}

func TestTranscripts(t *testing.T) {
	for _, slug := range []string{"kill-master", "split-brain", "quorum-without-majority", "master-restarts-empty", "tilt"} {
		sim := engine.Run(enginetest.Ready(t, sentinel.Protocol(), slug))
		enginetest.Golden(t, "transcripts/"+slug+".txt", outcome.Narrate(sim, text.English))
	}
}

func TestAHealthyClusterStaysQuiet(t *testing.T) {
	for _, settings := range []string{"", "down-after-milliseconds: 50", "min-replicas-to-write: 2, repl-diskless-sync-delay: 100"} {
		sim := run(t, "duration: 2m\nsettings: {%s}", settings)
		if w := outcome.ReportOf(sim).Writes["c1"]; len(sim.Events) > 0 || w.Acknowledged < 2399 || sim.Model().Horizon() != 0 {
			t.Errorf("with %q:\n%s", settings, outcome.Narrate(sim, text.English))
		}
	}
}

func TestPersistenceKeepsDataThroughARestart(t *testing.T) {
	for persistence, lost := range map[bool]int{false: 60, true: 0} {
		sim := run(t, "duration: 15s\nsettings: {persistence: %t}\nscript: [3s kill m, 4s restart m]", persistence)
		if got := outcome.ReportOf(sim).Writes["c1"].Lost; got != lost || sim.Broke(engine.PropertyNoLostWrite) != min(lost, 1) {
			t.Errorf("persistence %t: lost %d, want %d", persistence, got, lost)
		}
	}
}

func TestADeadHostIsSilentAndADeadProcessIsNot(t *testing.T) {
	hosted := strings.NewReplacer("master}", "master, host: a}", "s1: {kind: sentinel}", "s1: {kind: sentinel, host: a}").Replace(servers)
	for victim, noticed := range map[string]bool{"m s1": true, "a": false} {
		sim := run(t, "%s%sduration: 12s\nscript: [1s kill %s]", quick, hosted, victim)
		if at := when(t, sim, "r2:master-link-lost"); at < 1.01 != noticed {
			t.Errorf("after kill %s, r2 lost its link at %v s", victim, at)
		}
		when(t, sim, "+promoted-slave r1")
	}
}

func TestClientsDifferInHowTheyFindTheMaster(t *testing.T) {
	const clients = "  asks: {kind: client}\n  keeps: {kind: client, discovery: cached}\n  listens: {kind: client, discovery: subscribe, sentinels: [s2]}\n"
	writes := outcome.ReportOf(run(t, "%s%s%sduration: 30s\nscript: [1s ask s1 SENTINEL FAILOVER mymaster]", quick, servers, clients)).Writes
	asks, keeps, listens := writes["asks"], writes["keeps"], writes["listens"]
	if !asks.Recovered || asks.Lost < 200 {
		t.Errorf("a client that asks after a failure stays until the demotion, but: %+v", asks)
	}
	if keeps.Recovered || keeps.Refused == 0 {
		t.Errorf("a client with a cached address ends up refused, but: %+v", keeps)
	}
	if !listens.Recovered || listens.Lost == 0 || listens.Lost > asks.Lost/2 {
		t.Errorf("a client that listens leaves at the switch, but: %+v", listens)
	}
}

func TestANodeOverridesTheClustersSettings(t *testing.T) {
	impatient := strings.Replace(servers, "s2: {kind: sentinel}", "s2: {kind: sentinel, quorum: 1, down-after-milliseconds: 1000}", 1)
	sim := run(t, "%sduration: 5s\nscript: [1s kill m]", impatient)
	if at := when(t, sim, "s2:+elected-leader"); at > 2.5 {
		t.Errorf("s2 was elected at %v s", at)
	}
	never(t, sim, "s1:+sdown m")
}

func TestSetReachesEverySentinel(t *testing.T) {
	sim := run(t, "duration: 6s\nscript: [0s set down-after-milliseconds 2000, 1s kill m]")
	if at := when(t, sim, "+odown"); at < 3 || at > 3.3 {
		t.Errorf("ODOWN came at %v s", at)
	}
}

func TestARestartedSentinelKeepsItsEpochAndMaster(t *testing.T) {
	sim := run(t, "%s%sduration: 10001ms\nscript: [1s kill m, 9s isolate s1, 10s restart s1]", quick, servers)
	if n := outcome.ReportOf(sim).Nodes["s1"]; n.Term != 1 || *n.Leader != "r1" {
		t.Errorf("s1 came back in epoch %d with master %s", n.Term, *n.Leader)
	}
}

func TestASentinelInTiltStillVotes(t *testing.T) {
	const src = "settings: {quorum: 1, down-after-milliseconds: 3000}\nduration: 12s\nscript: [0s kill s3, 0s pause s2, 3s resume s2, 4s kill m]"
	sim := run(t, src)
	when(t, sim, "s2:+vote-for-leader s1")
	never(t, sim, "s2:+sdown")
}

func TestAPromotionThatNeverShowsIsAborted(t *testing.T) {
	sim := engine.New(enginetest.Config(t, sentinel.Protocol(), quick+servers+"script: [1s kill m]"))
	for enginetest.Named(sim, "+selected-slave") == nil && sim.Step(engine.Minute) {
	}
	enginetest.Do(t, sim, "pause r1")
	sim.RunUntil(40 * engine.Second)
	if waited := when(t, sim, "-failover-abort-slave-timeout") - when(t, sim, "+failover-state-wait-promotion"); waited < 10 || waited > 10.2 {
		t.Errorf("it gave up after %v s, and the failover-timeout is 10 s", waited)
	}
	if at := when(t, sim, "+promoted-slave r2"); at < 24 {
		t.Errorf("the second attempt ended at %v s, within the back-off", at)
	}
}

func TestTheBacklogDecidesTheKindOfResync(t *testing.T) {
	const src = "settings: {repl-backlog-size: %s, repl-timeout: 11}\nduration: 60s\nscript: [1s cut m r1, 40s heal]"
	for size, want := range map[string]string{"16kb": "r1:full-resync", "1mb": "r1:partial-resync"} {
		when(t, run(t, src, size), want)
	}
}

func TestTheBarePartitionIsASplitBrain(t *testing.T) {
	sim := run(t, "%sduration: 8s\nscript: [1s partition]", quick)
	if side := sim.Config.Names(sim.Sides()[0]); !slices.Equal(side, []string{"m", "s1", "c1"}) {
		t.Errorf("it cut off %v", side)
	}
	if sim.Broke(engine.PropertySingleLeader) != 1 || sim.Broke(engine.PropertyNoLostWrite) != 1 || sim.Leader() == sim.Config.ID("m") {
		t.Error(outcome.Narrate(sim, text.English))
	}
}

func TestElectsInTimeBlamesOnlyAMajority(t *testing.T) {
	for slug, want := range map[string]int{"kill-master": 0, "quorum-without-majority": 0, "all-priority-zero": 1, "tilt": 1} {
		if got := playedTo(t, slug, 32*engine.Second).Broke(engine.PropertyElectsInTime); got != want {
			t.Errorf("%s broke it %d times, want %d", slug, got, want)
		}
	}
}

func TestAClientAsksOnlySentinels(t *testing.T) {
	_, err := scenario.Protocols{sentinel.Protocol()}.Parse([]byte("protocol: sentinel\n" + servers + "  c1: {kind: client, sentinels: [r1]}"))
	if err == nil || !strings.Contains(err.Error(), "not a sentinel") {
		t.Errorf("got %v", err)
	}
}

// The catalog's suite runs Redis's slow defaults, under which few of its faults
// outlast down-after. With these, most do, and failovers overlap.
func TestConformsWithShortTimeouts(t *testing.T) {
	p := sentinel.Protocol()
	p.Gallery, p.Duration, p.Kinds[1].Count, p.Kinds[2].Count = nil, 12*engine.Second, 3, 5
	for i, s := range p.Settings {
		if short, ok := map[string]string{"down-after-milliseconds": "700", "failover-timeout": "4000", "repl-timeout": "15"}[s.Name]; ok {
			p.Settings[i].Default = short
		}
	}
	enginetest.Conform(t, p, 6)
}

func TestWritesThatDieWithTheLastDataNodeAreAFinding(t *testing.T) {
	for persistence, want := range map[string]int{"false": 1, "true": 0} {
		sim := engine.Run(enginetest.Config(t, sentinel.Protocol(), "duration: 12s\nscript: [1s kill r1 r2, 10s kill m]\nsettings: {persistence: "+persistence+"}"))
		if found, lost := sim.Broke(engine.PropertyNoLostWrite), outcome.ReportOf(sim).Writes["c1"].Lost; found != want || min(lost, 1) != want {
			t.Errorf("persistence %s: %d findings for %d lost writes", persistence, found, lost)
		}
	}
}

// Sentinels that disagree can make two nodes follow each other. Redis then keeps both links.
func TestTwoNodesThatFollowEachOtherSettle(t *testing.T) {
	sim := run(t, "seed: 7391\nduration: 4m\nsettings: {down-after-milliseconds: 5000, failover-timeout: 60000}\n"+
		"script: [154.688s partition, 160.462s heal, 165.688s kill leader as old, 180.456s restart old]")
	report := outcome.ReportOf(sim)
	if len(matching(report, "m:partial-resync"))+len(matching(report, "m:full-resync")) == 0 {
		t.Errorf("m never followed another:\n%s", outcome.Narrate(sim, text.English))
	}
	if count := len(matching(report, "partial-resync")); count > 10 {
		t.Errorf("%d partial resyncs", count)
	}
}
