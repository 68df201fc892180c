package sentinel_test

import (
	"maps"
	"math"
	"os"
	"slices"
	"testing"

	"go.yaml.in/yaml/v3"

	"quorumlab/engine"
	"quorumlab/engine/enginetest"
	"quorumlab/engine/sentinel"
	"quorumlab/engine/sentinel/setup"
)

// phase is the time between two events of a failover. testdata/phases.yaml says how it is measured.
type phase struct {
	From, To string
	Gaps     []float64 // on real Redis, in ms
}

const (
	seedsPerRun = 4
	// A sentinel's tick lasts 52 to 100 ms, so a phase that takes one tick more or less is far outside this.
	phaseTolerance = 20 // ms
)

// The times in recorded.yaml are counted from the fault, so they vary by more than most phases last.
// The gaps between one sentinel's events vary far less, and show how many ticks and polls each step takes.
func TestEachPhaseOfAFailoverLastsAsLongAsInRedis(t *testing.T) {
	src, err := os.ReadFile("testdata/phases.yaml")
	if err != nil {
		t.Fatal(err)
	}
	var recorded struct {
		Runs   map[string]int64
		Phases []phase
	}
	if err := yaml.Unmarshal(src, &recorded); err != nil || len(recorded.Phases) == 0 {
		t.Fatalf("no phases: %v", err)
	}
	// Each scenario has the same share of the simulated runs as of the recorded ones, and no seed is used twice.
	var logs []leaderLog
	var seed int64
	for _, slug := range slices.Sorted(maps.Keys(recorded.Runs)) {
		c := enginetest.Ready(t, sentinel.Protocol(), slug)
		for range seedsPerRun * recorded.Runs[slug] {
			seed++
			c.Seed = seed
			logs = append(logs, logOfLeader(engine.Run(c)))
		}
	}
	for _, p := range recorded.Phases {
		t.Run(p.From+" to "+p.To, func(t *testing.T) { p.check(t, logs) })
	}
}

func (p phase) check(t *testing.T, logs []leaderLog) {
	var gaps []float64
	for _, log := range logs {
		if gap, found := log.gap(p.From, p.To); found {
			gaps = append(gaps, gap.Milliseconds())
		}
	}
	if expected := seedsPerRun * len(p.Gaps); len(gaps) < expected*9/10 {
		t.Fatalf("the phase occurs in %d runs, not in about %d", len(gaps), expected)
	}
	got, want := quartiles(gaps), quartiles(p.Gaps)
	t.Logf("quartiles %.0f ms, and in %d runs of Redis %.0f", got, len(p.Gaps), want)
	for i := range got {
		if math.Abs(got[i]-want[i]) > phaseTolerance {
			t.Errorf("quartile %d is %.0f ms, but %.0f ms in Redis", i+1, got[i], want[i])
		}
	}
}

func quartiles(values []float64) [3]float64 {
	sorted := slices.Sorted(slices.Values(values))
	return [3]float64{sorted[len(sorted)/4], sorted[len(sorted)/2], sorted[len(sorted)*3/4]}
}

// leaderLog has the times of each event, by name, that the first elected sentinel logged.
type leaderLog map[string][]engine.Time

func logOfLeader(sim *engine.Sim) leaderLog {
	elected := enginetest.Named(sim, "+elected-leader")
	if len(elected) == 0 {
		return nil
	}
	log := leaderLog{}
	for _, e := range sim.Events {
		if e.Name() == "+sdown" && e.Arg("subject") != sim.Config.ID("m") {
			continue
		}
		if e.Node == elected[0].Node || e.Name() == "+config-update-from" {
			log[e.Name()] = append(log[e.Name()], e.At)
		}
	}
	downAfter := engine.Time(sim.Settings().Int(setup.SettingDownAfter)) * engine.Millisecond
	for _, command := range sim.Config.Script {
		if command.Verb == engine.Kill && slices.Contains(command.Groups[0], "m") {
			log["down-after"] = append(log["down-after"], command.At+downAfter)
		}
	}
	return log
}

// gap is the time to the first event of one name, from the last event of another name before it.
func (log leaderLog) gap(from, to string) (gap engine.Time, found bool) {
	if len(log[to]) == 0 {
		return 0, false
	}
	end := log[to][0]
	for _, start := range slices.Backward(log[from]) {
		if start <= end {
			return end - start, true
		}
	}
	return 0, false
}
