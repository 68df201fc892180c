package story

import "quorumlab/engine"

// Follower tells the latest page of a run that somebody else plays, and so needs no simulator of its own.
// Whoever takes a checkpoint of that run must Save too, and Restore after going back to it.
type Follower struct{ recorder *recorder }

// Memory is what a Follower knew at a checkpoint.
type Memory struct{ memory memory }

// Follow catches up with a simulator by replaying its run, and observes it from then on. It also
// returns the Memory at each of some earlier points, which must be in order. It returns nil if the replay is halted.
func Follow(sim *engine.Sim, earlier []engine.Progress) (*Follower, []*Memory) {
	r := observe(sim.Config, nil)
	f := &Follower{r}
	var saved []*Memory
	for _, progress := range earlier {
		r.sim.RunTo(progress)
		saved = append(saved, f.Save())
	}
	r.sim.RunTo(sim.Progress())
	if r.sim.Halted().Key != "" {
		return nil, nil
	}
	r.sim = sim
	sim.Observe(r)
	return f, saved
}

// Tell is the page that ends where the simulator is, whatever the Page's To, and the answer to its question.
// It has no more than FewChapters.
func (f *Follower) Tell(p Page) (Story, Chain) { return f.recorder.tell(p) }

// Sim is the simulator that is followed.
func (f *Follower) Sim() *engine.Sim { return f.recorder.sim }

// Recall finds a message among those that the Follower holds.
func (f *Follower) Recall(id uint64) (engine.Flight, bool) { return f.recorder.recall(id) }

// Save copies what the Follower knows now.
func (f *Follower) Save() *Memory { return &Memory{f.recorder.clone()} }

// Restore goes back to what was saved.
func (f *Follower) Restore(m *Memory) { f.recorder.memory = m.memory.clone() }

// Footprint estimates the Follower's memory, in bytes.
func (f *Follower) Footprint() int { return f.recorder.footprint() }

// Footprint estimates what the Memory adds to its Follower's, in bytes.
func (m *Memory) Footprint() int { return m.memory.listsFootprint() }
