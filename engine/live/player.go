package live

import (
	"math"
	"slices"
	"strings"

	"quorumlab/engine"
	"quorumlab/engine/outcome"
	"quorumlab/engine/scenario"
	"quorumlab/engine/story"
	"quorumlab/engine/text"
)

// The work after which a cluster rests, well short of the engine's budget, so
// that no replay keeps a server busy for long.
const (
	restSteps  = 4_000_000
	restWrites = 200_000
)

// The wall time that one frame covers, in milliseconds.
const (
	frameWall     = 1200
	longFrameWall = 2400
)

// View is how a viewer wants to see a run.
type View struct {
	// Speed is virtual time per unit of wall time, or 0 for automatic.
	Speed float64 `json:"speed"`
	// Routine asks for the messages that are hidden by default.
	Routine bool `json:"routine"`
	// Focus names the node whose knowledge is wanted.
	Focus string `json:"focus"`
	// Tables asks for what a lab does not show at first: the protocol's own tables, the grid of logs and the clients' writes.
	Tables bool `json:"tables,omitzero"`
}

// Bounds of View.Speed.
const (
	slowest = 0.0001
	fastest = 100
)

// Position is where a viewer is in a run, and what it already has.
type Position struct {
	At engine.Time `json:"at"`
	// Known is the time up to which it holds the history, or -1.
	Known engine.Time `json:"known"`
	View  View        `json:"view"`
}

// Player plays one run for one viewer. A position that continues its last
// frame costs only the new work; any other is reached by replay, from a recent
// checkpoint or from the start, so a new Player can take over from a lost one.
type Player struct {
	// LongFrames makes each frame twice as long, since each request has a cost of its own.
	LongFrames bool

	run    Run
	view   View
	now    engine.Time
	shown  engine.Time // where the latest frame starts, and so the earliest that the viewer can be
	tracks []*track
	pacer  *pacer
	// linkers is nil until the run's link is asked for.
	linkers []*scenario.Linker
	// tellers is set for each cluster whose story was last asked for away from its track.
	tellers [MaxClusters]*story.Teller
	// counters is kept from one request for traffic to the next, until the story is asked for in its place.
	counters [MaxClusters]outcome.TrafficCounter
}

// NewPlayer prepares to play a run.
func NewPlayer(run Run) *Player { return &Player{run: run} }

// Run is the run being played, with the viewer's commands.
func (p *Player) Run() Run { return p.run }

// Link encodes the run for an address.
func (p *Player) Link() (string, error) {
	if p.linkers == nil {
		p.linkers = each(p.run, scenario.NewLinker)
	}
	links := make([]string, len(p.run))
	for i, linker := range p.linkers {
		var err error
		links[i], err = linker.Link(p.run[i])
		if err != nil {
			return "", err
		}
	}
	return strings.Join(links, linkSeparator), nil
}

// Sims is each cluster's simulator, at the end of the latest frame. It is for reading only.
func (p *Player) Sims() []*engine.Sim {
	sims := make([]*engine.Sim, len(p.tracks))
	for i, t := range p.tracks {
		sims[i] = t.sim
	}
	return sims
}

// HasPlayedTo reports whether the latest frame was a stretch of play that ended at a moment.
func (p *Player) HasPlayedTo(at engine.Time) bool { return p.shown < at && p.now == at }

// Check refuses a position outside the limits.
func (pos Position) Check() error {
	if pos.At < 0 || pos.At > engine.MaxDuration {
		return words.Error("bad-time")
	}
	if speed := pos.View.Speed; speed != 0 && (speed < slowest || speed > fastest) {
		return words.Error("bad-speed", "min", slowest, "max", fastest)
	}
	return nil
}

// lacks reports whether a viewer needs history that a track has forgotten.
func (pos Position) lacks(t *track) bool {
	return min(pos.Known, pos.At-engine.Microsecond) < t.forgotten
}

// Seek is the whole picture at one moment.
func (p *Player) Seek(pos Position) Recording {
	p.moveTo(pos)
	return p.record(p.now, pos.Known, nil)
}

// History is Seek without the picture, for a viewer that lacks a stretch of the past.
func (p *Player) History(pos Position) Recording {
	r := p.Seek(pos)
	for i := range r.clusters {
		r.clusters[i].patches, r.clusters[i].flights = nil, nil
	}
	return r
}

// Step is the picture at the next meaningful event. It reports false, and
// stays, when none is in sight.
func (p *Player) Step(pos Position) (Recording, bool) {
	p.moveTo(pos)
	next, found := p.pacer.nextMajor(p.now, p.Sims())
	if found {
		pos.At = min(next, engine.MaxDuration)
	}
	return p.Seek(pos), found
}

