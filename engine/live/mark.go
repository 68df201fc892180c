package live

import (
	"slices"

	"quorumlab/engine"
)

const (
	// markSteps is the least work between two marks. Replaying less is as cheap as keeping one.
	markSteps = 1000
	// bytesPerStep spaces large marks further apart.
	bytesPerStep = 16
	// eventSteps and arrowSteps count history as work, by its memory, since only a mark lets it be forgotten.
	eventSteps, arrowSteps = 10, 3
	// markLead is how long before the end of a jump its mark is made, in seconds of cruising.
	markLead = 3
	// mostMarks bounds the marks of a track whose messages are slow to land.
	mostMarks = 4
)

// mark is a moment that a track can go back to. A viewer is up to two frames
// behind the simulator, so without marks every command would replay its run
// from the start.
type mark struct {
	*engine.Checkpoint
	work, traced int
	// landed is the first moment that can be drawn from here, since the messages
	// that were under way at the mark are not traced again.
	landed engine.Time
}

// markFor is the place of the latest mark that leads to a moment, or -1.
func (t *track) markFor(at engine.Time) int {
	for i, m := range slices.Backward(t.marks) {
		if m.landed <= at {
			return i
		}
	}
	return -1
}

// mark makes a mark if one is due, and drops those that a viewer at a moment has no use for.
func (t *track) mark(viewer engine.Time) {
	t.marks = slices.Delete(t.marks, 0, max(0, t.markFor(viewer), len(t.marks)-mostMarks))
	due, work := markSteps, t.sim.Steps()+t.sim.Noted()*eventSteps+t.traced*arrowSteps
	if n := len(t.marks); n > 0 {
		due = t.marks[n-1].work + max(markSteps, t.marks[n-1].Footprint()/bytesPerStep)
	}
	if work >= due && !t.tired() {
		t.marks = append(t.marks, mark{t.sim.Checkpoint(), work, t.traced, max(t.landed, t.sim.Now())})
	}
}

// forget frees the history before the oldest mark, if the viewer has it.
func (t *track) forget(known engine.Time) {
	if len(t.marks) == 0 || t.marks[0].landed > known {
		return
	}
	oldest := t.marks[0]
	t.sim.ForgetEvents(oldest.Checkpoint)
	if count := len(t.arrows) - (t.traced - oldest.traced); count > 0 {
		t.arrows = slices.Clone(t.arrows[count:])
	}
	t.forgotten = oldest.landed
}

// rewind goes back to a mark that leads to a moment, and reports whether it had one.
func (t *track) rewind(to engine.Time) bool {
	i := t.markFor(to)
	if i < 0 || t.traced-t.marks[i].traced > len(t.arrows) {
		return false
	}
	m := t.marks[i]
	t.sim.Rewind(m.Checkpoint)
	t.marks, t.arrows = slices.Delete(t.marks, i+1, len(t.marks)), t.arrows[:len(t.arrows)-(t.traced-m.traced)]
	t.traced, t.landed, t.airborne = m.traced, m.landed, nil
	return true
}
