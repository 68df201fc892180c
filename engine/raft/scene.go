package raft

import (
	"quorumlab/engine"
	"quorumlab/engine/outcome"
)

// Side counts only the members that can vote now, against all that are configured.
func (m *model) Side(side engine.NodeSet) engine.Label {
	if side&m.rules.members == 0 {
		return engine.Label{Text: engine.Say("side.outside"), Tone: engine.Muted}
	}
	count := (side & m.running()).Len()
	label := engine.Label{Text: engine.Say("side", "count", count, "total", m.rules.members.Len(), "needed", m.rules.quorum), Tone: engine.Warn}
	if m.Quorate(side & m.running()) {
		label.Tone = engine.Good
	}
	return label
}

func (m *model) Panels() []engine.Panel { return []engine.Panel{m.logPanel(), m.votePanel()} }

func (m *model) Scene() engine.Scene {
	committers := m.committers()
	scene := engine.Scene{
		Verdicts: append([]engine.Label{m.verdict(committers)}, m.harms()...),
	}
	scene.Verdicts = scene.Verdicts[:min(len(scene.Verdicts), 3)]
	for id := range (m.leaders &^ committers).All() {
		key := "caption.powerless"
		if m.members[m.sim.Leader()].term > m.members[id].term {
			key = "caption.stale"
		} else if !m.running().Has(id) {
			continue
		}
		if scene.Captions == nil {
			scene.Captions = map[engine.NodeID]engine.Label{}
		}
		scene.Captions[id] = engine.Label{Text: engine.Say(key, "term", m.members[id].term), Tone: engine.Warn}
	}
	return scene
}

func (m *model) verdict(committers engine.NodeSet) engine.Label {
	switch count := committers.Len(); {
	case count == 1:
		return engine.Label{Text: engine.Say("verdict.one"), Tone: engine.Good}
	case count == 2:
		return engine.Label{Text: engine.Say("verdict.two"), Tone: engine.Bad}
	case count > 2:
		return engine.Label{Text: engine.Say("verdict.many", "count", count), Tone: engine.Bad}
	case !m.quorumInReach():
		return engine.Label{Text: engine.Say("verdict.no-majority"), Tone: engine.Warn}
	case m.leaders != 0:
		return engine.Label{Text: engine.Say("verdict.powerless"), Tone: engine.Warn}
	default:
		return engine.Label{Text: engine.Say("verdict.none"), Tone: engine.Warn}
	}
}

// quorumInReach reports whether any member could gather a quorum.
func (m *model) quorumInReach() bool {
	for id := range m.running().All() {
		if m.Quorate(m.running() & m.sim.Neighbours(id)) {
			return true
		}
	}
	return false
}

// harms lists the damage done so far, the worst first.
func (m *model) harms() []engine.Label {
	var labels []engine.Label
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
			labels = append(labels, engine.Label{Text: engine.Say(harm.key, "count", harm.count), Tone: engine.Bad})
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
