package story

// Nearly all of a run's steps are routine, and are never heard of again. So that those allocate
// nothing, messages and timers remember a step by value, and it becomes a moment only if it proves to matter.

import "quorumlab/engine"

// brief is a moment by value. The zero brief stands for none.
type brief struct {
	ID      MomentID
	At      engine.Time
	lineage uint64
	// source is the moment itself if that matters, and otherwise its news.
	source *moment
	node   engine.NodeID

	matters, timeout bool
	// prompted is set on a routine step that a chain of messages links to one that matters.
	prompted bool
}

// briefOf is the brief of a moment that matters. It takes nil.
func briefOf(m *moment) brief {
	if m == nil {
		return brief{}
	}
	return brief{ID: m.ID, At: m.At, node: m.Node, source: m, matters: true}
}

// moment is the step in full, or nil for the zero brief. That of a routine step is made anew each time.
func (b *brief) moment() *moment {
	if b.matters || b.source == nil {
		return b.source
	}
	return &moment{
		ID: b.ID, At: b.At, Node: b.node, Lineage: b.lineage, Timeout: b.timeout,
		news: b.source, origins: b.source.origins, byHand: b.prompted && b.source.byHand,
	}
}

// handling is a record by value. Its message is zero if it handled none.
type handling struct {
	step brief
	via  message
}

func (h *handling) set(step brief, via *message) {
	h.step = step
	if via != nil {
		h.via = *via
	} else {
		h.via = message{}
	}
}

// record is the handling in full. It takes nil.
func (h *handling) record() record {
	switch {
	case h == nil:
		return record{}
	case h.via.Message == nil:
		return record{moment: h.step.moment()}
	default:
		return record{h.step.moment(), new(h.via)}
	}
}
