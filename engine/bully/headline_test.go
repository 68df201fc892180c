package bully_test

import (
	"strings"
	"testing"

	"quorumlab/engine"
	"quorumlab/engine/bully"
	"quorumlab/engine/enginetest"
	"quorumlab/engine/text"
)

func TestHeadlinesOfTheGallery(t *testing.T) {
	for _, c := range []struct {
		slug string
		at   engine.Time
		says string
	}{
		{"bully-returns", 10, "n5 is the leader. It has the highest number"},
		{"bully-returns", 40, "n5 acknowledged the write"},
		{"bully-returns", 100, "The leader n5 crashed"},
		{"bully-returns", 300, "n4 is the highest running node but cannot know it"},
		{"bully-returns", 400, "n4 is the new leader. No node with a higher number answered it.\nThe cluster had no leader for 313 ms."},
		{"bully-returns", 520, "It took over from n4, which had not failed."},
		{"split-brain", 100, "its heartbeats do not reach n1, n2 and n3"},
		{"split-brain", 400, "n3 and n5 each act as leader, because n3 cannot hear n5."},
		{"split-brain", 600, "The network healed, and n5 is the only leader"},
		{"no-coordinator-timeout", 100, "n1, n2 and n3 got an OK and need a Coordinator message"},
	} {
		sim := engine.New(enginetest.Ready(t, bully.Protocol(), c.slug))
		sim.RunUntil(c.at * engine.Millisecond)
		if got := enginetest.Told(sim, text.English); !strings.Contains(got, c.says) {
			t.Errorf("%s at %d ms lacks %q:\n%s", c.slug, c.at, c.says, got)
		}
	}
}

// With every rule on, a running node can always make itself leader, so nothing is ever missing.
func TestNothingIsMissingWhileANodeRuns(t *testing.T) {
	for seed := range int64(50) {
		c := enginetest.RandomFaults(t, engine.DefaultConfig(bully.Protocol()), seed)
		sim := engine.New(c)
		for at := engine.Time(0); at < c.Script[len(c.Script)-1].At; at += 40 * engine.Millisecond {
			sim.RunUntil(at)
			says := enginetest.Told(sim, text.English) + enginetest.Told(sim, text.Chinese)
			if stuck := len(sim.Model().Scene().Missing) > 0; stuck != (sim.Running() == 0) || strings.Contains(says, text.Missing) {
				t.Fatalf("seed %d at %v: %s", seed, at, says)
			}
		}
	}
}
