// Package explore asks questions that one run cannot answer: it plays a
// scenario over many seeds, sweeps a setting, searches for faults that break a
// property, and reports on a deployment. It imports the engine and scenario,
// and names a protocol only in its data files.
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

// Experiment is a series of trials. They are played on any number of workers
// but recorded in order, so the result depends on the seeds alone.
type Experiment interface {
	Progress() Progress
	// ahead counts the trials that can be played with what has been recorded.
	ahead() int
	// play plays the nth of those. It changes nothing, and runs on any goroutine.
	play(n int, p *player) trial
}

// Progress is how far an experiment has come.
type Progress struct {
	Trials   int     `json:"trials"`
	Fraction float64 `json:"fraction"`
	Finished bool    `json:"finished"`
}

// trial is an outcome that waits for its turn to be recorded.
type trial struct {
	record func()
	// last is set when recording it changes which trials come next.
	last  bool
	err   error
	crash string
}

// roundSize bounds the outcomes that wait to be recorded.
const roundSize = 128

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
	for deadline := time.Now().Add(slice); e.ahead() > 0; {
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
	for e.ahead() > 0 {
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
func (p *Pool) round(ctx context.Context, e Experiment, workers int, deadline time.Time) []trial {
	var (
		trials = make([]trial, min(e.ahead(), roundSize))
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
				if t := trials[n]; t.last || t.record == nil || !time.Now().Before(deadline) {
					stop.Store(true)
				}
			}
		})
	}
	group.Wait()
	return trials[:min(int(next.Load()), len(trials))]
}

func (p *Pool) attempt(ctx context.Context, e Experiment, n int) (t trial) {
	defer func() {
		if cause := recover(); cause != nil {
			t = trial{crash: fmt.Sprintf("%v\n%s", cause, debug.Stack())}
		}
	}()
	player := &player{ctx: ctx, limit: p.steps, err: ctx.Err()}
	if t = e.play(n, player); player.err != nil {
		return trial{err: player.err}
	}
	return t
}

func record(trials []trial) error {
	for _, t := range trials {
		if t.crash != "" {
			panic(t.crash)
		}
		if t.err != nil {
			return t.err
		}
		if t.record(); t.last {
			break
		}
	}
	return nil
}

// player steps the runs of one trial, until it is cancelled or past its limit.
type player struct {
	ctx          context.Context
	steps, limit int
	err          error
}

// step is Sim.Step.
func (p *player) step(sim *engine.Sim, limit engine.Time) bool {
	const checkEvery = 1024
	if p.steps++; p.steps%checkEvery == 0 && p.err == nil {
		if p.err = p.ctx.Err(); p.limit > 0 && p.steps > p.limit {
			p.err = words.Error("error.heavy", "max", p.limit)
		}
	}
	return p.err == nil && sim.Step(limit)
}

func (p *player) runUntil(sim *engine.Sim, limit engine.Time) {
	for p.step(sim, limit) {
	}
}

// going reports whether a run can go on.
func (p *player) going(sim *engine.Sim) bool { return p.err == nil && sim.Halted().Key == "" }
