package broadcast

import (
	"slices"

	"quorumlab/engine"
	"quorumlab/engine/live"
)

// Trimmed leaves out what only the side panel and the timeline show.
// It is much of a frame, and a student who follows has neither of them.
func Trimmed(f live.Frame) live.Frame {
	clusters := make([]live.ClusterFrame, len(f.Clusters))
	for i, c := range f.Clusters {
		c.Patches = slices.Clone(c.Patches)
		c.Changes, c.Arrows = c.Changes[:0], c.Arrows[:0]
		for j := range c.Patches {
			c.Patches[j].Panels, c.Patches[j].Clients = nil, nil
		}
		clusters[i] = c
	}
	f.Clusters = clusters
	return f
}

// Since is a frame for a presenter who holds more of the history than the students do.
func Since(f live.Frame, known engine.Time) *live.Frame {
	if known <= f.Known {
		return &f
	}
	f.Known = known
	f.Clusters = slices.Clone(f.Clusters)
	for i := range f.Clusters {
		c := &f.Clusters[i]
		c.Events = slices.DeleteFunc(slices.Clone(c.Events), func(e live.Event) bool { return e.At <= known })
		c.Changes = slices.DeleteFunc(slices.Clone(c.Changes), func(c live.Change) bool { return c.At <= known })
		c.Arrows = slices.DeleteFunc(slices.Clone(c.Arrows), func(a live.Arrow) bool { return a.Arrives <= known })
	}
	return &f
}
