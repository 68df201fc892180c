package raft

import "quorumlab/engine"

// This file has pre-vote (dissertation §9.6). Before a node raises its term, it asks
// whether it could win. The question changes nobody's term or vote, so a node that
// was cut off comes back with its old term and does not disturb the leader.

// becomePreCandidate asks the others whether they would vote for it in the next term.
func (n *node) becomePreCandidate() {
	n.role = candidate
	n.preCandidate = true
	n.requestVotes(n.currentTerm + 1)
	n.countPreVote(n.id)
}

func (n *node) onPreVote(candidateID engine.NodeID, m *requestVote) {
	d := n.decidePreVote(m)
	n.narrator.decidesVote(candidateID, m, d)
	n.env.Send(candidateID, &voteReply{term: n.currentTerm, askedTerm: m.term, decision: d, preVote: true})
}

func (n *node) decidePreVote(m *requestVote) decision {
	if m.term <= n.currentTerm {
		return staleTerm
	}
	if refusal := n.checkStickiness(true); refusal != granted {
		return refusal
	}
	return n.checkCandidateLog(m)
}

func (n *node) onPreVoteReply(voter engine.NodeID, m *voteReply) {
	n.updateTerm(voter, m.term)
	if n.preCandidate && m.askedTerm == n.currentTerm+1 && m.voteGranted() {
		n.countPreVote(voter)
	}
}

func (n *node) countPreVote(voter engine.NodeID) {
	n.votes = n.votes.With(voter)
	if n.votes.Len() >= n.settings.quorum {
		n.narrator.winsPreVote()
		n.becomeCandidate()
	}
}
