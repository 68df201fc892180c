package room_test

import (
	"reflect"
	"strings"
	"testing"

	"quorumlab/engine"
	"quorumlab/engine/enginetest"
	"quorumlab/engine/live"
	"quorumlab/engine/text"
	"quorumlab/lessons"
	"quorumlab/web/api"
	"quorumlab/web/room"
)

func TestTranslations(t *testing.T) { enginetest.Translated(t, room.Words) }

// screen is the nodes and the events that a student's feeds add up to, by the rules of the page.
func screen(t *testing.T, p *page) (nodes map[engine.NodeID]live.Node, events []live.Event) {
	t.Helper()
	var end engine.Time
	for _, feed := range p.listen().feeds {
		if feed.Setups != nil {
			nodes, events = map[engine.NodeID]live.Node{}, nil
		}
		for i, frame := range feed.Frames {
			if jump := feed.Jump && i == 0; !jump && frame.From != end {
				t.Fatalf("a frame from %v follows one to %v", frame.From, end)
			}
			for len(events) > 0 && events[len(events)-1].At > frame.Known {
				events = events[:len(events)-1]
			}
			end, events = frame.To, append(events, frame.Clusters[0].Events...)
			for _, patch := range frame.Clusters[0].Patches {
				for _, node := range patch.Nodes {
					nodes[node.ID] = node
				}
			}
		}
	}
	return nodes, events
}

func TestEarlyLateAndStalledViewersSeeTheSame(t *testing.T) {
	t.Parallel()
	c := start(t, room.Opener{Link: linkOf("protocol: raft\nsettings: {leader: n5}")})
	early, chinese, stalled := c.join(text.English, 1), c.join(text.Chinese, 2), c.join(text.English, 3)
	for i := range 24 {
		switch i {
		case 3:
			c.move(api.OpAct, "kill leader")
		case 12:
			c.at.At /= 2
			c.move(api.OpSeek)
		case 13:
			c.move(api.OpStep)
		case 18:
			// The presenter's page is ahead of the room, as after a restart.
			c.at.At += engine.Second
			c.move(api.OpPlay)
		default:
			if frame := c.move(api.OpPlay); !reflect.DeepEqual(frame.Pace, last(chinese.listen().feeds).Frames[0].Pace) {
				t.Fatalf("move %d has another pace in Chinese", i)
			}
		}
		early.listen()
	}
	nodes, events := screen(t, early)
	for name, other := range map[string]*page{"late": c.join(text.English, 4), "stalled": stalled} {
		if otherNodes, otherEvents := screen(t, other); !reflect.DeepEqual(nodes, otherNodes) || !reflect.DeepEqual(events, otherEvents) {
			t.Errorf("the %s viewer has %v and %d events, the early one %v and %d", name, otherNodes, len(otherEvents), nodes, len(events))
		}
	}
	expect(t, "n5 is dead", nodes[4].Dead, true)
	expect(t, "the stalled viewer's feeds", len(stalled.feeds), 2)
	expect(t, "narration in Chinese", strings.Contains(chinese.heard.String(), "任期"), true)
	expect(t, "a link among a student's frames", strings.Contains(early.heard.String(), `"link"`), false)
	expect(t, "joined", c.listen().desk.Joined, 4)
}

func last[T any](items []T) T { return items[len(items)-1] }

func TestRewindingKeepsThePresentersHistoryAndHidesItFromStudents(t *testing.T) {
	t.Parallel()
	c := start(t, room.Opener{Link: linkOf("protocol: raft"), At: engine.Second})
	student := c.join(text.English, 1)
	c.at.At = 0
	c.move(api.OpSeek)
	if _, events := screen(t, student); len(events) > 0 {
		t.Errorf("a student still holds %q", events[0].Text)
	}
	if frame := c.move(api.OpStep); frame.Known != engine.Second || len(frame.Clusters[0].Events) > 0 {
		t.Errorf("the presenter got its history again: known %v, %d events", frame.Known, len(frame.Clusters[0].Events))
	}
	if _, events := screen(t, student); len(events) == 0 {
		t.Error("the student did not get the event")
	}
}

func TestStudentsGetTheLogsThoughThePresenterHasNotAskedForThem(t *testing.T) {
	t.Parallel()
	c := start(t, room.Opener{Link: linkOf("protocol: raft"), At: engine.Second})
	student := c.join(text.English, 1)
	c.move(api.OpAct, "write")
	picture := last(student.listen().feeds).Frames[0].Clusters[0].Patches[0]
	if picture.Logs == nil || picture.Panels != nil || picture.Clients != nil {
		t.Errorf("the student has logs %v, tables %v and clients %v, and should have only the logs", picture.Logs, picture.Panels, picture.Clients)
	}
}

