package raft

import (
	"slices"

	"quorumlab/engine"
	"quorumlab/engine/text"
	"quorumlab/engine/view"
)

// panelEntries is how many indexes the panel of logs shows.
const panelEntries = 12

// logPanel shows the same indexes of every log, so that equal entries line up.
func (m *model) logPanel() view.Panel {
	last := 0
	for id := range m.rules.members.All() {
		last = max(last, m.members[id].log.index)
	}
	panel := view.Panel{Title: text.Say("panel.logs"), Note: text.Say("panel.logs.empty")}
	if last == 0 {
		return panel
	}
	first := max(1, last-panelEntries+1)
	panel.Note = text.Say("panel.logs.note", "first", first)
	for id := range m.rules.members.All() {
		n, name := m.members[id], view.TextCell(text.Literal(id))
		entries := view.Cell{Chips: n.logChips(first, last)}
		if len(entries.Chips) == 0 && first > 1 {
			entries.Label = view.Label{Text: text.Say("panel.logs.behind", "index", n.log.index), Tone: view.Muted}
		}
		if !m.sim.Up().Has(id) {
			name.Tone = view.Muted
		} else if n.role == leader {
			name.Tone = view.Lead
		}
		panel.Rows = append(panel.Rows, []view.Cell{name, entries})
	}
	return panel
}

// election is the ballots of the latest term, or poll, that anyone stood for.
type election struct {
	term    int
	pre     bool
	ballots []ballot
}

func (m *model) balloted(b ballot) {
	e := &m.election
	current := b.term == e.term && b.pre == e.pre
	// A poll that fails is repeated for the same term.
	if b.voter == b.candidate && (!current || slices.Contains(e.ballots, b)) {
		e.term, e.pre, e.ballots, current = b.term, b.pre, slices.Grow(e.ballots[:0], m.rules.size), true
	}
	if current {
		e.ballots = append(e.ballots, b)
	}
}

// votePanel has a row for each member: whom it backed, and whom it refused and why.
func (m *model) votePanel() view.Panel {
	e := m.election
	if e.term == 0 {
		return view.Panel{Title: text.Say("panel.votes.none"), Note: text.Say("panel.votes.empty")}
	}
	panel := view.Panel{
		Title: text.Say("panel.votes", "term", e.term),
		Head:  []text.Text{text.Say("panel.votes.voter"), text.Say("panel.votes.for"), text.Say("panel.votes.against")},
		Note:  text.Say("panel.votes.note", "needed", m.rules.quorum, "total", m.rules.members.Len()),
	}
	if e.pre {
		panel.Title = text.Say("panel.pre-votes", "term", e.term)
	}
	for id := range m.rules.members.All() {
		panel.Rows = append(panel.Rows, e.row(id))
	}
	return panel
}

func (e election) row(voter engine.NodeID) []view.Cell {
	var (
		backed  engine.NodeSet
		reasons []decision
		refused = map[decision]engine.NodeSet{}
	)
	for _, b := range e.ballots {
		switch {
		case b.voter != voter:
		case b.decision == granted:
			backed = backed.With(b.candidate)
		default:
			if refused[b.decision] == 0 {
				reasons = append(reasons, b.decision)
			}
			refused[b.decision] = refused[b.decision].With(b.candidate)
		}
	}
	row := []view.Cell{view.TextCell(text.Literal(voter)), {}, {}}
	if backed != 0 {
		row[1].Label = view.Label{Text: text.Literal(backed), Tone: view.Good}
	} else if len(reasons) == 0 {
		row[1].Label = view.Label{Text: text.Say("panel.votes.silent"), Tone: view.Muted}
	}
	for i, reason := range reasons {
		sentence := text.Say("panel.votes.refusal", "candidates", refused[reason], "reason", text.Say("reason."+string(reason)))
		if i > 0 {
			sentence = text.Say("panel.votes.refusals", "first", row[2].Text, "next", sentence)
		}
		row[2].Text = sentence
	}
	return row
}
