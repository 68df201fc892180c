package limit

import (
	"context"
	"errors"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"quorumlab/web/api"
)

// replay is a request that does so many steps, at ten million a second.
func replay(ctx context.Context, scheduler *Scheduler, priority api.Priority, steps int) error {
	const stepsPerMillisecond = 10_000
	share := scheduler.NewShare()
	return share.Run(ctx, priority, func() error {
		for done := 0; done < steps && share.Spend(stepsPerMillisecond); done += stepsPerMillisecond {
			time.Sleep(time.Millisecond)
		}
		return nil
	})
}

func TestAfterARestartNoPageIsRefusedAndANewVisitorDoesNotWait(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		scheduler := NewScheduler(2)
		var pages sync.WaitGroup
		for i := range 1000 {
			priority, steps := api.PriorityShortReplay, 50_000
			if i%3 == 0 {
				priority, steps = api.PriorityLongReplay, 700_000
			}
			pages.Go(func() {
				if err := replay(t.Context(), scheduler, priority, steps); err != nil {
					t.Errorf("page %d: %v", i, err)
				}
			})
		}
		time.Sleep(time.Second)
		began := time.Now()
		if err := replay(t.Context(), scheduler, api.PriorityCommand, 0); err != nil || time.Since(began) > 0 {
			t.Errorf("a new visitor waited %v: %v", time.Since(began), err)
		}
		pages.Wait()
	})
}

func TestAReplayThatProvesHeavyLeavesItsLane(t *testing.T) {
	for _, priority := range []api.Priority{api.PriorityShortReplay, api.PriorityLongReplay} {
		synctest.Test(t, func(t *testing.T) {
			scheduler := NewScheduler(1)
			var heavy sync.WaitGroup
			heavy.Go(func() { _ = replay(t.Context(), scheduler, priority, 50_000_000) })
			time.Sleep(time.Second)
			began := time.Now()
			if err := replay(t.Context(), scheduler, priority, 0); err != nil || time.Since(began) > 0 {
				t.Errorf("with priority %d, the next replay waited %v: %v", priority, time.Since(began), err)
			}
			heavy.Wait()
		})
	}
}

func TestAWaitingStoryGivesWayToItsOwnPage(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		scheduler, began := NewScheduler(1), time.Now()
		scheduler.lanes[longReplayLane].tryEnter()
		ctx, hurry := WithHurry(t.Context())
		time.AfterFunc(time.Millisecond, hurry)
		err := replay(ctx, scheduler, api.PriorityStoryReplay, 0)
		if _, retry := errors.AsType[*api.Wait](err); !retry || time.Since(began) != time.Millisecond {
			t.Errorf("after %v: %v", time.Since(began), err)
		}
	})
}
