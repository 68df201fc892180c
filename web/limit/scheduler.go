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
//	prefetch -> light -> medium -> heavy
//	frames      commands           experiments
//
// So heavy requests wait for each other, and light ones pass them. The time that a request
// spends in lanes is charged to its session, which is refused while it is over its share.
package limit

import (
	"time"

	"quorumlab/web/api"
)

// The lanes, in the order in which a request passes through them.
const (
	prefetchLane = iota
	lightLane
	mediumLane
	heavyLane
)

const (
	// laneWait is the longest that a request waits for a place in one lane.
	laneWait = 3 * time.Second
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
}

// Scheduler is an api.Scheduler for one group of sessions. Those of another Scheduler never wait for them.
type Scheduler struct{ lanes [heavyLane + 1]lane }

// NewScheduler builds the lanes for a machine with so many cores.
//
// Frames are most of a server's work, and Go would serve a click in turn with them, so their lane
// leaves a core clear. The later lanes have shorter queues, since a request that waits there holds more memory.
func NewScheduler(cores int) *Scheduler {
	allButOne := max(1, cores-1)
	return &Scheduler{[...]lane{
		prefetchLane: {Queue: NewQueue(allButOne, 10_000, prefetchWait), steps: 150_000, stay: 10 * time.Millisecond},
		lightLane:    {Queue: NewQueue(2*cores, 10_000, laneWait), steps: 150_000, stay: 200 * time.Millisecond},
		mediumLane:   {Queue: NewQueue(max(1, cores/2), 100, laneWait), steps: 600_000, stay: 400 * time.Millisecond},
		heavyLane:    {Queue: NewQueue(allButOne, 16, laneWait), steps: 1 << 30, stay: api.MaxWork},
	}}
}
