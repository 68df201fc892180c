//go:build linux

package main

import (
	"strings"
	"testing"

	"quorumlab/engine"
	"quorumlab/engine/enginetest"
	"quorumlab/engine/sentinel"
)

func TestEveryReadyScenarioIsPlayable(t *testing.T) {
	if trials, err := load(nil); err != nil || len(trials) == 0 {
		t.Errorf("%d scenarios: %v", len(trials), err)
	}
}

func TestWhatOnlyASimulatorCanDoIsRefused(t *testing.T) {
	for _, src := range []string{"script: [1s drift s1 +10%]", "script: [1s kill leader]", "script: [1s pause c1]", "network: {loss: 1%}", "nodes: {m: {requirepass: A}, s: {kind: sentinel}}"} {
		if c := enginetest.Config(t, sentinel.Protocol(), src); playable(&c) == nil {
			t.Errorf("%s was accepted", src)
		}
	}
}

func TestTheComparisonNoticesADifferentSetting(t *testing.T) {
	with := func(settings string) []observation {
		return simulate(enginetest.Config(t, sentinel.Protocol(), "duration: 12s\nscript: [1s kill m]\nsettings: {"+settings+"}"), 10)
	}
	simulator := with("down-after-milliseconds: 3000")
	for settings, want := range map[string]bool{
		"down-after-milliseconds: 3100": true, "down-after-milliseconds: 4000": false, "down-after-milliseconds: 3000, quorum: 4": false,
	} {
		var table strings.Builder
		if printTable(&table, settings, compare(with(settings)[:1], simulator)) != want {
			t.Errorf("agreement should be %t:%s", want, table.String())
		}
	}
}

func TestANodesOptionsReachItsFile(t *testing.T) {
	c := enginetest.Config(t, sentinel.Protocol(), "settings: {persistence: true}\nnodes: {m: {}, r: {kind: replica, slave-priority: 7}, s: {kind: sentinel, quorum: 1}}")
	for id, want := range []string{"appendonly yes\n", "replica-priority 7\n", "sentinel monitor mymaster 192.0.2.1 6379 1\n"} {
		if got := configuration(&c, engine.NodeID(id)); !strings.Contains(got, want) {
			t.Errorf("no %q in\n%s", want, got)
		}
	}
}
