package limit

import (
	"context"
	"errors"
	"log/slog"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"quorumlab/engine"
	"quorumlab/engine/catalog"
	"quorumlab/engine/enginetest"
	"quorumlab/engine/live"
	"quorumlab/engine/scenario"
	"quorumlab/engine/text"
	"quorumlab/web/api"
	"quorumlab/web/api/runcache"
)

func sharedService() *api.Service {
	return &api.Service{
		Protocols: catalog.Protocols(), Log: slog.New(slog.DiscardHandler),
		Visitors: NewScheduler(2), Presenters: NewScheduler(2), Cache: runcache.New(1 << 20),
	}
}

func seek(t *testing.T, service *api.Service, src string, at engine.Time) api.Request {
	t.Helper()
	c, err := service.Protocols.Parse([]byte(src))
	if err != nil {
		t.Fatal(err)
	}
	link, _ := scenario.Link(c)
	return api.Request{ID: 1, Op: api.OpSeek, Link: link, Position: live.Position{At: at}}
}

// isIdle reports whether exactly so many places are free, and nobody waits.
func isIdle(q Queue, places, waiting int64) bool {
	return q.places.TryAcquire(places) && !q.places.TryAcquire(1) && q.waiting.TryAcquire(waiting)
}

// work is a request that says it has done so many steps, and then takes this long over more.
func work(ctx context.Context, s *api.Session, steps int, length time.Duration) error {
	return s.Work(ctx, func(meter engine.Meter) error {
		for end := time.Now().Add(length); meter.Spend(steps) && meter.Spend(0) && time.Now().Before(end); steps = 0 {
			time.Sleep(10 * time.Millisecond)
		}
		return nil
	})
}

func TestHeavyRequestsQueueOrAreRefusedWhileLightOnesPass(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		service, began := sharedService(), time.Now()
		ctx, leave := context.WithCancel(t.Context())
		const requests, admitted = 20, 17
		ended := make(chan error, requests)
		for range requests {
			go func() { ended <- work(ctx, service.NewSession(text.English), 1e6, time.Hour) }()
		}
		synctest.Wait()
		for range requests - admitted {
			if refusal := api.Refusal(<-ended, text.English); refusal.Retry == 0 || !strings.Contains(refusal.Error, "limit of heavy work") {
				t.Errorf("past the queue: %+v", refusal)
			}
		}
		session := service.NewSession(text.English)
		if reply := session.Handle(t.Context(), api.Encode(api.Request{Op: api.OpExperiment})); reply.Experiment == nil || !reply.Experiment.Busy {
			t.Errorf("an experiment: %+v", reply)
		}
		if reply, err := session.Do(t.Context(), seek(t, service, "protocol: raft", engine.Second)); reply.Frame == nil || time.Since(began) > 0 {
			t.Errorf("a light request waited %v: %v", time.Since(began), err)
		}
		leave()
		for range admitted {
			if err := <-ended; !errors.Is(err, context.Canceled) {
				t.Errorf("after its sender left: %v", err)
			}
		}
		for i, size := range [][2]int64{prefetchLane: {1, 10_000}, lightLane: {4, 10_000}, shortReplayLane: {1, 10_000}, longReplayLane: {2, 10_000}, mediumLane: {1, 100}, heavyLane: {1, 16}} {
			if !isIdle(service.Visitors.(*Scheduler).lanes[i].Queue, size[0], size[1]) {
				t.Errorf("lane %d is still taken", i)
			}
		}
	})
}

func TestARequestHasATimeAndASessionAShare(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		session := sharedService().NewSession(text.English)
		if refusal := api.Refusal(work(t.Context(), session, 0, time.Hour), text.English); refusal.Retry != 0 || !strings.Contains(refusal.Error, "limit of 8 s") {
			t.Errorf("%+v", refusal)
		}
		refusal := api.Refusal(work(t.Context(), session, 0, 0), text.English)
		if !strings.Contains(refusal.Error, "limit of 25%") {
			t.Errorf("%+v", refusal)
		}
		time.Sleep(time.Duration(refusal.Retry) * time.Millisecond)
		if err := work(t.Context(), session, 0, 0); err != nil {
			t.Errorf("after the wait that was asked for: %v", err)
		}
	})
}

func TestAnInterruptedCommandLeavesNoTrace(t *testing.T) {
	service := sharedService()
	session, look := service.NewSession(text.English), seek(t, service, "protocol: raft", 10*engine.Second)
	want, _ := service.NewSession(text.English).Do(t.Context(), look)
	gone, leave := context.WithCancel(t.Context())
	leave()
	act := look
	act.Op, act.Acts = api.OpAct, []live.Act{{Command: "kill leader"}}
	if _, err := session.Do(gone, act); !errors.Is(err, context.Canceled) {
		t.Fatal(err)
	}
	look.Link = ""
	if got, err := session.Do(t.Context(), look); string(api.Encode(got)) != string(api.Encode(want)) {
		t.Errorf("the run changed: %v", err)
	}
}

