package story

// A growing story is drawn and sent an episode at a time. An episode begins after a wait during which no
// message is under way, so nothing that is drawn of it depends on what came before, or on what comes after.

import (
	"encoding/binary"
	"fmt"
	"hash/fnv"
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

// Digest tells an episode from any other, of any run, that would be drawn differently. A moment's ID and
// Lineage stand for what happened in it. The rest is what depends on later moments, or on where a page starts.
func (s Story) Digest() uint64 {
	digest := fnv.New64a()
	buffer := make([]byte, 0, 64)
	add := func(values ...int64) {
		buffer = buffer[:0]
		for _, value := range values {
			buffer = binary.AppendVarint(buffer, value)
		}
		_, _ = digest.Write(buffer) // it never fails
	}
	add(int64(s.From), int64(len(s.Moments)), int64(len(s.Messages)))
	if n := len(s.Moments); n > 0 {
		add(int64(s.Moments[n-1].Lineage))
	}
	for _, c := range s.Opening {
		add(int64(c.Role), int64(c.State))
	}
	for _, m := range s.Moments {
		waited, _ := m.Wait.Arg("for").(engine.Time)
		add(int64(m.ID), int64(m.Node), int64(m.Chapter), int64(len(m.Sides)), int64(waited))
	}
	for _, m := range s.Messages {
		add(int64(m.ID), int64(m.Departure), int64(m.Arrival), int64(m.Arrives), int64(m.Landing))
	}
	for _, c := range s.Chapters {
		add(int64(c.ID), int64(len(c.Wordings)), int64(c.Wordings[len(c.Wordings)-1].At))
	}
	return digest.Sum64()
}

// firstLineage is a digest of all of a run but its commands.
func firstLineage(c *engine.Config) uint64 {
	digest := fnv.New64a()
	fmt.Fprintf(digest, "%s %d %#v", c.Protocol.Name, c.Seed, c.Settings)
	for _, node := range c.Nodes {
		fmt.Fprintf(digest, "%q %q %q %#v", node.Name, node.Kind.Name, node.Host, node.Options)
	}
	return digest.Sum64()
}

// nextLineage adds a command to such a digest.
func nextLineage(lineage uint64, c engine.Command) uint64 {
	// Within a struct, a pointer would be printed as its address.
	span, value := c.Span, c.Value
	c.Span, c.Value = nil, nil
	digest := fnv.New64a()
	fmt.Fprintf(digest, "%d %#v %#v %#v", lineage, c, span, value)
	return digest.Sum64()
}
