package bully

import (
	"slices"
	"strconv"

	"quorumlab/engine"
	"quorumlab/engine/outcome"
)

func (n *node) View(focused bool) engine.NodeView {
	v := engine.NodeView{Chips: chips(n.data, 6)}
	switch {
	case n.phase == coordinating:
		v.Caption = engine.Label{Text: engine.Say("caption.coordinator")}
	case n.phase == awaitingOK:
		v.Caption = engine.Label{Text: engine.Say("caption.awaiting-ok"), Tone: engine.Elect}
		v.Ring = n.env.TimerGauge(timerOK, engine.Say("timer.ok"))
	case n.phase == awaitingCoordinator:
		v.Caption = engine.Label{Text: engine.Say("caption.awaiting-coordinator"), Tone: engine.Elect}
		v.Ring = n.env.TimerGauge(timerCoordinator, engine.Say("timer.coordinator"))
		for id := range n.alive.All() {
			v.Beliefs = append(v.Beliefs, engine.Belief{About: id, Role: candidate, Label: engine.Label{Text: engine.Say("belief.alive")}})
		}
	case n.leader == engine.Nobody:
		v.Caption = engine.Label{Text: engine.Say("caption.leaderless")}
		v.Ring = n.env.TimerGauge(timerFailure, engine.Say("timer.failure"))
	default:
		v.Caption = engine.Label{Text: engine.Say("caption.follows", "leader", n.leader)}
		v.Ring = n.env.TimerGauge(timerFailure, engine.Say("timer.failure"))
		v.Beliefs = []engine.Belief{{About: n.leader, Role: leader, Label: engine.Label{Text: engine.Say("caption.coordinator")}}}
	}
	if !focused {
		return v
	}
	v.Facts = []engine.Fact{
		{Name: engine.Say("fact.rank"), Value: engine.Literal(int(n.env.ID()) + 1)},
		{Name: engine.Say("fact.coordinator"), Value: engine.Literal(n.leader)},
		{Name: engine.Say("fact.writes"), Value: engine.Literal(n.data.Len())},
	}
	return v
}

// chips draws the newest writes, coloured by the coordinator that took them.
func chips(data engine.Data, most int) []engine.Chip {
	var chips []engine.Chip
	for ; data.Len() > 0 && len(chips) < most; data = data.Before() {
		_, author := data.Newest()
		chips = append(chips, engine.Chip{Label: strconv.Itoa(data.Len() % 100), Hue: int(author.(engine.NodeID)) + 1})
	}
	slices.Reverse(chips)
	return chips
}

func (m *model) Side(side engine.NodeSet) engine.Label {
	return engine.Label{Text: engine.Say("side", "count", (side & m.sim.Up()).Len(), "total", m.rules.cluster.Len())}
}

func (m *model) Panels() []engine.Panel { return []engine.Panel{m.messagePanel(), m.dataPanel()} }

func (m *model) Scene() engine.Scene {
	verdict := engine.Label{Text: engine.Say("verdict.many", "count", m.rivals.Len()), Tone: engine.Bad}
	switch m.rivals.Len() {
	case 0:
		verdict = engine.Label{Text: engine.Say("verdict.none"), Tone: engine.Warn}
	case 1:
		verdict = engine.Label{Text: engine.Say("verdict.one"), Tone: engine.Good}
	case 2:
		verdict.Text = engine.Say("verdict.two")
	}
	scene := engine.Scene{Verdicts: []engine.Label{verdict}}
	if erased := outcome.Total(outcome.Tallies(m.sim)).Erased; erased > 0 {
		scene.Verdicts = append(scene.Verdicts, engine.Label{Text: engine.Say("verdict.lost", "count", erased), Tone: engine.Bad})
	}
	return scene
}

func (m *model) messagePanel() engine.Panel {
	panel := engine.Panel{Title: engine.Say("panel.messages"), Note: engine.Say("panel.messages.note")}
	total := 0
	for _, kind := range []engine.KindID{kindElection, kindOK, kindCoordinator} {
		declared := m.sim.Config.Protocol.Messages[kind]
		total += m.sim.Sent[kind]
		panel.Rows = append(panel.Rows, []engine.Cell{
			{Label: engine.Label{Text: engine.Literal(declared.Name), Tone: declared.Tone}},
			engine.TextCell(engine.Literal(m.sim.Sent[kind])),
		})
	}
	panel.Rows = append(panel.Rows, []engine.Cell{engine.TextCell(engine.Say("panel.total")), engine.TextCell(engine.Literal(total))})
	return panel
}

func (m *model) dataPanel() engine.Panel {
	panel := engine.Panel{Title: engine.Say("panel.data"), Note: engine.Say("panel.data.empty")}
	if !m.written {
		return panel
	}
	panel.Note = engine.Say("panel.data.note")
	for id, n := range m.nodes {
		panel.Rows = append(panel.Rows, []engine.Cell{engine.TextCell(engine.Literal(engine.NodeID(id))), {Chips: chips(n.data, 10)}})
	}
	return panel
}
