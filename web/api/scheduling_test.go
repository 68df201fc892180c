package api_test

import (
	"context"
	"slices"
	"testing"

	"quorumlab/engine"
	"quorumlab/engine/catalog"
	"quorumlab/engine/live"
	"quorumlab/engine/text"
	"quorumlab/web/api"
)

// notingScheduler notes the priority of each request, and holds up none.
type notingScheduler struct {
	api.Share
	priorities []api.Priority
}

func (n *notingScheduler) NewShare() api.Share { return n }
func (n *notingScheduler) Spend(int) bool      { return true }
func (n *notingScheduler) Stopped() bool       { return false }

func (n *notingScheduler) Run(_ context.Context, priority api.Priority, work func() error) error {
	n.priorities = append(n.priorities, priority)
	return work()
}

func TestAFrameAfterTheStoryStillGivesWayToCommands(t *testing.T) {
	scheduler := &notingScheduler{}
	service := &api.Service{Protocols: catalog.Protocols(), Visitors: scheduler}
	session, link := service.NewSession(text.English), linkOf(t, service.Protocols, "raft")
	var position live.Position
	for _, op := range []api.Op{api.OpOpen, api.OpPlay, api.OpStory, api.OpPlay, api.OpSeek, api.OpPlay} {
		reply, err := session.Do(t.Context(), api.Request{Op: op, Link: link, Position: position})
		if err != nil {
			t.Fatal(err)
		}
		if reply.Frame != nil {
			position = live.Position{At: reply.Frame.To, Known: reply.Frame.To}
		}
	}
	command, first, later := api.PriorityCommand, api.PriorityFirstFrame, api.PriorityPrefetch
	if want := []api.Priority{command, first, later, later, command, first}; !slices.Equal(scheduler.priorities, want) {
		t.Errorf("got the priorities %v, want %v", scheduler.priorities, want)
	}
}

func TestOnlyTheFirstRequestAboutAnOldRunIsAReplay(t *testing.T) {
	for at, replay := range map[engine.Time]api.Priority{
		engine.Second: api.PriorityCommand, engine.Minute: api.PriorityShortReplay, 6 * engine.Minute: api.PriorityLongReplay,
	} {
		scheduler := &notingScheduler{}
		service := &api.Service{Protocols: catalog.Protocols(), Visitors: scheduler}
		session, link := service.NewSession(text.English), linkOf(t, service.Protocols, "raft")
		for range 2 {
			if _, err := session.Do(t.Context(), api.Request{Op: api.OpSeek, Link: link, Position: live.Position{At: at}}); err != nil {
				t.Fatal(err)
			}
		}
		if want := []api.Priority{replay, api.PriorityCommand}; !slices.Equal(scheduler.priorities, want) {
			t.Errorf("at %v: got the priorities %v, want %v", at, scheduler.priorities, want)
		}
	}
}
