package paxos

import (
	"strconv"

	"quorumlab/engine"
	"quorumlab/engine/text"
	"quorumlab/engine/view"
)

func (n *node) View(focused bool) view.Node {
	v := view.Node{Caption: view.Label{Text: n.caption()}, Chips: n.narrator.record.chips(&n.state)}
	if n.phase == backingOff {
		v.Ring = n.env.TimerGauge(timerProposer, text.Say("timer.backoff"))
	} else {
		v.Ring = n.env.TimerGauge(timerProposer, text.Say("timer.phase"))
	}
	if !focused {
		return v
	}
	v.Facts = []view.Fact{
		{Name: text.Say("fact.promised"), Value: orNothing(n.promised)},
		{Name: text.Say("fact.accepted"), Value: n.accepted.brief()},
		{Name: text.Say("fact.learned"), Value: orNothing(n.learned)},
	}
	if n.phase != idle {
		v.Facts = append(v.Facts, view.Fact{Name: text.Say("fact.wanted"), Value: text.Literal(n.wanted)})
	}
	belief := view.Label{Text: text.Say("belief.promised", "number", n.number)}
	if n.phase == accepting {
		belief.Text = text.Say("belief.accepted", "number", n.number, "value", n.value)
	}
	for id := range n.answered().Without(n.env.ID()).All() {
		v.Beliefs = append(v.Beliefs, view.Belief{About: id, Role: roleAcceptor, Label: belief})
	}
	return v
}

func (s *stable) caption() text.Text {
	switch {
	case s.accepted.exists():
		return s.accepted.say("caption.accepted", "promised", s.promised)
	case s.promised > 0:
		return text.Say("caption.promised", "promised", s.promised)
	default:
		return text.Say("caption.blank")
	}
}

func orNothing[T comparable](value T) text.Text {
	var zero T
	if value == zero {
		return text.Say("nothing")
	}
	return text.Literal(value)
}

// chips draws the accepted proposal, which is hollow until the node learns that its
// value is chosen. A learned value that the node has not accepted comes after it.
func (r *record) chips(n *state) []view.Chip {
	const largestNumber = 999 // that fits
	chip := func(label, value string) view.Chip {
		return view.Chip{Label: view.ChipLabel(label), Hue: int(r.authors[value]) + 1, Hollow: value != n.learned}
	}
	var chips []view.Chip
	if p := n.accepted; p.exists() {
		if p.number <= largestNumber {
			chips = append(chips, chip(strconv.Itoa(p.number), p.value))
		}
		chips = append(chips, chip(p.value, p.value))
	}
	if n.learned != "" && n.learned != n.accepted.value {
		chips = append(chips, chip(n.learned, n.learned))
	}
	return chips
}

func (m *model) Side(side engine.NodeSet) view.Label {
	up := side & m.sim.Up()
	label := view.Label{Text: text.Say("side", "count", up.Len(), "total", len(m.nodes), "needed", m.quorum()), Tone: view.Warn}
	if m.Quorate(up) {
		label.Tone = view.Good
	}
	return label
}

func (m *model) Scene() view.Scene {
	h := m.headline()
	return view.Scene{
		Headline: h.Label(), Detail: h.Detail, Missing: m.missing(),
		Verdicts: m.verdicts(), Relations: m.relations(),
	}
}

func (m *model) verdicts() []view.Label {
	switch choices := m.record.choices; len(choices) {
	case 0:
		return []view.Label{{Text: text.Say("verdict.none")}}
	case 1:
		return []view.Label{
			{Text: choices[0].say("verdict.one"), Tone: view.Good},
			{Text: text.Say("verdict.known", "count", m.informed().Len(), "total", len(m.nodes))},
		}
	default:
		return []view.Label{{Text: text.Say("verdict.many", "count", len(choices)), Tone: view.Bad}}
	}
}

// informed is the live nodes that have learned a value.
func (m *model) informed() engine.NodeSet {
	return m.where(m.sim.Up(), func(n *state) bool { return n.learned != "" })
}

// relations draws each acceptor to the proposer that has its promise, while that attempt goes on.
func (m *model) relations() []view.Relation {
	var relations []view.Relation
	for proposer := range m.proposers().All() {
		p := m.nodes[proposer]
		bound := m.where(m.sim.Up().Without(proposer), func(n *state) bool { return p.attempting() && n.promised == p.number })
		for id := range bound.All() {
			relations = append(relations, view.Relation{From: id, To: proposer, Kind: view.Follows, Broken: !m.sim.Delivers(proposer, id)})
		}
	}
	return relations
}

func (m *model) Panels() []view.Panel {
	panel := view.Panel{
		Title: text.Say("panel.acceptors"), Note: text.Say("panel.acceptors.note"),
		Head: []text.Text{text.Say("kind.node"), text.Say("fact.promised"), text.Say("fact.accepted"), text.Say("fact.learned")},
	}
	for id := range m.sim.Config.All().All() {
		n := *m.nodes[id]
		if !m.sim.Up().Has(id) {
			n = state{}
			n.stable, _ = m.sim.Env(id).Saved().(stable)
		}
		panel.Rows = append(panel.Rows, []view.Cell{
			view.TextCell(text.Literal(id)), view.TextCell(orNothing(n.promised)), view.TextCell(n.accepted.brief()), view.TextCell(orNothing(n.learned)),
		})
	}
	return []view.Panel{panel}
}