func TestOnlyThePresenterDrives(t *testing.T) {
	t.Parallel()
	c := start(t, room.Opener{Link: linkOf("protocol: raft"), At: engine.Second})
	student, other := c.join(text.English, 1), c.join(text.English, 2)
	for _, verb := range []room.Verb{room.Clock, room.Show, room.Ask, room.Count, room.Reveal, room.Project, room.Recall, room.End} {
		refused(t, student.call(room.OpOrder, room.Order{Verb: verb}), "Only the presenter")
	}
	student.do(room.Fork)
	expect(t, "the fork's run", student.link, c.link)
	student.move(api.OpAct, "kill n1")
	expect(t, "feeds after another's fork", len(other.listen().feeds), 1)
	c.move(api.OpPlay)
	expect(t, "feeds during a fork", len(student.listen().feeds), 1)
	student.do(room.Follow)
	if nodes, _ := screen(t, student); nodes[0].Dead || len(student.feeds) != 2 {
		t.Errorf("back from the fork with %d feeds, and n1 as %v", len(student.feeds), nodes[0])
	}

	newer := present(t, c.registry, c.room.Code, c.secret)
	refused(t, c.call(api.OpPlay, room.Order{}), "another window")
	expect(t, "the old window is told", strings.Contains(c.listen().over, "another window"), true)
	c.seat.Leave()
	expect(t, "away while the new window presents", other.listen().board.Away, false)
	newer.seat.Leave()
	expect(t, "away", other.listen().board.Away, true)
}

func TestBadCallsAreRefusedAndChangeNothing(t *testing.T) {
	t.Parallel()
	c := start(t, room.Opener{Item: "lab/raft"})
	student := c.join(text.English, 1)
	refused(t, c.hear(c.seat.Handle(t.Context(), []byte("{"))), "malformed")
	refused(t, c.call(room.OpOrder, room.Order{Verb: "dance"}), "not a command that a room knows")
	for item, cause := range map[string]string{"lessons/none": "has no", "lessons/bully/none": "has no", "lab/zab": "unknown", "lab/raft/none": "unknown"} {
		refused(t, c.call(room.OpOrder, room.Order{Verb: room.Show, Item: item}), cause)
	}
	for cause, o := range map[string]room.Order{
		"from 2 to 8":  {Verb: room.Ask, Prompt: "Why?", Choices: []string{"a", " "}},
		"characters":   {Verb: room.Ask, Prompt: strings.Repeat("长", 301), Choices: []string{"a", "b"}},
		"no cluster":   {Verb: room.Ask, Cluster: 2},
		"has no":       {Verb: room.Ask, Item: "quizzes/bully/none"},
		"No step":      {Verb: room.Solve},
		"no solution ": {Verb: room.Project, Number: 1},
	} {
		refused(t, c.call(room.OpOrder, o), cause)
	}
	expect(t, "feeds", len(student.listen().feeds), 1)
	refused(t, c.call(api.OpAct, room.Order{}, "kill n9"), "unknown")
	if _, err := c.room.Join(text.English, "../state"); err == nil {
		t.Error("a device that is no number was seated")
	}
}

func TestAPanicEndsOneCall(t *testing.T) {
	t.Parallel()
	c := start(t, room.Opener{Item: "lab/raft"})
	c.registry.Rules = func(*lessons.Challenge, string) string { panic("a fault") }
	refused(t, c.call(room.OpOrder, room.Order{Verb: room.Show, Item: "challenges/stop-raft"}), "internal error")
	c.order(room.Order{Verb: room.Show, Item: "lab/bully"})
	expect(t, "what a student then sees", last(c.join(text.English, 1).feeds).Setups[0].Protocol, "bully")
}

// BenchmarkViewer is what one student receives over a minute with a failover in it.
func BenchmarkViewer(b *testing.B) {
	for _, item := range []string{"bully", "raft", "sentinel", "bully,raft"} {
		b.Run(item, func(b *testing.B) {
			var bytes, wall float64
			for b.Loop() {
				c := start(b, room.Opener{Item: "lab/" + item})
				student := c.join(text.Chinese, 1)
				for frames := range 50 {
					if frames == 10 {
						c.move(api.OpAct, "kill leader")
					}
					for _, stride := range c.move(api.OpPlay).Pace {
						wall += stride.Wall
					}
					student.listen()
				}
				bytes += float64(student.heard.Len())
			}
			b.ReportMetric(bytes/wall, "KB/s")
		})
	}
}
