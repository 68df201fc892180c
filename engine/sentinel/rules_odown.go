package sentinel

import (
	"strconv"

	"quorumlab/engine"
)

const (
	askPeriod  = engine.Second
	answerLife = 5 * askPeriod
)

// checkODown counts opinions of the master: with a quorum it is objectively
// down. The conclusion is this sentinel's own, and is never announced.
func (s *sentinel) checkODown() {
	s.agreed = 0
	if s.master.sdown {
		s.agreed = 1
		for _, p := range s.peers {
			if p.opinion.down {
				s.agreed++
			}
		}
	}
	if s.odown == (s.agreed >= s.conf.quorum) {
		return
	}
	if s.odown = !s.odown; !s.odown {
		s.report("-odown", s.master)
		return
	}
	s.report(pick(s.mayStand(), "+odown", "+odown.barred"), s.master,
		"detail", strconv.Itoa(s.agreed)+"/"+strconv.Itoa(s.conf.quorum), "count", s.agreed, "quorum", s.conf.quorum)
}

// askPeers asks for opinions for as long as it has the master down itself.
func (s *sentinel) askPeers() {
	for _, p := range s.peers {
		age := s.now - p.answeredAt
		if age > answerLife {
			p.opinion = isMasterDownReply{leader: engine.Nobody}
		}
		if s.master.sdown && !s.flushing && p.connected() && age >= askPeriod {
			// Of all the exchanges, those to watch are the ones that complete the quorum.
			p.send(s.isMasterDown(s.master.sdownSince == s.now && s.hasAsked(p) && s.askers()+1 == s.conf.quorum))
		}
	}
}

func (s *sentinel) isMasterDown(key bool) isMasterDown {
	return isMasterDown{master: s.master.id, alias: s.alias, epoch: s.currentEpoch, candidate: pick(s.failover != nil, s.env.ID(), engine.Nobody), key: key}
}

// askers counts the peers that have lately asked about the master. It only
// guides the narration.
func (s *sentinel) askers() int {
	count := 0
	for _, p := range s.peers {
		if s.hasAsked(p) {
			count++
		}
	}
	return count
}

func (s *sentinel) hasAsked(p *instance) bool { return s.now-p.askedAt < 2*askPeriod }

func (s *sentinel) onQuestion(from engine.NodeID, q isMasterDown) isMasterDownReply {
	a := isMasterDownReply{leader: engine.Nobody, key: q.key}
	if q.master != s.master.id || q.alias != s.alias {
		return a
	}
	if p := s.peer(from); p != nil {
		p.askedAt, p.standing = s.now, q.candidate != engine.Nobody
	}
	a.down = s.master.sdown && !s.tilted()
	if q.candidate != engine.Nobody {
		s.vote(q.candidate, q.epoch)
		a.leader, a.epoch, a.key = s.leader, s.leaderEpoch, q.key && s.leader == q.candidate
	}
	return a
}

func (s *sentinel) onAnswer(p *instance, a isMasterDownReply) {
	p.answeredAt, p.opinion.down = s.now, a.down
	if a.leader != engine.Nobody {
		p.opinion.leader, p.opinion.epoch = a.leader, a.epoch
	}
}

func (s *sentinel) peer(id engine.NodeID) *instance {
	for _, p := range s.peers {
		if p.id == id {
			return p
		}
	}
	return nil
}
