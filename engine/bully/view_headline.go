package bully

import (
	"quorumlab/engine"
	"quorumlab/engine/outcome"
	"quorumlab/engine/text"
	"quorumlab/engine/view"
)

// This file chooses the headline, which is the state of affairs and its cause, and answers "Why not?".

func (m *model) affairs() view.Headline {
	switch {
	case m.sim.Running() == 0:
		return view.Warn.Headline(text.Say("headline.all-down"), text.Say("detail.all-down"))
	case m.rivals.Len() > 1:
		return outcome.UnderRivals(m.sim, m.ranking, m.rivals)
	case m.rivals != 0:
		return m.underLeader(m.rivals.First())
	case m.stranded() == m.sim.Running():
		return view.Warn.Headline(text.Say("headline.stranded", "nodes", m.stranded()), text.Say("detail.stranded"))
	case m.inPhase(awaitingOK)|m.inPhase(awaitingCoordinator) != 0:
		return m.duringElection()
	default:
		return m.beforeElection()
	}
}

func (m *model) underLeader(id engine.NodeID) view.Headline {
	cutOff := outcome.CutOffFrom(m.sim, id)
	if stranded := m.stranded(); stranded != 0 {
		return view.Warn.Headline(text.Say("headline.awaiting", "nodes", stranded), text.Say("detail.stranded"))
	}
	if higher := m.sim.Running() & m.ranking.Above(id) &^ cutOff; higher != 0 {
		return view.Warn.Headline(text.Say("headline.outranked", "leader", id, "node", m.ranking.Highest(higher)), text.Say("detail.outranked"))
	}
	succession := outcome.SuccessionOf(m.sim, id)
	upset, wasUpset := outcome.UpsetSince(m.sim, succession)
	absent := m.sim.Config.All() &^ m.sim.Running()
	h := view.Headline{Detail: text.Say("detail.highest")}
	switch returned := upset.Returned.Without(id); {
	case cutOff != 0:
		h = view.Warn.Headline(text.Say("headline.cut-off", "leader", id, "nodes", cutOff), text.Say("detail.cut-off"))
		if asking := cutOff & m.inPhase(awaitingOK); asking != 0 {
			h.Detail = m.countdown(m.ranking.Highest(asking))
		}
	case !wasUpset:
		h.Main = m.victory(id, succession)
		if outcome.JustWiped(m.sim).Has(id) {
			h.Detail = text.Say("detail.wiped.wins", "leader", id)
		} else if gap := succession.Gap(); gap.Key != "" {
			h.Detail = gap
		} else if succession.Previous != engine.Nobody && succession.Previous != id {
			h.Detail = text.Say("detail.replaced", "old", succession.Previous)
		}
	case upset.Wiped.Without(id) != 0:
		h = view.Plain.Headline(text.Say("headline.wiped", "leader", id, "nodes", upset.Wiped), text.Say("detail.wiped", "leader", id, "nodes", upset.Wiped))
	case returned != 0:
		h.Main = text.Say("headline.returned", "leader", id, "nodes", returned)
	case upset.Mended:
		h.Main = text.Say("headline.healed", "leader", id)
	case absent != 0:
		h.Main = text.Say("headline.survives", "leader", id, "absence", outcome.Absence(m.sim, absent))
	default:
		h.Main = text.Say("headline.steady", "leader", id)
	}
	return h
}

// victory says how a coordinator won.
func (m *model) victory(id engine.NodeID, s outcome.Succession) text.Text {
	how := text.Say("won.highest")
	if higher := m.ranking.Above(id); higher != 0 {
		how = text.Say("won.unanswered", "higher", higher)
	}
	return outcome.Victory(id, s, how)
}

func (m *model) duringElection() view.Headline {
	asking := m.inPhase(awaitingOK)
	if asking == 0 {
		return view.Warn.Headline(text.Say("headline.awaiting", "nodes", m.inPhase(awaitingCoordinator)), text.Say("detail.awaiting"))
	}
	highest := m.ranking.Highest(asking)
	key := "headline.asking"
	if highest == m.ranking.Highest(m.sim.Running()) {
		key = "headline.unanswered"
	}
	return view.Plain.Headline(text.Say(key, "node", highest, "higher", m.ranking.Above(highest)), m.countdown(highest))
}

func (m *model) countdown(id engine.NodeID) text.Text {
	return text.Say("detail.asking", "node", id, "within", m.settings.Of(id).okTimeout)
}

func (m *model) beforeElection() view.Headline {
	var followed engine.NodeSet
	for id := range m.sim.Running().All() {
		followed = followed.With(m.nodes[id].leader)
	}
	old := m.ranking.Highest(followed)
	h := view.Warn.Headline(text.Say("headline.leaderless"), text.Say("detail.waiting"))
	switch {
	case old == engine.Nobody:
		h.Tone, h.Detail = view.Plain, text.Say("detail.highest")
	case outcome.JustWiped(m.sim).Has(old):
		h.Main = text.Say("headline.wiped.leader", "leader", old)
	default:
		h.Main = outcome.Departure(m.sim, old)
	}
	return h
}

// missing tells of the nodes that wait for ever. Any other node can become coordinator by itself.
func (m *model) missing() []text.Text {
	if m.sim.Running() == 0 {
		return []text.Text{text.Say("missing.running", "needed", 1)}
	}
	if stranded := m.stranded(); stranded != 0 {
		return []text.Text{text.Say("missing.announcement", "nodes", stranded)}
	}
	return nil
}

// stranded is the nodes that wait for a winner with no time limit, while no higher node that could announce one reaches them.
func (m *model) stranded() engine.NodeSet {
	var waiting, stranded engine.NodeSet
	for id := range m.inPhase(awaitingCoordinator).All() {
		if m.sim.Env(id).TimerGauge(timerCoordinator, text.Text{}).To == 0 {
			waiting = waiting.With(id)
		}
	}
	for id := range waiting.All() {
		if !m.reachedByAny(id, m.sim.Running()&m.ranking.Above(id)&^waiting) {
			stranded = stranded.With(id)
		}
	}
	return stranded
}

func (m *model) reachedByAny(id engine.NodeID, senders engine.NodeSet) bool {
	for sender := range senders.All() {
		if m.sim.Delivers(sender, id) {
			return true
		}
	}
	return false
}

// inPhase is the running nodes in a phase.
func (m *model) inPhase(p phase) engine.NodeSet {
	var nodes engine.NodeSet
	for id := range m.sim.Running().All() {
		if m.nodes[id].phase == p {
			nodes = nodes.With(id)
		}
	}
	return nodes
}
