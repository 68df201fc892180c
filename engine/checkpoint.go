package engine

import (
	"reflect"
	"slices"
	"sync"

	"quorumlab/engine/internal/snapshot"
)

// Checkpoint is a moment that its Sim can go back to. It holds the state of the
// nodes, the model and the network, and none of the history, so its cost does
// not grow with a run's age.
type Checkpoint struct {
	memory  snapshot.Snapshot
	writes  writesMark
	lengths lengths
}

// lengths is how long each list of the History is.
type lengths struct{ events, findings, restored, changes, effects, firstAcks int }

// writesMark is what takes the Ledger back to a moment.
type writesMark struct {
	count   WriteID
	held    []Data
	pending map[WriteID]NodeID // where each was sent
}

func (s *Sim) markWrites() writesMark {
	m := writesMark{count: s.Writes.count, held: make([]Data, len(s.envs)), pending: map[WriteID]NodeID{}}
	for id := range s.envs {
		m.held[id] = s.envs[id].held
	}
	for writes := range s.Writes.stretchesBackward {
		if len(m.pending) == s.clients.unsettled {
			break
		}
		if writes.Outcome == Pending {
			for id := writes.First(); id < writes.End(); id++ {
				m.pending[id] = writes.Node
			}
		}
	}
	return m
}

func (s *Sim) rewindWrites(m writesMark) {
	s.Writes.cutBack(m.count)
	for id, data := range m.held {
		s.Hold(NodeID(id), data)
	}
	for id, node := range m.pending {
		s.Writes.change(id, id+1, func(w *Write) { w.Outcome, w.Node = Pending, node })
	}
}

// Footprint estimates the checkpoint's memory, in bytes.
func (c *Checkpoint) Footprint() int { return c.memory.Size() }

// Overlap lists the types of the memory that both checkpoints saved. It must be
// empty for those of two simulators, or rewinding one could change the other.
func (c *Checkpoint) Overlap(other *Checkpoint) []reflect.Type {
	return c.memory.Overlap(&other.memory)
}

// Checkpoint saves the present moment. A protocol need do nothing for it, as
// long as it keeps no state in a function's closure.
func (s *Sim) Checkpoint() *Checkpoint {
	taken := s.snapshot()
	defer taken.Release()
	return &Checkpoint{
		memory: taken.Clone(), writes: s.markWrites(),
		lengths: lengths{s.Noted(), len(s.Findings), len(s.Restored), len(s.Changes), len(s.Effects), len(s.FirstAcks)},
	}
}

// snapshot leaves out the history's lists, which are cut back instead, and the script, so that a checkpoint keeps no old one in memory.
// It leaves out the Observer too, and gives up the spares.
func (s *Sim) snapshot() *snapshot.Draft {
	s.network.spares.giveUp()
	history, script := s.History, s.Config.Script
	observer := s.observer
	defer func() { s.History, s.Config.Script, s.observer = history, script, observer }()
	s.observer = nil
	s.History, s.Config.Script = History{Sent: s.Sent, services: s.services, forgotten: s.forgotten}, nil
	return copier.Take(s)
}

// drafts holds the lists for a stretch of history that will be thrown away.
var drafts = sync.Pool{New: func() any { return new(History) }}

// Foresee lets look play on, and then puts the run back as it was. Meanwhile
// Events holds only what is new, and no checkpoint may be taken.
func (s *Sim) Foresee(look func()) {
	memory, writes := s.snapshot(), s.markWrites()
	config, history := s.Config, s.History
	observer := s.observer
	if observer != nil {
		s.observer, s.Trace = nil, nil
	}
	draft := drafts.Get().(*History)
	s.network.spares.mayBorrow = true
	s.forgotten = s.Noted()
	s.Events = draft.Events[:0]
	s.Findings = append(draft.Findings[:0], s.Findings...)
	s.Changes = append(draft.Changes[:0], s.Changes...)

	look()

	s.rewindWrites(writes)
	history.Writes = s.Writes
	*draft = History{Events: s.Events, Findings: s.Findings, Changes: s.Changes}
	lists := s.network.spares.lists
	memory.Restore()
	memory.Release()
	s.Config, s.History, s.observer = config, history, observer
	drafts.Put(draft)
	if lists != nil {
		lists.passOn()
	}
}

// ForgetEvents frees the events from before a checkpoint, for a caller that has
// no more use for them. No earlier checkpoint can then be rewound to.
func (s *Sim) ForgetEvents(before *Checkpoint) {
	if count := before.lengths.events - s.forgotten; count > 0 {
		s.Events, s.forgotten = slices.Clone(s.Events[count:]), before.lengths.events
	}
}

// ForgetAllEvents frees the events so far, for a caller that has no use for them and holds no checkpoint.
func (s *Sim) ForgetAllEvents() {
	s.forgotten = s.Noted()
	s.Events = s.Events[:0]
}

// Rewind goes back to a checkpoint, which makes any later one useless. The
// Config, the Trace and the Observer stay as they are now.
func (s *Sim) Rewind(c *Checkpoint) {
	s.rewindWrites(c.writes)
	config, trace, h := s.Config, s.Trace, s.History
	observer := s.observer
	c.memory.Restore()
	s.observer = observer
	s.Config, s.Trace, s.forgotten = config, trace, h.forgotten
	s.Events = cutBack(h.Events, c.lengths.events-h.forgotten)
	s.Findings = cutBack(h.Findings, c.lengths.findings)
	s.Restored = cutBack(h.Restored, c.lengths.restored)
	s.Changes = cutBack(h.Changes, c.lengths.changes)
	s.Effects = cutBack(h.Effects, c.lengths.effects)
	s.FirstAcks = cutBack(h.FirstAcks, c.lengths.firstAcks)
	s.Writes = h.Writes
	s.reported = reported{events: c.lengths.events, changes: c.lengths.changes}
}

// cutBack shortens a list, and frees its memory if much would be left unused.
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
