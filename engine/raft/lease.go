package raft

import "quorumlab/engine"

// This file has leases (dissertation §6.4.1). A lease is a quorum's promises not to
// vote. While it lasts no other leader can be elected, so this one may answer reads
// alone. Each side times the promise on its own clock, so a lease is safe only while
// the clocks keep within the drift bound.

// promiseLength is how long a leader asks its followers not to vote: a minimum
// election timeout, or 0 without leases.
func (s *settings) promiseLength() engine.Time {
	if s.leases {
		return s.electionTimeout.Min
	}
	return 0
}

// leaseLength is the part of a promise that holds even if the follower's clock runs
// as much faster than the leader's as the drift bound allows.
func (s *settings) leaseLength(promise engine.Time) engine.Time {
	return engine.Time(float64(promise) / s.driftRatio)
}

// promiseNotToVote binds a follower that has just heard its leader. The promise
// holds even if the settings change meanwhile.
func (n *node) promiseNotToVote(length engine.Time) {
	n.promisedUntil = max(n.promisedUntil, n.env.Now()+length)
	if length > n.longestPromise {
		n.longestPromise = length
		n.persist()
	}
}

// extendLease counts a follower's promise from when the leader asked for it,
// because the leader cannot know when its request arrived.
func (n *node) extendLease(from engine.NodeID, request *appendEntries) {
	if request.promise > 0 {
		f := &n.followers[from]
		f.leaseEnd = max(f.leaseEnd, request.sentAt+n.settings.leaseLength(request.promise))
	}
}

// leaseLeft is how long the lease still runs on this node's clock, or 0.
func (n *node) leaseLeft() engine.Time {
	if n.role != leader || !n.settings.leases {
		return 0
	}
	now := n.env.Now()
	own := now + n.settings.leaseLength(n.settings.promiseLength())
	end := reachedByQuorum(n, own, func(id engine.NodeID) engine.Time { return n.followers[id].leaseEnd })
	return max(0, end-now)
}
