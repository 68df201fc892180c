package sentinel

import (
	"quorumlab/engine"
	"quorumlab/engine/sentinel/access"
)

const (
	pingPeriod             = engine.Second
	infoPeriod             = 10 * engine.Second
	fastInfoPeriod         = engine.Second
	publishPeriod          = 2 * engine.Second  // of hellos
	longestHelloGap        = 3 * publishPeriod  // on a subscription that works
	minLinkReconnectPeriod = 15 * engine.Second // a younger connection is never closed for being idle
	maxPendingCommands     = 100
)

// reconnectInstance dials the connections that a node lacks, at most once in a pingPeriod (sentinelReconnectInstance).
func (s *sentinel) reconnectInstance(i *instance) {
	if i.connected() || s.now-i.lastReconnTime < pingPeriod {
		return
	}
	i.lastReconnTime = s.now
	if i.commands == nil {
		i.commands = s.env.Dial(i.found)
		i.commands.Tag = i
		i.commandsSince = s.now
		i.pendingCommands = 0
		s.sendPing(i)
	}
	if i.subscription == nil && i.role != roleSentinel {
		i.subscription = s.env.Dial(i.id)
		i.subscription.Tag = i
		i.subscriptionSince = s.now
		i.subscription.Send(subscribe)
	}
}

// sendPeriodicCommands sends INFO, PING and hello when they are due (sentinelSendPeriodicCommands).
// Each period is counted from the last reply, so an unanswered INFO or hello is repeated on every tick.
func (s *sentinel) sendPeriodicCommands(i *instance) {
	if !i.connected() || i.pendingCommands >= maxPendingCommands {
		return
	}
	infoAge := s.now - max(i.infoRefresh, i.infoDeniedAt)
	if i.role != roleSentinel && infoAge > fastInfoPeriod && (infoAge > infoPeriod || s.needsFastInfo(i)) {
		i.send(askInfo)
	}
	period := min(s.conf.downAfter, pingPeriod)
	if s.now-i.lastPongTime > period && s.now-i.lastPingTime > period/2 {
		s.sendPing(i)
	}
	if s.now-i.lastPubTime > publishPeriod {
		i.send(s.currentHello())
	}
}

// needsFastInfo reports whether a node is a replica that may soon be promoted, or that has lost its master.
func (s *sentinel) needsFastInfo(i *instance) bool {
	return i.role == roleReplica && (s.odown || s.failover != nil || i.info != nil && i.info.linkDown != 0)
}

// sendPing starts the wait for a PONG, unless an earlier PING has started it (sentinelSendPing).
func (s *sentinel) sendPing(i *instance) {
	i.send(ping)
	i.lastPingTime = s.now
	if i.actPingTime == engine.Never {
		i.actPingTime = s.now
	}
}

// receivePong ends that wait (sentinelPingReplyCallback).
func (s *sentinel) receivePong(i *instance) {
	i.lastPongTime = s.now
	i.lastAvailTime = s.now
	i.actPingTime = engine.Never
	i.narratePong()
}

// receiveError takes an error reply, which does not count as a sign of life. Redis repeats a refused INFO,
// hello or is-master-down-by-addr on every tick. That changes nothing, so here they keep their usual periods.
func (s *sentinel) receiveError(i *instance, command access.Command) {
	switch command {
	case access.CommandPing:
		i.lastPongTime = s.now
	case access.CommandInfo:
		i.infoDeniedAt = s.now
	case access.CommandPublish:
		i.lastPubTime = s.now
	case access.CommandSentinel:
		i.masterDownReplyTime = s.now
	default:
		// The error is about a change of role, which was never counted as pending.
		i.pendingCommands++
	}
}

// closeIdleLinks gives up on connections that a silent cut may have stalled, so that they are
// dialled again (the first half of sentinelCheckSubjectivelyDown).
func (s *sentinel) closeIdleLinks(i *instance) {
	half := s.conf.downAfter / 2
	pingOverdue := i.actPingTime != engine.Never && s.now-i.actPingTime > half && s.now-i.lastPongTime > half
	if pingOverdue && s.now-i.commandsSince > minLinkReconnectPeriod {
		hangUp(&i.commands)
	}
	hellosOverdue := i.subscription != nil && s.now-i.subscriptionActivity > longestHelloGap
	if hellosOverdue && s.now-i.subscriptionSince > minLinkReconnectPeriod {
		hangUp(&i.subscription)
	}
}
