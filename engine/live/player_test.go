package live_test

import (
	"encoding/json"
	"fmt"
	"math"
	"reflect"
	"slices"
	"strings"
	"testing"

	"quorumlab/engine"
	"quorumlab/engine/catalog"
	"quorumlab/engine/enginetest"
	"quorumlab/engine/live"
	"quorumlab/engine/scenario"
	"quorumlab/engine/text"
)

func parse(t testing.TB, sources ...string) live.Run {
	t.Helper()
	var run live.Run
	for _, src := range sources {
		c, err := scenario.Protocols(catalog.Protocols()).Parse([]byte(src))
		if err != nil {
			t.Fatal(err)
		}
		run = append(run, c)
	}
	return run
}

// viewer keeps what a page would of a run's first cluster.
type viewer struct {
	player  *live.Player
	at      live.Position
	wall    float64
	knots   [][2]float64 // virtual time and wall time
	skipped bool
	nodes   map[engine.NodeID]live.Node
	events  []live.Event
	changes []live.Change
	flights []live.Flight
}

// watch asks for every part of the picture.
func watch(run live.Run) *viewer { return watchWith(run, live.View{Tables: true}) }

func watchWith(run live.Run, view live.View) *viewer {
	v := &viewer{player: live.NewPlayer(run), nodes: map[engine.NodeID]live.Node{}}
	v.at = live.Position{Known: -1, View: view}
	v.take(v.player.Seek(v.at))
	return v
}

func (v *viewer) take(r live.Recording) { v.show(r.Print(text.English)) }

func (v *viewer) show(f live.Frame) {
	v.knots = append(v.knots, [2]float64{float64(f.From), v.wall})
	for _, stride := range f.Pace {
		v.wall += stride.Wall
		v.knots, v.skipped = append(v.knots, [2]float64{float64(stride.To), v.wall}), v.skipped || stride.Skips
	}
	part := f.Clusters[0]
	for _, patch := range part.Patches {
		for _, node := range patch.Nodes {
			v.nodes[node.ID] = node
		}
	}
	v.events = append(slices.DeleteFunc(v.events, func(e live.Event) bool { return e.At > f.Known }), part.Events...)
	v.changes, v.flights = append(v.changes, part.Changes...), append(v.flights, part.Flights...)
	v.at.At, v.at.Known = f.To, max(f.Known, f.To)
}

func (v *viewer) playUntil(done func() bool) {
	const mostFrames = 100
	for i := 0; i < mostFrames && !done(); i++ {
		v.take(v.player.Play(v.at))
	}
}

func (v *viewer) act(t testing.TB, command string) {
	t.Helper()
	frame, err := v.player.Act(v.at, []live.Act{{Command: command}})
	if err != nil {
		t.Fatal(err)
	}
	v.take(frame)
}

// wallAt is when the viewer sees a moment, in milliseconds.
func (v *viewer) wallAt(t engine.Time) float64 {
	i := slices.IndexFunc(v.knots, func(knot [2]float64) bool { return knot[0] >= float64(t) })
	if i <= 0 {
		return v.knots[max(i, 0)][1] + v.wall*float64(-i)
	}
	a, b := v.knots[i-1], v.knots[i]
	return a[1] + (b[1]-a[1])*(float64(t)-a[0])/(b[0]-a[0])
}

func (v *viewer) leaderSince(p *engine.Protocol, t engine.Time) int {
	return slices.IndexFunc(v.changes, func(c live.Change) bool { return c.At > t && c.State == engine.Running && p.Roles[c.Role].Leads })
}

