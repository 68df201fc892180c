package story

// A growing story is drawn an episode at a time. An episode begins after a wait during which no
// message is under way, so nothing that is drawn of it depends on what came before, or on what comes after.

import (
	"math"
	"slices"

	"quorumlab/engine"
)

// Episodes cuts a story into stretches that can each be drawn alone. They share its lists.
func (s Story) Episodes() []Story {
	var episodes []Story
	landed := NoMoment // the last arrival of the messages so far
	first, sent, opened := 0, 0, 0
	rest := s
	for i, m := range s.Moments {
		for ; sent < len(rest.Messages) && rest.Messages[sent].Departure < m.ID; sent++ {
			landed = max(landed, rest.Messages[sent].end())
		}
		if i > 0 && m.Wait.Key != "" && landed < m.ID && s.Moments[i-1].At+engine.Microsecond < m.At {
			var episode Story
			episode, rest = rest.cut(i-first, sent, opened)
			episodes = append(episodes, episode)
			first, sent, opened = i, 0, 0
		}
		if opened < len(rest.Chapters) && rest.Chapters[opened].ID <= m.ID {
			opened++
		}
	}
	return append(episodes, rest)
}

// end is the moment of a message's arrival, which is after all others if it has not come.
func (m Message) end() MomentID {
	if m.Arrival == NoMoment {
		return math.MaxInt
	}
	return m.Arrival
}

// cut splits a story after so many of its moments, messages and chapters.
func (s Story) cut(moments, messages, chapters int) (before, after Story) {
	before = s
	before.To = s.Moments[moments-1].At
	before.Moments = s.Moments[:moments]
	before.Messages = s.Messages[:messages]
	before.Chapters = s.Chapters[:chapters]
	after = Story{
		From: s.Moments[moments].At, To: s.To, Earlier: true, Continues: true,
		Opening: slices.Clone(s.Opening), Sides: s.Sides,
		Moments: s.Moments[moments:], Messages: s.Messages[messages:], Chapters: s.Chapters[chapters:],
	}
	for _, m := range before.Moments {
		for _, change := range m.Changes {
			after.Opening[change.Node] = change
		}
		if m.Sides != nil {
			after.Sides = m.Sides
		}
	}
	return before, after
}
