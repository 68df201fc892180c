package raft

import (
	"quorumlab/engine"
	"quorumlab/engine/outcome"
	"quorumlab/engine/text"
	"quorumlab/engine/view"
)

// Side counts only the members that can vote now, against all that are configured.
func (m *model) Side(side engine.NodeSet) view.Label {
	if side&m.settings.members == 0 {
		return view.Label{Text: text.Say("side.outside"), Tone: view.Muted}
	}
	count := (side & m.running()).Len()
	label := view.Label{Text: text.Say("side", "count", count, "total", m.settings.members.Len(), "needed", m.settings.quorum), Tone: view.Warn}
	if m.Quorate(side & m.running()) {
		label.Tone = view.Good
	}
	return label
}

func (m *model) Panels() []view.Panel { return []view.Panel{m.votePanel()} }

func (m *model) Scene() view.Scene {
	committers := m.committers()
	h := m.news.answer.Above(m.sim, m.affairs(committers))
	scene := view.Scene{
		Headline:  h.Label(),
		Detail:    h.Detail,
		Missing:   m.missing(committers),
		Verdicts:  append([]view.Label{m.verdict(committers)}, m.harms()...),
		Relations: m.relations(),
	}
	scene.Verdicts = scene.Verdicts[:min(len(scene.Verdicts), 3)]
	for id := range (m.leaders &^ committers).All() {
		key := "caption.powerless"
		if m.members[m.sim.Leader()].currentTerm > m.members[id].currentTerm {
			key = "caption.stale"
		} else if !m.running().Has(id) {
			continue
		}
		if scene.Captions == nil {
			scene.Captions = map[engine.NodeID]view.Label{}
		}
		scene.Captions[id] = view.Label{Text: text.Say(key, "term", m.members[id].currentTerm), Tone: view.Warn}
	}
	return scene
}

func (m *model) verdict(committers engine.NodeSet) view.Label {
	switch count := committers.Len(); {
	case count == 1:
		return view.Label{Text: text.Say("verdict.one"), Tone: view.Good}
	case count == 2:
		return view.Label{Text: text.Say("verdict.two"), Tone: view.Bad}
	case count > 2:
		return view.Label{Text: text.Say("verdict.many", "count", count), Tone: view.Bad}
	case !m.quorumInReach():
		return view.Label{Text: text.Say("verdict.no-majority"), Tone: view.Warn}
	case m.leaders != 0:
		return view.Label{Text: text.Say("verdict.powerless"), Tone: view.Warn}
	default:
		return view.Label{Text: text.Say("verdict.none"), Tone: view.Warn}
	}
}

// quorumInReach reports whether any member could gather a quorum.
func (m *model) quorumInReach() bool {
	for id := range m.running().All() {
		if m.Quorate(m.reach(id)) {
			return true
		}
	}
	return false
}

// harms lists the damage done so far, the worst first.
func (m *model) harms() []view.Label {
	var labels []view.Label
	for _, harm := range []struct {
		key   string
		count int
	}{
		{"verdict.lost", m.erased()},
		{"verdict.contradicted", m.sim.Broke(PropertyCommittedStays)},
		{"verdict.shared-term", m.sim.Broke(PropertyOneLeaderPerTerm)},
		{"verdict.stale-reads", m.staleReads},
		{"verdict.stale-writer", len(m.staleTokens)},
	} {
		if harm.count > 0 {
			labels = append(labels, view.Label{Text: text.Say(harm.key, "count", harm.count), Tone: view.Bad})
		}
	}
	return labels
}

// erased counts the acknowledged writes that are on no disk.
func (m *model) erased() int {
	if len(m.lost) == 0 {
		return 0
	}
	return outcome.Total(outcome.Tallies(m.sim)).Erased
}

// relations draws each live follower to the node that it takes for its leader, and each leader to the storage.
func (m *model) relations() []view.Relation {
	relations := make([]view.Relation, 0, m.sim.Up().Len()+1)
	for id := range (m.sim.Up() & m.settings.members).All() {
		switch n := m.members[id]; {
		case n.role == leader && m.settings.storage != engine.Nobody:
			broken := !m.sim.Delivers(id, m.settings.storage)
			relations = append(relations, view.Relation{From: id, To: m.settings.storage, Kind: view.Writes, Broken: broken})
		case n.role == follower && n.leaderID != engine.Nobody:
			relations = append(relations, view.Relation{From: id, To: n.leaderID, Kind: view.Follows, Broken: !m.hears(id, n.leaderID)})
		}
	}
	return relations
}

// hears reports whether a node gets heartbeats from another, in a term that it accepts.
func (m *model) hears(id, from engine.NodeID) bool {
	return m.leaders.Has(from) && m.sim.Delivers(from, id) && m.acceptsTermOf(id, from)
}
