package room_test

import (
	"context"
	"strings"
	"sync"
	"testing"

	"quorumlab/engine"
	"quorumlab/engine/text"
	"quorumlab/web/api"
	"quorumlab/web/room"
)

// heldScheduler counts the work of rooms' players, and can hold it up as a long replay would.
type heldScheduler struct {
	api.Share
	requests int
	during   func()
}

func (h *heldScheduler) NewShare() api.Share { return h }
func (h *heldScheduler) Spend(int) bool      { return true }
func (h *heldScheduler) Stopped() bool       { return false }

func (h *heldScheduler) Run(_ context.Context, _ api.Priority, work func() error) error {
	h.requests++
	if h.during != nil {
		h.during()
	}
	return work()
}

func startHeld(t *testing.T) (*class, *heldScheduler) {
	registry, scheduler := openRegistry(t, t.TempDir()), &heldScheduler{}
	registry.Service.Presenters = scheduler
	return startIn(t, registry, room.Opener{Link: linkOf("protocol: raft"), At: engine.Second}), scheduler
}

func TestARoomPlaysEachMoveOnceForAllLanguagesAndNewcomers(t *testing.T) {
	t.Parallel()
	c, scheduler := startHeld(t)
	for device, op := range []api.Op{api.OpPlay, api.OpPlay, api.OpPlay, api.OpSeek, api.OpStep} {
		c.move(op)
		c.join(text.English, 2*device)
		expect(t, "narration in Chinese", strings.Contains(c.join(text.Chinese, 2*device+1).heard.String(), "任期"), true)
	}
	expect(t, "simulations, with the one that opened the run", scheduler.requests, 6)
}

// If the room's lock were held during a simulation, this test would never end.
func TestStudentsJoinAndVoteWhileTheRoomSimulates(t *testing.T) {
	t.Parallel()
	c, scheduler := startHeld(t)
	c.order(room.Order{Verb: room.Ask, Cluster: 1})
	devices := 0
	scheduler.during = func() {
		devices++
		c.join(text.Chinese, devices).pick(0)
	}
	c.at.At /= 2
	c.move(api.OpSeek)
	c.at.At /= 2
	c.move(api.OpSeek)
	expect(t, "votes", c.order(room.Order{Verb: room.Count}).Board.Poll.Voters[0], 2)
}

func TestAPresenterWhoIsReplacedDuringAMoveChangesNothing(t *testing.T) {
	t.Parallel()
	c, scheduler := startHeld(t)
	before := shown(c.room)
	scheduler.during = sync.OnceFunc(func() { c.room.Present(text.English) })
	refused(t, c.call(api.OpAct, room.Order{}, "kill leader"), "another window")
	expect(t, "the room", shown(c.room), before)
}

func TestOnlyAMoveOfTheClockGoesOnWithoutTheDisk(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	c := startIn(t, openRegistry(t, dir), room.Opener{Link: linkOf("protocol: raft"), At: engine.Second})
	failure := errFull
	c.registry.FailWrites(func() error { return failure })
	for _, op := range []api.Op{api.OpPlay, api.OpSeek, api.OpStep} {
		c.move(op)
	}
	refused(t, c.call(api.OpAct, room.Order{}, "kill leader"), "could not save")
	failure = nil
	at := c.move(api.OpSeek).To
	if err := c.registry.Close(); err != nil {
		t.Fatal(err)
	}
	expect(t, "the moment after a restart", present(t, openRegistry(t, dir), c.room.Code, c.secret).at.At, at)
}