// The pace is computed, not measured, so these tests hold on any machine.
func TestAutoSpeedShowsASuccessorInThreeToTenSeconds(t *testing.T) {
	for _, p := range electing() {
		var took []float64
		for seed := range int64(40) {
			v := watch(live.Run{live.Opening(p, seed, false)})
			v.playUntil(func() bool { return v.wall > 8000 && v.player.Sims()[0].Leader() != engine.Nobody })
			v.act(t, "kill leader")
			killed, killedWall := v.at.At, v.wall
			v.playUntil(func() bool { return v.leaderSince(p, killed) >= 0 })
			took = append(took, v.wallAt(v.changes[v.leaderSince(p, killed)].At)-killedWall)
			for _, f := range v.flights {
				if shown := v.wallAt(f.Arrives) - v.wallAt(f.Sent); p.Messages[f.Kind].Prominence == engine.Decisive && f.Arrives <= v.at.At && shown < 400 {
					t.Fatalf("%s, seed %d: %s is on screen for %.0f ms", p.Name, seed, p.Messages[f.Kind].Name, shown)
				}
			}
		}
		slices.Sort(took)
		t.Logf("%s: least %.0f, median %.0f, most %.0f ms", p.Name, took[0], took[len(took)/2], took[len(took)-1])
		// An election that splits more than once may take longer.
		if took[0] < 3000 || took[len(took)-2] > 10_000 {
			t.Errorf("%s: a successor shows after %.0f ms", p.Name, took)
		}
	}
}

func TestALongWaitIsSkippedWithASign(t *testing.T) {
	v := watch(parse(t, "protocol: sentinel\nsettings: {quorum: 1}\nscript: [1s kill s2 s3 m]"))
	attempts := func() []live.Event {
		return slices.DeleteFunc(slices.Clone(v.events), func(e live.Event) bool { return !strings.Contains(e.Log, "+try-failover") })
	}
	v.playUntil(func() bool { return len(attempts()) == 2 })
	tries := attempts()
	if waited, shown := tries[1].At-tries[0].At, v.wallAt(tries[1].At)-v.wallAt(tries[0].At); waited < 6*engine.Minute || shown > 10_000 || !v.skipped {
		t.Errorf("a back-off of %v took %.0f ms (skipping shown: %v)", waited, shown, v.skipped)
	}
}

func TestAClusterAtRestIsNotHurried(t *testing.T) {
	for _, p := range catalog.Protocols() {
		v := watch(live.Run{live.Opening(p, 1, false)})
		v.playUntil(func() bool { return v.wall > 15_000 })
		from, wall := v.at.At, v.wall
		v.playUntil(func() bool { return v.wall > wall+10_000 })
		if rate := float64(v.at.At-from) / (v.wall - wall) * 1000 / float64(p.Cruise); rate < 0.98 || rate > 1.02 {
			t.Errorf("%s runs at %.2f times its cruising speed", p.Name, rate)
		}
	}
}

func TestPlayingAndSeekingShowTheSame(t *testing.T) {
	for _, p := range catalog.Protocols() {
		v := watch(live.Run{live.Opening(p, 3, true)})
		for _, command := range []string{"write", "partition", "kill leader", "drift follower1 +10%", "heal"} {
			wall := v.wall
			v.playUntil(func() bool { return v.wall > wall+6000 })
			v.act(t, command)
		}
		v.take(v.player.Play(v.at))

		link, _ := v.player.Run().Link()
		run, _, err := live.Open(catalog.Protocols(), link)
		if err != nil {
			t.Fatal(err)
		}
		fresh := watch(run)
		frame := fresh.player.Seek(live.Position{At: v.at.At, Known: -1, View: v.at.View}).Print(text.English)
		fresh.show(frame)
		if !reflect.DeepEqual(fresh.nodes, v.nodes) || !reflect.DeepEqual(fresh.events, v.events) {
			t.Errorf("%s: the link opens on another picture or history than was played", p.Name)
		}
		if encoded, _ := json.Marshal(frame); strings.Contains(string(encoded), "null") || strings.Contains(string(encoded), text.Missing) {
			t.Errorf("%s: the frame has a null or a missing word: %s", p.Name, encoded)
		}
	}
}

func TestActingInThePastForksAndKeepsRoles(t *testing.T) {
	player := live.NewPlayer(parse(t, "protocol: bully\nscript: [1s write, 2s partition, 3s heal]"))
	frame, err := player.Act(live.Position{At: 1500 * engine.Millisecond, Known: 4 * engine.Second}, []live.Act{{Command: "kill leader"}})
	if err != nil || frame.Known >= frame.From {
		t.Fatalf("error %v; the viewer keeps its history to %v", err, frame.Known)
	}
	if file := string(scenario.Format(player.Run()[0])); !strings.HasSuffix(file, "script:\n  - 1s write\n  - 1.5s kill leader\n") {
		t.Error(file)
	}
}

