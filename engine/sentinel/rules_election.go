package sentinel

import (
	"slices"

	"quorumlab/engine"
	"quorumlab/engine/sentinel/setup"
)

const (
	electionTimeout = 10 * engine.Second
	maxDesync       = 999 * engine.Millisecond
	// A candidate writes its file twice, for the epoch and for its own vote,
	// before its requests leave. A rival can stand meanwhile.
	quickestFlush, slowestFlush = 2 * engine.Millisecond, 4 * engine.Millisecond
)

// nextFailoverTime is the end of the back-off that follows standing, or voting for another.
func (s *sentinel) nextFailoverTime() engine.Time {
	return s.failoverStartTime + 2*s.conf.failoverTimeout
}

func (s *sentinel) mayStand() bool { return s.failover == nil && s.now >= s.nextFailoverTime() }

func (s *sentinel) standIfDue() {
	if !s.odown || !s.mayStand() {
		return
	}
	s.startFailover(pick(s.failoverStartTime == engine.Never, "+try-failover", "+try-failover.again"))
	s.flushing = true
	s.env.SetTimer(timerWait, s.env.Random().In(engine.Range{Min: quickestFlush, Max: slowestFlush}))
}

func (s *sentinel) startFailover(key string) {
	s.currentEpoch++
	s.failover = &failover{by: s.env.ID(), against: s.master.id, epoch: s.currentEpoch, since: s.now, agreed: s.agreed, quorum: s.conf.quorum}
	s.failed = nil
	s.env.Note("+new-epoch.own", "subject", s.currentEpoch)
	s.report(key, s.master, "epoch", s.currentEpoch)
	s.startBackOff()
}

// startBackOff draws a little extra, so that rivals do not retry together.
func (s *sentinel) startBackOff() {
	s.failoverStartTime = s.now + s.env.Random().In(engine.Range{Max: maxDesync})
}

func (s *sentinel) requestVotes() {
	s.flushing = false
	// Of rival rounds of requests, only the first is worth slowing down for.
	first := !slices.ContainsFunc(s.peers, func(p *instance) bool { return s.now-p.askedAt <= slowestFlush && p.standing })
	for _, p := range s.peers {
		if s.failover != nil && p.connected() {
			p.send(s.isMasterDown(first))
		}
	}
}

func (s *sentinel) adoptEpoch(epoch int) {
	if epoch > s.currentEpoch {
		s.currentEpoch = epoch
		s.save()
		s.env.Note("+new-epoch", "subject", epoch)
	}
}

// vote is first come, first served. Nothing else is checked: not even that the
// voter has the master down.
func (s *sentinel) vote(candidate engine.NodeID, epoch int) {
	s.adoptEpoch(epoch)
	if s.leaderEpoch >= epoch || s.currentEpoch > epoch {
		return
	}
	s.leader, s.leaderEpoch = candidate, epoch
	s.save()
	self := candidate == s.env.ID()
	s.env.Note(pick(self, "+vote-for-leader.self", "+vote-for-leader"), "subject", candidate, "detail", epoch)
	if !self {
		s.startBackOff()
	}
}

// voters counts every sentinel that it has ever known, dead or alive.
func (s *sentinel) voters() int { return 1 + len(s.peers) }

func (s *sentinel) votesNeeded() int { return max(s.conf.quorum, majority(s.voters())) }

func majority(voters int) int { return voters/2 + 1 }

func (s *sentinel) electionEnds() engine.Time {
	return s.failoverStartTime + min(electionTimeout, s.conf.failoverTimeout)
}

// countVotes casts its own vote, for the front-runner or else itself, and counts those it has.
func (s *sentinel) countVotes(epoch int) int {
	var votes [engine.MaxNodes]int // by ID, which twins share
	front := s.env.ID()
	idOf := func(candidate engine.NodeID) engine.NodeID { return setup.IdentityOf(s.conf.cluster, candidate) }
	for _, p := range s.peers {
		if v := p.opinion; v.leader != engine.Nobody && v.epoch == s.currentEpoch {
			votes[idOf(v.leader)]++
			if votes[idOf(v.leader)] > votes[idOf(front)] {
				front = v.leader
			}
		}
	}
	s.vote(front, epoch)
	if s.leader != engine.Nobody && s.leaderEpoch == epoch {
		votes[idOf(s.leader)]++
	}
	return votes[s.conf.identity]
}

func (s *sentinel) runElection(a *failover) {
	a.votes, a.voters, a.needed = s.countVotes(a.epoch), s.voters(), s.votesNeeded()
	won := a.forced || a.votes >= a.needed
	if !won && s.now <= s.electionEnds() {
		return
	}
	tally := []any{"epoch", a.epoch, "votes", a.votes, "voters", a.voters, "needed", a.needed, "quorum", a.quorum, "majority", majority(a.voters)}
	if !won {
		s.abort("-failover-abort-not-elected", tally...)
		return
	}
	s.report(pick(a.forced, "+elected-leader.forced", "+elected-leader"), s.master, tally...)
	s.enter(stateSelectSlave)
	s.report("+failover-state-select-slave", s.master)
}
