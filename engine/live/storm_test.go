package live_test

import (
	"encoding/json"
	"fmt"
	"math"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"quorumlab/engine"
	"quorumlab/engine/catalog"
	"quorumlab/engine/enginetest"
	"quorumlab/engine/live"
	"quorumlab/engine/text"
)

// storm is a cluster of the largest size that has far more to show than anyone can follow.
type storm struct{ name, scenario string }

var storms = []storm{
	{"raft", "protocol: raft\nsettings: {election-timeout: 1ms..2ms}"},
	{"raft-failover", "protocol: raft\nsettings: {leader: n1, write-every: 1ms}\nscript: [10ms kill leader]"},
	{"bully", "protocol: bully\nsettings: {break: [guard]}\nscript: [0s kill leader]"},
	{"bully-hasty", "protocol: bully\nsettings: {ok-timeout: 1ms, failure-timeout: 1ms}"},
	{"ring", "protocol: ring\nsettings: {failure-timeout: 1ms}"},
	{"paxos", "protocol: paxos\nsettings: {phase-timeout: 1ms, backoff: 1ms..2ms}\nscript: [0s write, 0s write, 0s write]"},
	{"sentinel", "protocol: sentinel\nsettings: {down-after-milliseconds: 1, failover-timeout: 1}"},
	{"sentinel-failover", "protocol: sentinel\nsettings: {down-after-milliseconds: 1000}\nscript: [0s kill m]"},
}

func (s storm) run(t testing.TB) live.Run {
	run := parse(t, s.scenario)
	run[0].Nodes = enginetest.Sized(run[0].Protocol, engine.MaxNodes).Nodes
	return run
}

// The bounds on one answer. A scan at the automatic speed may take most of the work.
const mostBytes, mostWork = 256_000, 1_000_000

func sizeOf(answer any) int { return len(must(json.Marshal(answer))) }

// eachStorm runs a test or a benchmark on every storm, at the automatic speed and the fastest.
func eachStorm[T interface {
	testing.TB
	Run(string, func(T)) bool
}](t T, do func(T, live.Run, live.View)) {
	for _, s := range storms {
		for _, speed := range []float64{0, 100} {
			t.Run(fmt.Sprintf("%s/speed-%v", s.name, speed), func(t T) { do(t, s.run(t), live.View{Speed: speed, Tables: true}) })
		}
	}
}

func TestEveryAnswerInAStormIsBounded(t *testing.T) {
	eachStorm(t, func(t *testing.T, run live.Run, view live.View) {
		var meter enginetest.StepCounter
		player, pos := live.NewPlayer(run.Metered(&meter)), live.Position{Known: -1, View: view}
		check := func(what string, answer any) {
			t.Helper()
			if size := sizeOf(answer); size > mostBytes || meter.Work > mostWork {
				t.Fatalf("%s at %v has %d bytes, and took %d steps", what, pos.At, size, meter.Work)
			}
			meter.Work = 0
		}
		// The first frame and the first story replay the cluster's warm-up, which no frame's bound can shorten.
		player.Seek(pos)
		must(player.Story(pos, live.StoryRequest{}, text.English))
		meter.Work = 0
		check("the opening", player.Seek(pos).Print(text.English))
		for range 3 {
			pos.Known = pos.At
			frame := player.Play(pos)
			for _, lang := range []string{text.English, text.Chinese} {
				check("the frame", frame.Print(lang))
				check("the story", must(player.Story(pos, live.StoryRequest{To: frame.To, Chapters: 20, Width: 600}, lang)))
			}
			wall := 0.0
			for _, stride := range frame.Pace {
				wall += stride.Wall
			}
			if frame.To <= pos.At || frame.Pace[len(frame.Pace)-1].To != frame.To || math.Round(wall) < 299 {
				t.Fatalf("the frame from %v to %v has the pace %v", pos.At, frame.To, frame.Pace)
			}
			pos.At = frame.To
		}
		pos.Known = -1
		check("the whole history", player.Seek(pos).Print(text.English))
	})
}