func TestARefusedActLeavesTheRunAlone(t *testing.T) {
	player := live.NewPlayer(parse(t, "protocol: bully\nscript: [3s heal]", "protocol: raft\nnodes: 3"))
	before, _ := player.Run().Link()
	for _, acts := range [][]live.Act{{{Command: "heal"}, {Command: "kill n5"}}, {{Command: "heal", Cluster: 3}}} {
		_, err := player.Act(live.Position{At: engine.Second}, acts)
		if after, _ := player.Run().Link(); err == nil || after != before {
			t.Errorf("%v: error %v, run changed: %v", acts, err, after != before)
		}
	}
}

func TestStepGoesToEachMeaningfulEvent(t *testing.T) {
	run := parse(t, "protocol: raft\nscript: [1s kill leader]")
	var want, got []engine.Time
	sim := engine.Run(run[0])
	for _, e := range sim.Events {
		if kind, _ := sim.KindOf(e); kind.Weight >= engine.Major {
			want = append(want, e.At)
		}
	}
	player := live.NewPlayer(run)
	for frame, found := player.Step(live.Position{}); found; frame, found = player.Step(live.Position{At: frame.To}) {
		got = append(got, frame.To)
	}
	if !slices.Equal(got, slices.Compact(want)) || len(got) < 4 {
		t.Errorf("stepped to %v, want %v", got, want)
	}
}

func TestARunRestsBeforeItsLimits(t *testing.T) {
	for src, at := range map[string]engine.Time{
		"protocol: bully\nnodes: 2": engine.Hour,
		"protocol: bully\nnodes: 40\nsettings: {break: [guard]}\nscript: [0s kill n40]": engine.Second,
	} {
		player := live.NewPlayer(parse(t, src))
		frame := player.Play(live.Position{At: at}).Print(text.English)
		if _, err := player.Act(live.Position{At: at}, []live.Act{{Command: "heal"}}); frame.Rest == "" || len(frame.Pace) > 0 || err == nil {
			t.Errorf("%q goes on: %+v, %v", src, frame.Pace, err)
		}
	}
}

