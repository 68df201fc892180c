package story

// The simulator links a step to the message or the timer that set it off. That is not always
// its cause. A timeout is caused by what did not arrive, a win by all the votes before the last,
// and what a node does on a tick by what it learned earlier. This file holds those rules.

import (
	"slices"

	"quorumlab/engine"
)

// newRoutine is a routine step with the cause that it passes on: the start of the exchange that it is part
// of, or else whichever is newer of what made its node what it is, and what the step before it brought.
func (r *recorder) newRoutine(id engine.NodeID, before *brief) brief {
	r.next++
	routine := brief{ID: r.next - 1, At: r.sim.Now(), lineage: r.lineage, node: id, source: r.nodes[id].standing}
	routine.prompted = before.matters || before.prompted
	if routine.prompted || before.source != nil && before.source.ID > routine.source.ID {
		routine.source = before.source
	}
	return routine
}

// explain finds the direct causes of a node's moment.
func (r *recorder) explain(rec record, step *engine.Step) []*moment {
	var causes []*moment
	switch {
	case rec.Timeout:
		causes = r.explainTimeout(rec.moment, r.arming(rec.Node, step.Timer))
	case rec.via != nil:
		causes = r.explainArrival(rec)
	case step.Trigger == engine.ByHangUp:
		causes = r.silencers(rec.Node, engine.SetOf(step.Peer), rec.At)
		if len(causes) == 0 {
			causes = append(causes, r.nodes[step.Peer].standing)
		}
	}
	if len(causes) == 0 {
		causes = append(causes, r.nodes[rec.Node].standing)
	}
	return append(causes, r.explainMissing(rec.moment)...)
}

// explainSequel is for a later moment of one step. On a tick it may have nothing to do with the one before.
func (r *recorder) explainSequel(m, previous *moment, timeout bool) []*moment {
	if timeout {
		if silenced := r.newSilences(m); len(silenced) > 0 {
			return silenced
		}
	}
	return append(r.explainMissing(m), previous)
}

// explainMissing is the commands that silenced the nodes which an event says it waited for in vain.
func (r *recorder) explainMissing(m *moment) (commands []*moment) {
	for _, e := range m.Events {
		if silent, ok := e.Arg(engine.ArgSilent).(engine.NodeSet); ok {
			commands = append(commands, r.silencers(m.Node, silent, m.At)...)
		}
	}
	return commands
}

// explainArrival starts from the message's sender. If the node notes something, the messages that it
// has counted in silence in this round are causes too, and so is the repair that let this one through.
func (r *recorder) explainArrival(rec record) []*moment {
	departure := rec.via.departure.moment()
	causes := []*moment{departure}
	if len(rec.Events) == 0 {
		return causes
	}
	node := &r.nodes[rec.Node]
	for _, earlier := range node.inbox {
		if i, found := r.find(earlier.ID); found && countsWith(r.log[i].via, rec.via, node.round) {
			causes = append(causes, earlier)
		}
	}
	if news := departure.news; rec.via.sender.Term < node.status.Term || news != nil && news.ID < node.standing.ID {
		// The node knows something that the sender does not, so how it came to know is a cause.
		causes = append(causes, node.standing)
	}
	if departure.byHand {
		return causes
	}
	for peer := range subject(rec.Events).With(rec.via.From).All() {
		causes = append(causes, r.reunion(rec.Node, peer, max(node.standing.ID, r.nodes[peer].standing.ID))...)
	}
	return causes
}

// countsWith reports whether an earlier message was of the same kind as the last, from another node, and sent after a moment.
func countsWith(earlier, last *message, after MomentID) bool {
	return earlier != nil && earlier.Message.Kind() == last.Message.Kind() && earlier.From != last.From && earlier.departure.ID > after
}

func (r *recorder) explainTimeout(m *moment, timer *arming) []*moment {
	setter := timer.record()
	var causes []*moment
	if own := r.faults.down[m.Node]; own.mended.is(engine.Resume) && own.mended.At+engine.Microsecond == m.At {
		// The timer ran out while the node was paused.
		causes = append(causes, own.broke, own.mended)
	}
	switch {
	case setter.moment == nil || timer.periodic && !isRetry(m, setter, timer.asked):
		return append(causes, r.explainTick(m)...)
	case setter.via != nil && (r.sim.Config.Protocol.Roles[setter.via.sender.Role].Leads || !setter.matters()):
		return append(causes, r.explainSilence(m, setter)...)
	}
	// The node was waiting for an answer, or for those that it names.
	awaited := timer.asked | named(m.Events)
	if setter.via != nil {
		awaited = awaited.With(setter.via.From)
	}
	causes = append(causes, r.silencers(m.Node, awaited, setter.At)...)
	for peer := range awaited.All() {
		causes = append(causes, r.mishap(m.Node, peer, setter.At))
	}
	if !setter.matters() {
		return append(causes, r.nodes[m.Node].standing)
	}
	return append(causes, setter.moment)
}

// isRetry tells a retry from a tick, both of which set their own timer. A retry asks again, and says so.
func isRetry(m *moment, setter record, asked engine.NodeSet) bool {
	return asked != 0 && len(m.Events) > 0 && len(setter.Events) > 0 && subject(m.Events) == 0
}

