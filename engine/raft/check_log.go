package raft

import (
	"sort"

	"quorumlab/engine"
	"quorumlab/engine/text"
)

// logChecks is the memory behind the paper's safety properties. It spans
// crashes, and makes no assumption that the rules are being kept.
type logChecks struct {
	reigns map[int]*reign // by term
	// branches is everything that was ever committed. Unless a rule is broken
	// there is only one, and it only grows.
	branches []branch
}

// reign is what is known of one term.
type reign struct {
	leader  engine.NodeID
	since   engine.Time
	longest *entry // the longest log seen to end in this term
	holder  engine.NodeID
	forked  bool // log matching is known to be broken here
}

// branch is a committed log.
type branch struct {
	log  *entry
	by   engine.NodeID // who committed its end, in which term and when
	term int
	at   engine.Time
	// firsts holds the first index that each term committed, with that term.
	firsts []position
	// Each harm is reported once.
	missed, contradicted bool
}

// committedIn is the term whose leader committed an index of the branch.
func (b *branch) committedIn(index int) int {
	later := sort.Search(len(b.firsts), func(i int) bool { return b.firsts[i].index > index })
	return b.firsts[later-1].term
}

func (c *logChecks) reign(term int) *reign {
	if c.reigns[term] == nil {
		if c.reigns == nil {
			c.reigns = map[int]*reign{}
		}
		c.reigns[term] = &reign{leader: engine.Nobody}
	}
	return c.reigns[term]
}

// intact reports whether every commit so far has been honoured.
func (c *logChecks) intact() bool {
	return len(c.branches) == 0 || !c.branches[0].missed && !c.branches[0].contradicted
}

func (m *model) checkElected(n *node) {
	if r := m.reign(n.term); r.leader == engine.Nobody {
		r.leader, r.since = n.id, m.sim.Now()
	} else {
		why := text.Say("finding.one-leader-per-term", "first", r.leader, "second", n.id, "term", n.term)
		m.sim.Found(PropertyOneLeaderPerTerm, engine.SetOf(r.leader, n.id), r.since, why)
	}
	for i := range m.branches {
		m.checkComplete(n, &m.branches[i])
	}
}

// checkComplete holds a leader to what was committed in earlier terms.
func (m *model) checkComplete(n *node, b *branch) {
	if b.missed || b.term >= n.term || n.log.startsWith(b.log) {
		return
	}
	b.missed = true
	why := text.Say("finding.leader-completeness", "leader", n.id, "term", n.term,
		"index", b.log.shared(n.log).index+1, "by", b.by)
	m.sim.Found(PropertyLeaderCompleteness, engine.SetOf(n.id, b.by), b.at, why)
}

func (m *model) checkLog(n *node, before *entry) {
	m.checkMatching(n)
	if n.role == leader {
		m.recordWritten(n.log)
	}
	if n.log.startsWith(before) {
		return
	}
	kept := before.shared(n.log)
	dropped := before.at(kept.index + 1)
	for i := range m.branches {
		// A leader from before the commit may still replace a copy in its minority.
		// That copy was not among those counted, and a later leader restores it.
		if b := &m.branches[i]; !b.contradicted && b.log.startsWith(dropped) && n.term >= b.committedIn(dropped.index) {
			b.contradicted = true
			why := text.Say("finding.committed-stays", "holder", n.id, "index", dropped.index, "by", b.by, "leader", n.leader)
			m.sim.Found(PropertyCommittedStays, engine.SetOf(n.id, b.by, n.leader), b.at, why)
		}
	}
	m.checkDropped(n, before, kept)
}

// checkMatching compares a log with the longest that ever ended in the same
// term. Every entry is the end of its author's log once, so none goes unchecked.
func (m *model) checkMatching(n *node) {
	r := m.reign(n.log.term)
	if r.longest != nil && !r.forked {
		ours, theirs := n.log.at(r.longest.index), r.longest.at(n.log.index)
		if r.forked = ours.term == theirs.term && ours.fingerprint != theirs.fingerprint; r.forked {
			why := text.Say("finding.log-matching", "first", r.holder, "second", n.id, "index", ours.index, "term", ours.term)
			m.sim.Found(PropertyLogMatching, engine.SetOf(r.holder, n.id), r.since, why)
		}
	}
	if r.longest == nil || n.log.index > r.longest.index {
		r.longest, r.holder = n.log, n.id
	}
}

// checkCommit fits what a node has committed into what all have.
func (m *model) checkCommit(n *node) {
	for i := len(m.branches) - 1; i >= 0; i-- {
		if m.branches[i].log.startsWith(n.commit) {
			return
		}
	}
	b := m.branchUnder(n)
	if b.log == nil {
		b.firsts = []position{{0, n.term}}
	} else if b.term != n.term {
		b.firsts = append(b.firsts, position{b.log.index + 1, n.term})
	}
	b.log, b.by, b.term, b.at = n.commit, n.id, n.term, m.sim.Now()
	// A slow leader can commit after its successor is elected.
	for id := range m.leaders.All() {
		m.checkComplete(m.members[id].node, b)
	}
}

// branchUnder finds the branch that a node's commit extends, or starts one.
func (m *model) branchUnder(n *node) *branch {
	for i := len(m.branches) - 1; i >= 0; i-- {
		if n.commit.startsWith(m.branches[i].log) {
			return &m.branches[i]
		}
	}
	for i := range m.branches {
		if b := &m.branches[i]; !b.contradicted {
			b.contradicted = true
			why := text.Say("finding.committed-twice", "first", b.by, "second", n.id, "index", b.log.shared(n.commit).index+1)
			m.sim.Found(PropertyCommittedStays, engine.SetOf(n.id, b.by), b.at, why)
		}
	}
	m.branches = append(m.branches, branch{})
	return &m.branches[len(m.branches)-1]
}
