package main

import (
	"context"
	"errors"
	"time"

	"quorumlab/engine"
	"quorumlab/engine/live"
	"quorumlab/web/api"
)

const (
	// storyWidth is about that of the story's drawing on a laptop.
	storyWidth = 500
)

// storyPage is the part of a live.StoryPage that steers a page.
type storyPage struct {
	From     engine.Time
	UnderWay bool
	Pieces   []struct{ Key string }
}

// story is what a page last asked about its run's story, and the answer.
type story struct {
	link               string
	lastEvent, horizon engine.Time
	told               *storyPage
	// awaited is the ID of the request that is under way, or 0. It was sent at askedAt.
	awaited int
	askedAt time.Time
	// retryAt is when a refused request may be made anew.
	retryAt time.Time
	failure error
}

// isOutdated follows web/client/story/use-story.ts: the run has forked, or a frame
// has brought an event or may have ended a message's journey.
func (s *story) isOutdated(p *page) bool {
	lacking := s.told != nil && (p.now < s.told.From || s.told.UnderWay)
	return s.link != p.link || s.lastEvent != p.lastEvent || lacking && s.horizon != p.buffered
}

// held is the keys of the pieces of the last answer.
func (s *story) held() (keys []string) {
	if s.told == nil {
		return nil
	}
	for _, piece := range s.told.Pieces {
		keys = append(keys, piece.Key)
	}
	return keys
}

// followStory asks for the latest page of the story, if the page shows that and it is outdated.
// A page that has nothing left to play asks for its next frame first. It plays on without waiting for the answer.
func (p *page) followStory(ctx context.Context) (err error) {
	s := p.story
	if s == nil {
		return nil
	}
	if s.failure != nil || s.awaited != 0 || time.Now().Before(s.retryAt) || p.buffered <= p.now || !s.isOutdated(p) {
		return s.failure
	}
	*s = story{link: p.link, lastEvent: p.lastEvent, horizon: p.buffered, told: s.told, askedAt: time.Now()}
	// The page names its run again in the first request to play after any other.
	p.sentLink = ""
	request := api.Request{
		Op: api.OpStory, Link: p.link, Position: live.Position{At: p.now, Known: p.known},
		Story: live.StoryRequest{To: p.buffered, Width: storyWidth, Held: s.held()},
	}
	s.awaited, err = p.socket.post(ctx, request)
	return err
}

// hearStory takes a reply that the page was not waiting for, if that is the story's.
func (p *page) hearStory(r reply) {
	s := p.story
	if s == nil || s.awaited == 0 || r.ID != s.awaited {
		return
	}
	s.awaited = 0
	switch {
	case r.Retry > 0:
		s.link = ""
		s.retryAt = time.Now().Add(time.Duration(r.Retry) * time.Millisecond)
	case r.Story == nil:
		s.failure = errors.New(r.Error)
	default:
		p.delays.add(string(api.OpStory), time.Since(s.askedAt))
		s.told = r.Story
	}
}
