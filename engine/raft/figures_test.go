package raft_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"quorumlab/engine"
	"quorumlab/engine/enginetest"
	"quorumlab/engine/raft"
)

// terms writes a log as the paper does: "1 2 4".
func terms(sim *engine.Sim, id engine.NodeID) string {
	var words []string
	for _, e := range raft.LogOf(sim, id) {
		words = append(words, fmt.Sprint(e.Term))
	}
	return strings.Join(words, " ")
}

func TestFigure7(t *testing.T) {
	votes := map[string]string{
		"top": "top a b e f", "a": "a b e f", "b": "b f", "c": "top a b c e f",
		"d": "top a b c d e f", "e": "b e f", "f": "f",
	}
	for name, voters := range votes {
		for _, topDown := range []bool{false, true} {
			c := ready(t, "figure-7", "election-timeout", "1m")
			c.Script = nil
			sim, id := engine.New(c), c.ID(name)
			if topDown {
				if name == "top" {
					continue
				}
				enginetest.Do(t, sim, "kill top")
				voters = strings.TrimPrefix(voters, "top ")
			}
			log := terms(sim, id)
			enginetest.Do(t, sim, "timeout "+name)
			sim.RunUntil(engine.Second)

			got := engine.SetOf(id)
			for _, e := range enginetest.Named(sim, "voted") {
				got = got.With(e.Node)
			}
			want(t, sim, "voters for "+name, strings.Join(c.Names(got), " "), voters)
			wins := slices.Contains([]string{"top", "a", "c", "d"}, name)
			want(t, sim, name+" wins", sim.Leader() == id, wins)
			for other := range sim.Up().All() {
				if wins {
					want(t, sim, "a log after "+name+" won", terms(sim, other), log+" 8")
				}
			}
		}
	}
}

func TestFigure8(t *testing.T) {
	type stage struct {
		at     engine.Time
		logs   string
		leader string
		commit int
	}
	opening := []stage{
		{29 * ms, "1 2 / 1 2 / 1 / 1 / 1", "s1", 0},
		{74 * ms, "1 2 / 1 2 / 1 / 1 / 1 3", "s5", 0},
		{219 * ms, "1 2 4 / 1 2 / 1 2 / 1 / 1 3", "s1", 0},
	}
	for slug, ending := range map[string][]stage{
		"figure-8-d": {{400 * ms, "1 2 4 / 1 3 5 / 1 3 5 / 1 3 5 / 1 3 5", "s5", 3}},
		"figure-8-e": {
			{279 * ms, "1 2 4 / 1 2 4 / 1 2 4 / 1 / 1 3", "s1", 3},
			{400 * ms, "1 2 4 / 1 2 4 / 1 2 4 / 1 / 1 3", "", 3},
		},
	} {
		sim := engine.New(ready(t, slug))
		for _, s := range slices.Concat(opening, ending) {
			sim.RunUntil(s.at)
			logs, commit := []string{}, 0
			for id := range sim.Config.All().All() {
				logs = append(logs, terms(sim, id))
				commit = max(commit, raft.CommitOf(sim, id))
			}
			want(t, sim, slug, stage{s.at, strings.Join(logs, " / "), strings.Join(sim.Config.Names(sim.Leaders()), " "), commit}, s)
		}
		if held := enginetest.Named(sim, "not-committed"); len(held) == 0 || held[0].Arg("index") != 2 || held[0].Arg("count") != 3 {
			t.Errorf("%s never says that entry 2 is on a majority and not committed", slug)
		}
	}
}

// downtimes plays Figure 16's set-up: from a crash at a uniform point of the
// heartbeat interval until a follower hears the new leader. They are sorted, in ms.
func downtimes(t *testing.T, timeout string, heartbeat engine.Time, seeds int) []float64 {
	c := ready(t, "figure-16", "election-timeout", timeout, "heartbeat", heartbeat.String())
	c.Script = slices.DeleteFunc(c.Script, func(c engine.Command) bool { return c.Verb == engine.Kill })
	var times []float64
	for seed := range int64(seeds) {
		c.Seed = seed
		sim, random := engine.New(c), engine.NewRandom(seed, 1<<32)
		sim.RunUntil(random.In(engine.Range{Min: engine.Microsecond, Max: heartbeat}))
		enginetest.Do(t, sim, "kill n1")
		crash := sim.Now()
		runToEvent(sim, "follows", crash+10*engine.Second)
		times = append(times, (sim.Now() - crash).Milliseconds())
	}
	slices.Sort(times)
	return times
}

// The delay of 2ms..4ms is a fit to the paper, so this shows that the set-up
// can be expressed and keeps its shape, not that the model predicts the figures.
func TestFigure16(t *testing.T) {
	t.Parallel()
	none, narrow := downtimes(t, "150ms", 75*ms, 20), downtimes(t, "150ms..155ms", 75*ms, 1000)
	wide, short := downtimes(t, "150ms..200ms", 75*ms, 1000), downtimes(t, "12ms..24ms", 6*ms, 1000)
	mean := 0.0
	for _, d := range short {
		mean += d / float64(len(short))
	}
	t.Logf("150-150: median %.0f; 150-155: median %.0f; 150-200: worst %.0f; 12-24: mean %.0f, worst %.0f",
		median(none), median(narrow), slices.Max(wide), mean, slices.Max(short))
	if median(none) < 10_000 {
		t.Error("with no randomness, the paper took over 10 s")
	}
	within(t, "150-155 median", median(narrow), 287, 0.25)
	within(t, "150-200 worst", slices.Max(wide), 513, 0.35)
	within(t, "12-24 mean", mean, 35, 0.25)
}
