package story

// This file records what the nodes do.

import (
	"slices"

	"quorumlab/engine"
)

// nodeMemory is what has lately happened to one node.
type nodeMemory struct {
	status engine.Status
	// standing is the moment that gave it its present role, state, term or leader.
	standing *moment
	// noted is its latest moments with events.
	noted []*moment
	// round is the last of those that was more than an answer to a message, and
	// inbox the decisive messages since then that the node has handled in silence.
	round MomentID
	inbox []*moment
}

// arming is the step that last set a timer.
type arming struct {
	handling
	// asked is the nodes to which that step sent decisive messages.
	asked engine.NodeSet
	// periodic is set when the timer set itself, as a tick does.
	periodic bool
}

// recordNode records one node's part in a step, and returns the last moment of that part.
// If the step is not the node's own, the part follows from a cause.
func (r *recorder) recordNode(id engine.NodeID, step *engine.Step, events []engine.Event, cause brief) brief {
	own := id == step.Node
	timeout := own && step.Trigger == engine.ByTimer
	var via *message
	if own && step.Trigger == engine.ByMessage {
		via = r.post.take(step.Flight)
	}
	runs := r.runsOf(id, events)
	asked := r.askedBy(id)
	matters := len(runs) > 0 || own && len(step.Changes) > 0 || asked != 0 || via != nil && via.shown
	if !matters {
		before := &cause
		if via != nil {
			before = &via.departure
		}
		routine := r.newRoutine(id, before)
		routine.timeout = timeout
		r.finishPart(routine, via, step, 0)
		return routine
	}

	first := record{moment: r.newMoment(r.sim.Now(), id)}
	first.Timeout = timeout
	if own {
		first.Changes = append(first.Changes, step.Changes...)
	}
	if via != nil {
		first.via = new(*via)
	}
	if len(runs) > 0 {
		first.Events = runs[0]
	}
	if own || cause.source == nil {
		r.admit(first, r.explain(first, step))
	} else {
		r.admit(first, []*moment{cause.moment()})
	}
	last := first
	for _, run := range runs[min(1, len(runs)):] {
		next := record{moment: r.newMoment(first.At, id)}
		next.Events = run
		r.admit(next, r.explainSequel(next.moment, last.moment, first.Timeout))
		last = next
	}
	r.finishPart(briefOf(last.moment), via, step, asked)
	return briefOf(last.moment)
}

// admit gives a node's moment its causes and its chapter, and keeps it.
func (r *recorder) admit(rec record, causes []*moment) {
	const mostNoted = 8
	node := &r.nodes[rec.Node]
	rec.follow(causes)
	r.assign(rec.moment, causes)
	isMilestone := func(e engine.Event) bool { return r.sim.Config.Protocol.Events[e.Key].Weight == engine.Milestone }
	if len(rec.Changes) > 0 || r.sim.Status(rec.Node) != node.status || slices.ContainsFunc(rec.Events, isMilestone) {
		rec.settles = true
		node.standing = rec.moment
	}
	if len(rec.Events) > 0 {
		node.noted = withLatest(node.noted, rec.moment, mostNoted)
	}
	switch {
	case len(rec.Events) > 0 && (rec.settles || rec.via == nil):
		node.round = rec.ID
		node.inbox = nil
	case len(rec.Events) == 0 && rec.via != nil:
		node.inbox = withLatest(node.inbox, rec.moment, r.size)
	}
	r.keepWithSender(rec)
}

// withLatest is a new list that ends in an item, and holds no more than the most.
func withLatest[T any](list []T, item T, most int) []T {
	return slices.Concat(list[max(0, len(list)+1-most):], []T{item})
}

// finishPart makes a moment the sender of its node's new messages, and the setter of its timers.
func (r *recorder) finishPart(part brief, via *message, step *engine.Step, asked engine.NodeSet) {
	status := r.sim.Status(part.node)
	r.nodes[part.node].status = status
	if via != nil {
		link := r.link(part.node, via.From)
		if r.heard[link] == nil {
			r.heard[link] = new(handling)
		}
		r.heard[link].set(part, via)
	}
	for _, m := range r.sent() {
		if m.From == part.node {
			m.departure = part
			m.sender = status
		}
	}
	for _, t := range r.timers {
		if t.node == part.node {
			timer := r.arming(t.node, t.timer)
			timer.set(part, via)
			timer.asked = asked
			timer.periodic = step.Trigger == engine.ByTimer && step.Timer == t.timer
		}
	}
}

func (r *recorder) link(a, b engine.NodeID) int { return int(a)*r.size + int(b) }

func (r *recorder) arming(node engine.NodeID, timer engine.Timer) *arming {
	return &r.armed[int(node)*r.sim.Config.Protocol.Timers+int(timer)]
}

// runsOf splits a node's events so that each run belongs in one chapter.
func (r *recorder) runsOf(id engine.NodeID, events []engine.Event) (runs [][]engine.Event) {
	topic := ""
	for _, e := range events {
		if e.Node != id {
			continue
		}
		next := r.topicOf(e)
		if len(runs) == 0 || next != "" && topic != "" && next != topic {
			runs = append(runs, nil)
		}
		if next != "" {
			topic = next
		}
		runs[len(runs)-1] = append(runs[len(runs)-1], e)
	}
	return runs
}
