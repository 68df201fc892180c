package story

// An episode is sent a piece at a time, so that a viewer who holds its start gets only the rest. A piece is
// drawn from its episode's past alone, and so is known by a digest of that past.

import (
	"fmt"
	"hash/fnv"
	"slices"

	"quorumlab/engine"
)

// Piece is the moments of an episode from one chapter's opening to the next. The last has no
// moments. It stands for what is still unfinished: the nodes' lines, and the messages under way.
type Piece struct {
	Moments []Moment
	// Digest tells it from any other piece, of any run, that would be drawn differently.
	Digest uint64
}

// Pieces cuts up an episode. It has at least two.
func (s Story) Pieces() []Piece {
	digests := s.digests()
	digest := mix(0, int64(s.From))
	for _, c := range s.Opening {
		digest = mix(digest, int64(c.Role), int64(c.State))
	}
	pieces := make([]Piece, 0, len(s.Chapters)+2)
	first := 0
	for i, m := range s.Moments {
		if i > 0 && m.ID == m.Chapter {
			pieces = append(pieces, Piece{s.Moments[first:i], digest})
			first = i
		}
		digest = mix(digest, int64(digests[i]))
	}
	unfinished := mix(digest, int64(digests[len(s.Moments)]))
	return append(pieces, Piece{s.Moments[first:], digest}, Piece{Digest: unfinished})
}

// digests has one for each moment, and then one for the messages under way. A moment's ID and Lineage
// stand for what happened in it. The rest is what depends on later moments, or on where a page starts.
func (s Story) digests() []uint64 {
	digests := make([]uint64, len(s.Moments)+1)
	for i, m := range s.Moments {
		waited, _ := m.Wait.Arg("for").(engine.Time)
		digests[i] = mix(m.Lineage, int64(m.ID), int64(m.Node), int64(m.Chapter), int64(len(m.Sides)), int64(waited))
	}
	add := func(id MomentID, values ...int64) {
		i, _ := slices.BinarySearchFunc(s.Moments, id, func(m Moment, id MomentID) int { return int(m.ID - id) })
		digests[i] = mix(digests[i], values...)
	}
	for _, m := range s.Messages {
		if m.Departure != NoMoment {
			add(m.Departure, int64(m.ID))
		}
		add(m.end(), int64(m.ID), int64(m.Departure), int64(m.Arrives), int64(m.Landing))
	}
	for _, c := range s.Chapters {
		add(c.ID, int64(c.ID), int64(len(c.Wordings)), int64(c.Wordings[len(c.Wordings)-1].At))
	}
	return digests
}

// mix adds some numbers to a digest.
func mix(digest uint64, values ...int64) uint64 {
	for _, value := range values {
		// Scramble leaves zero as it is, so without the 1 a run of zeros would add nothing.
		digest = engine.Scramble(digest + uint64(value) + 1)
	}
	return digest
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
