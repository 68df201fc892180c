package outcome

import (
	"quorumlab/engine"
	"quorumlab/engine/text"
	"quorumlab/engine/view"
)

// This file has what is the same in the protocols that elect by rank and count no votes, so that
// several nodes can lead at once. Each such protocol words the sentences in its own catalog.

// FateUnderLeaders is the fate of a write where followers take all of their leader's data. It is
// at risk while any leader lacks it, and is not lost while a dead node has it, as that node may come back and win.
func FateUnderLeaders(leaders, holders engine.NodeSet) engine.Fate {
	switch {
	case holders == 0:
		return engine.Lost
	case leaders&^holders != 0:
		return engine.AtRisk
	default:
		return engine.Kept
	}
}

// LeaderVerdicts counts the leaders, and the lost writes if there are any.
func LeaderVerdicts(sim *engine.Sim, leaders engine.NodeSet) []view.Label {
	count := view.Label{Text: text.Say("verdict.many", "count", leaders.Len()), Tone: view.Bad}
	switch leaders.Len() {
	case 0:
		count = view.Label{Text: text.Say("verdict.none"), Tone: view.Warn}
	case 1:
		count = view.Label{Text: text.Say("verdict.one"), Tone: view.Good}
	case 2:
		count.Text = text.Say("verdict.two")
	}
	verdicts := []view.Label{count}
	if erased := Total(Tallies(sim)).Erased; erased > 0 {
		verdicts = append(verdicts, view.Label{Text: text.Say("verdict.lost", "count", erased), Tone: view.Bad})
	}
	return verdicts
}

// UnderRivals says why the lowest of several leaders has not given way to the highest.
func UnderRivals(sim *engine.Sim, ranking *engine.Ranking, leaders engine.NodeSet) view.Headline {
	lowest, highest := ranking.Lowest(leaders), ranking.Highest(leaders)
	args := []any{"nodes", leaders, "low", lowest, "high", highest}
	if sim.Delivers(highest, lowest) {
		return view.Bad.Headline(text.Say("headline.rivals.unaware", args...), text.Say("detail.rivals.unaware", "high", highest))
	}
	return view.Bad.Headline(text.Say("headline.rivals", args...), text.Say("detail.rivals"))
}

// CutOffFrom is the running nodes that a leader's messages do not reach.
func CutOffFrom(sim *engine.Sim, leader engine.NodeID) engine.NodeSet {
	var cutOff engine.NodeSet
	for other := range sim.Running().Without(leader).All() {
		if !sim.Delivers(leader, other) {
			cutOff = cutOff.With(other)
		}
	}
	return cutOff
}

// Victory announces the winner of a Succession, with a sentence on how it won.
func Victory(leader engine.NodeID, s Succession, how text.Text) text.Text {
	key := "headline.elected"
	switch s.Previous {
	case engine.Nobody:
		key = "headline.elected.first"
	case leader:
		key = "headline.elected.again"
	}
	return text.Say(key, "leader", leader, "how", how)
}

// Departure says why a node that others still follow no longer leads.
func Departure(sim *engine.Sim, old engine.NodeID) text.Text {
	switch sim.State(old) {
	case engine.Dead:
		return text.Say("headline.crashed", "leader", old)
	case engine.Paused:
		return text.Say("headline.paused", "leader", old)
	default:
		return text.Say("headline.resigned", "leader", old)
	}
}
