package live

import (
	"quorumlab/engine"
	"quorumlab/engine/story"
)

// narrator is a story.Follower or a story.Teller.
type narrator interface {
	Tell(story.Page) (story.Story, story.Chain)
	Sim() *engine.Sim
}

// narratorFor picks who tells a page. Mostly the page ends with the latest frame, and the simulator that plays the
// frames is observed. A Teller has one of its own: for an earlier page, or where another Player makes the frames, as in a room.
func (p *Player) narratorFor(r StoryRequest) narrator {
	if r.Earlier {
		return story.NewTeller(p.run[r.Cluster], restSteps)
	}
	if p.tracks != nil && p.shown <= r.To && r.To <= p.now && r.Chapters <= story.FewChapters {
		if follower := p.tracks[r.Cluster].follow(); follower != nil {
			p.tellers[r.Cluster] = nil
			return follower
		}
	}
	return p.teller(r.Cluster)
}

// HasStory reports whether a cluster's story has been told before, so that its next page needs no replay from the start.
func (p *Player) HasStory(cluster int) bool {
	return cluster >= 0 && cluster < len(p.run) && (p.tellers[cluster] != nil || p.follower(cluster) != nil)
}

// follower is the Follower of a cluster's frames, or nil.
func (p *Player) follower(cluster int) *story.Follower {
	if p.tracks == nil {
		return nil
	}
	return p.tracks[cluster].story
}

// follow is the track's Follower, which it keeps from its first use on. A simulator
// that has had to stop gets none, since it may be part way through an instant.
func (t *track) follow() *story.Follower {
	if t.story != nil || t.overBudget() || t.sim.Halted().Key != "" {
		return t.story
	}
	follower, saved := story.Follow(t.sim, each(t.checkpoints, func(c checkpoint) engine.Progress { return c.progress }))
	t.story = follower
	for i, memory := range saved {
		t.checkpoints[i].story = memory
	}
	return follower
}

// storyFootprint estimates the memory of the track's story, in bytes.
func (t *track) storyFootprint() int {
	if t.story == nil {
		return 0
	}
	size := t.story.Footprint()
	for _, c := range t.checkpoints {
		size += c.story.Footprint()
	}
	return size
}
