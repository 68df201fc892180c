package bully

import "quorumlab/engine"

// phase is where a node is in an election.
type phase uint8

const (
	following phase = iota
	awaitingOK
	awaitingCoordinator
	coordinating
)

// node is one process. Its ID is its rank.
type node struct {
	env    *engine.Env
	rules  *rules
	phase  phase
	leader engine.NodeID
	alive  engine.NodeSet // the higher nodes that answered OK in this election
	data   engine.Data    // the value of each write is the coordinator that took it
}

func (n *node) Start() {
	if n.env.Restarted() || n.rules.starter == engine.Nobody || n.rules.starter == n.env.ID() {
		// Booting takes an instant, so a node killed at time zero never speaks.
		n.env.SetTimer(timerBoot, 0)
	} else {
		n.watchLeader()
	}
}

func (n *node) Receive(from engine.NodeID, m engine.Message) {
	switch m := m.(type) {
	case election:
		n.onElection(from)
	case ok:
		n.onOK(from)
	case coordinator:
		n.follow(from, "")
	case heartbeat:
		n.onHeartbeat(from, m)
	}
}

func (n *node) Timeout(t engine.Timer) {
	switch t {
	case timerBoot:
		if n.env.Restarted() {
			n.startElection("election.restart")
		} else {
			n.startElection("election.boot")
		}
	case timerFailure:
		n.Suspect()
	case timerOK:
		n.win("elected", "higher", n.higher(), "waited", n.rules.okTimeout)
	case timerCoordinator:
		n.startElection("election.no-coordinator", "silent", n.alive, "waited", n.rules.coordinatorTimeout)
	case timerHeartbeat:
		n.beat(false)
	}
}

func (n *node) Status() engine.Status {
	role := [...]engine.RoleID{following: follower, awaitingOK: candidate, awaitingCoordinator: candidate, coordinating: leader}
	return engine.Status{Role: role[n.phase], Leader: n.leader}
}

func (n *node) higher() engine.NodeSet { return n.rules.cluster.Above(n.env.ID()) }

// enter moves to a phase and stops the timers of the one before.
func (n *node) enter(p phase, leader engine.NodeID) {
	n.phase, n.leader = p, leader
	for t := range timerCount {
		n.env.CancelTimer(t)
	}
}
