package explore

import (
	"context"
	"fmt"
	"runtime/debug"
	"sync"
	"sync/atomic"
	"time"

	"quorumlab/engine"
)

// OwnStream is past every stream that the engine gives a node or a link.
const OwnStream = 1 << 32

// Experiment is a series of trials. They are played on any number of workers
// but recorded in order, so the result depends on the seeds alone.
type Experiment interface {
	Progress() Progress
	// Ahead counts the trials that can be played with what has been recorded.
	Ahead() int
	// Play plays the nth of those. It changes nothing, and runs on any goroutine.
	Play(n int, p *Stepper) Trial
}

// Progress is how far an experiment has come.
type Progress struct {
	Trials   int     `json:"trials"`
	Fraction float64 `json:"fraction"`
	Finished bool    `json:"finished"`
}

// Trial is an outcome that waits for its turn to be recorded.
type Trial struct {
	// Record takes the outcome into the experiment. It runs on the goroutine that called the pool.
	Record func()
	// Last is set when recording it changes which trials come next.
	Last  bool
	err   error
	crash string
}

// RoundSize bounds the outcomes that wait to be recorded.
const RoundSize = 128

// Limits bound what a Pool spends.
type Limits struct {
	Workers int
	// Steps is the most that one run may take. With 0, only the engine's budget applies.
	Steps int
}

// Pool shares a fixed number of workers among experiments, first come first served.
type Pool struct {
	steps   int
	workers chan struct{}
}

// NewPool builds a pool. It holds no goroutine while it is idle.
func NewPool(l Limits) *Pool {
	return &Pool{steps: l.Steps, workers: make(chan struct{}, l.Workers)}
}

// Advance plays at least one trial, and starts none after the slice of time is
// spent. A panic in a trial is raised again here, on the caller's goroutine.
func (p *Pool) Advance(ctx context.Context, e Experiment, slice time.Duration) error {
	select {
	case p.workers <- struct{}{}:
	case <-ctx.Done():
		return ctx.Err()
	}
	workers := 1 + p.takeIdle()
	defer func() {
		for range workers {
			<-p.workers
		}
	}()
	for deadline := time.Now().Add(slice); e.Ahead() > 0; {
		if err := record(p.round(ctx, e, workers, deadline)); err != nil {
			return err
		}
		if !time.Now().Before(deadline) {
			break
		}
	}
	return nil
}

// takeIdle takes the workers that nobody is waiting for.
func (p *Pool) takeIdle() int {
	for taken := 0; ; taken++ {
		select {
		case p.workers <- struct{}{}:
		default:
			return taken
		}
	}
}

// Finish plays an experiment to its end, calling tick after each slice of work.
func (p *Pool) Finish(ctx context.Context, e Experiment, tick func() error) error {
	const slice = 100 * time.Millisecond
	for e.Ahead() > 0 {
		if err := p.Advance(ctx, e, slice); err != nil {
			return err
		}
		if err := tick(); err != nil {
			return err
		}
	}
	return nil
}

// round plays the next trials. Workers take them in order and finish what they
// take, so those played have no gap.
func (p *Pool) round(ctx context.Context, e Experiment, workers int, deadline time.Time) []Trial {
	var (
		trials = make([]Trial, min(e.Ahead(), RoundSize))
		next   atomic.Int64
		stop   atomic.Bool
		group  sync.WaitGroup
	)
	for range min(workers, len(trials)) {
		group.Go(func() {
			for !stop.Load() {
				n := int(next.Add(1)) - 1
				if n >= len(trials) {
					return
				}
				trials[n] = p.attempt(ctx, e, n)
				if t := trials[n]; t.Last || t.Record == nil || !time.Now().Before(deadline) {
					stop.Store(true)
				}
			}
		})
	}
	group.Wait()
	return trials[:min(int(next.Load()), len(trials))]
}

func (p *Pool) attempt(ctx context.Context, e Experiment, n int) (t Trial) {
	defer func() {
		if cause := recover(); cause != nil {
			t = Trial{crash: fmt.Sprintf("%v\n%s", cause, debug.Stack())}
		}
	}()
	stepper := &Stepper{ctx: ctx, limit: p.steps, err: ctx.Err()}
	t = e.Play(n, stepper)
	if stepper.err != nil {
		return Trial{err: stepper.err}
	}
	return t
}

func record(trials []Trial) error {
	for _, t := range trials {
		if t.crash != "" {
			panic(t.crash)
		}
		if t.err != nil {
			return t.err
		}
		t.Record()
		if t.Last {
			break
		}
	}
	return nil
}

// Stepper steps the runs of one trial, until it is cancelled or past its limit.
type Stepper struct {
	ctx   context.Context
	Steps int // taken so far
	limit int
	err   error
}

// Step is Sim.Step.
func (p *Stepper) Step(sim *engine.Sim, limit engine.Time) bool {
	const checkEvery = 1024
	p.Steps++
	if p.Steps%checkEvery == 0 && p.err == nil {
		p.err = p.ctx.Err()
		if p.limit > 0 && p.Steps > p.limit {
			p.err = words.Error("error.heavy", "max", p.limit)
		}
	}
	return p.err == nil && sim.Step(limit)
}

// RunUntil is Sim.RunUntil.
func (p *Stepper) RunUntil(sim *engine.Sim, limit engine.Time) {
	for p.Step(sim, limit) {
	}
}

// Going reports whether a run can go on.
func (p *Stepper) Going(sim *engine.Sim) bool { return p.err == nil && sim.Halted().Key == "" }

// ProgressOf is the Progress of an experiment with a known number of trials.
func ProgressOf(done, total int) Progress {
	return Progress{Trials: done, Fraction: float64(done) / float64(total), Finished: done == total}
}
