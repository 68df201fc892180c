package live_test

import (
	"encoding/json"
	"reflect"
	"runtime"
	"slices"
	"strings"
	"testing"

	"quorumlab/engine"
	"quorumlab/engine/catalog"
	"quorumlab/engine/enginetest"
	"quorumlab/engine/live"
	"quorumlab/engine/raft"
	"quorumlab/engine/story"
	"quorumlab/engine/text"
)

func storyAt(p *live.Player, viewer, to engine.Time) live.StoryPage {
	return must(p.Story(live.Position{At: viewer}, live.StoryRequest{To: to, Width: 600, Why: &story.Why{}}, text.English))
}

// follow plays some frames, and asks for the story of each as a page does. It leaves the viewer a frame behind.
func (v *viewer) follow(frames int) {
	for range frames {
		from := v.at.At
		v.take(v.player.Play(v.at))
		storyAt(v.player, from, v.at.At)
	}
}

func TestTheStoryIsTheSameLiveAndAfterAReconnectAndLeavesTheFramesAlone(t *testing.T) {
	for _, p := range catalog.Protocols() {
		run := live.Run{engine.DefaultConfig(p)}
		reader, plain := watch(run), watch(run)
		for _, command := range []string{"kill leader", "restart", "partition", "heal"} {
			reader.follow(10)
			for range 10 {
				plain.take(plain.player.Play(plain.at))
			}
			for _, v := range []*viewer{reader, plain} {
				v.at.At -= min(v.at.At, p.Cruise/2)
				v.act(t, command)
			}
		}
		if !reflect.DeepEqual(reader.knots, plain.knots) || !reflect.DeepEqual(reader.flights, plain.flights) {
			t.Errorf("%s: asking for the story changed the frames", p.Name)
		}
		for _, at := range []engine.Time{reader.at.At + p.Duration, reader.at.At / 2} {
			got := storyAt(reader.player, at, at)
			if !reflect.DeepEqual(got, storyAt(live.NewPlayer(reader.player.Run()), at, at)) {
				t.Errorf("%s: the story at %v differs from a new player's", p.Name, at)
			}
			if encoded := string(must(json.Marshal(got))); strings.Contains(encoded, text.Missing) || !strings.Contains(encoded, `"events":[{`) {
				t.Errorf("%s: the story at %v is %s", p.Name, at, encoded)
			}
		}
	}
}

func TestTheStoryOfAnOldRunCostsNoReplay(t *testing.T) {
	var meter enginetest.StepCounter
	v := watch(live.Run{engine.DefaultConfig(raft.Protocol())}.Metered(&meter))
	v.take(v.player.Seek(live.Position{At: 5 * engine.Minute, Known: -1}))
	replay := meter.Work
	v.follow(2)

	meter.Work = 0
	v.at.At -= 10 * engine.Millisecond
	v.act(t, "kill leader")
	v.follow(5)
	if meter.Work > replay/4 {
		t.Errorf("a command and its story took %d steps, and a replay takes %d", meter.Work, replay)
	}

	// A presenter's page asks a Player that makes no frames, and comes with the new link.
	old := live.NewPlayer(v.player.Run())
	storyAt(old, v.at.At, v.at.At)
	room := live.NewPlayer(v.player.Run().Metered(nil))
	must(room.Act(v.at, []live.Act{{Command: "restart"}}))
	presenter := live.NewPlayer(room.Run().Metered(&meter))
	meter.Work = 0
	presenter.InheritStories(old)
	end := v.at.At + engine.Second
	got := storyAt(presenter, end, end)
	if meter.Work > replay/4 || !reflect.DeepEqual(got, storyAt(room, end, end)) {
		t.Errorf("an inherited story took %d steps, or differs from a replay's", meter.Work)
	}
}

func TestAStoryThatHasCaughtUpTakesNoStepsOfItsOwn(t *testing.T) {
	var meters [2]enginetest.StepCounter
	var viewers [2]*viewer
	for i := range viewers {
		viewers[i] = watch(live.Run{engine.DefaultConfig(raft.Protocol())}.Metered(&meters[i]))
		viewers[i].take(viewers[i].player.Seek(live.Position{At: engine.Minute, Known: -1}))
	}
	reader, plain := viewers[0], viewers[1]
	storyAt(reader.player, reader.at.At, reader.at.At)
	if !reader.player.HasStory(0) || plain.player.HasStory(0) {
		t.Error("the players do not know which of them has its story")
	}
	clear(meters[:])
	for _, command := range []string{"kill leader", "restart", "partition", "heal"} {
		for _, v := range viewers {
			v.at.At -= 10 * engine.Millisecond
			v.act(t, command)
		}
		reader.follow(10)
		for range 10 {
			plain.take(plain.player.Play(plain.at))
		}
	}
	// A simulator reports once in so many steps.
	if meters[0].Reports != meters[1].Reports || meters[0].Reports == 0 {
		t.Errorf("the run reported work %d times with its story, and %d times without", meters[0].Reports, meters[1].Reports)
	}
}

func TestAStoryIsNotInheritedByAnotherCluster(t *testing.T) {
	c := engine.DefaultConfig(raft.Protocol())
	old := live.NewPlayer(live.Run{c})
	storyAt(old, engine.Second, engine.Second)
	c.Seed++
	heir := live.NewPlayer(live.Run{c})
	heir.InheritStories(old)
	if !reflect.DeepEqual(storyAt(heir, engine.Second, engine.Second), storyAt(live.NewPlayer(live.Run{c}), engine.Second, engine.Second)) {
		t.Error("a run with another seed got the old one's story")
	}
}

