package raft

import "quorumlab/engine"

// This file has read-only requests (paper §8, dissertation §6.4). Before it answers, a
// leader must know what is committed, and that no other leader has replaced it.

// pendingRead waits for a quorum to answer a round that was sent after the read came.
type pendingRead struct {
	request engine.Request
	round   int
}

// Read answers with the committed value, after the checks that the reads setting asks for.
func (n *node) Read(r engine.Request) {
	switch {
	case n.settings.reads == readLocal:
		n.narrator.answersLocally(r)
		n.answerRead(r)
	case n.role != leader:
		n.narrator.refusesRead(r)
	case n.leaseLeft() > 0 && n.knowsCommitIndex():
		n.narrator.answersUnderLease(r)
		n.answerRead(r)
	default:
		n.narrator.confirmsLeadership(r)
		n.sendAppendEntries(n.others())
		n.reads = append(n.reads, pendingRead{request: r, round: n.round})
		n.answerConfirmedReads()
	}
}

// knowsCommitIndex is false until a new leader commits an entry of its own
// term, because its predecessor may have committed more than it was told.
func (n *node) knowsCommitIndex() bool {
	return n.committed().LastTerm() == n.currentTerm || !n.settings.noOp
}

// answerConfirmedReads answers the reads whose round a quorum has answered.
func (n *node) answerConfirmedReads() {
	if len(n.reads) == 0 || !n.knowsCommitIndex() {
		return
	}
	confirmed := reachedByQuorum(n, n.round, func(id engine.NodeID) int { return n.followers[id].answeredRound })
	for len(n.reads) > 0 && n.reads[0].round <= confirmed {
		n.narrator.answersWithMajority(n.reads[0].request)
		n.answerRead(n.reads[0].request)
		n.reads = n.reads[1:]
	}
}

func (n *node) answerRead(r engine.Request) { n.clients.answered(n.id, r, n.committed()) }
