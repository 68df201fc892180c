package raft_test

import (
	"flag"
	"fmt"
	"runtime"
	"slices"
	"strings"
	"sync"
	"testing"

	"quorumlab/engine"
	"quorumlab/engine/outcome"
	"quorumlab/engine/raft"
	"quorumlab/engine/scenario"
	"quorumlab/engine/text"
)

var schedules = flag.Int("schedules", 2000, "how many seeded fault schedules TestFaultSchedules plays")

// faults are the commands that intact Raft must survive. A and B stand for
// random nodes. Clocks stay within the default drift bound of each other.
var faults = []string{
	"kill leader", "kill A", "restart A", "restart A", "restart A B", "restart leader", "pause leader", "pause A", "resume A B", "resume A B",
	"partition", "partition A B", "isolate leader", "isolate A", "cut A B", "cut A -> B", "mend A B", "heal", "heal",
	"drop A -> B", "delay A -> B 40ms", "delay A -> B 300ms", "timeout A", "timeout A", "timeout A B",
	"write", "write A", "read", "read A", "drift A +4.7%", "drift A -4.7%", "set loss 20%", "set loss 0%",
	"set delay 0.1ms..60ms", "set delay 1ms..3ms", "set pre-vote true", "set pre-vote false", "set check-quorum true",
	"set check-quorum false", "set reads lease", "set reads majority", "set max-entries 1",
	"set election-timeout 40ms..80ms", "set election-timeout 300ms..400ms",
}

// ambushes strike the node N that has just noted an event. The windows in which
// a forgotten vote or a hasty commit does harm are too narrow to hit by chance.
var ambushes = map[string][]string{
	"voted":              {"restart N"},
	"elected":            {"heal", "isolate N"},
	"not-committed":      {"heal", "isolate N"},
	"committed.old-term": {"heal", "isolate N"},
}

// cluster draws a cluster and its settings.
func cluster(t *testing.T, p *engine.Protocol, seed int, broken string) engine.Config {
	random := engine.NewRandom(int64(seed), 1<<33)
	oneOf := func(choices ...string) string { return choices[random.Below(len(choices))] }
	c := engine.DefaultConfig(p)
	c.Seed, c.Duration = int64(seed), 0
	c.Resize(&p.Kinds[0], []int{2, 3, 3, 3, 4, 5, 5, 6, 7}[random.Below(9)])
	c.Resize(&p.Kinds[1], random.Below(4)/3)
	return with(t, c, "pre-vote", oneOf("true", "false"), "check-quorum", oneOf("true", "false", "false"),
		"reads", oneOf("majority", "majority", "lease"), "max-entries", oneOf("0", "1", "2"), "leader", oneOf("", "n1", "n1"),
		"write-every", oneOf("off", "30ms", "70ms"), "read-every", oneOf("off", "40ms"), "break", broken)
}

// schedule gives a cluster a script that ends with its last fault. It plays
// the run as it goes, to see when to lay an ambush.
func schedule(t *testing.T, c engine.Config, commands []string) engine.Config {
	sim, random := engine.New(c), engine.NewRandom(c.Seed, 1<<32)
	strike := func(actor engine.NodeID, texts ...string) {
		a := random.Below(len(c.Nodes))
		b := (a + 1 + random.Below(len(c.Nodes)-1)) % len(c.Nodes)
		c.Duration = sim.Now()
		sim.RunUntil(c.Duration)
		for _, text := range texts {
			text = strings.ReplaceAll(strings.ReplaceAll(text, "A", c.Nodes[a].Name), "B", c.Nodes[b].Name)
			script(t, &c, strings.ReplaceAll(text, "N", c.Nodes[actor].Name))
			sim.Apply(c.Script[len(c.Script)-1])
		}
	}
	// One schedule in three has few faults but ambushes, with longer lulls.
	lurking, lull := random.Below(3) == 0, []engine.Time{10 * ms, 40 * ms, 300 * ms}
	if lurking {
		lull = []engine.Time{600 * ms}
	}
	for range 10 + random.Below(20) {
		until := sim.Now() + random.In(engine.Range{Max: lull[random.Below(len(lull))]})
		for seen := len(sim.Events); sim.Step(until); {
			for ; lurking && seen < len(sim.Events); seen++ {
				if e := sim.Events[seen]; ambushes[e.Key] != nil && random.Chance(0.6) {
					strike(e.Node, ambushes[e.Key]...)
				}
			}
		}
		if lurking && random.Chance(0.7) {
			strike(0, "timeout A B")
		} else {
			strike(0, commands[random.Below(len(commands))])
		}
	}
	return c
}

func script(t *testing.T, c *engine.Config, commands ...string) {
	for _, text := range commands {
		command, err := scenario.ParseCommand(c, text)
		if err != nil {
			t.Fatalf("%s: %v", text, err)
		}
		command.At = c.Duration
		c.Script = append(c.Script, command)
	}
}

