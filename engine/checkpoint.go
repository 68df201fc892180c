package engine

import (
	"slices"
	"sync"
)

// Checkpoint is a moment that its Sim can go back to. It holds the state of the
// nodes, the model and the network, and none of the history, so its cost does
// not grow with a run's age.
type Checkpoint struct {
	At    Time
	Steps int

	memory  snapshot
	held    []Data
	pending map[WriteID]NodeID // where each was sent
	lengths [4]int             // of the events, findings, changes and writes
}

// Footprint estimates the checkpoint's memory, in bytes.
func (c *Checkpoint) Footprint() int { return c.memory.size() }

// Checkpoint saves the present moment. A protocol need do nothing for it, as
// long as it keeps no state in a function's closure.
func (s *Sim) Checkpoint() *Checkpoint {
	c := &Checkpoint{At: s.now, Steps: s.steps, held: make([]Data, len(s.envs)), pending: map[WriteID]NodeID{}}
	for id := range s.envs {
		c.held[id] = s.envs[id].held
	}
	for id := len(s.Writes) - 1; len(c.pending) < s.unsettled; id-- {
		if w := &s.Writes[id]; w.Outcome == Pending {
			c.pending[WriteID(id)] = w.Node
		}
	}
	taken := s.snapshot()
	defer taken.release()
	c.memory = taken.clone()
	c.lengths = [...]int{s.Noted(), len(s.Findings), len(s.Changes), len(s.Writes)}
	return c
}

// snapshot copies all but the history's lists and the script, which it would keep alive.
func (s *Sim) snapshot() *snapshotter {
	history, script := s.History, s.Config.Script
	defer func() { s.History, s.Config.Script = history, script }()
	s.Events, s.Findings, s.Changes, s.Writes, s.Config.Script = nil, nil, nil, nil, nil
	return takeSnapshot(s)
}

// drafts holds lists for histories that will be thrown away.
var drafts = sync.Pool{New: func() any { return new(History) }}

// Foresee lets look play on, and then puts the run back as it was. Meanwhile
// Events holds only what is new.
func (s *Sim) Foresee(look func()) {
	memory, config, history, draft := s.snapshot(), s.Config, s.History, drafts.Get().(*History)
	s.Events, s.forgotten, s.Writes = draft.Events[:0], s.Noted(), append(draft.Writes[:0], s.Writes...)
	s.Findings, s.Changes = append(draft.Findings[:0], s.Findings...), append(draft.Changes[:0], s.Changes...)
	look()
	*draft = s.History
	memory.restore()
	memory.release()
	s.Config, s.History = config, history
	drafts.Put(draft)
}

// ForgetEvents frees the events from before a checkpoint, for a caller that has
// no more use for them. No earlier checkpoint can then be rewound to.
func (s *Sim) ForgetEvents(before *Checkpoint) {
	if count := before.lengths[0] - s.forgotten; count > 0 {
		s.Events, s.forgotten = slices.Clone(s.Events[count:]), before.lengths[0]
	}
}

// Rewind goes back to a checkpoint, which makes any later one useless. The
// Config and the Trace stay as they are now.
func (s *Sim) Rewind(c *Checkpoint) {
	for id, data := range c.held {
		s.Hold(NodeID(id), data)
	}
	config, trace, h := s.Config, s.Trace, s.History
	c.memory.restore()
	s.Config, s.Trace, s.forgotten = config, trace, h.forgotten
	s.Events, s.Findings = cutBack(h.Events, c.lengths[0]-h.forgotten), cutBack(h.Findings, c.lengths[1])
	s.Changes, s.Writes = cutBack(h.Changes, c.lengths[2]), cutBack(h.Writes, c.lengths[3])
	for id, node := range c.pending {
		w := &s.Writes[id]
		w.Outcome, w.Node, w.Settled = Pending, node, 0
	}
}

func cutBack[T any](list []T, length int) []T {
	const slack = 256
	if length == 0 {
		return nil
	}
	if cap(list) > length+length/2+slack {
		return append(make([]T, 0, length+length/8+slack/2), list[:length]...)
	}
	clear(list[length:])
	return list[:length]
}
