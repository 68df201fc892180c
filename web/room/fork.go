package room

import (
	"context"
	"runtime"
	"sync"
	"time"

	"quorumlab/web/api"
	"quorumlab/web/limit"
)

const (
	// forkWait is how long a fork waits for its turn before its page is told to try again.
	forkWait = 3 * time.Second
	// forkTurn is the longest that one fork keeps the others waiting.
	forkTurn = time.Second
)

// newForkQueue lets a room's forks open on all cores but one. Each replays the run, and
// a whole class forks at once, so without this the presenter would get only a fraction of a core.
func newForkQueue() limit.Queue {
	return limit.NewQueue(max(1, runtime.GOMAXPROCS(0)-1), MaxSeats, forkWait)
}

// playFork answers a student's request about a run of their own.
func (s *Seat) playFork(ctx context.Context, request api.Request) (api.Reply, error) {
	r := s.room
	var err error
	r.locked(func() { err = r.checkForkable() })
	if err != nil {
		return api.Reply{}, err
	}
	if request.Op == api.OpOpen {
		if err := r.forks.Enter(ctx); err != nil {
			return api.Reply{}, err
		}
		leave := sync.OnceFunc(r.forks.Leave)
		defer leave()
		overdue := time.AfterFunc(forkTurn, leave)
		defer overdue.Stop()
	}
	return s.session.Do(ctx, request)
}

// forkable is false while a copy of the run would give away the answer to a question.
func (r *Room) forkable() bool {
	if p := r.poll(); p != nil {
		return p.Phase == Answered
	}
	step := r.onShow().Step
	return step == nil || step.Predict == nil || r.state.Progress != progressShown
}

func (r *Room) checkForkable() error {
	if !r.forkable() {
		return words.Error("room.no-fork")
	}
	return nil
}

func (r *Room) fork() (news News, err error) {
	if err := r.checkForkable(); err != nil {
		return News{}, err
	}
	news.Link = r.state.Playhead.Link
	if c := r.onShow().Challenge; c != nil {
		news.Start = &c.Scene.Start
		news.Link, err = c.Scene.Run.Link()
	}
	return news, err
}
