package sentinel

import "quorumlab/engine"

// isIdle reports whether a node is healthy and has nothing due, so that handleInstance would do nothing.
// It is no rule of Redis. It only saves time, because that is so for nearly every node on every tick.
func (s *sentinel) isIdle(i *instance) bool {
	healthy := i.commands != nil && i.actPingTime == engine.Never && !i.sdown && i.roleReported == i.role
	if !healthy || s.now-i.lastPongTime > min(s.conf.downAfter, pingPeriod) || s.now-i.lastPubTime > publishPeriod {
		return false
	}
	if i.role == roleSentinel {
		return true
	}
	hearsHellos := i.subscription != nil && s.now-i.subscriptionActivity <= longestHelloGap
	return hearsHellos && s.now-i.infoRefresh <= infoPeriod && !s.needsFastInfo(i)
}
