package api

import (
	"context"
	"time"
)

// The lanes of a Gate. A request starts in the first, and moves on when it has
// used up a lane's work or time.
const (
	lightLane = iota
	mediumLane
	heavyLane
)

const (
	// laneWait is the longest that a request waits for a place in one lane.
	laneWait = 3 * time.Second
	// busyRetry is how soon a request that found no place may be sent again.
	busyRetry = time.Second
	// A session may use one part in coreShare of a core, and burstWork at a stretch.
	coreShare = 4
	burstWork = 3 * time.Second
	// MaxWork is the limit on one request's time.
	MaxWork = 8 * time.Second
)

// Gate shares a server's cores among requests, so that heavy ones wait for each
// other and light ones pass them. Nobody need know in advance which is which.
type Gate struct{ lanes [heavyLane + 1]lane }

// lane runs a few requests at once, first come first served.
type lane struct {
	Queue
	// A request may stay until it has done this much, in the engine's steps, or taken this long.
	work int
	time time.Duration
}

// NewGate builds the gate of a machine with so many cores. The further lanes have
// shorter queues, since a request that waits there holds more memory.
func NewGate(cores int) *Gate {
	newLane := func(places, queue, work int, stay time.Duration) lane {
		return lane{NewQueue(places, queue, laneWait), work, stay}
	}
	return &Gate{[...]lane{
		lightLane:  newLane(2*cores, 10_000, 150_000, 200*time.Millisecond),
		mediumLane: newLane(max(1, cores/2), 100, 600_000, 400*time.Millisecond),
		heavyLane:  newLane(max(1, cores-1), 16, 1<<30, MaxWork),
	}}
}

func busy() error { return &Wait{words.Error("busy"), busyRetry} }

func tooLong() error { return words.Error("work-time", "max", int(MaxWork/time.Second)) }

// Wait is a refusal that holds only for a while.
type Wait struct {
	Cause error
	For   time.Duration
}

func (w *Wait) Error() string { return w.Cause.Error() }

func (w *Wait) Unwrap() error { return w.Cause }

// turn is a session's passage through a Gate, and the Meter of its runs.
type turn struct {
	gate *Gate
	// paidUp is when the session's share will have covered its work so far.
	paidUp time.Time

	// The rest is the present request's.
	ctx     context.Context
	lane    int
	placed  bool
	entered time.Time
	work    int
	spent   time.Duration // in lanes
	err     error
}

// take does a request's work, from a lane on. Without a gate it is not held up.
func (t *turn) take(ctx context.Context, first int, do func() error) error {
	if t.gate == nil {
		return do()
	}
	now := time.Now()
	owed := max(0, t.paidUp.Sub(now))
	if excess := owed - coreShare*burstWork; excess > 0 {
		return &Wait{words.Error("work-share", "share", 100/coreShare), excess}
	}
	*t = turn{gate: t.gate, ctx: ctx}
	defer func() {
		t.leave()
		if first == heavyLane {
			// Experiments come in slices, which the lane's queue shares out already.
			t.spent = max(0, t.spent-experimentGrace)
		}
		t.paidUp = now.Add(owed + coreShare*t.spent)
	}()
	if t.enter(first); t.err != nil {
		return t.err
	}
	if err := do(); t.err == nil {
		return err
	}
	return t.err
}

func (t *turn) enter(lane int) {
	t.err = t.gate.lanes[lane].Enter(t.ctx)
	t.lane, t.placed, t.entered = lane, t.err == nil, time.Now()
}

func (t *turn) leave() {
	if t.placed {
		t.gate.lanes[t.lane].Leave()
		t.placed, t.spent = false, t.spent+time.Since(t.entered)
	}
}

// Spend moves the request on to the lane that fits it, and stops one whose sender has left.
func (t *turn) Spend(work int) bool {
	if t.gate == nil {
		return true
	}
	t.work += work
	switch l := &t.gate.lanes[t.lane]; {
	case t.err != nil:
	case t.ctx.Err() != nil:
		t.err = t.ctx.Err()
	case t.work <= l.work && time.Since(t.entered) <= l.time:
	case t.lane == heavyLane:
		t.err = tooLong()
	default:
		t.leave()
		t.enter(t.lane + 1)
	}
	return t.err == nil
}
