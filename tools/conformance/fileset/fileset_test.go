package fileset_test

import (
	"os"
	"path/filepath"
	"slices"
	"testing"

	"quorumlab/tools/conformance/fileset"
)

const deployments = "../../../engine/sentinel/redisconf/testdata/deployments"

func TestAMistakeInASetIsRefused(t *testing.T) {
	for _, src := range []string{
		"[{name: a, lines: {d1: [port 1 => port 2]}}]", "[{name: a}, {name: a}]", "[{name: a}, {name: b, like: c}]",
		"[{name: a, fault: flood}]", "[{name: a, lines: {d4: [port 1]}}]",
	} {
		folder := t.TempDir()
		if err := os.WriteFile(filepath.Join(folder, "sets.yaml"), []byte(src), 0o600); err != nil {
			t.Fatal(err)
		}
		if _, err := fileset.Load(folder); err == nil {
			t.Errorf("%s was accepted", src)
		}
	}
}

func TestTheComparisonNoticesAnotherOutcome(t *testing.T) {
	sets, err := fileset.Load(deployments)
	if err != nil {
		t.Fatal(err)
	}
	control, events := sets[0], []string{"+odown master", "+sdown master", "+switch-master"}
	right := fileset.Verdict{Master: 1, Writes: true, Promoted: 2}
	if faults := control.Disagreements(fileset.Outcome{Verdict: right, After: events}, 3); faults != nil {
		t.Error(faults)
	}
	for _, wrong := range []fileset.Outcome{
		{Verdict: fileset.Verdict{Master: 1, Writes: true, Promoted: 3}, After: events},
		{Verdict: right, After: events[1:]},
		{Verdict: right, After: append(slices.Clone(events), "-failover-abort-slave-timeout")},
		{Verdict: right, Before: []string{"+sdown slave"}, After: events},
	} {
		if control.Disagreements(wrong, 3) == nil {
			t.Errorf("it agrees with %s", wrong)
		}
	}
}

func TestRunsWithDifferentVerdictsHaveNothingInCommon(t *testing.T) {
	one := fileset.Outcome{After: []string{"+reboot master", "+sdown master"}}
	if common, steady := fileset.Common([]fileset.Outcome{one, {After: one.After[1:]}}); !steady || !slices.Equal(common.After, one.After[1:]) {
		t.Errorf("%s", common)
	}
	if _, steady := fileset.Common([]fileset.Outcome{one, {Verdict: fileset.Verdict{Promoted: 2}}}); steady {
		t.Error("a race was taken for an outcome")
	}
}
