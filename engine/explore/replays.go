package explore

import (
	"quorumlab/engine"
)

// Replays plays a scenario under consecutive seeds, and keeps none of the runs.
type Replays struct {
	config     engine.Config
	runs, done int
	describe   func(*engine.Sim) []byte
	emit       func([]byte)
}

// NewReplays describes each finished run on a worker, and emits the
// descriptions in order of seed.
func NewReplays(c engine.Config, runs int, describe func(*engine.Sim) []byte, emit func([]byte)) (*Replays, error) {
	return &Replays{config: c, runs: runs, describe: describe, emit: emit}, CheckRuns(c, runs)
}

// Progress counts the runs emitted.
func (r *Replays) Progress() Progress { return ProgressOf(r.done, r.runs) }

// Ahead counts the runs not yet emitted.
func (r *Replays) Ahead() int { return r.runs - r.done }

// Play plays and describes one run.
func (r *Replays) Play(n int, p *Stepper) Trial {
	c := r.config
	c.Seed += int64(r.done + n)
	sim := engine.New(c)
	p.RunUntil(sim, c.Duration)
	description := r.describe(sim)
	return Trial{Record: func() {
		r.done++
		r.emit(description)
	}}
}
