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
	// storyChapters is CHAPTERS of web/client/story/use-story.ts.
	storyChapters = 24
	// storyWidth is about that of the story's drawing on a laptop.
	storyWidth = 500
)

// storyPage is the part of a live.StoryPage that steers a page.
type storyPage struct {
	From     engine.Time
	UnderWay bool
	Episodes []struct{ Key string }
}

// story is what a page last asked about its run's story, and the answer.
type story struct {
	link               string
	lastEvent, horizon engine.Time
	told               *storyPage
}

// isOutdated follows web/client/story/use-story.ts: the run has forked, or a frame
// has brought an event or may have ended a message's journey.
func (s *story) isOutdated(p *page) bool {
	lacking := s.told != nil && (p.now < s.told.From || s.told.UnderWay)
	return s.link != p.link || s.lastEvent != p.lastEvent || lacking && s.horizon != p.buffered
}

// held is the keys of the episodes of the last answer.
func (s *story) held() (keys []string) {
	if s.told == nil {
		return nil
	}
	for _, episode := range s.told.Episodes {
		keys = append(keys, episode.Key)
	}
	return keys
}

// followStory asks for the latest page of the story, if the page shows that and it is outdated.
// A page that has nothing left to play asks for its next frame first.
func (p *page) followStory(ctx context.Context, overtaken <-chan time.Time) error {
	if p.story == nil || p.buffered <= p.now || !p.story.isOutdated(p) {
		return nil
	}
	*p.story = story{link: p.link, lastEvent: p.lastEvent, horizon: p.buffered, told: p.story.told}
	// The page names its run again in the first request to play after any other.
	p.sentLink = ""
	request := api.Request{
		Op: api.OpStory, Link: p.link, Position: live.Position{At: p.now, Known: p.known},
		Story: live.StoryRequest{To: p.buffered, Chapters: storyChapters, Width: storyWidth, Held: p.story.held()},
	}
	began := time.Now()
	reply, err := p.socket.ask(ctx, request, p.link, overtaken)
	p.delays.add(string(api.OpStory), time.Since(began))
	switch {
	case errors.Is(err, errOvertaken):
		return nil
	case err != nil:
		return err
	case reply.Story == nil:
		return errors.New(reply.Error)
	}
	p.story.told = reply.Story
	return nil
}
