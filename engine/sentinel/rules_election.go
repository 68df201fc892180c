package sentinel

import (
	"quorumlab/engine"
	"quorumlab/engine/sentinel/setup"
)

// A sentinel that has the master ODOWN opens a new epoch and asks its peers for their votes. Each sentinel
// has one vote in an epoch, and gives it to the first that asks. The winner needs both the quorum and a
// majority of all the sentinels that it knows, so an epoch has at most one leader. Whoever has asked for
// votes, or has given its own, starts no failover for twice the failover-timeout.

const (
	electionTimeout = 10 * engine.Second
	maxDesync       = 999 * engine.Millisecond
	// A candidate writes its file twice, for the epoch and for its own vote,
	// before its requests leave. A rival can start a failover in that time.
	quickestFlush, slowestFlush = 2 * engine.Millisecond, 4 * engine.Millisecond
)

// startFailoverIfNeeded makes it a candidate if the master is ODOWN and no failover is recent (sentinelStartFailoverIfNeeded).
func (s *sentinel) startFailoverIfNeeded() {
	if !s.odown || !s.mayStartFailover() {
		return
	}
	s.startFailover(&failover{})
	s.flushing = true
	s.env.SetTimer(timerWait, s.env.Random().In(engine.Range{Min: quickestFlush, Max: slowestFlush}))
}

func (s *sentinel) mayStartFailover() bool { return s.failover == nil && s.now >= s.nextFailoverTime() }

// nextFailoverTime is the end of the back-off that follows starting a failover, or voting for another's.
func (s *sentinel) nextFailoverTime() engine.Time {
	return s.failoverStartTime + 2*s.conf.failoverTimeout
}

// startFailover opens a new epoch for a failover (sentinelStartFailover).
func (s *sentinel) startFailover(f *failover) {
	s.currentEpoch++
	f.epoch = s.currentEpoch
	s.failover = f
	s.setFailoverState(stateWaitStart)
	s.narrateTryFailover(f)
	s.startBackOff()
}

// startBackOff adds a random delay, so that rivals do not try again at the same moment.
func (s *sentinel) startBackOff() {
	s.failoverStartTime = s.now + s.env.Random().In(engine.Range{Max: maxDesync})
}

// requestVotes asks every peer at once (sentinelAskMasterStateToOtherSentinels with SENTINEL_ASK_FORCED).
func (s *sentinel) requestVotes() {
	s.flushing = false
	if s.failover == nil {
		return
	}
	request := s.narrateVoteRequest(s.isMasterDownRequest())
	for _, p := range s.peers {
		if p.connected() {
			p.send(request)
		}
	}
}

// voteLeader gives an epoch's vote to the first candidate that asks (sentinelVoteLeader).
// It checks nothing else, not even that this sentinel has the master down.
func (s *sentinel) voteLeader(candidate engine.NodeID, epoch int) {
	s.adoptEpoch(epoch)
	if s.leaderEpoch >= epoch || s.currentEpoch > epoch {
		return
	}
	s.leader, s.leaderEpoch = candidate, epoch
	s.flushConfig()
	s.narrateVote()
	if candidate != s.env.ID() {
		s.startBackOff()
	}
}

// adoptEpoch moves on to a higher epoch that a vote request or a hello has shown.
func (s *sentinel) adoptEpoch(epoch int) {
	if epoch > s.currentEpoch {
		s.currentEpoch = epoch
		s.flushConfig()
		s.env.Note("+new-epoch", "subject", epoch)
	}
}

// failoverWaitStart goes on once it is elected, and gives up when the election times out (sentinelFailoverWaitStart).
func (s *sentinel) failoverWaitStart(f *failover) {
	votes := s.voteAndCount(f.epoch)
	s.narrateTally(f, votes)
	switch {
	case votes >= s.votesNeeded() || f.forced:
		s.narrateElected(f)
		s.setFailoverState(stateSelectSlave)
		s.event("+failover-state-select-slave", s.master)
	case s.now > s.electionEnds():
		s.abortFailover("-failover-abort-not-elected")
	}
}

// voteAndCount casts its own vote, for the candidate that is ahead or else for itself, and returns how many
// votes it has (sentinelGetLeader). Votes name a sentinel by its myid, so those that share one share their votes.
func (s *sentinel) voteAndCount(epoch int) int {
	var votes [engine.MaxNodes]int
	myid := func(candidate engine.NodeID) engine.NodeID { return setup.IdentityOf(s.conf.cluster, candidate) }
	ahead := s.env.ID()
	for _, p := range s.peers {
		if p.leader != engine.Nobody && p.leaderEpoch == s.currentEpoch {
			votes[myid(p.leader)]++
			if votes[myid(p.leader)] > votes[myid(ahead)] {
				ahead = p.leader
			}
		}
	}
	s.voteLeader(ahead, epoch)
	if s.leader != engine.Nobody && s.leaderEpoch == epoch {
		votes[myid(s.leader)]++
	}
	return votes[s.conf.identity]
}

// voters counts every sentinel that it has ever known, dead or alive.
func (s *sentinel) voters() int { return 1 + len(s.peers) }

func (s *sentinel) votesNeeded() int { return max(s.conf.quorum, majority(s.voters())) }

func majority(voters int) int { return voters/2 + 1 }

func (s *sentinel) electionEnds() engine.Time {
	return s.failoverStartTime + min(electionTimeout, s.conf.failoverTimeout)
}
