package raft

import (
	"quorumlab/engine"
	"quorumlab/engine/outcome"
	"quorumlab/engine/setting"
	"quorumlab/engine/text"
	"quorumlab/engine/view"
)

// This file chooses the headline: the state of affairs, and its cause.

// news is what the narrators have told that the nodes' states do not show.
type news struct {
	// answer is what became of a client's request. It takes the headline.
	answer outcome.Bulletin
	// aftermath is the latest step in tidying up after a fault. It goes under the headline.
	aftermath outcome.Bulletin
	// timedOut is the nodes whose election timeouts have run out since the last win, and first the earliest of them.
	timedOut engine.NodeSet
	first    engine.NodeID
	retried  bool
}

func (m *model) affairs(committers engine.NodeSet) view.Headline {
	switch {
	case m.running() == 0:
		return view.Warn.Headline(text.Say("headline.all-down"), text.Say("detail.all-down"))
	case m.sim.LosesAll() && m.settings.quorum > 1:
		return view.Warn.Headline(text.Say("headline.all-lost"), text.Say("detail.all-lost"))
	case committers.Len() > 1:
		return view.Bad.Headline(text.Say("headline.rivals", "nodes", committers), m.rulesOff())
	case committers != 0:
		return m.underLeader(committers.First())
	case !m.quorumInReach():
		return m.withoutMajority()
	}
	if candidates := m.contenders(); candidates != 0 {
		return m.duringElection(candidates)
	}
	return m.beforeElection()
}

// rulesOff names a rule that is switched off, if any is.
func (m *model) rulesOff() text.Text {
	if off := m.sim.Settings().Words(setting.Break); len(off) > 0 {
		return text.Say("detail.rule-off", "rule", text.Say("rule."+off[0]))
	}
	if m.wiped != 0 {
		return text.Say("detail.lost-disk", "nodes", m.wiped)
	}
	return text.Text{}
}

// underLeader describes a cluster in which one leader can commit.
func (m *model) underLeader(id engine.NodeID) view.Headline {
	term := m.members[id].currentTerm
	if ahead := m.reach(id) &^ m.backing(id); ahead != 0 {
		main := text.Say("headline.disrupted", "node", ahead.First(), "term", m.members[ahead.First()].currentTerm, "leader", id, "own", term)
		return view.Warn.Headline(main, text.Say("detail.disrupted"))
	}
	succession := outcome.SuccessionOf(m.sim, id)
	h := view.Plain.Headline(m.victory(id, succession), succession.Gap())
	upset, wasUpset := outcome.UpsetSince(m.sim, succession)
	if wasUpset {
		h = m.afterUpset(id, upset)
	}
	// Once the repairs that follow an election are done, the election is the outcome again.
	if aftermath, ok := m.news.aftermath.Current(m.sim); ok && (wasUpset || aftermath.Key != "event.caught-up") {
		h.Detail = aftermath
	}
	if stale := m.leaders.Without(id); stale != 0 {
		h.Detail = m.staleLeader(stale.First(), id)
	}
	return h
}

// victory says how a leader won.
func (m *model) victory(id engine.NodeID, s outcome.Succession) text.Text {
	n := m.node(id)
	if n.votes == 0 {
		return text.Say("headline.starts", "leader", id, "term", n.currentTerm)
	}
	how := "won.later"
	switch {
	case m.settings.members.Len() == 1:
		how = "won.alone"
	case n.narrator.timedOutFirst:
		how = "won.first"
	}
	key := "headline.elected"
	switch s.Previous {
	case engine.Nobody:
		key = "headline.elected.first"
	case id:
		key = "headline.elected.again"
	}
	return text.Say(key, "leader", id, "how", text.Say(how, "count", n.votes.Len(), "total", m.settings.members.Len(), "term", n.currentTerm))
}

