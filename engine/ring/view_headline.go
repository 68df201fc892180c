package ring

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
	case m.leaders.Len() > 1:
		return outcome.UnderRivals(m.sim, m.ranking, m.leaders)
	case m.leaders != 0:
		return m.underLeader(m.leaders.First())
	case m.participants() != 0:
		return m.duringElection()
	default:
		return m.beforeElection()
	}
}

func (m *model) underLeader(id engine.NodeID) view.Headline {
	cutOff := outcome.CutOffFrom(m.sim, id)
	if cutOff != 0 {
		return view.Warn.Headline(text.Say("headline.cut-off", "leader", id, "nodes", cutOff), text.Say("detail.cut-off"))
	}
	if higher := m.sim.Running() & m.ranking.Above(id); higher != 0 {
		return view.Warn.Headline(text.Say("headline.outranked", "leader", id, "node", m.ranking.Highest(higher)), text.Say("detail.highest"))
	}
	succession := outcome.SuccessionOf(m.sim, id)
	upset, wasUpset := outcome.UpsetSince(m.sim, succession)
	absent := m.sim.Config.All() &^ m.sim.Running()
	h := view.Headline{Main: text.Say("headline.steady", "leader", id), Detail: text.Say("detail.highest")}
	switch {
	case !wasUpset:
		h.Main = m.victory(id, succession)
		if gap := succession.Gap(); gap.Key != "" {
			h.Detail = gap
		}
	case upset.Mended:
		h.Main = text.Say("headline.healed", "leader", id)
	case absent != 0:
		h.Main = text.Say("headline.survives", "leader", id, "absence", outcome.Absence(m.sim, absent))
	}
	if waiting := m.participants().Without(id); waiting != 0 {
		h.Detail = text.Say("detail.announcing", "nodes", waiting)
	}
	return h
}

func (m *model) victory(id engine.NodeID, s outcome.Succession) text.Text {
	how := text.Say("won.round", "number", m.ranking.Rank(id))
	if m.successor(id) == id {
		how = text.Say("won.alone")
	}
	return outcome.Victory(id, s, how)
}

func (m *model) duringElection() view.Headline {
	if missing := m.missing(); missing != nil {
		return view.Warn.Headline(text.Say("headline.stuck"), missing[0])
	}
	best := m.highestSent()
	if !m.sim.Running().Has(best.owner) {
		return view.Warn.Headline(text.Say("headline.orphan", "number", best.number, "owner", best.owner), text.Say("detail.give-up"))
	}
	for id := range m.participants().All() {
		if to := m.nodes[id].awaited; to != engine.Nobody && !m.sim.Delivers(id, to) {
			return view.Warn.Headline(text.Say("headline.blocked", "node", id, "silent", to), text.Say("detail.blocked", "node", id, "within", m.settings.Of(id).ackTimeout))
		}
	}
	if m.idle() {
		return view.Warn.Headline(text.Say("headline.lost"), text.Say("detail.give-up"))
	}
	return view.Plain.Headline(text.Say("headline.travelling", "number", best.number), text.Say("detail.travelling", "owner", best.owner))
}

func (m *model) beforeElection() view.Headline {
	var followed engine.NodeSet
	for id := range m.sim.Running().All() {
		followed = followed.With(m.nodes[id].leader)
	}
	old := m.ranking.Highest(followed)
	if old == engine.Nobody {
		return view.Plain.Headline(text.Say("headline.leaderless"), text.Say("detail.waiting"))
	}
	return view.Warn.Headline(outcome.Departure(m.sim, old), text.Say("detail.waiting"))
}

// missing says why no election can end. While a node runs, that takes a rule that is switched off.
func (m *model) missing() []text.Text {
	if m.sim.Running() == 0 {
		return []text.Text{text.Say("missing.running", "needed", 1)}
	}
	if m.leaders != 0 || m.participants() == 0 {
		return nil
	}
	rules := m.settings.Cluster
	for id := range m.sim.Running().All() {
		if to := m.successor(id); !rules.skipsDead && !m.sim.Delivers(id, to) {
			return []text.Text{text.Say("missing.successor", "node", id, "silent", to)}
		}
	}
	if !rules.givesUp && m.idle() && m.participants() == m.sim.Running() {
		return []text.Text{text.Say("missing.message")}
	}
	if best := m.highestSent(); !rules.dropsOrphans && !m.idle() && !m.sim.Up().Has(best.owner) {
		return []text.Text{text.Say("missing.owner", "number", best.number, "owner", best.owner)}
	}
	return nil
}

func (m *model) participants() engine.NodeSet {
	return m.running(func(n *state) bool { return n.participant })
}

// idle reports whether no token is known to be under way. Without Acks that cannot be told.
func (m *model) idle() bool {
	return m.settings.Cluster.skipsDead && m.running(func(n *state) bool { return n.awaited != engine.Nobody }) == 0
}

// highestSent is the highest of the numbers that the participants sent last.
func (m *model) highestSent() token {
	best := m.nodes[m.participants().First()].sent
	for id := range m.participants().All() {
		if sent := m.nodes[id].sent; sent.number > best.number {
			best = sent
		}
	}
	return best
}
