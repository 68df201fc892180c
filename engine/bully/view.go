package bully

import (
	"cmp"
	"slices"
	"strconv"

	"quorumlab/engine"
	"quorumlab/engine/outcome"
	"quorumlab/engine/text"
	"quorumlab/engine/view"
)

func (n *node) View(focused bool) view.Node {
	v := view.Node{Chips: n.narrator.model.chips(n.data, 6)}
	switch {
	case n.phase == coordinating:
		v.Caption = view.Label{Text: text.Say("caption.coordinator")}
	case n.phase == awaitingOK:
		v.Caption = view.Label{Text: text.Say("caption.awaiting-ok"), Tone: view.Elect}
		v.Ring = n.env.TimerGauge(timerOK, text.Say("timer.ok"))
	case n.phase == awaitingCoordinator:
		v.Caption = view.Label{Text: text.Say("caption.awaiting-coordinator"), Tone: view.Elect}
		v.Ring = n.env.TimerGauge(timerCoordinator, text.Say("timer.coordinator"))
		for id := range n.narrator.answeredOK.All() {
			v.Beliefs = append(v.Beliefs, view.Belief{About: id, Role: candidate, Label: view.Label{Text: text.Say("belief.alive")}})
		}
	case n.leader == engine.Nobody:
		v.Caption = view.Label{Text: text.Say("caption.leaderless")}
		v.Ring = n.env.TimerGauge(timerFailure, text.Say("timer.failure"))
	default:
		v.Caption = view.Label{Text: text.Say("caption.follows", "leader", n.leader)}
		v.Ring = n.env.TimerGauge(timerFailure, text.Say("timer.failure"))
		v.Beliefs = []view.Belief{{About: n.leader, Role: leader, Label: view.Label{Text: text.Say("caption.coordinator")}}}
	}
	if !focused {
		return v
	}
	v.Facts = []view.Fact{
		{Name: text.Say("fact.rank"), Value: text.Literal(n.ranking.Rank(n.env.ID()))},
		{Name: text.Say("fact.coordinator"), Value: text.Literal(n.leader)},
		{Name: text.Say("fact.writes"), Value: text.Literal(n.data.Len())},
	}
	return v
}

// chips draws the newest writes, coloured by the coordinator that took them.
func (m *model) chips(data engine.Data, most int) []view.Chip {
	var chips []view.Chip
	for ; data.Len() > 0 && len(chips) < most; data = data.Before() {
		write, author := data.Newest()
		label := cmp.Or(view.ChipLabel(m.sim.WriteName(write)), strconv.Itoa(data.Len()%100))
		chips = append(chips, view.Chip{Label: label, Hue: int(author.(engine.NodeID)) + 1})
	}
	slices.Reverse(chips)
	return chips
}

func (m *model) Side(side engine.NodeSet) view.Label {
	return view.Label{Text: text.Say("side", "count", (side & m.sim.Up()).Len(), "total", len(m.nodes))}
}

func (m *model) Panels() []view.Panel { return []view.Panel{m.messagePanel(), m.dataPanel()} }

func (m *model) Scene() view.Scene {
	h := m.answer.Above(m.sim, m.affairs())
	return view.Scene{
		Headline: h.Label(), Detail: h.Detail, Missing: m.missing(),
		Verdicts: outcome.LeaderVerdicts(m.sim, m.rivals), Relations: m.relations(),
	}
}

func (m *model) messagePanel() view.Panel {
	panel := view.Panel{Title: text.Say("panel.messages"), Note: text.Say("panel.messages.note")}
	total := 0
	for _, kind := range []engine.KindID{kindElection, kindOK, kindCoordinator} {
		declared := m.sim.Config.Protocol.Messages[kind]
		total += m.sim.Sent[kind]
		panel.Rows = append(panel.Rows, []view.Cell{
			{Label: view.Label{Text: text.Literal(declared.Name), Tone: declared.Tone}},
			view.TextCell(text.Literal(m.sim.Sent[kind])),
		})
	}
	panel.Rows = append(panel.Rows, []view.Cell{view.TextCell(text.Say("panel.total")), view.TextCell(text.Literal(total))})
	return panel
}

func (m *model) dataPanel() view.Panel {
	panel := view.Panel{Title: text.Say("panel.data"), Note: text.Say("panel.data.empty")}
	if !m.written {
		return panel
	}
	panel.Note = text.Say("panel.data.note")
	for id, n := range m.nodes {
		panel.Rows = append(panel.Rows, []view.Cell{view.TextCell(text.Literal(engine.NodeID(id))), {Chips: m.chips(n.data, 10)}})
	}
	return panel
}

// relations draws each live follower to the node that it takes for its coordinator.
func (m *model) relations() []view.Relation {
	relations := make([]view.Relation, 0, m.sim.Up().Len()+1)
	for id := range m.sim.Up().All() {
		if n := m.nodes[id]; n.phase == following && n.leader != engine.Nobody {
			relations = append(relations, view.Relation{From: id, To: n.leader, Kind: view.Follows, Broken: !m.hearsLeader(id)})
		}
	}
	return relations
}

// hearsLeader reports whether a node gets heartbeats from the node that it follows.
func (m *model) hearsLeader(id engine.NodeID) bool {
	leader := m.nodes[id].leader
	return m.rivals.Has(leader) && m.sim.Delivers(leader, id)
}