// afterUpset describes a leader that has outlasted a fault or a repair.
func (m *model) afterUpset(id engine.NodeID, upset outcome.Upset) view.Headline {
	backing := m.backing(id)
	absent := m.settings.members &^ backing
	var unaware engine.NodeSet
	for other := range backing.All() {
		if m.members[other].leaderID != id {
			unaware = unaware.With(other)
		}
	}
	facts := []any{"leader", id, "term", m.members[id].currentTerm, "count", backing.Len(), "total", m.settings.members.Len(), "needed", m.settings.quorum}
	say := func(key string, args ...any) text.Text { return text.Say(key, append(args, facts...)...) }
	h := view.Headline{Detail: say("detail.majority")}
	switch returned := (upset.Returned & backing).Without(id); {
	case upset.Wiped&m.settings.members != 0:
		h.Main = say("headline.wiped", "nodes", upset.Wiped)
		h.Detail = say("detail.wiped", "nodes", upset.Wiped)
	case returned&unaware != 0:
		h.Main = say("headline.returning", "nodes", returned)
	case returned != 0:
		h.Main = say("headline.returned", "nodes", returned)
	case absent != 0:
		h.Main = say("headline.survives", "absence", outcome.Absence(m.sim, absent))
	case upset.Mended && unaware != 0:
		h.Main = say("headline.healing", "nodes", unaware)
	case upset.Mended:
		h.Main = say("headline.healed")
	default:
		h.Main = say("headline.steady")
	}
	return h
}

// staleLeader describes a node that has not learned that another leads.
func (m *model) staleLeader(id, successor engine.NodeID) text.Text {
	key := "detail.stale.cut-off"
	switch {
	case m.sim.State(id) == engine.Paused:
		key = "detail.stale.paused"
	case m.reach(id).Has(successor):
		key = "detail.stale.unaware"
	}
	return text.Say(key, "node", id, "term", m.members[id].currentTerm)
}

// withoutMajority describes a cluster in which no node reaches a quorum.
func (m *model) withoutMajority() view.Headline {
	total, needed := m.settings.members.Len(), m.settings.quorum
	cause := text.Say("cause.split", "needed", needed, "total", total)
	if !m.Quorate(m.running()) {
		cause = text.Say("cause.too-few", "count", m.running().Len(), "needed", needed, "total", total)
	}
	if leaders := m.leaders & m.running(); leaders != 0 {
		return view.Warn.Headline(text.Say("headline.powerless", "leader", leaders.First(), "cause", cause), text.Say("detail.no-majority"))
	}
	return view.Warn.Headline(text.Say("headline.no-majority", "cause", cause), text.Say("detail.no-majority"))
}

// contenders is the candidates of the latest term, among those that reach a quorum.
func (m *model) contenders() engine.NodeSet {
	var contenders engine.NodeSet
	latest := 0
	for id := range m.running().All() {
		if m.members[id].role != candidate || !m.Quorate(m.reach(id)) {
			continue
		}
		term := m.node(id).termSought()
		if term > latest {
			latest, contenders = term, 0
		}
		if term == latest {
			contenders = contenders.With(id)
		}
	}
	return contenders
}

func (m *model) duringElection(candidates engine.NodeSet) view.Headline {
	best := m.node(candidates.First())
	for id := range candidates.All() {
		if m.node(id).votes.Len() > best.votes.Len() {
			best = m.node(id)
		}
	}
	facts := []any{"node", best.id, "nodes", candidates, "term", best.termSought(), "count", best.votes.Len(), "needed", m.settings.quorum}
	say := func(key string) text.Text { return text.Say(key, facts...) }
	if !m.anyCanWin(candidates) {
		return m.lostElection(candidates, say)
	}
	h := view.Plain.Headline(say("headline.candidate"), say("detail.votes"))
	switch {
	case best.preCandidate:
		h.Main, h.Detail = say("headline.pre-vote"), say("detail.pre-votes")
	case candidates.Len() > 1:
		h.Main = say("headline.candidates")
	case m.news.first == best.id && !m.news.retried:
		h.Main = say("headline.candidate.first")
	}
	return h
}

