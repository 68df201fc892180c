package raft

import "quorumlab/engine"

// disk is what survives a crash.
type disk struct {
	term int
	vote engine.NodeID // in this term
	log  *entry
	// longestPromise is the longest that it ever promised a leader not to vote.
	longestPromise engine.Time
}

// witness is told what leaves no trace in a node's state. It answers nothing.
type witness interface {
	balloted(ballot)
	acknowledged(e *entry)
	answered(by engine.NodeID, r engine.Request, from *entry)
}

// node is one member of the cluster.
type node struct {
	env     *engine.Env
	rules   *rules
	witness witness
	id      engine.NodeID

	disk
	role   engine.RoleID
	leader engine.NodeID
	commit *entry // the committed part of its log

	heard         engine.Time   // when it last heard a leader
	promisedUntil engine.Time   // a leader's lease counts on it not voting before this
	refused       engine.NodeID // the stale leader that it last told so

	// As a candidate.
	polling bool // the votes are only pre-votes
	votes   engine.NodeSet

	// As a leader.
	peers   []progress // by NodeID
	round   int        // counts its sends, so that a reply can say which it answers
	replied engine.NodeSet
	reads   []pendingRead
	job     job
	// toldOfOldTerm is set once it has said why copies of an older entry commit nothing.
	toldOfOldTerm bool
}

// Start begins as a follower, unless the scenario names a leader: then the
// starting disks hold the votes for it.
func (n *node) Start() {
	switch {
	case n.env.Restarted():
		n.restart()
	case n.vote == n.id:
		n.env.Note("leads", "term", n.term)
		n.lead()
		// Speaking takes an instant, so commands at time zero come first.
		n.env.SetTimer(timerHeartbeat, 0)
		return
	case n.vote != engine.Nobody:
		n.leader, n.heard = n.vote, n.env.Now()
	}
	n.restartElectionTimer()
}

func (n *node) restart() {
	if !n.rules.savedVote && n.vote != engine.Nobody {
		n.env.Note("forgot-vote", "candidate", n.vote, "term", n.term)
		n.vote = engine.Nobody
		n.save()
	}
	// It cannot know what it promised just before the crash, so it assumes the most.
	n.promise(n.longestPromise)
}

func (n *node) Receive(from engine.NodeID, m engine.Message) {
	switch m := m.(type) {
	case *appendEntries:
		n.onAppendEntries(from, m)
	case accepted:
		n.onAccepted(from, m.request)
	case *rejected:
		n.onRejected(from, m)
	case *requestVote:
		if m.pre {
			n.onPreVote(from, m)
		} else {
			n.onRequestVote(from, m)
		}
	case *voteReply:
		if m.pre {
			n.onPreVoteReply(from, m)
		} else {
			n.onVoteReply(from, m)
		}
	case *storeReply:
		n.learnTerm(from, m.highest)
	}
}

func (n *node) Timeout(t engine.Timer) {
	switch t {
	case timerElection:
		n.Suspect()
	case timerHeartbeat:
		n.beat()
	case timerQuorum:
		n.checkQuorum()
	case timerWork:
		n.finishJob()
	}
}

func (n *node) Status() engine.Status {
	return engine.Status{Role: n.role, Term: n.term, Leader: n.leader}
}

func (n *node) save() { n.env.Save(n.disk) }

func (n *node) others() engine.NodeSet { return n.rules.members.Without(n.id) }

// learnTerm makes this node a follower with no vote cast, if the term is higher
// than its own. A running election timer goes on: a higher term is no sign of a leader.
func (n *node) learnTerm(from engine.NodeID, term int) {
	if term <= n.term {
		return
	}
	switch {
	case n.role == leader:
		n.env.Note("stepped-down.term", "from", from, "term", term, "own", n.term)
	case n.role == candidate && !n.polling:
		n.env.Note("withdrew", "from", from, "term", term, "own", n.term)
	}
	n.becomeFollowerOf(engine.Nobody)
	n.term, n.vote = term, engine.Nobody
	n.save()
}

func (n *node) becomeFollowerOf(id engine.NodeID) {
	if n.role == leader {
		n.env.CancelTimer(timerHeartbeat)
		n.env.CancelTimer(timerQuorum)
		n.env.CancelTimer(timerWork)
		n.restartElectionTimer()
		if watched := n.abandonWrites(); watched > 0 {
			n.env.Note("write-unanswered", "count", watched)
		}
		n.refuseReads()
	}
	n.role, n.leader, n.polling = follower, id, false
}
