package api

import (
	"context"
	"slices"
	"time"

	"quorumlab/engine"
)

// This file is what a session asks of the server that it shares with others.
// Package limit provides it. A browser has a single session, and needs none.

// Priority is how urgent a request is.
type Priority int

// The priorities, most urgent first.
const (
	// PriorityCommand is that of anything a person has just asked for.
	PriorityCommand Priority = iota
	// PriorityFirstFrame is that of the first request to play, for which the picture stands still.
	PriorityFirstFrame
	// PriorityPrefetch is that of a playing run's later frames, which a page asks for 900 ms ahead, and of their story.
	PriorityPrefetch
	// PriorityShortReplay and PriorityLongReplay are those of a request that must first replay an old
	// run from its start, as every page's does after the server has restarted.
	PriorityShortReplay
	PriorityLongReplay
	// PriorityStoryReplay is that of the first request for an old run's story. The run plays on without it.
	PriorityStoryReplay
	// PriorityExperiment is that of a slice of an experiment, and of making a figure's file.
	PriorityExperiment
)

// Priority tells how urgent the request is by itself. A page always names its run in the first request to play.
func (r Request) Priority() Priority {
	switch {
	case r.Op == OpExperiment:
		return PriorityExperiment
	case r.Op == OpTraffic, r.Op == OpStory && r.Story.Why == nil && !r.Story.Earlier:
		return PriorityPrefetch
	case r.Op != OpPlay:
		return PriorityCommand
	case r.Link != "":
		return PriorityFirstFrame
	default:
		return PriorityPrefetch
	}
}

// A run takes about as long to replay as its virtual time is long, whatever its protocol.
// With a cluster of the usual size, these take some tenths of a millisecond and some milliseconds.
const (
	shortReplay = 10 * engine.Second
	longReplay  = 5 * engine.Minute
)

// priority is the request's own, corrected by what the session has kept of its run.
func (s *Session) priority(r Request) Priority {
	hasRun := s.player != nil && (r.Link == "" || r.Link == s.link)
	replays := r.needsSimulator() && !hasRun
	hasStory := hasRun && s.player.HasStory(r.Story.Cluster)
	switch {
	case r.Op == OpStory && r.Story.To > shortReplay && !hasStory:
		return PriorityStoryReplay
	case replays && r.Position.At > longReplay:
		return PriorityLongReplay
	case replays && r.Position.At > shortReplay:
		return PriorityShortReplay
	case r.Op == OpPlay && hasRun && s.player.HasPlayedTo(r.Position.At):
		// A page names its run again after any other request, such as for the story, though it still has a frame to show.
		return PriorityPrefetch
	default:
		return r.Priority()
	}
}

// needsSimulator reports whether the request is answered by playing its run up to its position.
func (r Request) needsSimulator() bool {
	return slices.Contains([]Op{OpOpen, OpSeek, OpPlay, OpStep, OpAct, OpConsult, OpHistory, OpLogs}, r.Op)
}

// Scheduler shares a server's cores among sessions.
type Scheduler interface {
	NewShare() Share
}

// Share is one session's use of a Scheduler, one request at a time. It is the
// Meter of the session's runs, and so can hold up or stop one that proves heavy.
type Share interface {
	engine.Meter
	// Run does a request's work when its turn comes. If the request is refused
	// or stopped, that is the error, whatever the work returned.
	Run(ctx context.Context, priority Priority, work func() error) error
	// Stopped reports whether the present request's runs were halted part way.
	Stopped() bool
	// Workers claims the cores that are idle, until the present request ends. It
	// returns how many the request may use, which is at least one.
	Workers() int
}

// unlimited is the Share of a session that has no Scheduler.
type unlimited struct{}

func (unlimited) Run(_ context.Context, _ Priority, work func() error) error { return work() }
func (unlimited) Spend(int) bool                                             { return true }
func (unlimited) Stopped() bool                                              { return false }
func (unlimited) Workers() int                                               { return 1 }

// MaxWork is the limit on one request's time.
const MaxWork = 8 * time.Second

// TooLong is the refusal of a request that takes longer.
func TooLong() error { return words.Error("work-time", "max", int(MaxWork/time.Second)) }

// Wait is a refusal that holds only for a while.
type Wait struct {
	Cause error
	For   time.Duration
}

func (w *Wait) Error() string { return w.Cause.Error() }

func (w *Wait) Unwrap() error { return w.Cause }