func TestAPresenterDoesNotQueueBehindAClassThatForks(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		service := sharedService()
		for range 300 {
			go func() { _ = work(t.Context(), service.NewSession(text.English), 0, time.Hour) }()
		}
		time.Sleep(time.Second) // by now they hold every place in the light, medium and heavy lanes
		for _, steps := range []int{0, 200_000, 5_000_000} {
			began := time.Now()
			if err := work(t.Context(), service.NewPresenterSession(text.English), steps, 0); err != nil || time.Since(began) > 0 {
				t.Errorf("a move of %d steps waited %v: %v", steps, time.Since(began), err)
			}
		}
		began := time.Now()
		_ = work(t.Context(), service.NewSession(text.English), 0, 0)
		if time.Since(began) < time.Second {
			t.Error("one more student hardly waited, so the presenter was not put to the test")
		}
		t.Cleanup(func() { time.Sleep(time.Second) }) // for the students to notice that the test is over
	})
}

func TestAFrameGivesWayButNeverForLong(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		scheduler := NewScheduler(2)
		waits := func(ctx context.Context, when string, priority api.Priority, want time.Duration) {
			began := time.Now()
			if err := scheduler.NewShare().Run(ctx, priority, func() error { return nil }); err != nil || time.Since(began) != want {
				t.Errorf("%s it waited %v, want %v: %v", when, time.Since(began), want, err)
			}
		}
		waits(t.Context(), "alone", api.PriorityPrefetch, 0)
		waits(t.Context(), "after another has left", api.PriorityPrefetch, 0)

		heavy := scheduler.NewShare()
		go func() {
			_ = heavy.Run(t.Context(), api.PriorityPrefetch, func() error {
				for range 50 {
					time.Sleep(time.Millisecond)
					heavy.Spend(1)
				}
				return nil
			})
		}()
		synctest.Wait()
		// The heavy one moves on at its first report of work after its 10 ms.
		waits(t.Context(), "behind a heavy one", api.PriorityPrefetch, 11*time.Millisecond)

		if !scheduler.lanes[prefetchLane].tryEnter() {
			t.Fatal("the lane is still taken")
		}
		waits(t.Context(), "in a queue that never moves", api.PriorityPrefetch, prefetchWait)
		if scheduler.lanes[prefetchLane].tryEnter() {
			t.Error("the heavy one gave up another's place")
		}
		waits(t.Context(), "as the first frame", api.PriorityFirstFrame, firstFrameWait)
		waits(t.Context(), "as a command", api.PriorityCommand, 0)
		ctx, hurry := WithHurry(t.Context())
		time.AfterFunc(time.Millisecond, hurry)
		waits(ctx, "when its page asked for more", api.PriorityPrefetch, time.Millisecond)
	})
}

func TestOnlyFramesGiveWayAndTheFirstLeast(t *testing.T) {
	for want, requests := range map[api.Priority][]api.Request{
		api.PriorityCommand:    {{Op: api.OpAct}, {Op: api.OpSeek}, {Op: api.OpReady, Slug: `"op":"play"`}},
		api.PriorityFirstFrame: {{Op: api.OpPlay, Link: "1.1.x"}},
		api.PriorityPrefetch:   {{Op: api.OpPlay}},
		api.PriorityExperiment: {{Op: api.OpExperiment}},
	} {
		for _, r := range requests {
			if r.Priority() != want {
				t.Errorf("%+v has priority %d, want %d", r, r.Priority(), want)
			}
		}
	}
}

func TestAnExperimentBorrowsOnlyIdleCores(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		scheduler := NewScheduler(8)
		hasWorkers := func(when string, want int) {
			share := scheduler.NewShare()
			_ = share.Run(t.Context(), api.PriorityExperiment, func() error {
				if got := share.Workers(); got != want {
					t.Errorf("%s it has %d workers, want %d", when, got, want)
				}
				return nil
			})
		}
		hasWorkers("alone", 8)
		_ = scheduler.NewShare().Run(t.Context(), api.PriorityPrefetch, func() error { return nil })
		time.Sleep(time.Second)
		hasWorkers("while somebody watches a run", 7)
		scheduler.lanes[heavyLane].tryEnter()
		hasWorkers("beside a heavy request too", 6)
		time.Sleep(3 * time.Second)
		_ = scheduler.NewShare().Run(t.Context(), api.PriorityCommand, func() error { return nil })
		hasWorkers("once nobody watches, though a page has just opened", 7)
	})
}

func TestSocketsPastTheLimitAreRefusedUntilOneCloses(t *testing.T) {
	var sockets Sockets
	for range maxSockets {
		if err := sockets.Open(); err != nil {
			t.Fatal(err)
		}
	}
	if sockets.Open() == nil || sockets.Len() != maxSockets {
		t.Errorf("%d are open", sockets.Len())
	}
	sockets.Close()
	if err := sockets.Open(); err != nil {
		t.Error(err)
	}
}

func TestTranslations(t *testing.T) { enginetest.Translated(t, words) }
