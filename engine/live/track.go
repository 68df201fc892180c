package live

import (
	"slices"
	"sort"

	"quorumlab/engine"
	"quorumlab/engine/story"
)

// What one frame carries at most. The newest history is kept.
const (
	mostFlights = 500
	mostEvents  = 1500
	mostChanges = 8000
	mostArrows  = 1500
)

// routineWall is the least wall time between two routine messages of one kind
// drawn on one link, in milliseconds.
const routineWall = 300

// route is one kind of message on one link.
type route struct {
	from, to engine.NodeID
	kind     engine.KindID
}

// track plays one cluster and gathers its part of the next frame.
type track struct {
	sim     *engine.Sim
	painter *painter
	view    View
	// story is nil until it is asked for.
	story *story.Follower
	// compared is set if the run has other clusters.
	compared bool

	wall     float64
	horizon  engine.Time // flights that end by then are not drawn
	skipping bool
	drawn    map[route]float64
	airborne []engine.Flight // drawn, and perhaps still on their way
	unsent   int             // where in airborne the next frame's flights start
	arrows   []Arrow
	patches  []*patch
	painted  int  // the bytes of all its patches so far
	began    load // when the frame that it is playing began

	// forgotten is the time up to which the track has freed its history. A viewer that lacks it needs a replay.
	forgotten   engine.Time
	checkpoints []checkpoint
	traced      int         // how many arrows there have ever been
	landed      engine.Time // when all the messages so far have arrived
}

func newTrack(c engine.Config, compared bool) *track {
	t := &track{sim: engine.New(c), compared: compared, drawn: map[route]float64{}, forgotten: engine.Never}
	t.sim.Trace = t.trace
	return t
}

// skipKnown spares a new track the messages that its viewer has already, as one has after a reconnect.
func (t *track) skipKnown(pos Position) {
	if known := min(pos.Known, pos.At-checkpointLead*t.sim.Config.Protocol.Cruise); known > 0 {
		t.sim.SkipTraceUntil(known)
		t.forgotten = known
	}
}

func (t *track) trace(f engine.Flight) {
	t.landed = max(t.landed, f.Arrives)
	kind := f.Message.Kind()
	prominence := t.sim.Config.Protocol.Messages[kind].Prominence
	if prominence == engine.Decisive {
		if len(t.arrows) == 2*mostArrows {
			t.arrows = slices.Delete(t.arrows, 0, mostArrows)
		}
		t.arrows = append(t.arrows, arrow(f))
		t.traced++
	}
	if f.Arrives <= t.horizon || prominence == engine.Hidden && !t.view.Routine {
		return
	}
	// A message that was sent earlier is traced again when its fate changes. The viewer hears of that if it was drawn.
	if f.Sent < t.sim.Now() {
		if slices.ContainsFunc(t.airborne, func(drawn engine.Flight) bool { return drawn.ID == f.ID }) && len(t.airborne)-t.unsent < 2*mostFlights {
			t.airborne = append(t.airborne, f)
		}
		return
	}
	if len(t.airborne)-t.unsent >= mostFlights {
		return
	}
	if prominence != engine.Decisive {
		r := route{f.From, f.To, kind}
		if last, seen := t.drawn[r]; t.skipping || seen && t.wall-last < routineWall {
			return
		}
		t.drawn[r] = t.wall
	}
	t.airborne = append(t.airborne, f)
}

func arrow(f engine.Flight) Arrow {
	return Arrow{ID: f.ID, From: f.From, To: f.To, Kind: f.Message.Kind(), Sent: f.Sent, Arrives: f.Arrives, Landing: f.Landing}
}

func recordFlight(f engine.Flight) Flight {
	recorded := Flight{Arrow: arrow(f)}
	if badged, ok := f.Message.(engine.Badged); ok {
		recorded.Badge = badged.Badge()
	}
	return recorded
}

// jump replays to a moment, keeping only the messages that are then in the air.
func (t *track) jump(to engine.Time, view View) {
	t.view = view
	t.painter = newPainter(t.sim, t.sim.Config.ID(view.Focus))
	t.painter.showsTables = view.Tables
	t.painter.showsScore = t.compared
	t.wall = 0
	t.horizon = to
	t.skipping = false
	t.unsent = 0
	t.patches = nil
	t.land(to)
	clear(t.drawn)
	if len(t.checkpoints) == 0 {
		t.runKnown()
	}
	t.runUntil(to - checkpointLead*t.sim.Config.Protocol.Cruise)
	t.saveCheckpoint(to)
	t.runUntil(to)
}

func (t *track) beginStride(stride Stride, from engine.Time) {
	t.horizon = from
	t.skipping = stride.Skips
	t.wall += stride.Wall
}

// runInstant does what is due at a moment, if anything is.
func (t *track) runInstant(at engine.Time) {
	for t.sim.NextAt(endOfTime) <= at && !t.overBudget() && t.sim.Step(at) {
	}
}

// runKnown plays what skipKnown has left out, and keeps none of its events.
func (t *track) runKnown() {
	for t.sim.Now() < t.forgotten && !t.overBudget() && t.sim.Step(t.forgotten) {
		t.sim.ForgetAllEvents()
	}
}

func (t *track) runUntil(limit engine.Time) {
	for !t.overBudget() && t.sim.Step(limit) {
	}
}

// overBudget reports whether the cluster has done all the work that a viewer is allowed.
func (t *track) overBudget() bool {
	return t.sim.Steps() >= restSteps || t.sim.Writes.Len() >= restWrites
}

// land forgets the flights that are over.
func (t *track) land(now engine.Time) {
	t.airborne = slices.DeleteFunc(t.airborne, func(f engine.Flight) bool { return f.Arrives <= now })
}

func (t *track) capture(now engine.Time, headline bool) {
	if patch, changed := t.painter.paint(t.wall, headline); changed {
		patch.at = now
		t.patches = append(t.patches, new(patch))
		t.painted += patch.bytes()
	}
}

// flush hands over what was gathered, with the history after known.
func (t *track) flush(known engine.Time) clusterRecording {
	events := after(t.sim.Events, known, mostEvents, func(e engine.Event) engine.Time { return e.At })
	changes := after(t.sim.Changes, known, mostChanges, func(c engine.Change) engine.Time { return c.At })
	c := clusterRecording{
		protocol: t.sim.Config.Protocol,
		names:    t.painter.english.Nodes,
		patches:  t.patches,
		flights:  each(t.airborne[t.unsent:], recordFlight),
		events:   each(events, t.painter.event),
		changes:  each(changes, func(c engine.Change) Change { return Change{c.At, c.Node, c.Role, c.State} }),
		arrows:   []Arrow{},
	}
	for _, a := range t.arrows {
		if a.Arrives > known {
			c.arrows = append(c.arrows, a)
		}
	}
	t.land(t.sim.Now())
	t.patches = nil
	t.unsent = len(t.airborne)
	return c
}

// after is the newest items of a sorted list that come after a time.
func after[T any](items []T, known engine.Time, most int, at func(T) engine.Time) []T {
	first := sort.Search(len(items), func(i int) bool { return at(items[i]) > known })
	return items[max(first, len(items)-most):]
}
