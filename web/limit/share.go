package limit

import (
	"cmp"
	"context"
	"time"

	"golang.org/x/time/rate"

	"quorumlab/web/api"
)

const (
	// A session may use sharePercent of a core, and shareBurst at a stretch.
	sharePercent = 25
	shareBurst   = 3 * time.Second
	// experimentGrace is the part of an experiment's slice that is not charged to its
	// session. The heavy lane's queue already shares such slices out evenly.
	experimentGrace = 250 * time.Millisecond
)

// share is one session's api.Share.
type share struct {
	*Scheduler
	// budget has a token for each microsecond of work. Work is charged afterwards, so it can go into debt.
	budget *rate.Limiter
	request
}

// request is the state of the request that a session has under way.
type request struct {
	ctx    context.Context
	lane   int
	places int // that it holds in the lane
	// hasLastCore is set while it holds Scheduler.lastCore.
	hasLastCore bool
	entered     time.Time
	steps       int
	spent       time.Duration // in the lanes that it has left
	stopped     error
}

// NewShare starts a session with its whole burst to spend.
func (s *Scheduler) NewShare() api.Share {
	const microsecondsPerSecond = 1e6 * sharePercent / 100
	return &share{Scheduler: s, budget: rate.NewLimiter(microsecondsPerSecond, int(shareBurst.Microseconds()))}
}

func (s *share) Run(ctx context.Context, priority api.Priority, work func() error) error {
	began := time.Now()
	if debt := -s.budget.TokensAt(began); debt > 0 {
		repaidIn := time.Duration(debt / float64(s.budget.Limit()) * float64(time.Second))
		return &api.Wait{Cause: words.Error("work-share", "share", sharePercent), For: repaidIn}
	}
	if priority == api.PriorityFirstFrame || priority == api.PriorityPrefetch {
		s.lastWatched.Store(&began)
	}
	s.request = request{ctx: ctx}
	defer s.finish(began, priority)
	s.start(priority)
	if s.stopped != nil {
		return s.stopped
	}
	err := work()
	if s.stopped != nil {
		return s.stopped
	}
	return err
}

// start takes a place in the request's first lane.
func (s *share) start(priority api.Priority) {
	switch priority {
	case api.PriorityCommand:
		s.stopped = s.enter(s.ctx, lightLane)
	case api.PriorityFirstFrame:
		ctx, cancel := context.WithTimeout(untilHurried(s.ctx), firstFrameWait)
		defer cancel()
		s.startFrame(ctx)
	case api.PriorityPrefetch:
		s.startFrame(untilHurried(s.ctx))
	case api.PriorityShortReplay:
		s.stopped = s.enter(s.ctx, shortReplayLane)
	case api.PriorityLongReplay:
		s.stopped = s.enter(s.ctx, longReplayLane)
	case api.PriorityStoryReplay:
		s.startStoryReplay()
	case api.PriorityExperiment:
		s.stopped = s.enter(s.ctx, heavyLane)
	}
}

// startFrame waits for the prefetch lane while the frame can afford to. After that it is as urgent as a command.
func (s *share) startFrame(patience context.Context) {
	if s.enter(patience, prefetchLane) != nil {
		s.stopped = s.enter(s.ctx, lightLane)
	}
}

// startStoryReplay gives up its place in the queue when its page asks for anything else, and the page asks again later.
// So a story never holds up its own run, and the stories wait until the runs of all the other pages are back.
func (s *share) startStoryReplay() {
	if s.enter(untilHurried(s.ctx), longReplayLane) != nil {
		s.stopped = cmp.Or(s.ctx.Err(), busy())
	}
}

// finish leaves the lane, and charges the session for the request.
func (s *share) finish(began time.Time, priority api.Priority) {
	s.leave()
	owed := s.spent
	if priority == api.PriorityExperiment {
		owed -= experimentGrace
	}
	// A Limiter ignores a reservation that is larger than its burst.
	for ; owed > 0; owed -= shareBurst {
		s.budget.ReserveN(began, int(min(owed, shareBurst).Microseconds()))
	}
}

func (s *share) enter(ctx context.Context, lane int) error {
	if err := s.lanes[lane].Enter(ctx); err != nil {
		return err
	}
	s.lane = lane
	s.places = 1
	s.entered = time.Now()
	return nil
}

func (s *share) leave() {
	if s.places > 0 {
		s.spent += time.Since(s.entered)
	}
	for ; s.places > 0; s.places-- {
		s.lanes[s.lane].Leave()
	}
	if s.hasLastCore {
		s.hasLastCore = false
		s.lastCore.Leave()
	}
}

// Spend moves the request on to the lane that fits it, and stops one whose sender has left.
func (s *share) Spend(steps int) bool {
	if s.stopped == nil {
		s.steps += steps
		s.stopped = s.moveOn()
	}
	return s.stopped == nil
}

func (s *share) moveOn() error {
	if err := s.ctx.Err(); err != nil {
		return err
	}
	if lane := &s.lanes[s.lane]; s.steps <= lane.steps && time.Since(s.entered) <= lane.stay {
		return nil
	}
	if s.lane == heavyLane {
		return api.TooLong()
	}
	s.leave()
	return s.enter(s.ctx, s.lanes[s.lane].next)
}

func (s *share) Stopped() bool { return s.stopped != nil }

func (s *share) Workers() int {
	for s.lanes[s.lane].tryEnter() {
		s.places++
	}
	s.hasLastCore = s.isUnwatched() && s.lastCore.tryEnter()
	if s.hasLastCore {
		return s.places + 1
	}
	return s.places
}

type hurryKey struct{}

// WithHurry gives the context for one of a socket's requests. A socket answers in order, so a frame
// that waited would hold up whatever its page sent next. Calling hurry ends that wait, and must be done in the end.
func WithHurry(ctx context.Context) (_ context.Context, hurry func()) {
	patience, hurry := context.WithCancel(ctx)
	return context.WithValue(ctx, hurryKey{}, patience), hurry
}

// untilHurried is a context that ends with ctx, or when its request is hurried.
func untilHurried(ctx context.Context) context.Context {
	if patience, ok := ctx.Value(hurryKey{}).(context.Context); ok {
		return patience
	}
	return ctx
}
