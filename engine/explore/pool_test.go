package explore

import (
	"context"
	"errors"
	"fmt"
	"reflect"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"quorumlab/engine"
	"quorumlab/engine/text"
)

func TestResultsDependOnTheSeedsAlone(t *testing.T) {
	raft, small := parse(t, "protocol: raft"), parse(t, "protocol: raft\nnodes: 3")
	broken := parse(t, "protocol: raft\nnodes: 4\nsettings: {break: [majority]}")
	for name, start := range map[string]func() Digester{
		"runs":       func() Digester { return must(NewRuns(Case{Config: raft, Fault: engine.Kill}, 200)) },
		"sweep":      func() Digester { return must(NewSweep(Case{Config: raft, Fault: engine.Isolate}, "nodes", "3, 5", 20)) },
		"deployment": func() Digester { return must(NewDeployment(small, paced(t, small), DeploymentOptions{Runs: 5})) },
		"budget": func() Digester {
			return must(NewDeployment(ready("2-hosts"), paced(t, ready("2-hosts")), DeploymentOptions{}))
		},
		"search": func() Digester { return must(NewSearch(broken, paced(t, broken), "no-lost-write", 500)) },
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			alone, pool := start(), NewPool(Limits{Workers: 1})
			for !alone.Progress().Finished {
				if err := pool.Advance(t.Context(), alone, 0); err != nil {
					t.Fatal(err)
				}
			}
			shared := start()
			if one, many := alone.Digest(text.English), finish(t, shared, 7); !reflect.DeepEqual(one, many) || alone.Progress() != shared.Progress() {
				t.Errorf("one trial at a time:\n%+v\nseven workers:\n%+v", one, many)
			}
		})
	}
}

// chore is an experiment whose trials do whatever a test needs.
type chore struct {
	left int
	do   func()
}

func (c *chore) Progress() Progress { return Progress{Finished: c.left == 0} }
func (c *chore) ahead() int         { return c.left }
func (c *chore) play(int, *player) trial {
	c.do()
	return trial{record: func() { c.left-- }}
}

func TestAFullPoolServesInOrder(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		pool, gate, started := NewPool(Limits{Workers: 1}), make(chan struct{}), make(chan int, 3)
		var group sync.WaitGroup
		for i := range 3 {
			group.Go(func() {
				if err := pool.Advance(t.Context(), &chore{1, func() { started <- i; <-gate }}, time.Second); err != nil {
					t.Error(err)
				}
			})
			synctest.Wait()
		}
		if len(started) != 1 {
			t.Errorf("%d are at work", len(started))
		}
		close(gate)
		group.Wait()
		if order := [...]int{<-started, <-started, <-started}; order != [...]int{0, 1, 2} {
			t.Errorf("served in the order %v", order)
		}
	})
}

func TestASliceEndsOnTime(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		work := &chore{1000, func() { time.Sleep(10 * time.Millisecond) }}
		if err := NewPool(Limits{Workers: 2}).Advance(t.Context(), work, 40*time.Millisecond); err != nil || work.left != 992 {
			t.Errorf("%v, %d left", err, work.left)
		}
	})
}

func TestAPanicOnAWorkerReachesTheCallerAndFreesThePool(t *testing.T) {
	pool := NewPool(Limits{Workers: 3})
	defer func() {
		if cause := fmt.Sprint(recover()); !strings.Contains(cause, "a bug") || !strings.Contains(cause, "pool_test.go") {
			t.Errorf("recovered %s", cause)
		}
		if len(pool.workers) > 0 {
			t.Error("the pool is still taken")
		}
	}()
	t.Error(pool.Advance(t.Context(), &chore{9, func() { panic("a bug") }}, time.Second))
}

func TestCancellingStopsInTheMiddleOfARun(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	c := parse(t, "protocol: ring\nduration: 1h")
	sound, reached := c.Protocol.NewModel, new(engine.Time)
	c.Protocol.NewModel = func(sim *engine.Sim) engine.Model {
		sim.Trace = func(f engine.Flight) { *reached = f.Sent; cancel() }
		return sound(sim)
	}
	runs := must(NewRuns(Case{Config: c}, 5))
	err := NewPool(Limits{Workers: 1}).Advance(ctx, runs, time.Hour)
	if !errors.Is(err, context.Canceled) || runs.Progress().Trials != 0 || *reached > engine.Minute {
		t.Errorf("%v at %v, after %+v", err, *reached, runs.Progress())
	}
}

func TestAHeavyRunIsRefusedByName(t *testing.T) {
	runs := must(NewRuns(Case{Config: parse(t, "protocol: raft\nduration: 1h")}, 5))
	err := NewPool(Limits{Workers: 2, Steps: 5000}).Advance(t.Context(), runs, time.Hour)
	if err == nil || !strings.Contains(err.Error(), "limit of 5000 steps") {
		t.Error(err)
	}
}
