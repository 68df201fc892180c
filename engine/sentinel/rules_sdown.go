package sentinel

import (
	"quorumlab/engine"
	"quorumlab/engine/sentinel/setup"
)

// silentSince is when a node's silence began, or Never if it is not silent.
func (i *instance) silentSince() engine.Time {
	if i.actPingTime == engine.Never && !i.connected() {
		return i.lastAvailTime
	}
	return i.actPingTime
}

// checkSDown forms this sentinel's own opinion of a node: subjectively down.
func (s *sentinel) checkSDown(i *instance) {
	since := i.silentSince()
	silent := since != engine.Never && s.now-since > s.conf.downAfter
	demoted := i.role == roleMaster && i.roleReported == roleReplica && s.now-i.roleReportedTime > s.conf.downAfter+2*infoPeriod
	if i.sdownUntold && s.now >= 0 {
		i.sdownUntold = false
		s.report("+sdown.before", i)
	}
	if i.sdown == (silent || demoted) {
		return
	}
	i.sdown = !i.sdown
	i.sdownUntold = i.sdown && s.now < 0 && !i.answered
	if !i.sdown {
		s.report(pick(i.role == roleMaster, "-sdown.master", "-sdown"), i)
		return
	}
	i.sdownSince = s.now
	key := "+sdown.peer"
	switch {
	case !silent:
		key = "+sdown.demoted"
	case i.role == roleMaster && s.known == 0 && setup.KnownAtStart(s.conf.cluster, s.env.ID()) != s.conf.cluster.All():
		key = "+sdown.alone"
	case i.role == roleMaster:
		key = pick(s.askers() == 0, "+sdown.master", "+sdown.too")
	case i.role == roleReplica:
		key = pick(i.answered, "+sdown.replica", "+sdown.still")
	}
	s.report(key, i, "limit", s.conf.downAfter)
}

// Suspect makes it lose patience with the master now. The next PONG restores it.
func (s *sentinel) Suspect() {
	s.now = s.env.Now()
	s.master.actPingTime = s.now - s.conf.downAfter - engine.Millisecond
	if !s.tilted() {
		s.checkSDown(s.master)
	}
}