func TestRedesign(t *testing.T) {
	protocols := scenario.Protocols(catalog.Protocols())
	run := parse(t, "protocol: raft\nscript: [1s kill n5]")
	run, _, _ = live.Open(protocols, must(run.Link()))
	pair, err := run.Redesign(protocols, []live.Design{
		{From: 1, Protocol: "raft"}, {From: 1, Protocol: "raft", Settings: map[string]string{"pre-vote": "on"}}, {From: 1, Protocol: "bully"},
	}, true)
	if err != nil || len(pair[2].Script) != 1 || !pair[1].Settings.Bool("pre-vote") || pair[0].Settings.Bool("pre-vote") || run[0].Settings.Bool("pre-vote") {
		t.Errorf("error %v, or the clusters are not as designed", err)
	}
	kind := run[0].Protocol.Kinds[0].Name
	for want, design := range map[string]live.Design{
		`"kill n5" does not fit`: {From: 1, Protocol: "raft", Counts: map[string]int{kind: 3}},
		"needs from":             {From: 1, Protocol: "raft", Counts: map[string]int{kind: 1 << 40}},
		"heartbeat cannot":       {From: 1, Protocol: "raft", Settings: map[string]string{"heartbeat": "soon"}},
		"cannot be a host":       {From: 1, Protocol: "raft", Options: map[string]map[string]string{"n1": {"host": "a b"}}},
		"no cluster":             {From: 2, Protocol: "raft"},
	} {
		if _, err := run.Redesign(protocols, []live.Design{design}, true); !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func TestAReplayKeepsTheNewSetting(t *testing.T) {
	protocols := scenario.Protocols(catalog.Protocols())
	run, _, _ := live.Open(protocols, must(parse(t, "protocol: raft\nscript: [1s set heartbeat 20ms, 1s set loss 5%]").Link()))
	run = must(run.Redesign(protocols, []live.Design{{From: 1, Protocol: "raft", Settings: map[string]string{"heartbeat": "80ms"}}}, true))
	if end := engine.Run(run[0]).Settings(); end["heartbeat"].Raw != "80ms" || end["loss"].Raw != "5%" {
		t.Errorf("heartbeat %s, loss %s", end["heartbeat"].Raw, end["loss"].Raw)
	}
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// busy is a cluster that has work to do for ever. One without a leader needs a proposer that cannot succeed.
func busy(t *testing.T, p *engine.Protocol) live.Run {
	if p.Leaderless() {
		return parse(t, "protocol: "+p.Name+"\nscript: [0s write, 0s isolate leader]")
	}
	return live.Run{live.Opening(p, 5, true)}
}

// A viewer acts behind the simulator, which then goes back to a mark and not to the start.
func TestActingFromAMarkEqualsActingOnAReplay(t *testing.T) {
	for _, p := range catalog.Protocols() {
		v := watch(busy(t, p))
		v.take(v.player.Seek(live.Position{At: engine.Minute, Known: -1}))
		for _, command := range []string{"partition", "write", "kill leader", "heal", "pause follower1", "set loss 5%", "restart follower1"} {
			known := v.at.At
			v.take(v.player.Play(v.at))
			behind := live.Position{At: v.at.At - engine.Microsecond, Known: known, View: v.at.View}
			v.take(v.player.Play(v.at))
			acts, sim := []live.Act{{Command: command}}, v.player.Sims()[0]
			want := must(live.NewPlayer(v.player.Run()).Act(behind, acts)).Print(text.English)
			got := must(v.player.Act(behind, acts)).Print(text.English)
			if !reflect.DeepEqual(got, want) || v.player.Sims()[0] != sim {
				t.Fatalf("%s, %s: replayed from the start: %v\n got %+v\nwant %+v", p.Name, command, v.player.Sims()[0] != sim, got, want)
			}
			v.show(got)
		}
	}
}

func TestHistoryThatWasSentIsFreedAndComesBackOnDemand(t *testing.T) {
	for _, p := range catalog.Protocols() {
		v := watch(busy(t, p))
		v.act(t, "kill follower1")
		v.take(v.player.Seek(live.Position{At: engine.Minute, Known: -1}))
		v.take(v.player.Play(v.at))
		if sim := v.player.Sims()[0]; len(sim.Events) >= sim.Noted() {
			t.Errorf("%s keeps all its %d events", p.Name, sim.Noted())
		}
		whole := live.Position{At: v.at.At, Known: -1}
		if !reflect.DeepEqual(v.player.Seek(whole).Print(text.English), live.NewPlayer(v.player.Run()).Seek(whole).Print(text.English)) {
			t.Errorf("%s gives a newcomer another frame than a replay does", p.Name)
		}
	}
}

func TestLongFramesShowTheSameAtTheSamePaceInFewerRequests(t *testing.T) {
	for _, p := range catalog.Protocols() {
		for seed := range int64(4) {
			run := live.Run{enginetest.RandomFaults(t, live.Opening(p, seed, false), seed)}
			short, long := watch(run), watch(run)
			long.player.LongFrames = true
			for range 20 {
				long.take(long.player.Play(long.at))
			}
			end, frames := long.at.At, 0
			for ; short.at.At < end; frames++ {
				short.take(short.player.Play(short.at))
			}
			events := slices.DeleteFunc(short.events, func(e live.Event) bool { return e.At > end })
			if frames < 35 || !reflect.DeepEqual(events, long.events) {
				t.Errorf("%s, seed %d: 20 long frames bring %d events, and %d short ones %d", p.Name, seed, len(long.events), frames, len(events))
			}
			for _, e := range events {
				// A frame joins strides whose rates are within a hundredth of each other.
				if got, want := long.wallAt(e.At), short.wallAt(e.At); math.Abs(got-want) > 25 {
					t.Fatalf("%s, seed %d: %v shows after %.0f ms, and not %.0f", p.Name, seed, e.At, got, want)
				}
			}
		}
	}
}