// lostElection describes an election that none of its candidates can win.
func (m *model) lostElection(candidates engine.NodeSet, say func(key string) text.Text) view.Headline {
	h := view.Warn.Headline(say("headline.split-vote"), say("detail.retry"))
	p := m.prospectsNow(candidates.First())
	if reason := p.mainRefusal(); reason != votedForOther || candidates.Len() == 1 {
		h.Main = text.Say("headline.refused", "node", p.candidate, "why", p.refusal(reason))
	}
	switch {
	case m.deadlocked():
		h.Detail = text.Say("detail.deadlock")
	case m.shareFixedTimeout(candidates):
		h.Detail = text.Say("detail.same-timeout")
	}
	return h
}

// shareFixedTimeout reports whether some nodes all wait exactly as long as each other.
func (m *model) shareFixedTimeout(nodes engine.NodeSet) bool {
	shared := m.own.Of(nodes.First()).electionTimeout
	for id := range nodes.All() {
		if m.own.Of(id).electionTimeout != shared {
			return false
		}
	}
	return shared.Min == shared.Max
}

// beforeElection describes a cluster that has a connected majority, but no working leader and no candidate.
func (m *model) beforeElection() view.Headline {
	h := view.Warn.Headline(text.Say("headline.leaderless"), text.Say("detail.waiting"))
	if m.deadlocked() {
		h.Detail = text.Say("detail.deadlock")
	}
	switch old := m.lastFollowed(); {
	case old == engine.Nobody && len(m.sim.Changes) == len(m.members):
		h.Tone, h.Main = view.Plain, text.Say("headline.cold")
	case old == engine.Nobody:
	case outcome.JustWiped(m.sim).Has(old):
		h.Main = text.Say("headline.wiped.leader", "leader", old)
	case m.sim.State(old) == engine.Dead:
		h.Main = text.Say("headline.crashed", "leader", old)
	case m.sim.State(old) == engine.Paused:
		h.Main = text.Say("headline.paused", "leader", old)
	case !m.leaders.Has(old):
		h.Main = text.Say("headline.resigned", "leader", old)
	case m.Quorate(m.reach(old)):
		h.Main = text.Say("headline.outdated", "leader", old)
	case m.Quorate(m.audience(old)):
		h.Main = text.Say("headline.deaf", "leader", old)
		h.Detail = text.Say("detail.deaf")
		if m.settings.checkQuorum {
			h.Detail = text.Say("detail.check-quorum")
		}
	default:
		h.Main = text.Say("headline.cut-off", "leader", old, "count", m.reach(old).Len(), "total", m.settings.members.Len())
	}
	if aftermath, ok := m.news.aftermath.Current(m.sim); ok && m.leaders == 0 {
		h.Detail = aftermath
	}
	return h
}

// lastFollowed is the leader that the running nodes of the latest term believe in, or Nobody.
func (m *model) lastFollowed() engine.NodeID {
	followed, latest := engine.Nobody, -1
	for id := range m.running().All() {
		n := m.members[id]
		if n.currentTerm > latest || n.currentTerm == latest && followed == engine.Nobody {
			followed, latest = n.leaderID, n.currentTerm
		}
	}
	return followed
}

// audience is the nodes that get a leader's heartbeats, itself included.
func (m *model) audience(leaderID engine.NodeID) engine.NodeSet {
	var audience engine.NodeSet
	for id := range m.running().All() {
		if m.hears(id, leaderID) {
			audience = audience.With(id)
		}
	}
	return audience
}

// node is a live member's process.
func (m *model) node(id engine.NodeID) *node { return m.sim.Node(id).(*node) }

// reach is the running members that a node can exchange messages with, itself included.
func (m *model) reach(id engine.NodeID) engine.NodeSet { return m.running() & m.sim.Neighbours(id) }

// termSought is the term in which a candidate asks for votes, or for pre-votes.
func (n *node) termSought() int {
	if n.preCandidate {
		return n.currentTerm + 1
	}
	return n.currentTerm
}
