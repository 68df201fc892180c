package story

import (
	"slices"

	"quorumlab/engine"
)

// Options chooses the stretch that Of tells.
type Options struct {
	From, To engine.Time
	// Routine includes every message.
	Routine bool
}

// Of plays a run and tells a stretch of it in full, with nothing folded.
func Of(c engine.Config, o Options) Story {
	r := observe(c, &o)
	r.sim.RunUntil(o.To)
	r.landLosses()
	start := r.since(o.From)
	s := r.page(start, Story{})
	r.addCauses(&s, start)
	s.From = o.From
	return s
}

// observe starts a run with a recorder, which keeps a stretch whole if it is given one.
func observe(c engine.Config, whole *Options) (r *recorder) {
	engine.NewObserved(c, func(sim *engine.Sim) engine.Observer {
		r = newRecorder(sim)
		r.whole = whole
		return r
	})
	return r
}

const (
	// checkpointSteps is the least work between two checkpoints. Replaying less is as cheap as keeping one.
	checkpointSteps = 1000
	mostCheckpoints = 3
	// checkpointLead is how long before the viewer a replay saves its checkpoint, in seconds of cruising.
	checkpointLead = 3
)

// Teller tells the latest page of a run as that goes on. It plays a simulator of its own.
// Its memory does not grow with the run's age.
type Teller struct {
	config    engine.Config
	mostSteps int
	recorder  *recorder // nil until it is needed
	saved     []checkpoint
	// long is set once a page of more than FewChapters has been asked for.
	long bool
}

type checkpoint struct {
	sim    *engine.Checkpoint
	memory memory
	at     engine.Time
	steps  int
}

// NewTeller prepares to tell a run, as far as a number of steps take it.
func NewTeller(c engine.Config, mostSteps int) *Teller {
	return &Teller{config: c, mostSteps: mostSteps}
}

// Page asks for the latest chapters.
type Page struct {
	// Viewer is where the viewer is, and so the earliest that it is likely to give a command. To is where the page ends.
	Viewer, To engine.Time
	Chapters   int
	// Why, if set, is answered as of the Viewer's time.
	Why *Why
	// Spare is a Story that is no longer needed. Its lists are reused.
	Spare Story
}

// Tell is a page of the story, and the answer to its question.
func (t *Teller) Tell(p Page) (Story, Chain) {
	if p.Chapters > FewChapters && !t.long {
		*t = Teller{config: t.config, mostSteps: t.mostSteps, long: true}
	}
	t.moveTo(min(p.Viewer, p.To), p.To)
	return t.recorder.tell(p)
}

// Fork gives the run a new script, which is the same as the old one up to a time.
func (t *Teller) Fork(script []engine.Command, at engine.Time) {
	t.config.Script = script
	t.goBack(at)
	if t.recorder != nil {
		t.recorder.sim.Config.Script = script
	}
}

// Recall finds a message among those that the Teller holds, with no replay.
func (t *Teller) Recall(id uint64) (engine.Flight, bool) {
	if t.recorder == nil {
		return engine.Flight{}, false
	}
	return t.recorder.recall(id)
}

// Find goes to the time at which a message was sent, and finds it there.
func (t *Teller) Find(id uint64, sent engine.Time) (engine.Flight, bool) {
	t.moveTo(sent, sent)
	t.recorder.landLosses()
	return t.Recall(id)
}

// HasPassed reports whether going to a time would lose all that the Teller holds.
func (t *Teller) HasPassed(at engine.Time) bool {
	return t.recorder != nil && t.recorder.sim.Now() > at && t.checkpointFor(at) < 0
}

// Sim is the simulator at the end of the page that was last told. It is for reading only.
func (t *Teller) Sim() *engine.Sim { return t.recorder.sim }

func (t *Teller) moveTo(viewer, to engine.Time) {
	t.goBack(to)
	if t.recorder == nil {
		t.recorder = observe(t.config, nil)
		t.recorder.long = t.long
	}
	t.runUntil(viewer - checkpointLead*t.config.Protocol.Cruise)
	t.save(viewer)
	t.runUntil(to)
}

func (t *Teller) runUntil(limit engine.Time) {
	for sim := t.recorder.sim; sim.Steps() < t.mostSteps && sim.Step(limit); {
	}
}

// checkpointFor is the index of the latest checkpoint by a time, or -1.
func (t *Teller) checkpointFor(at engine.Time) int {
	for i, c := range slices.Backward(t.saved) {
		if c.at <= at {
			return i
		}
	}
	return -1
}

// goBack makes sure that the simulator is not past a time. With no checkpoint for that, it is dropped.
func (t *Teller) goBack(to engine.Time) {
	if t.recorder == nil || t.recorder.sim.Now() <= to {
		return
	}
	i := t.checkpointFor(to)
	t.saved = slices.Delete(t.saved, i+1, len(t.saved))
	if i < 0 {
		t.recorder = nil
		return
	}
	t.recorder.sim.Rewind(t.saved[i].sim)
	t.recorder.memory = t.saved[i].memory.clone()
}

// save takes a checkpoint if one is due, and frees what a viewer at some time no longer needs.
func (t *Teller) save(viewer engine.Time) {
	sim := t.recorder.sim
	t.saved = slices.Delete(t.saved, 0, max(0, t.checkpointFor(viewer)))
	due := checkpointSteps
	if n := len(t.saved); n > 0 {
		due += t.saved[n-1].steps
	}
	if sim.Steps() >= due && len(t.saved) < mostCheckpoints {
		t.saved = append(t.saved, checkpoint{sim.Checkpoint(), t.recorder.clone(), sim.Now(), sim.Steps()})
	}
	if len(t.saved) > 0 {
		sim.ForgetEvents(t.saved[0].sim)
	}
}

// Footprint estimates the Teller's memory, in bytes.
func (t *Teller) Footprint() int {
	if t.recorder == nil {
		return 0
	}
	size := t.recorder.sim.Footprint() + t.recorder.footprint()
	for _, c := range t.saved {
		size += c.sim.Footprint() + c.memory.listsFootprint()
	}
	return size
}
