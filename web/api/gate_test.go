package api

import (
	"context"
	"errors"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"quorumlab/engine"
	"quorumlab/engine/live"
	"quorumlab/engine/text"
)

func sharedService() *Service {
	service := experimentService()
	service.Gate, service.Shelf = NewGate(2), NewShelf(1<<20)
	return service
}

func seek(t *testing.T, service *Service, src string, at engine.Time) Request {
	return Request{ID: 1, Op: OpSeek, Link: planOf(t, service, src, 0).Link, Position: live.Position{At: at}}
}

// toil is a request that says it has done this much work, and then takes this long over more.
func toil(ctx context.Context, s *Session, work int, length time.Duration) error {
	return s.Work(ctx, func(meter engine.Meter) error {
		for end := time.Now().Add(length); meter.Spend(work) && meter.Spend(0) && time.Now().Before(end); work = 0 {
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
			go func() { ended <- toil(ctx, service.NewSession(text.English), 1e6, time.Hour) }()
		}
		synctest.Wait()
		for range requests - admitted {
			if refusal := Refusal(<-ended, text.English); refusal.Retry == 0 || !strings.Contains(refusal.Error, "limit of heavy work") {
				t.Errorf("past the queue: %+v", refusal)
			}
		}
		session := service.NewSession(text.English)
		if reply := askSlice(session, planOf(t, service, "protocol: raft", 10), 0); reply.Experiment == nil || !reply.Experiment.Busy {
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
		for i, lane := range service.Gate.lanes {
			if len(lane.admitted)+len(lane.places) > 0 {
				t.Errorf("lane %d is still taken", i)
			}
		}
	})
}

func TestARequestHasATimeAndASessionAShare(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		session := sharedService().NewSession(text.English)
		if refusal := Refusal(toil(t.Context(), session, 0, time.Hour), text.English); refusal.Retry != 0 || !strings.Contains(refusal.Error, "limit of 8 s") {
			t.Errorf("%+v", refusal)
		}
		refusal := Refusal(toil(t.Context(), session, 0, 0), text.English)
		if !strings.Contains(refusal.Error, "limit of 25%") {
			t.Errorf("%+v", refusal)
		}
		time.Sleep(time.Duration(refusal.Retry) * time.Millisecond)
		if err := toil(t.Context(), session, 0, 0); err != nil {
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
	act.Op, act.Acts = OpAct, []live.Act{{Command: "kill leader"}}
	// A lane with a free place may let it in or not.
	for range 20 {
		if _, err := session.Do(gone, act); !errors.Is(err, context.Canceled) {
			t.Fatal(err)
		}
	}
	look.Link = ""
	if got, err := session.Do(t.Context(), look); string(Encode(got)) != string(Encode(want)) {
		t.Errorf("the run changed: %v", err)
	}
}

func TestTheShelfDropsTheLargestAndThenTheIdle(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		service := sharedService()
		small, large := service.NewSession(text.English), service.NewSession(text.English)
		_, _ = small.Do(t.Context(), seek(t, service, "protocol: bully\nscript: [0s kill n2]", engine.Second))
		_, _ = large.Do(t.Context(), seek(t, service, "protocol: bully\nnodes: 64", 0))
		if shelf := service.Shelf; shelf.items[small].player == nil || shelf.items[large].player != nil || shelf.Size() > shelf.budget {
			t.Errorf("it holds %d bytes, or the wrong run", shelf.Size())
		}
		unnamed := Encode(Request{Op: OpSeek})
		if reply := large.Handle(t.Context(), unnamed); reply.Frame == nil {
			t.Errorf("a dropped run does not come back: %+v", reply)
		}
		time.Sleep(shelfLife + time.Second)
		service.Shelf.Sweep()
		if reply := small.Handle(t.Context(), unnamed); reply.Retry == 0 || service.Shelf.Size() != 0 {
			t.Errorf("%d bytes are left, and the page is told %+v", service.Shelf.Size(), reply)
		}
	})
}
