package sentinel_test

import (
	"cmp"
	"fmt"
	"maps"
	"os"
	"slices"
	"strings"
	"testing"

	"go.yaml.in/yaml/v3"

	"quorumlab/engine"
	"quorumlab/engine/enginetest"
	"quorumlab/engine/outcome"
	"quorumlab/engine/sentinel"
	"quorumlab/engine/sentinel/setup"
)

// recording is what real Redis did in one scenario. testdata/recorded.yaml explains the fields.
type recording struct {
	Fault         float64
	Promoted      []string
	FinalMaster   string            `yaml:"final-master"`
	FinalRoles    map[string]string `yaml:"final-roles"`
	PeakReconf    int               `yaml:"peak-parallel-reconf"`
	Must          []string
	MustNot       []string `yaml:"must-not"`
	Lost, Refused map[string][2]*int
	First         map[string][2]float64
}

const (
	seeds      = 100
	leastHeld  = 95 // a real election splits now and then too
	firstWrite = "write on new master"
)

func TestAgreesWithRecordedRedis(t *testing.T) {
	src, err := os.ReadFile("testdata/recorded.yaml")
	if err != nil {
		t.Fatal(err)
	}
	var recordings map[string]recording
	if err := yaml.Unmarshal(src, &recordings); err != nil || len(recordings) == 0 {
		t.Fatalf("no recordings: %v", err)
	}
	for slug, r := range recordings {
		t.Run(slug, func(t *testing.T) {
			t.Parallel()
			r.check(t, enginetest.Ready(t, sentinel.Protocol(), slug))
		})
	}
}

func (r recording) check(t *testing.T, c engine.Config) {
	held, times := 0, map[string][]float64{}
	for c.Seed = 1; c.Seed <= seeds; c.Seed++ {
		sim := engine.New(c)
		lowest := lowestRunID(sim)
		sim.RunUntil(c.Duration)
		report := outcome.ReportOf(sim)
		if wrong := r.contradictions(report, lowest); wrong == nil {
			held++
		} else {
			t.Logf("seed %d: %s", c.Seed, strings.Join(wrong, "; "))
		}
		for pattern := range r.First {
			if ms, happened := r.first(sim, report, pattern); happened {
				times[pattern] = append(times[pattern], ms)
			}
		}
	}
	t.Logf("the facts held in %d of %d seeds", held, seeds)
	if held < leastHeld {
		t.Fail()
	}
	for _, pattern := range slices.Sorted(maps.Keys(r.First)) {
		low, high, seen := r.First[pattern][0], r.First[pattern][1], times[pattern]
		if len(seen) < seeds/2 {
			t.Errorf("%s happened in only %d seeds", pattern, len(seen))
			continue
		}
		slices.Sort(seen)
		median := seen[len(seen)/2]
		t.Logf("%s: median %.0f ms, Redis %.0f to %.0f", pattern, median, low, high)
		if median < low-max(500, low/20) || median > high+max(500, high/20) {
			t.Errorf("%s is outside the recorded range", pattern)
		}
	}
}

// first is how long after the fault something first happened.
func (r recording) first(sim *engine.Sim, report outcome.Report, pattern string) (float64, bool) {
	if pattern == firstWrite {
		at := outcome.FailoverOf(sim).FirstWrite
		return at.Milliseconds() - r.Fault, at != engine.Never
	}
	for _, e := range matching(report, pattern) {
		if ms := e["ms"].(float64); ms >= r.Fault {
			return ms - r.Fault, true
		}
	}
	return 0, false
}

func (r recording) contradictions(report outcome.Report, lowest string) (wrong []string) {
	expect := func(what string, got, want any) {
		if got, want := fmt.Sprint(got), strings.ReplaceAll(fmt.Sprint(want), "lowest-run-id", lowest); got != want {
			wrong = append(wrong, fmt.Sprintf("%s is %s, not %s", what, got, want))
		}
	}
	var promoted []string
	for _, e := range matching(report, "+promoted-slave") {
		promoted = append(promoted, field(e, "subject"))
	}
	expect("promoted", promoted, r.Promoted)
	for name, n := range report.Nodes {
		if n.Role == "sentinel" {
			expect(name+"'s serving master", serving(report, *n.Leader), r.FinalMaster)
		}
		expect(name+"'s role", n.Role, cmp.Or(r.FinalRoles[name], n.Role))
	}
	if r.PeakReconf > 0 {
		expect("the peak of repointing", peakRepointing(report), r.PeakReconf)
	}
	for _, pattern := range slices.Concat(r.Must, r.MustNot) {
		expect(pattern, len(matching(report, pattern)) > 0, slices.Contains(r.Must, pattern))
	}
	within := func(what string, count int, bounds [2]*int) {
		if bounds[0] != nil && count < *bounds[0] || bounds[1] != nil && count > *bounds[1] {
			wrong = append(wrong, fmt.Sprint(what, count))
		}
	}
	for client, w := range report.Writes {
		within(client+" lost ", w.Lost, r.Lost[client])
		within(client+" was refused ", w.Refused, r.Refused[client])
	}
	return wrong
}

func serving(report outcome.Report, name string) string {
	if report.Nodes[name].Role != "master" {
		return ""
	}
	return name
}

func peakRepointing(report outcome.Report) (peak int) {
	busy := 0
	for _, e := range report.Events {
		busy += map[any]int{"+slave-reconf-sent": 1, "+slave-reconf-done": -1}[e["name"]]
		peak = max(peak, busy)
	}
	return peak
}

func lowestRunID(sim *engine.Sim) string {
	runID := func(id engine.NodeID) string { return sim.Node(id).(engine.Console).Ask([]string{"INFO", "server"}) }
	replicas := slices.Collect(sim.Config.OfKind(setup.KindReplica).All())
	return sim.Config.Nodes[slices.MinFunc(replicas, func(a, b engine.NodeID) int { return cmp.Compare(runID(a), runID(b)) })].Name
}

// matching finds a report's events by "[node:]event[ subject[ detail]]".
func matching(report outcome.Report, pattern string) (found []map[string]any) {
	node, rest, named := strings.Cut(pattern, ":")
	if !named {
		rest = pattern
	}
	want := strings.Fields(rest)
	for _, e := range report.Events {
		if e["name"] == want[0] && (!named || e["node"] == node) &&
			slices.Equal([]string{field(e, "subject"), field(e, "detail")}[:len(want)-1], want[1:]) {
			found = append(found, e)
		}
	}
	return found
}

func field(e map[string]any, name string) string {
	if node, ok := e[name].(*string); ok {
		return *node
	}
	return fmt.Sprint(e[name])
}
