package sentinel

import "quorumlab/engine"

// checkSubjectivelyDown forms this sentinel's own opinion of a node (sentinelCheckSubjectivelyDown). The node is
// SDOWN if it has been silent for down-after, or if it is the master and has long called itself a replica.
func (s *sentinel) checkSubjectivelyDown(i *instance) {
	s.narrateEarlySDown(i)
	since := i.silentSince()
	silent := since != engine.Never && s.now-since > s.conf.downAfter
	demoted := i.role == roleMaster && i.roleReported == roleReplica && s.now-i.roleReportedTime > s.conf.downAfter+2*infoPeriod
	down := silent || demoted
	switch {
	case down && !i.sdown:
		i.sdown = true
		i.sdownSince = s.now
		s.narrateSDown(i, silent)
	case !down && i.sdown:
		i.sdown = false
		s.narrateSDownEnd(i)
	}
}

// silentSince is when a node's silence began, or Never if it is not silent.
func (i *instance) silentSince() engine.Time {
	if i.actPingTime == engine.Never && !i.connected() {
		return i.lastAvailTime
	}
	return i.actPingTime
}
