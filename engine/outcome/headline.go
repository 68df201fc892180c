package outcome

import (
	"slices"

	"quorumlab/engine"
	"quorumlab/engine/text"
	"quorumlab/engine/view"
)

// This file has the parts of a headline that are the same in any protocol. Their sentences are in engine.Words.

// Gap says how long the cluster went without a leader, or is the zero Text if it never did.
func (s Succession) Gap() text.Text {
	switch {
	case s.CutOff > 0:
		return text.Say("gap.cut-off", "for", s.CutOff, "old", s.Previous)
	case s.Vacant <= engine.Microsecond:
		return text.Text{}
	case s.Previous == engine.Nobody:
		return text.Say("gap.first", "for", s.Vacant)
	default:
		return text.Say("gap.vacant", "for", s.Vacant)
	}
}

// Upset is the latest change to the processes or the links under a leader.
type Upset struct {
	// Mended is set if every link was restored.
	Mended bool
	// Returned is the nodes that were restarted or resumed.
	Returned engine.NodeSet
	// Wiped is the nodes that lost their disks.
	Wiped engine.NodeSet
}

// UpsetSince finds the latest Upset after a Succession, if there was one.
func UpsetSince(sim *engine.Sim, s Succession) (Upset, bool) {
	for _, e := range slices.Backward(s.Since) {
		switch e.Verb {
		case engine.Kill, engine.Pause, engine.Partition, engine.Isolate, engine.Cut, engine.Mend:
			return Upset{}, true
		case engine.Wipe:
			return Upset{Wiped: e.Nodes}, true
		case engine.Heal:
			return Upset{Mended: true}, true
		case engine.Restart, engine.Resume:
			return Upset{Returned: returnedAt(sim, e.At) & sim.Running()}, true
		default:
		}
	}
	return Upset{}, false
}

// JustWiped is the nodes whose disks were lost by the latest command that had an effect.
func JustWiped(sim *engine.Sim) engine.NodeSet {
	if n := len(sim.Effects); n > 0 && sim.Effects[n-1].Verb == engine.Wipe {
		return sim.Effects[n-1].Nodes
	}
	return 0
}

// returnedAt is the nodes that had been dead or paused, and began to run at an instant.
func returnedAt(sim *engine.Sim, at engine.Time) engine.NodeSet {
	var started, returned engine.NodeSet
	for _, change := range slices.Backward(sim.Changes) {
		switch {
		case change.At < at && started == 0:
			return returned
		case change.At == at && change.State == engine.Running:
			started = started.With(change.Node)
		case started.Has(change.Node):
			started = started.Without(change.Node)
			if change.State != engine.Running {
				returned = returned.With(change.Node)
			}
		}
	}
	return returned
}

// Absence says why a leader cannot reach some nodes, as the start of a sentence.
func Absence(sim *engine.Sim, nodes engine.NodeSet) text.Text {
	switch {
	case nodes&sim.Up() == 0:
		return text.Say("absent.down", "nodes", nodes)
	case nodes&(sim.Up()&^sim.Running()) == nodes:
		return text.Say("absent.paused", "nodes", nodes)
	case nodes&sim.Running() == nodes:
		return text.Say("absent.cut-off", "nodes", nodes)
	default:
		return text.Say("absent.mixed", "nodes", nodes)
	}
}

// Bulletin keeps an event for the headline, until a command changes the cluster.
// It is part of a Model, so a run that is sought shows the same as one that is played.
type Bulletin struct {
	sentence text.Text
	effects  int
}

// Post keeps the event that was noted last.
func (b *Bulletin) Post(sim *engine.Sim) {
	*b = Bulletin{sentence: sim.Events[len(sim.Events)-1].Text(), effects: len(sim.Effects)}
}

// Clear drops the event.
func (b *Bulletin) Clear() { *b = Bulletin{} }

// Current is the event's sentence, if it is still news.
func (b *Bulletin) Current(sim *engine.Sim) (text.Text, bool) {
	return b.sentence, b.sentence.Key != "" && b.effects == len(sim.Effects)
}

// Above puts the event first while it is news, with the state of affairs under it.
func (b *Bulletin) Above(sim *engine.Sim, affairs view.Headline) view.Headline {
	if news, ok := b.Current(sim); ok {
		return view.Plain.Headline(news, affairs.Main)
	}
	return affairs
}
