package raft_test

import (
	"slices"
	"strings"
	"testing"

	"quorumlab/engine"
	"quorumlab/engine/enginetest"
	"quorumlab/engine/outcome"
	"quorumlab/engine/raft"
	"quorumlab/engine/text"
	"quorumlab/engine/view"
)

func playUntil(c engine.Config, at engine.Time) *engine.Sim {
	sim := engine.New(c)
	sim.RunUntil(at)
	return sim
}

func TestHeadlinesOfTheGallery(t *testing.T) {
	for _, c := range []struct {
		slug string
		at   engine.Time
		says string
	}{
		{"split-vote", 30, "The leader n5 crashed"},
		{"split-vote", 44, "n1 and n3 timed out close together"},
		{"split-vote", 100, "The vote is split between n1 and n3, so nobody can win term 2."},
		{"split-vote", 100, "n1 needs 3 votes and can get only 2, because n3 and n4 already voted"},
		{"split-vote", 400, "n2 is the new leader. It timed out, started term 3 and got 3 of 5 votes.\nThe cluster had no leader for 271 ms."},
		{"stale-leader", 65, "The leader n5 reaches only 2 of 5 nodes, so it cannot commit."},
		{"stale-leader", 100, "The client waits until 3 nodes have it.\nThe leader n5 reaches only 2"},
		{"stale-leader", 350, "n2 is the new leader. It timed out first and got 3 of 5 votes.\nn5 cannot hear the new leader"},
		{"stale-leader", 350, "n4 needs 3 votes and can reach only 2 nodes, itself included."},
		{"stale-leader", 420, "n2 committed x = 2"},
		{"stale-leader", 600, "The network healed, and every node follows n2"},
		{"stale-leader", 600, "replaced 1 entry with the leader's"},
		{"even-split", 35, "no node can reach 3 of the 4"},
		{"deaf-leader", 40, "n1 can send but gets too few replies"},
		{"fencing", 200, "The leader n1 is paused"},
		{"fencing", 600, "it refused n1's write with the older token 1.\nn1 is back and follows n2"},
		{"rejoin", 100, "n5 is cut off from the leader, but n1 still leads, because it reaches 4 of 5 nodes."},
		{"rejoin", 600, "n5 is in term 3, so n1, the leader of term 1, will have to step down."},
		{"pre-vote-deadlock", 300, "because n2 still believes that the leader works.\nNo other node can win either"},
		{"star-stale-hub", 500, "n2 needs 3 votes and can get only 1, because n3, n4 and n5 have newer logs."},
		{"no-majority", 40, "n1 and n3 can each commit, so their logs can disagree.\nThis rule is switched off"},
		{"lease", 410, "n1 refused the read"},
	} {
		if got := enginetest.Told(playUntil(ready(t, c.slug), c.at*ms), text.English); !strings.Contains(got, c.says) {
			t.Errorf("%s at %d ms lacks %q:\n%s", c.slug, c.at, c.says, got)
		}
	}
}

func TestAFailoverRestsOnItsWinnerAndTheMeasuredGap(t *testing.T) {
	for seed := range 50 {
		sim := playUntil(config(t, "seed: %d\nscript: [1s kill leader]", seed), 4*engine.Second)
		scene := sim.Model().Scene()
		gap, _ := outcome.FailoverOf(sim).TimeToLeader()
		if headline := scene.Headline.Text; headline.Key != "headline.elected" || headline.Arg("leader") != sim.Leader() || scene.Detail.Arg("for") != gap {
			t.Fatalf("seed %d: the gap was %v, but it says:\n%s", seed, gap, enginetest.Told(sim, text.English))
		}
		first := slices.IndexFunc(sim.Events, func(e engine.Event) bool { return e.At > engine.Second && e.Name() == "candidate" })
		if strings.Contains(enginetest.Told(sim, text.English), "timed out first") && sim.Events[first].Node != sim.Leader() {
			t.Errorf("seed %d: the leader did not time out first", seed)
		}
	}
}

