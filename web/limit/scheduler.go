// Package limit decides who may use how much of the server: its cores (Scheduler),
// its sockets (Sockets, RequestRate) and its memory for uploads (Uploads). It imports
// the api, whose sessions it schedules, and knows no transport.
//
// Nobody knows what a run costs before playing it, so the Scheduler is a multilevel
// feedback queue. Each level is a lane, which runs a few requests at once and lets
// others wait in order. A request's priority chooses its first lane. The simulator
// reports its work as it goes, and a request that has used up a lane's allowance gives
// its place back and queues for the next:
//
//	frames    commands            experiments
//	prefetch -> light -> medium -> heavy
//	     short replay ---^         ^
//	      long replay -------------'
//
// So heavy requests wait for each other, and light ones pass them. The time that a request
// spends in lanes is charged to its session, which is refused while it is over its share.
//
// After a restart every page has its run replayed at once. That is known beforehand, so those requests
// have lanes of their own. They leave the light lane to new visitors, and since they wait before they
// have done any work, their queues can be long without holding memory or wasting that work.
package limit

import (
	"sync/atomic"
	"time"

	"quorumlab/web/api"
)

// The lanes.
const (
	prefetchLane = iota
	lightLane
	shortReplayLane
	longReplayLane
	mediumLane
	heavyLane
)

const (
	// laneWait is the longest that a request waits for a place in one lane.
	laneWait = 3 * time.Second
	// replayWait takes its place in the replay lanes.
	replayWait = 20 * time.Second
	// A frame waits only this long for the prefetch lane, and then goes on to the light one.
	prefetchWait   = 500 * time.Millisecond
	firstFrameWait = 100 * time.Millisecond
)

// lane is a Queue with an allowance for each request.
type lane struct {
	Queue
	// steps is counted from the start of the request, and stay from its entering this lane.
	steps int
	stay  time.Duration
	// next is the lane for a request that has used up the allowance. The heavy lane has none.
	next int
}

// Scheduler is an api.Scheduler for one group of sessions. Those of another Scheduler never wait for them.
type Scheduler struct {
	lanes [heavyLane + 1]lane
	// lastCore is the core that the heavy lane leaves clear. An experiment may borrow it while nobody watches a run.
	lastCore Queue
	// lastWatched is when a playing run last asked for a frame.
	lastWatched atomic.Pointer[time.Time]
}

// NewScheduler builds the lanes for a machine with so many cores.
//
// Frames are most of a server's work, and Go would serve a click in turn with them, so their lane leaves a core
// clear. The medium and heavy lanes have short queues, since a request that waits there holds a half-played run.
func NewScheduler(cores int) *Scheduler {
	const long = 10_000
	half, allButOne := max(1, cores/2), max(1, cores-1)
	return &Scheduler{lastCore: NewQueue(cores-allButOne, 0, 0), lanes: [...]lane{
		prefetchLane:    {Queue: NewQueue(allButOne, long, prefetchWait), steps: 150_000, stay: 10 * time.Millisecond, next: lightLane},
		lightLane:       {Queue: NewQueue(2*cores, long, laneWait), steps: 150_000, stay: 200 * time.Millisecond, next: mediumLane},
		shortReplayLane: {Queue: NewQueue(half, long, replayWait), steps: 300_000, stay: 400 * time.Millisecond, next: mediumLane},
		longReplayLane:  {Queue: NewQueue(cores, long, replayWait), steps: 1_500_000, stay: time.Second, next: heavyLane},
		mediumLane:      {Queue: NewQueue(half, 100, laneWait), steps: 600_000, stay: 400 * time.Millisecond, next: heavyLane},
		heavyLane:       {Queue: NewQueue(allButOne, 16, laneWait), steps: 1 << 30, stay: api.MaxWork},
	}}
}

// isUnwatched reports whether no run is playing. A page that plays one asks for a frame every two seconds or so.
func (s *Scheduler) isUnwatched() bool {
	const lately = 3 * time.Second
	last := s.lastWatched.Load()
	return last == nil || time.Since(*last) > lately
}
