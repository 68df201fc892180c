package live

import (
	"slices"

	"quorumlab/engine"
	"quorumlab/engine/story"
)

const (
	// checkpointSteps is the least work between two checkpoints. Replaying less is as cheap as keeping one.
	checkpointSteps = 1000
	// firstCheckpointSteps is the least before the first. Without one, every command has the cluster and its story built anew.
	firstCheckpointSteps = 100
	// bytesPerStep spaces large checkpoints further apart.
	bytesPerStep = 16
	// An event and an arrow count as so many steps of work. They take memory, and
	// only the history before a checkpoint can be freed.
	eventSteps, arrowSteps = 10, 3
	// checkpointLead is how long before the end of a jump its checkpoint is saved, in seconds of cruising.
	checkpointLead = 3
	// mostCheckpoints bounds the checkpoints of a track whose messages are slow to land.
	mostCheckpoints = 4
)

// checkpoint is a moment that a track can go back to. A viewer is up to two frames
// behind the simulator, so without checkpoints every command would replay its run
// from the start.
type checkpoint struct {
	*engine.Checkpoint
	work, traced int
	// landed is the first moment that can be drawn from here, since the messages
	// that were under way at the checkpoint are not traced again.
	landed   engine.Time
	progress engine.Progress
	// story is set while the track has one.
	story *story.Memory
}

// checkpointFor is the index of the latest checkpoint from which a moment can be drawn, or -1.
func (t *track) checkpointFor(at engine.Time) int {
	for i, c := range slices.Backward(t.checkpoints) {
		if c.landed <= at {
			return i
		}
	}
	return -1
}

// saveCheckpoint saves one if it is due, and drops those that a viewer at a moment no longer needs.
func (t *track) saveCheckpoint(viewer engine.Time) {
	t.checkpoints = slices.Delete(t.checkpoints, 0, max(0, t.checkpointFor(viewer), len(t.checkpoints)-mostCheckpoints))
	work := t.sim.Steps() + t.sim.Noted()*eventSteps + t.traced*arrowSteps
	due := firstCheckpointSteps
	if n := len(t.checkpoints); n > 0 {
		latest := t.checkpoints[n-1]
		due = latest.work + max(checkpointSteps, latest.Footprint()/bytesPerStep)
	}
	if work < due || t.overBudget() {
		return
	}
	c := checkpoint{Checkpoint: t.sim.Checkpoint(), work: work, traced: t.traced, landed: max(t.landed, t.sim.Now()), progress: t.sim.Progress()}
	if t.story != nil {
		c.story = t.story.Save()
	}
	t.checkpoints = append(t.checkpoints, c)
}

// forget frees the history before the oldest checkpoint, if the viewer has it.
func (t *track) forget(known engine.Time) {
	if len(t.checkpoints) == 0 || t.checkpoints[0].landed > known {
		return
	}
	oldest := t.checkpoints[0]
	t.sim.ForgetEvents(oldest.Checkpoint)
	if count := len(t.arrows) - (t.traced - oldest.traced); count > 0 {
		t.arrows = slices.Clone(t.arrows[count:])
	}
	t.forgotten = oldest.landed
}

// rewind goes back to a checkpoint from which a moment can be drawn, and reports whether it had one.
func (t *track) rewind(to engine.Time) bool {
	i := t.checkpointFor(to)
	if i < 0 || t.traced-t.checkpoints[i].traced > len(t.arrows) {
		return false
	}
	c := t.checkpoints[i]
	t.sim.Rewind(c.Checkpoint)
	if t.story != nil {
		t.story.Restore(c.story)
	}
	t.checkpoints = slices.Delete(t.checkpoints, i+1, len(t.checkpoints))
	t.arrows = t.arrows[:len(t.arrows)-(t.traced-c.traced)]
	t.traced = c.traced
	t.landed = c.landed
	t.airborne = nil
	return true
}
