// Package broadcast carries one run to many viewers. A Screen is what they all
// hold of the run, each frame of which is printed once for each language that is
// asked for. An Outbox is one viewer's unsent messages. The package simulates nothing
// and knows neither rooms nor any transport. It imports api and the engine.
package broadcast

import (
	"slices"
	"sync"

	"quorumlab/engine"
	"quorumlab/engine/live"
	"quorumlab/web/api"
)

// tailFrames is how many frames are on their way across a screen at once: the
// one that is playing, and the one that was fetched ahead.
const tailFrames = 2

// Clip is a move that is printed at most once in each language.
type Clip struct {
	move api.Move

	mu      sync.Mutex
	printed map[string]api.Reply
}

// NewClip wraps a move, and prints nothing yet.
func NewClip(move api.Move) *Clip { return &Clip{move: move, printed: map[string]api.Reply{}} }

// In is the move in a language. Callers share the result, and must not change what it points to.
func (c *Clip) In(lang string) api.Reply {
	c.mu.Lock()
	defer c.mu.Unlock()
	if _, done := c.printed[lang]; !done {
		c.printed[lang] = c.move.Print(lang)
	}
	return c.printed[lang]
}

// Screen is what every viewer holds of a run: the whole of it at one moment, and
// the frames that are playing from there. It never changes, so it needs no lock.
type Screen struct {
	start *Clip
	tail  []*Clip
}

// NewScreen shows a run that has just been opened.
func NewScreen(opened *Clip) *Screen { return &Screen{start: opened} }

// AfterPlay is the screen once the next frame has been sent.
func (s *Screen) AfterPlay(next *Clip) *Screen {
	if len(s.tail) < tailFrames {
		return &Screen{start: s.start, tail: append(slices.Clone(s.tail), next)}
	}
	start := s.start.move
	start.Frame = start.Frame.Then(s.tail[0].move.Frame)
	return &Screen{start: NewClip(start), tail: append(slices.Clone(s.tail[1:]), next)}
}

// AfterJump is the screen after a seek, a step or a command.
func (s *Screen) AfterJump(jump *Clip) *Screen {
	start := s.start.move
	if jump.move.Link != "" {
		start.Revised = false // the new link is made for the present model
	}
	for _, clip := range append(slices.Clone(s.tail), jump) {
		start.Frame = start.Frame.Then(clip.move.Frame)
	}
	return &Screen{start: NewClip(start)}
}

// Start is the moment at which the frames on the screen begin.
func (s *Screen) Start() engine.Time { return s.start.move.Frame.To }

// End is where the latest frame ends. Viewers know nothing past it.
func (s *Screen) End() engine.Time {
	if len(s.tail) == 0 {
		return s.Start()
	}
	return s.tail[len(s.tail)-1].move.Frame.To
}

// Known is how much history the frame for a request may take for granted. That is
// no more than viewers hold, whatever the presenter has seen before rewinding.
func (s *Screen) Known(r api.Request) engine.Time {
	known := min(r.Position.Known, r.Position.At, s.End())
	if cutOff := s.start.move.Frame.CutOff; r.Op != api.OpPlay && cutOff > 0 && known <= cutOff {
		return -1 // the screen has dropped its history of that time
	}
	return known
}

// Opening is all that a newcomer needs, but for the link.
func (s *Screen) Opening(lang string) api.Opening {
	start := s.start.In(lang)
	opening := api.Opening{Setups: start.Setups, Frames: []live.Frame{*start.Frame}, Notice: start.Notice}
	for _, clip := range s.tail {
		opening.Frames = append(opening.Frames, *clip.In(lang).Frame)
	}
	return opening
}
