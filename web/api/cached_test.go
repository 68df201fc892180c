package api

import (
	"testing"
	"testing/synctest"
	"time"

	"quorumlab/engine"
	"quorumlab/engine/live"
	"quorumlab/engine/text"
	"quorumlab/web/api/runcache"
)

func TestTheRunCacheDropsTheLargestAndThenTheIdle(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		const budget = 1 << 20
		service := experimentService()
		service.Cache = runcache.New(budget)
		open := func(src string, at engine.Time) *Session {
			session := service.NewSession(text.English)
			_, _ = session.Do(t.Context(), Request{Op: OpSeek, Link: planOf(t, service, src, 0).Link, Position: live.Position{At: at}})
			return session
		}
		isCached := func(s *Session) bool {
			s.checkOut()
			defer s.checkIn()
			return s.player != nil
		}
		small := open("protocol: bully\nscript: [0s kill n2]", engine.Second)
		large := open("protocol: bully\nnodes: 64", 0)
		if size := service.Cache.Size(); !isCached(small) || isCached(large) || size > budget {
			t.Errorf("it holds %d bytes, or the wrong run", size)
		}
		unnamed := Encode(Request{Op: OpSeek})
		if reply := large.Handle(t.Context(), unnamed); reply.Frame == nil {
			t.Errorf("a dropped run does not come back: %+v", reply)
		}
		time.Sleep(runcache.MaxIdle + time.Second)
		service.Cache.Sweep()
		if reply := small.Handle(t.Context(), unnamed); reply.Retry == 0 || service.Cache.Size() != 0 {
			t.Errorf("%d bytes are left, and the page is told %+v", service.Cache.Size(), reply)
		}
	})
}