// Play is the next stretch of the run after a moment.
func (p *Player) Play(pos Position) Recording {
	if p.tracks == nil || pos.At != p.now || pos.View != p.view || slices.ContainsFunc(p.tracks, pos.lacks) {
		p.moveTo(pos)
		p.capture(true)
	}
	from, sims := p.now, p.Sims()
	for _, t := range p.tracks {
		t.saveCheckpoint(p.shown)
		t.forget(min(pos.Known, p.shown-engine.Microsecond))
		t.began = t.load()
	}
	length := float64(frameWall)
	if p.LongFrames {
		length = longFrameWall
	}
	p.shown = from
	var pace []Stride
	for wall := 0.0; wall < length && p.rest().Key == "" && !p.isFull(); {
		stride, headline := p.pacer.next(p.now, p.view.Speed, sims)
		stride = p.advance(stride)
		pace = extend(pace, from, stride)
		p.now = stride.To
		wall += stride.Wall
		p.capture(headline)
	}
	if p.isFull() {
		stretch(pace, leastFullWall)
	}
	return p.record(from, pos.Known, pace)
}

// advance plays a stride, and returns as much of it as the frame had room for.
// The clusters go an instant at a time, so that all can stop at the same one.
func (p *Player) advance(stride Stride) Stride {
	for _, t := range p.tracks {
		t.beginStride(stride, p.now)
	}
	for at := p.nextInstant(stride.To); at < stride.To; at = p.nextInstant(stride.To) {
		for _, t := range p.tracks {
			t.runInstant(at)
		}
		if at > p.now && p.isFull() {
			stride.Wall *= float64(at-p.now) / float64(stride.To-p.now)
			stride.To = at
		}
	}
	for _, t := range p.tracks {
		t.runUntil(stride.To)
	}
	return stride
}

// nextInstant is when something next happens in a cluster that can go on, or the limit if that is sooner.
func (p *Player) nextInstant(limit engine.Time) engine.Time {
	for _, t := range p.tracks {
		if !t.overBudget() && t.sim.Halted().Key == "" {
			limit = t.sim.NextAt(limit)
		}
	}
	return limit
}

// extend adds a stride, or lengthens the last one when their rates agree.
func extend(pace []Stride, from engine.Time, next Stride) []Stride {
	if n := len(pace); n > 0 {
		last := &pace[n-1]
		if n > 1 {
			from = pace[n-2].To
		}
		before, after := float64(last.To-from)/last.Wall, float64(next.To-last.To)/next.Wall
		if math.Abs(before-after) < before/100 && last.Skips == next.Skips {
			last.To = next.To
			last.Wall += next.Wall
			return pace
		}
	}
	return append(pace, next)
}

// moveTo takes the simulators to a position, and forgets what the viewer was sent.
func (p *Player) moveTo(pos Position) {
	if p.tracks == nil {
		p.tracks = make([]*track, len(p.run))
	}
	viewChanged := pos.View != p.view
	p.view = pos.View
	p.now = pos.At
	for i, t := range p.tracks {
		if t == nil || pos.lacks(t) || (viewChanged || t.sim.Now() > pos.At) && !t.rewind(pos.At) {
			t = newTrack(p.run[i], len(p.run) > 1)
			t.skipKnown(pos)
			p.tracks[i] = t
		}
		t.jump(pos.At, pos.View)
		p.now = min(p.now, t.sim.Now())
	}
	p.shown = p.now
	p.resetPace()
}

// resetPace starts the pace afresh, with nothing known of what is coming.
func (p *Player) resetPace() {
	p.pacer = newPacer(p.run)
	p.pacer.lookaheads = each(p.tracks, newLookahead)
	p.pacer.painters = each(p.tracks, func(t *track) *painter { return t.painter })
}

func (p *Player) capture(headline bool) {
	for _, t := range p.tracks {
		t.capture(p.now, headline)
	}
	p.paintVariants()
}

// rest is why the run goes no further, or the zero Text while it can.
func (p *Player) rest() text.Text {
	for _, t := range p.tracks {
		switch {
		case t.sim.Halted().Key != "":
			return text.Say("rest.halted")
		case t.overBudget():
			return text.Say("rest.work")
		case p.now >= engine.MaxDuration:
			return text.Say("rest.time")
		}
	}
	return text.Text{}
}

// record ends a frame, and hands it over.
func (p *Player) record(from, known engine.Time, pace []Stride) Recording {
	p.capture(true)
	r := Recording{From: from, To: p.now, Known: known, Pace: append([]Stride{}, pace...), rest: p.rest()}
	for i := range r.Pace {
		r.Pace[i].Wall = max(0.01, math.Round(r.Pace[i].Wall*100)/100)
	}
	for _, t := range p.tracks {
		part := t.flush(known)
		part.coming = coming(t.sim.Config.Script, from)
		r.clusters = append(r.clusters, part)
	}
	r.fit()
	return r
}