// explainSilence is for a timer that each message from a peer pushes back. The last of them is kept, but is no cause.
func (r *recorder) explainSilence(m *moment, setter record) []*moment {
	peer := setter.via.From
	r.keepLastWord(setter)
	if command := firstSince(setter.At, r.faults.down[peer], r.faults.cut[r.link(peer, m.Node)]); command != nil {
		m.noticed = true
		return []*moment{command}
	}
	if standing := r.nodes[peer].standing; standing != nil && standing.ID > setter.via.departure.ID {
		return []*moment{standing}
	}
	if mishap := r.mishap(m.Node, peer, setter.At); mishap != nil {
		return []*moment{mishap}
	}
	if tweaks := r.silenceTweaks(m.Node, peer, setter.At); len(tweaks) > 0 {
		return tweaks
	}
	return []*moment{setter.moment}
}

// keepLastWord keeps the last message before a silence.
func (r *recorder) keepLastWord(last record) {
	if last.moment != nil && !last.matters() {
		r.keepWithSender(last)
	}
}

// explainTick is for a periodic timer, on which a node acts on what it knows by then.
func (r *recorder) explainTick(m *moment) []*moment {
	node := &r.nodes[m.Node]
	about := subject(m.Events).Without(m.Node)
	if silenced := r.newSilences(m); len(silenced) > 0 {
		return silenced
	}
	causes := slices.Clone(node.inbox)
	for peer := range about.All() {
		causes = append(causes, r.reunion(m.Node, peer, r.lastNoteOn(m.Node, peer))...)
	}
	if len(m.Changes) > 0 && named(m.Events) == 0 && len(causes) == 0 {
		// It gives up its role and names nobody, so it may miss anybody.
		causes = r.silencers(m.Node, r.sim.Config.Members(), m.At)
		if len(causes) > 0 {
			return causes
		}
	}
	for _, earlier := range slices.Backward(node.noted) {
		// That the node has noticed some other silence meanwhile is beside the point.
		if !earlier.noticed || about == 0 || subject(earlier.Events)&named(m.Events) != 0 {
			return append(causes, earlier)
		}
	}
	return causes
}

// newSilences is the commands that have silenced the peers that a moment is about, where the node has said nothing of the peer since.
func (r *recorder) newSilences(m *moment) (commands []*moment) {
	for peer := range subject(m.Events).All() {
		command := r.silencer(m.Node, peer, m.At)
		if command != nil && r.faults.told[r.link(m.Node, peer)] != command {
			r.faults.told[r.link(m.Node, peer)] = command
			m.noticed = true
			r.keepLastWord(r.heard[r.link(m.Node, peer)].record())
			commands = append(commands, command)
		}
	}
	return commands
}

// lastNoteOn is the latest moment at which a node noted something about a peer, or the earliest at which it might have.
func (r *recorder) lastNoteOn(id, peer engine.NodeID) MomentID {
	noted := r.nodes[id].noted
	for i, earlier := range slices.Backward(noted) {
		if i == 0 || subject(earlier.Events).Has(peer) {
			return earlier.ID
		}
	}
	return NoMoment
}

// explainFinding adds to the step that showed it how each node in its evidence came to be as it is, and
// what parts it from the leader. Where no leader can be had, every fault that those nodes suffer has a part in it.
func (r *recorder) explainFinding(e engine.Event, steps ...*moment) []*moment {
	causes := append([]*moment{r.writeAtStake(e)}, steps...)
	missed := engine.SetOf(r.sim.Leader())
	stalled := e.Arg("property") == r.sim.Config.Protocol.StallProperty()
	if stalled {
		missed = r.sim.Config.All()
	}
	for id := range named([]engine.Event{e}).All() {
		causes = append(causes, r.nodes[id].standing, r.tweak(id, id, engine.Drift))
		causes = append(causes, r.silencers(id, missed, e.At)...)
		if noted := r.nodes[id].noted; stalled && len(noted) > 0 {
			causes = append(causes, noted[len(noted)-1])
		}
	}
	return append(causes, r.wipesBehind(e)...)
}

// wipesBehind is the lost disks, if a finding is about a property that no other fault can break.
func (r *recorder) wipesBehind(finding engine.Event) []*moment {
	promised := func(p engine.Property) bool { return p.Promised && p.Name == finding.Arg("property") }
	if !slices.ContainsFunc(r.sim.Config.Protocol.Properties, promised) {
		return nil
	}
	return slices.DeleteFunc(slices.Clone(r.faults.tweaks), func(command *moment) bool { return !command.is(engine.Wipe) })
}

// writeAtStake is the moment of the write that a finding says was lost, or missed by a read.
// It is nil for any other finding, and for a routine write.
func (r *recorder) writeAtStake(e engine.Event) *moment {
	property := e.Arg("property")
	if property != engine.PropertyNoLostWrite && property != engine.PropertyNoStaleRead {
		return nil
	}
	for _, f := range slices.Backward(r.sim.Findings) {
		if f.Property != property {
			continue
		}
		for _, rec := range r.log[r.since(f.Since):r.since(f.Since+engine.Microsecond)] {
			if rec.byHand && len(rec.Events) > 0 && f.Nodes.Has(rec.Node) {
				return rec.moment
			}
		}
		break
	}
	return nil
}
