package ring

import (
	"quorumlab/engine"
	"quorumlab/engine/outcome"
	"quorumlab/engine/text"
	"quorumlab/engine/view"
)

func (n *node) View(focused bool) view.Node {
	v := view.Node{Ring: n.env.TimerGauge(timerFailure, text.Say("timer.failure"))}
	switch {
	case n.leads():
		v.Caption = view.Label{Text: text.Say("role.leader")}
	case n.participant:
		v.Caption = view.Label{Text: text.Say("caption.participant", "number", n.sent.number), Tone: view.Elect}
		v.Ring = n.env.TimerGauge(timerElection, text.Say("timer.election"))
	case n.leader == engine.Nobody:
		v.Caption = view.Label{Text: text.Say("caption.leaderless")}
	default:
		v.Caption = view.Label{Text: text.Say("caption.follows", "leader", n.leader)}
		v.Beliefs = []view.Belief{{About: n.leader, Role: leader, Label: view.Label{Text: text.Say("role.leader")}}}
	}
	if !focused {
		return v
	}
	for id := range n.skipped.Without(n.leader).All() {
		v.Beliefs = append(v.Beliefs, view.Belief{About: id, Role: follower, Label: view.Label{Text: text.Say("belief.skipped"), Tone: view.Warn}})
	}
	v.Facts = []view.Fact{
		{Name: text.Say("fact.rank"), Value: text.Literal(n.number())},
		{Name: text.Say("fact.successor"), Value: text.Literal(n.successor())},
		{Name: text.Say("fact.leader"), Value: text.Literal(n.leader)},
		{Name: text.Say("fact.writes"), Value: text.Literal(n.data.Len())},
	}
	return v
}

func (m *model) Side(side engine.NodeSet) view.Label {
	return view.Label{Text: text.Say("side", "count", (side & m.sim.Up()).Len(), "total", len(m.nodes))}
}

func (m *model) Scene() view.Scene {
	h := m.answer.Above(m.sim, m.affairs())
	return view.Scene{
		Headline: h.Label(), Detail: h.Detail, Missing: m.missing(),
		Verdicts: outcome.LeaderVerdicts(m.sim, m.leaders), Relations: m.relations(),
	}
}

// relations draws each live node to its successor. A node tries its skipped successors
// again at the next election, so until then the line goes to the first of them that it can reach.
func (m *model) relations() []view.Relation {
	relations := make([]view.Relation, 0, m.sim.Up().Len()+1)
	for id := range m.sim.Up().All() {
		n, ring := m.nodes[id], m.sim.Config.All()
		for skipped := range n.skipped.All() {
			if n.participant || !m.connects(id, skipped) {
				ring = ring.Without(skipped)
			}
		}
		if to := successorOf(id, ring); to != id {
			relations = append(relations, view.Relation{From: id, To: to, Kind: view.Successor, Broken: !m.connects(id, to)})
		}
	}
	return relations
}

// connects reports whether a message from one node would be handled by another.
func (m *model) connects(from, to engine.NodeID) bool {
	return m.sim.Running().Has(to) && m.sim.Reaches(from, to)
}

func (m *model) Panels() []view.Panel {
	elections, announcements := m.sim.Sent[kindElection], m.sim.Sent[kindElected]
	row := func(name text.Text, tone view.Tone, count int) []view.Cell {
		return []view.Cell{{Label: view.Label{Text: name, Tone: tone}}, view.TextCell(text.Literal(count))}
	}
	return []view.Panel{{
		Title: text.Say("panel.messages"), Note: text.Say("panel.messages.note"),
		Rows: [][]view.Cell{
			row(text.Literal("Election"), view.Elect, elections),
			row(text.Literal("Elected"), view.Lead, announcements),
			row(text.Say("panel.total"), view.Plain, elections+announcements),
		},
	}}
}
