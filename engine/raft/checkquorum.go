package raft

import "quorumlab/engine"

// This file has check-quorum (dissertation §6.2) and leader stickiness (§4.2.3).

// checkQuorum runs once per minimum election timeout. A leader that no majority
// answered in that time steps down, so that its followers are free to elect another.
func (n *node) checkQuorum() {
	count := n.replied.With(n.id).Len()
	if n.settings.checkQuorum && count < n.settings.quorum {
		n.narrator.losesQuorum(count)
		n.becomeFollower(engine.Nobody)
		return
	}
	n.replied = 0
	// The timer runs even with the setting off, because it may be switched on at any moment.
	n.env.SetTimer(timerQuorum, n.settings.electionTimeout.Min)
}

// checkStickiness says whether this node is free to help any candidate. A sticky node
// is not while it leads, or for a minimum election timeout after it hears a leader.
// No node is while it has promised not to vote.
func (n *node) checkStickiness(sticky bool) decision {
	now := n.env.Now()
	switch {
	case sticky && n.role == leader:
		return stillLeading
	case sticky && now-n.heardLeaderAt < n.settings.electionTimeout.Min:
		return heardLeader
	case now < n.promisedUntil:
		return stillPromised
	default:
		return granted
	}
}
