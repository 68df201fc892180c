package explore

import (
	"fmt"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"
)

// stub is an experiment whose trials do whatever a test needs.
type stub struct {
	left int
	do   func()
}

func (c *stub) Progress() Progress { return Progress{Finished: c.left == 0} }

func (c *stub) Ahead() int { return c.left }

func (c *stub) Play(int, *Stepper) Trial {
	c.do()
	return Trial{Record: func() { c.left-- }}
}

func TestAFullPoolServesInOrder(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		pool, gate, started := NewPool(Limits{Workers: 1}), make(chan struct{}), make(chan int, 3)
		var group sync.WaitGroup
		for i := range 3 {
			group.Go(func() {
				if err := pool.Advance(t.Context(), &stub{1, func() { started <- i; <-gate }}, time.Second); err != nil {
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
		work := &stub{1000, func() { time.Sleep(10 * time.Millisecond) }}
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
	t.Error(pool.Advance(t.Context(), &stub{9, func() { panic("a bug") }}, time.Second))
}