// repair mends the network, wakes every node and stops the clients.
func repair(t *testing.T, c *engine.Config) {
	script(t, c, "heal", "set loss 0%", "set delay 5ms..10ms", "set election-timeout 150ms..300ms", "set max-entries 0",
		"set write-every off", "set read-every off", "resume "+strings.Join(c.Names(c.All()), " "))
}

// converges restarts the dead, and reports whether every member comes to follow
// one leader and to commit the same whole log.
func converges(sim *engine.Sim) bool {
	if dead := sim.Config.All() &^ sim.Up(); dead != 0 {
		sim.Apply(engine.Command{Verb: engine.Restart, Groups: [][]string{sim.Config.Names(dead)}})
	}
	for limit := sim.Now() + 10*engine.Second; sim.Now() < limit && sim.Halted().Key == ""; {
		sim.RunUntil(sim.Now() + 200*ms)
		leader := sim.Leader()
		if leader == engine.Nobody {
			continue
		}
		log, agreed := raft.LogOf(sim, leader), true
		for id := range sim.Config.Members().All() {
			agreed = agreed && sim.Status(id).Leader == leader && raft.CommitOf(sim, id) == len(log) && slices.Equal(raft.LogOf(sim, id), log)
		}
		if agreed {
			return true
		}
	}
	return false
}

func wantPromisesKept(t *testing.T, sim *engine.Sim) {
	t.Helper()
	for _, p := range sim.Config.Protocol.Properties {
		if p.Promised && sim.Broke(p.Name) > 0 {
			t.Fatalf("%s broke:\n%s\n%s", p.Name, scenario.Format(sim.Config), outcome.Narrate(sim, text.English))
		}
	}
}

// vanished counts the acknowledged writes that are in none of these members'
// logs. It looks at the logs themselves, as a check on the checkers.
func vanished(sim *engine.Sim, members engine.NodeSet) int {
	held := make([]bool, sim.Writes.Len())
	for id := range members.All() {
		for _, e := range raft.LogOf(sim, id) {
			if e.Write >= 0 {
				held[e.Write] = true
			}
		}
	}
	missing := 0
	for id, w := range sim.Writes.Backward {
		if w.Outcome == engine.Acknowledged && !held[id] {
			missing++
		}
	}
	return missing
}

func TestFaultSchedules(t *testing.T) {
	t.Parallel()
	var (
		mu      sync.Mutex
		reached = map[string]int{}
		workers = runtime.GOMAXPROCS(0)
	)
	t.Run("seeds", func(t *testing.T) {
		for worker := range workers {
			t.Run(fmt.Sprint(worker), func(t *testing.T) {
				t.Parallel()
				p := raft.Protocol()
				for seed := worker; seed < *schedules; seed += workers {
					keys := playSchedule(t, schedule(t, cluster(t, p, seed, ""), faults))
					mu.Lock()
					for key := range keys {
						reached[key]++
					}
					mu.Unlock()
				}
			})
		}
	})
	// A schedule that never gets near trouble proves nothing.
	for _, key := range []string{
		splitVote, "overwrote", "not-committed", "vote-refused.log-term", "vote-refused.log-length", "vote-refused.loyal",
		"vote-refused.promised", "pre-vote-refused.loyal", "stepped-down.term", "stepped-down.quorum", "committed.backlog",
		"read-answered.lease", "read-answered.majority", "read-refused.deposed", "fenced",
	} {
		if t.Logf("%s in %d of %d", key, reached[key], *schedules); reached[key] == 0 {
			t.Errorf("no schedule reached %s", key)
		}
	}
}

// splitVote stands for a term in which rivals met and nobody won.
const splitVote = "split vote"

// playSchedule checks one run, and returns the keys of its events.
func playSchedule(t *testing.T, c engine.Config) map[string]bool {
	repair(t, &c)
	sim := engine.Run(c)
	converged := converges(sim)
	wantPromisesKept(t, sim)
	if !converged || vanished(sim, engine.SetOf(sim.Leader())) > 0 {
		t.Fatalf("the healed cluster did not settle on every acknowledged write:\n%s\n%s", scenario.Format(c), outcome.Narrate(sim, text.English))
	}
	keys, contested := map[string]bool{}, map[any]bool{}
	for _, e := range sim.Events {
		keys[e.Key] = true
		if e.Key == "vote-refused.standing" {
			contested[e.Arg("term")] = true
		}
	}
	for _, e := range sim.Events {
		if e.Key == "elected" {
			delete(contested, e.Arg("term"))
		}
	}
	if len(contested) > 0 {
		keys[splitVote] = true
	}
	return keys
}