func TestFramesOfAComparisonAndMergedFramesAreBounded(t *testing.T) {
	eachStorm(t, func(t *testing.T, run live.Run, view live.View) {
		var meter enginetest.StepCounter
		player, pos := live.NewPlayer(slices.Repeat(run, live.MaxClusters).Metered(&meter)), live.Position{Known: -1, View: view}
		held := player.Seek(pos)
		meter.Work = 0 // the warm-up
		check := func(what string, frame live.Recording) {
			t.Helper()
			if size := max(sizeOf(frame.Print(text.English)), sizeOf(frame.Print(text.Chinese))); size > mostBytes || meter.Work > mostWork {
				t.Errorf("%s at %v has %d bytes, and took %d steps", what, pos.At, size, meter.Work)
			}
			meter.Work = 0
		}
		check("the opening", held)
		for i := range 6 {
			pos.Known = pos.At
			pos.View.Routine = i >= 4
			frame := player.Play(pos)
			if i == 4 {
				// After a change of view a frame begins with the whole picture, and with a replay that no bound can shorten.
				meter.Work = 0
			}
			check("the frame", frame)
			held = held.Then(frame)
			check("the merged frame", held)
			if frame.To <= pos.At {
				t.Fatalf("the frame from %v ends at %v", pos.At, frame.To)
			}
			pos.At = frame.To
		}
	})
}

func TestAMergedFrameSaysWhatItLeftOut(t *testing.T) {
	player := live.NewPlayer(storms[0].run(t))
	held := player.Seek(live.Position{Known: -1})
	all := held.Print(text.English).Clusters[0].Events
	for range 8 {
		frame := player.Play(live.Position{At: held.To, Known: held.To, View: live.View{Speed: 1}})
		all = append(all, frame.Print(text.English).Clusters[0].Events...)
		held = held.Then(frame)
	}
	merged := held.Print(text.English)
	sinceCutOff := func(events []live.Event) []live.Event {
		return slices.DeleteFunc(events, func(e live.Event) bool { return e.At <= merged.CutOff })
	}
	if size := sizeOf(merged); size > mostBytes || merged.CutOff == 0 {
		t.Fatalf("it has %d bytes, and is cut off at %v", size, merged.CutOff)
	}
	if got, want := sinceCutOff(merged.Clusters[0].Events), sinceCutOff(all); len(want) == 0 || !reflect.DeepEqual(got, want) {
		t.Errorf("after %v it has %d events of %d", merged.CutOff, len(got), len(want))
	}
}

func TestFramesThatEndEarlyKeepAComparisonInStepAndLoseNoEvent(t *testing.T) {
	run := append(parse(t, "protocol: raft\nsettings: {election-timeout: 1ms..2ms}"), storms[0].run(t)...)
	v := watch(run)
	v.at.View.Speed = 1
	for range 5 {
		v.take(v.player.Play(v.at))
		for i, sim := range v.player.Sims() {
			if want := playedTo(run[i], v.at.At); sim.Now() != v.at.At || sim.Steps() != want.Steps() {
				t.Fatalf("the frame ends at %v after %d steps, and cluster %d at %v after %d", v.at.At, want.Steps(), i+1, sim.Now(), sim.Steps())
			}
		}
	}
	fresh := watch(run[:1])
	fresh.take(fresh.player.Seek(live.Position{At: v.at.At, Known: -1}))
	if v.at.At > engine.Second || len(v.events) == 0 || !reflect.DeepEqual(v.events, fresh.events) {
		t.Errorf("by %v the frames brought %d events, and a seek brings %d", v.at.At, len(v.events), len(fresh.events))
	}
}

// BenchmarkStorm is the slowest and the largest of a storm's first ten frames, and of their stories.
func BenchmarkStorm(b *testing.B) {
	eachStorm(b, func(b *testing.B, run live.Run, view live.View) {
		worst := map[string]float64{}
		measure := func(what string, answer func() any) {
			began := time.Now()
			size := sizeOf(answer())
			worst["ms/"+what] = max(worst["ms/"+what], time.Since(began).Seconds()*1000)
			worst["KB/"+what] = max(worst["KB/"+what], float64(size)/1000)
		}
		for b.Loop() {
			player, pos := live.NewPlayer(run), live.Position{View: view}
			for range 10 {
				var frame live.Recording
				measure("frame", func() any {
					frame = player.Play(pos)
					return frame.Print(text.English)
				})
				measure("story", func() any {
					return must(player.Story(pos, live.StoryRequest{To: frame.To, Chapters: 20, Width: 600}, text.English))
				})
				pos.At, pos.Known = frame.To, frame.To
			}
		}
		for unit, value := range worst {
			b.ReportMetric(value, unit)
		}
	})
}

func TestTellingWhetherAnOldLinkIsRevisedIsMetered(t *testing.T) {
	link := strings.Replace(must(parse(t, "protocol: raft\nduration: 1m").Link()), "1.2.", "1.1.", 1)
	var meter enginetest.StepCounter
	_, revised, err := live.OpenMetered(catalog.Protocols(), link, &meter)
	if steps := engine.Run(parse(t, "protocol: raft\nduration: 1m")[0]).Steps(); err != nil || revised || meter.Work < steps*9/10 {
		t.Errorf("the meter heard of %d of %d steps; revised %v, error %v", meter.Work, steps, revised, err)
	}
}
