package live

// This file bounds a frame, however much a cluster has to show. A frame that plays ends early
// once it is full, and any frame that is still too large leaves out its oldest history.

import (
	"cmp"
	"slices"

	"quorumlab/engine"
)

// A frame is full once its clusters together have added this much to it.
const (
	frameWork  = 100_000 // steps, and decisive messages sent
	frameBytes = 120_000
)

// mostFrameBytes is the size to which a frame is cut.
const mostFrameBytes = 210_000

// leastFullWall is the least that a full frame lasts, in milliseconds. It slows
// a storm down, since a page asks for the next frame as soon as it runs short.
const leastFullWall = 300

// About what each thing takes on the wire, in bytes. A frame is weighed before it has a language.
const (
	patchBytes    = 400
	nodeBytes     = 220
	chipBytes     = 30
	cutBytes      = 20
	relationBytes = 80
	cellBytes     = 25
	logBytes      = 70
	entryBytes    = 8
	spanBytes     = 55
	flightBytes   = 100
	eventBytes    = 240
	changeBytes   = 40
	arrowBytes    = 85
)

// load is how much a track has done and gathered.
type load struct{ work, bytes int }

// load leaves out the bytes of arrows, which a frame can do without.
func (t *track) load() load {
	history := t.sim.Noted()*eventBytes + len(t.sim.Changes)*changeBytes
	return load{work: t.sim.Steps() + t.traced, bytes: history + len(t.airborne)*flightBytes + t.painted}
}

// isFull reports whether enough has been added to the frame that is being played.
func (p *Player) isFull() bool {
	var added load
	for _, t := range p.tracks {
		now := t.load()
		added.work += now.work - t.began.work
		added.bytes += now.bytes - t.began.bytes
	}
	return added.work >= frameWork || added.bytes >= frameBytes
}

func (p *patch) bytes() int {
	size := patchBytes + len(p.cuts)*cutBytes + len(p.relations)*relationBytes + len(p.breaches)*spanBytes
	for _, n := range p.nodes {
		size += nodeBytes + len(n.chips)*chipBytes
	}
	for _, panel := range p.panels {
		for _, row := range panel.Rows {
			for _, cell := range row {
				size += cellBytes + len(cell.Chips)*chipBytes
			}
		}
	}
	if p.logs != nil {
		for _, row := range p.logs.Rows {
			size += logBytes + len(row.Entries)*entryBytes
		}
	}
	for _, c := range p.clients {
		size += len(c.spans) * spanBytes
	}
	if p.focus != nil {
		size += len(p.focus.beliefs) * relationBytes
	}
	return size
}

func (c *clusterRecording) pictureBytes() (size int) {
	for _, p := range c.patches {
		size += p.bytes()
	}
	return size
}

func (c *clusterRecording) bytes() int {
	return c.pictureBytes() + len(c.flights)*flightBytes + len(c.events)*eventBytes + len(c.changes)*changeBytes + len(c.arrows)*arrowBytes
}

// fit cuts a recording to mostFrameBytes, and sets CutOff if it lacks any history. The
// clusters get equal shares, and what a small one does not need goes to the larger ones.
func (r *Recording) fit() {
	parts := make([]*clusterRecording, len(r.clusters))
	for i := range parts {
		parts[i] = &r.clusters[i]
	}
	slices.SortStableFunc(parts, func(a, b *clusterRecording) int { return cmp.Compare(a.bytes(), b.bytes()) })
	left := mostFrameBytes
	for i, c := range parts {
		share := left / (len(parts) - i)
		r.CutOff = max(r.CutOff, c.cutOff())
		r.CutOff = max(r.CutOff, c.fit(share))
		left -= min(share, c.bytes())
	}
}

// fit drops the oldest of whichever history is largest, until the recording is within a size. If
// that cannot be enough, it also draws fewer messages. It returns the latest moment of which it dropped history.
func (c *clusterRecording) fit(size int) (cutOff engine.Time) {
	if c.bytes() <= size {
		return 0
	}
	// So much history is kept however large the picture is, so that fetching a gap gets further.
	leastHistory := size / 4
	room := size - c.pictureBytes()
	flights := max(room-leastHistory, leastHistory/2) / flightBytes
	c.flights = c.flights[max(0, len(c.flights)-flights):]
	room -= len(c.flights) * flightBytes
	for {
		events, changes, arrows := len(c.events)*eventBytes, len(c.changes)*changeBytes, len(c.arrows)*arrowBytes
		switch {
		case events+changes+arrows <= max(room, leastHistory):
			return cutOff
		// Arrows go sooner, since they show only on the timeline's lanes.
		case arrows > leastHistory/4 && 8*arrows >= max(events, changes):
			cutOff = max(cutOff, c.arrows[0].Sent)
			c.arrows = c.arrows[1:]
		case events >= changes:
			cutOff = max(cutOff, c.events[0].at)
			c.events = c.events[1:]
		default:
			cutOff = max(cutOff, c.changes[0].At)
			c.changes = c.changes[1:]
		}
	}
}

// stretch slows a frame's strides evenly, if they last less than some wall time.
func stretch(pace []Stride, least float64) {
	wall := 0.0
	for _, stride := range pace {
		wall += stride.Wall
	}
	for i := range pace {
		pace[i].Wall *= max(1, least/wall)
	}
}
