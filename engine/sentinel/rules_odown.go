package sentinel

import "quorumlab/engine"

const (
	askPeriod     = engine.Second
	replyValidity = 5 * askPeriod
)

// checkObjectivelyDown marks the master ODOWN while a quorum of sentinels, this one among them, has it down
// (sentinelCheckObjectivelyDown). Each sentinel reaches that conclusion alone, and tells no other.
func (s *sentinel) checkObjectivelyDown() {
	count := 0
	if s.master.sdown {
		count = 1
		for _, p := range s.peers {
			if p.masterDown {
				count++
			}
		}
	}
	s.narrateAgreement(count)
	switch {
	case count >= s.conf.quorum && !s.odown:
		s.odown = true
		s.narrateODown()
	case count < s.conf.quorum && s.odown:
		s.odown = false
		s.event("-odown", s.master)
	}
}

// askMasterStateToOtherSentinels asks each peer once a second, for as long as this sentinel has the
// master down itself, and forgets replies that are too old (sentinelAskMasterStateToOtherSentinels).
func (s *sentinel) askMasterStateToOtherSentinels() {
	for _, p := range s.peers {
		age := s.now - p.masterDownReplyTime
		if age > replyValidity {
			p.masterDown = false
			p.leader, p.leaderEpoch = engine.Nobody, 0
		}
		if s.master.sdown && !s.flushing && p.connected() && age >= askPeriod {
			p.send(s.asMessage(s.narrateQuestion(p, s.isMasterDownRequest())))
		}
	}
}

// isMasterDownRequest is SENTINEL is-master-down-by-addr. During a failover the same command also asks for a vote.
func (s *sentinel) isMasterDownRequest() isMasterDown {
	request := isMasterDown{master: s.master.id, alias: s.alias, epoch: s.currentEpoch, candidate: engine.Nobody}
	if s.failover != nil {
		request.candidate = s.env.ID()
	}
	return request
}

// asMessage uses the last question's memory again if this one is the same. A peer
// that does not answer is asked on every tick, and a cut holds all those questions up.
func (s *sentinel) asMessage(question isMasterDown) engine.Message {
	if s.lastQuestion != question {
		s.lastQuestion = question
	}
	return s.lastQuestion
}

// answerIsMasterDown gives a peer its opinion, and its vote if that is asked for (is-master-down-by-addr in sentinelCommand).
func (s *sentinel) answerIsMasterDown(request isMasterDown) isMasterDownReply {
	reply := isMasterDownReply{leader: engine.Nobody}
	if !s.isAboutItsMaster(request) {
		return reply
	}
	reply.down = s.master.sdown && !s.tilted()
	if request.candidate != engine.Nobody {
		s.voteLeader(request.candidate, request.epoch)
		reply.leader, reply.leaderEpoch = s.leader, s.leaderEpoch
	}
	return reply
}

// isAboutItsMaster compares addresses, so it is false if the two sentinels know one master by different ones.
func (s *sentinel) isAboutItsMaster(request isMasterDown) bool {
	return request.master == s.master.id && request.alias == s.alias
}

// receiveIsMasterDownReply keeps a peer's opinion and vote, to be counted on the next tick (sentinelReceiveIsMasterDownReply).
func (s *sentinel) receiveIsMasterDownReply(p *instance, reply isMasterDownReply) {
	p.masterDownReplyTime = s.now
	p.masterDown = reply.down
	if reply.leader != engine.Nobody {
		p.leader, p.leaderEpoch = reply.leader, reply.leaderEpoch
	}
}
