package web

import (
	"testing"
	"testing/synctest"
	"time"

	"quorumlab/web/api"
)

func TestAPrefetchGivesWayButNeverForLong(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		p := newPrefetches(2)
		waits := func(when string, followed chan struct{}, want time.Duration) (leave func()) {
			began := time.Now()
			if leave = p.enter(time.Second, followed); time.Since(began) != want {
				t.Errorf("%s it waited %v, want %v", when, time.Since(began), want)
			}
			return leave
		}
		followed := make(chan struct{})
		close(followed)

		waits("alone", nil, 0)()
		heavy := waits("after another has left", nil, 0)
		waits("once its page has asked for more", followed, 0)()
		next := waits("behind a heavy one", nil, prefetchStay)
		if heavy(); len(p) != 1 {
			t.Error("the heavy one gave up another's place")
		}
		next()
		p <- struct{}{}
		waits("in a queue that never moves", nil, time.Second)()
	})
}

func TestOnlyFramesHaveSlackAndTheFirstHasLeast(t *testing.T) {
	slack := func(r api.Request) time.Duration { return api.Slack(api.Encode(r)) }
	if first, next := slack(api.Request{Op: api.OpPlay, Link: "1.1.x"}), slack(api.Request{Op: api.OpPlay}); first == 0 || next <= first {
		t.Errorf("the first frame has %v, and the next %v", first, next)
	}
	for _, r := range []api.Request{{Op: api.OpAct}, {Op: api.OpSeek}, {Op: api.OpReady, Slug: `"op":"play"`}} {
		if slack(r) != 0 {
			t.Errorf("%+v has %v", r, slack(r))
		}
	}
}
