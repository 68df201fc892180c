package story

import (
	"slices"

	"quorumlab/engine"
)

// moment is a step as the recorder knows it. It never changes once it is recorded, so checkpoints share it.
type moment struct {
	// These are as in a Moment.
	ID      MomentID
	At      engine.Time
	Lineage uint64
	Changes []engine.Change
	Events  []engine.Event
	Causes  []MomentID
	Node    engine.NodeID
	Timeout bool

	// byHand is set when a command led to it with no timer in between.
	byHand bool
	// settles is set when the node took a new role, term or leader, or passed a milestone.
	settles bool
	// noticed is set when the node found by itself that another had fallen silent.
	noticed bool
	// chapter is nil on a routine step, which is kept only if it proves to matter.
	chapter *chapter
	// wording is set if the step opened its chapter, or changed what that says.
	wording *Wording
	// origins is the commands at the far end of its causes. They outlast the moments in between.
	origins []*moment
	// news is the one cause of a routine step.
	news *moment
}

func (m *moment) matters() bool { return m.chapter != nil }

// sides is the partition from here on, if the moment changed it.
func (m *moment) sides() []engine.NodeSet {
	if !m.opensChapter() {
		return nil
	}
	return m.chapter.sides
}

// endsFold reports whether the moment is the second of a fold's two.
func (m *moment) endsFold() bool {
	return m.matters() && m.chapter.folds != nil && m.ID == m.chapter.folds.last
}

// causes is the IDs of a moment's direct causes.
func (m *moment) causes() []MomentID {
	if m.news != nil {
		return []MomentID{m.news.ID}
	}
	return m.Causes
}

// message is a Flight with the step that sent it.
type message struct {
	engine.Flight
	departure brief
	// sender is its node's status just after that step.
	sender engine.Status
	// surplus is set on a message that will be lost, and is left out so that a large cluster stays readable.
	surplus bool
	// shown is set on a message that is in the story whatever it leads to.
	shown bool
	// ended is set once its journey is over.
	ended bool
}

// record is a step with the message that it handled or lost, if there is one.
type record struct {
	*moment
	via *message
}

// mostOrigins bounds the commands that one moment remembers. The latest are kept.
const mostOrigins = 8

// follow makes some moments the direct causes of this one. It skips nil.
func (m *moment) follow(causes []*moment) {
	for _, cause := range causes {
		if cause == nil || slices.Contains(m.Causes, cause.ID) {
			continue
		}
		m.Causes = append(m.Causes, cause.ID)
		m.origins = mergeOrigins(m.origins, cause.origins)
	}
	slices.Sort(m.Causes)
}

// mergeOrigins is the latest commands of two lists. Mostly the two are the same, and one is shared.
func mergeOrigins(a, b []*moment) []*moment {
	if len(a) == 0 {
		return b
	}
	if len(b) == 0 || slices.Equal(a, b) {
		return a
	}
	both := slices.Concat(a, b)
	slices.SortFunc(both, func(a, b *moment) int { return int(a.ID - b.ID) })
	both = slices.Compact(both)
	return both[max(0, len(both)-mostOrigins):]
}