func TestOnlyTheViewersOwnCommandsAreToldAsTheirs(t *testing.T) {
	c := enginetest.Config(t, raft.Protocol(), "script:\n  - 1s kill leader\n  - 2s restart")
	request := live.StoryRequest{To: 3 * engine.Second, Yours: new(2 * engine.Second)}
	page := string(must(json.Marshal(must(live.NewPlayer(live.Run{c}).Story(live.Position{}, request, text.English)))))
	if !strings.Contains(page, "was killed") || !strings.Contains(page, "You restarted") {
		t.Error(page)
	}
}

func TestEveryMessageOnTheStageOrInTheStoryCanBeInspected(t *testing.T) {
	for _, p := range catalog.Protocols() {
		v := watch(live.Run{engine.DefaultConfig(p)})
		v.follow(5)
		if p.Leaderless() {
			v.act(t, "write")
		} else {
			v.act(t, "kill leader")
		}
		v.follow(8)
		var requests []live.InspectRequest
		for _, piece := range storyAt(v.player, v.at.At, v.at.At).Pieces {
			for _, shape := range piece.Drawing.Shapes {
				if shape.Journey != nil {
					requests = append(requests, live.InspectRequest{ID: shape.Journey.ID, Sent: shape.Journey.Sent})
				}
			}
		}
		for _, r := range requests {
			if got := must(v.player.Inspect(r, text.Chinese)); got.Name == "" || got.Says == "" {
				t.Errorf("%s: message %d is %+v", p.Name, r.ID, got)
			}
		}
		fields := 0
		for _, f := range slices.Backward(v.flights[max(0, len(v.flights)-40):]) {
			got := must(v.player.Inspect(live.InspectRequest{ID: f.ID, Sent: f.Sent}, text.English))
			fields += len(got.Fields)
			if got.Says == "" || strings.Contains(got.Says, text.Missing) {
				t.Errorf("%s: message %d on the stage says %q", p.Name, f.ID, got.Says)
			}
		}
		if len(requests) == 0 || fields == 0 {
			t.Errorf("%s: %d arrows, and %d fields", p.Name, len(requests), fields)
		}
	}
}

func TestBadRequestsForTheStoryAreRefused(t *testing.T) {
	player := live.NewPlayer(live.Run{engine.DefaultConfig(raft.Protocol())})
	for cause, r := range map[string]live.StoryRequest{
		"no cluster number 2": {Cluster: 1},
		"no cluster number 0": {Cluster: -1},
		"moment":              {To: engine.MaxDuration + 1},
		"no node number 5":    {Why: &story.Why{Node: new(engine.NodeID(5))}},
	} {
		if _, err := player.Story(live.Position{}, r, text.English); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("%+v gave %v, want %q", r, err, cause)
		}
	}
	if _, err := player.Inspect(live.InspectRequest{ID: 1 << 40}, text.English); err == nil {
		t.Error("a message that was never sent was inspected")
	}
}

// BenchmarkStory is what an open story adds to BenchmarkWatch, and to BenchmarkHeld.
func BenchmarkStory(b *testing.B) {
	eachSize(b, func(b *testing.B, run live.Run) {
		v := watch(run)
		var ends []engine.Time
		for killed := false; v.wall < 60_000; {
			if !killed && v.wall > 10_000 {
				v.act(b, "kill leader")
				killed = true
			}
			v.take(v.player.Play(v.at))
			ends = append(ends, v.at.At)
		}
		var players []*live.Player
		var bytes float64
		before := heapInUse()
		for b.Loop() {
			player := live.NewPlayer(v.player.Run())
			var held []string
			for i, to := range ends {
				page := must(player.Story(live.Position{At: ends[max(0, i-1)]}, live.StoryRequest{To: to, Width: 600, Held: held}, text.English))
				held = keysOf(page)
				bytes += float64(len(must(json.Marshal(page))))
			}
			players = append(players, player)
		}
		seconds := v.wall / 1000 * float64(b.N)
		b.ReportMetric(b.Elapsed().Seconds()*1000/seconds, "cpu-ms/s")
		b.ReportMetric(bytes/seconds/1000, "KB/s")
		b.ReportMetric((heapInUse()-before)/float64(b.N)/1000, "KB-held")
		b.ReportMetric(float64(players[0].Footprint())/1000, "KB-estimated")
		runtime.KeepAlive(players)
	})
}

// BenchmarkStoryReplay is the first request for the story after ten minutes of virtual time.
func BenchmarkStoryReplay(b *testing.B) {
	eachSize(b, func(b *testing.B, run live.Run) {
		for b.Loop() {
			storyAt(live.NewPlayer(run), 10*engine.Minute, 10*engine.Minute)
		}
		b.ReportMetric(b.Elapsed().Seconds()*1000/float64(b.N), "ms/replay")
	})
}

func TestEveryMessageOnTheStageCanBeOpened(t *testing.T) {
	for _, p := range catalog.Protocols() {
		for seed := range int64(3) {
			v := watch(live.Run{enginetest.RandomFaults(t, live.Opening(p, seed, false), seed)})
			v.at.View.Routine = seed == 0
			for range 25 {
				drawn := len(v.flights)
				v.take(v.player.Play(v.at))
				for _, f := range v.flights[drawn:] {
					got, err := v.player.Inspect(live.InspectRequest{ID: f.ID, Sent: f.Sent}, text.English)
					if err != nil || got.Says == "" {
						t.Fatalf("%s, seed %d: message %+v says %q: %v", p.Name, seed, f, got.Says, err)
					}
				}
			}
			if len(v.flights) == 0 {
				t.Errorf("%s, seed %d: no message was drawn", p.Name, seed)
			}
		}
	}
}