// The script stops in the middle of its faults, and the run goes on. Whatever was said to be impossible must not happen.
func TestWhatIsMissingAgreesWithTheRun(t *testing.T) {
	claims := map[string]int{}
	for seed := range int64(400) {
		base := with(t, engine.DefaultConfig(raft.Protocol()), "pre-vote", []string{"false", "true"}[seed%2])
		c := enginetest.RandomFaults(t, base, seed)
		c.Script = c.Script[:len(c.Script)-5]
		sim := engine.New(c)
		for _, command := range c.Script {
			for _, after := range []engine.Time{0, 160 * ms} {
				sim.RunUntil(max(sim.Now(), command.At+after))
				if says := enginetest.Told(sim, text.English) + enginetest.Told(sim, text.Chinese); strings.Contains(says, text.Missing) || strings.Contains(says, "nobody is") {
					t.Fatalf("seed %d: %s", seed, says)
				}
			}
		}
		scene, said := sim.Model().Scene(), len(sim.Events)
		sim.RunUntil(sim.Now() + 3*engine.Second)
		for _, e := range sim.Events[said:] {
			if e.Key == "elected" && scene.Detail.Key == "detail.deadlock" {
				t.Errorf("seed %d: a deadlocked cluster elected a leader", seed)
			}
			for _, missing := range scene.Missing {
				nodes, _ := missing.Arg("nodes").(engine.NodeSet)
				wins := missing.Key == "missing.reach" && e.Key == "elected" && nodes.Has(e.Node)
				commits := missing.Key == "missing.copies" && e.Key == "write-acknowledged" && missing.Arg("node") == e.Node
				if wins || commits {
					t.Errorf("seed %d: %q, although %q", seed, c.Printer(text.English).Print(e.Text()), c.Printer(text.English).Print(missing))
				}
			}
		}
		for _, missing := range scene.Missing {
			claims[missing.Key]++
		}
		if len(scene.Missing) == 0 && sim.Leader() == engine.Nobody {
			t.Errorf("seed %d: nothing was missing, but there is still no leader", seed)
		}
	}
	if claims["missing.reach"] < 20 || claims["missing.copies"] < 20 {
		t.Errorf("too few claims were tried: %v", claims)
	}
}

func TestARepairIsToldOnce(t *testing.T) {
	sim := engine.New(config(t, "settings: {leader: n1, write-every: 50ms, max-entries: 2}\nscript: [100ms kill n5, 1s restart n5]"))
	sim.RunUntil(engine.Second)
	before, counted, shown := len(sim.Events), sim.SentDecisive(), 0
	sim.Trace = func(f engine.Flight) {
		if sim.Config.Protocol.Messages[f.Message.Kind()].Prominence == engine.Decisive {
			shown++
		}
	}
	sim.RunUntil(3 * engine.Second)
	var names []string
	for _, e := range sim.Events[before:] {
		names = append(names, e.Name())
	}
	want(t, sim, "events", strings.Join(names, " "), "follows append-rejected backed-up caught-up")
	want(t, sim, "the rejection, the retry and its reply", shown, 3)
	want(t, sim, "election messages", sim.SentDecisive(), counted)
}

func TestAFollowersLineBreaksWhenNoHeartbeatGetsThrough(t *testing.T) {
	sim := playUntil(config(t, "nodes: {n1: {}, n2: {}, n3: {}}\nsettings: {leader: n1}\nscript: [100ms cut n1 -> n3]"), 110*ms)
	got := sim.Model().Scene().Relations
	if len(got) != 2 || got[0].To != 0 || got[0].Kind != view.Follows || got[0].Broken || got[1].From != 2 || !got[1].Broken {
		t.Errorf("the relations are %+v", got)
	}
}

func TestEveryMessageShowsItsFields(t *testing.T) {
	fields := map[string]bool{}
	for _, slug := range []string{"figure-7", "fencing", "star"} {
		c := ready(t, slug)
		sim := engine.New(c)
		sim.Trace = func(f engine.Flight) {
			contents := f.Message.(engine.Inspectable).Contents()
			names := contents.Name + ":"
			for _, field := range contents.Fields {
				names += " " + field.Name
				if (field.Name == "candidateId" || field.Name == "leaderId") && field.Value.Arg("value") != f.From {
					t.Fatalf("%s is not the sender", field.Name)
				}
			}
			fields[names] = true
		}
		sim.RunUntil(c.Duration)
	}
	for _, names := range []string{
		"RequestVote: term candidateId lastLogIndex lastLogTerm", "RequestVote: term voteGranted",
		"AppendEntries: term leaderId prevLogIndex prevLogTerm entries leaderCommit", "AppendEntries: term success",
	} {
		if !fields[names] {
			t.Errorf("no message shows %q", names)
		}
	}
}
