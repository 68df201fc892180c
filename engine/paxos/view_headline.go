package paxos

import (
	"quorumlab/engine"
	"quorumlab/engine/text"
	"quorumlab/engine/view"
)

// This file chooses the headline, which is the state of affairs and its cause, and answers "Why not?".

// duelLength is how many preemptions for each proposer make a duel.
const duelLength = 3

func (m *model) headline() view.Headline {
	choices, proposers := m.record.choices, m.proposers()
	able, _ := m.Stalled()
	switch {
	case len(choices) > 1:
		return view.Bad.Headline(text.Say("headline.conflict", "first", choices[0].value, "second", choices[1].value), m.blame())
	case m.sim.Running() == 0:
		return view.Warn.Headline(text.Say("headline.none-running"), text.Say("detail.all-down"))
	case m.duelling():
		return view.Warn.Headline(text.Say("headline.duel", "nodes", able), text.Say("detail.duel"))
	case len(choices) == 1 && m.informed() == 0 && m.record.adoption.number == 0:
		return view.Plain.Headline(choices[0].say("headline.unknown", "acceptors", choices[0].by), text.Say("detail.unknown"))
	case able != 0 && !m.awaitsNews(able):
		return m.duringProposal(m.foremost(able))
	case able == 0 && proposers != 0:
		return view.Warn.Headline(text.Say("headline.stuck", "nodes", proposers, "needed", m.quorum()), text.Say("detail.stuck"))
	case len(choices) == 1:
		return m.afterChoice(choices[0])
	}
	if holders := m.where(m.sim.Config.All(), func(n *state) bool { return n.accepted.exists() }); holders != 0 {
		return view.Warn.Headline(text.Say("headline.partial", "nodes", holders), text.Say("detail.partial"))
	}
	if len(m.record.authors) > 0 {
		return view.Warn.Headline(text.Say("headline.abandoned"), text.Say("detail.idle"))
	}
	return view.Plain.Headline(text.Say("headline.idle"), text.Say("detail.idle"))
}

// blame names what can have let a second value be chosen.
func (m *model) blame() text.Text {
	for _, rule := range breakable() {
		if rule.Guards == propertyOneValueChosen && m.sim.Settings().Broken(rule.Name) {
			return text.Say("detail.conflict.rule", "rule", text.Say("rule."+rule.Name))
		}
	}
	return text.Say("detail.conflict")
}

func (m *model) duelling() bool {
	able, _ := m.Stalled()
	return able.Len() > 1 && m.record.preemptions >= duelLength*able.Len()
}

// awaitsNews reports whether these proposers have only to hear of a proposal that a quorum has accepted.
func (m *model) awaitsNews(proposers engine.NodeSet) bool {
	n := m.nodes[m.foremost(proposers)]
	return m.informed() != 0 && m.Quorate(m.record.acceptors[proposal{n.number, n.value}])
}

// foremost is the proposer with the highest number in use.
func (m *model) foremost(proposers engine.NodeSet) engine.NodeID {
	best := proposers.First()
	for id := range proposers.All() {
		if m.nodes[id].number > m.nodes[best].number {
			best = id
		}
	}
	return best
}

func (m *model) duringProposal(id engine.NodeID) view.Headline {
	n := m.nodes[id]
	args := []any{"node", id, "number", n.number, "value", n.value, "wanted", n.wanted, "needed", m.quorum(), "total", len(m.nodes)}
	key := "own"
	switch {
	case n.phase == backingOff:
		key = "backoff"
	case n.phase == preparing:
		key = "preparing"
	case n.reported.exists() && n.value != n.reported.value:
		key = "ignoring"
	case n.reported.exists():
		key = "reported"
	}
	if n.reported.exists() {
		args = append(args, "reporter", n.reporter, "reported", n.reported.value)
	}
	return view.Plain.Headline(text.Say("headline."+key, args...), text.Say("detail."+key, args...))
}

func (m *model) afterChoice(c choice) view.Headline {
	h := view.Plain.Headline(c.say("headline.chosen", "acceptors", c.by), text.Say("detail.chosen"))
	if a := m.record.adoption; a.value == c.value {
		h.Main = a.say("headline.adopted", "node", a.proposer, "wanted", a.wanted, "reporter", a.reporter)
		h.Detail = text.Say("detail.adopted")
	}
	if unaware := m.sim.Running() &^ m.informed(); unaware != 0 {
		h.Detail = text.Say("detail.unaware", "nodes", unaware)
	}
	return h
}

// missing says why a proposer cannot finish.
func (m *model) missing() []text.Text {
	if m.duelling() {
		return []text.Text{text.Say("missing.quiet")}
	}
	var missing []text.Text
	for id := range m.proposers().All() {
		if reach := m.reach(id); !m.Quorate(reach) {
			missing = append(missing, text.Say("missing.quorum", "node", id, "needed", m.quorum(), "count", reach.Len()))
		}
	}
	return missing
}
