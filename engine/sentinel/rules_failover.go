package sentinel

import "quorumlab/engine"

// The elected sentinel chooses a replica, sends it REPLICAOF NO ONE, and waits until its INFO says that it
// is a master. From that moment the failover cannot be aborted, and hellos carry the new master under the
// failover's epoch. The leader then points the other replicas at it, parallel-syncs at a time, and finally
// switches its own record. It takes one step on each tick, and goes on even if the old master returns.

const slaveReconfTimeout = 10 * engine.Second

// failoverState is how far a failover has come (SENTINEL_FAILOVER_STATE_*).
type failoverState uint8

const (
	stateWaitStart failoverState = iota // the election
	stateSelectSlave
	stateSendSlaveOfNoOne
	stateWaitPromotion
	stateReconfSlaves
	stateUpdateConfig
)

// failover is one sentinel's attempt to replace the master, in one epoch.
type failover struct {
	epoch           int
	forced          bool // by SENTINEL FAILOVER, which needs no ODOWN and no votes
	state           failoverState
	stateChangeTime engine.Time
	promoted        *instance // the selected replica; nil before there is one

	failoverNarration
}

// reconfState is how far a replica is in moving to the promoted one (SRI_RECONF_*).
type reconfState uint8

const (
	reconfNone reconfState = iota
	reconfSent
	reconfInProgress
	reconfDone
)

// failoverStateMachine takes at most one step (sentinelFailoverStateMachine).
func (s *sentinel) failoverStateMachine() {
	f := s.failover
	if f == nil {
		return
	}
	switch f.state {
	case stateWaitStart:
		s.failoverWaitStart(f)
	case stateSelectSlave:
		s.failoverSelectSlave(f)
	case stateSendSlaveOfNoOne:
		s.failoverSendSlaveOfNoOne(f)
	case stateWaitPromotion:
		s.failoverWaitPromotion(f)
	case stateReconfSlaves:
		s.failoverReconfNextSlave(f)
	}
}

func (s *sentinel) setFailoverState(state failoverState) {
	s.failover.state = state
	s.failover.stateChangeTime = s.now
}

// timedOut reports whether a failover has been in one state for the whole failover-timeout.
func (s *sentinel) timedOut(f *failover) bool {
	return s.now-f.stateChangeTime > s.conf.failoverTimeout
}

// abortFailover logs an event and gives up. The back-off goes on (sentinelAbortFailover).
func (s *sentinel) abortFailover(event string) {
	s.narrateAbort(s.failover, event)
	s.failover = nil
}

// failoverSelectSlave chooses the replica to promote (sentinelFailoverSelectSlave).
func (s *sentinel) failoverSelectSlave(f *failover) {
	f.promoted = s.selectSlave()
	s.narrateSelection(f)
	if f.promoted == nil {
		s.abortFailover("-failover-abort-no-good-slave")
		return
	}
	s.setFailoverState(stateSendSlaveOfNoOne)
	s.event("+failover-state-send-slaveof-noone", f.promoted)
}

// failoverSendSlaveOfNoOne orders the promotion, as soon as the replica is connected (sentinelFailoverSendSlaveOfNoOne).
func (s *sentinel) failoverSendSlaveOfNoOne(f *failover) {
	switch {
	case f.promoted.connected():
		f.promoted.sendSlaveOf(engine.Nobody)
		s.event("+failover-state-wait-promotion", f.promoted)
		s.setFailoverState(stateWaitPromotion)
	case s.timedOut(f):
		s.abortFailover("-failover-abort-slave-timeout")
	}
}

// sendSlaveOf orders a data node to follow a master, or Nobody. The result is read from its next INFO (sentinelSendSlaveOf).
func (i *instance) sendSlaveOf(master engine.NodeID) { i.commands.Send(replicaOf{master}) }

// failoverWaitPromotion only watches the clock, because it is an INFO reply that ends this state (sentinelFailoverWaitPromotion).
func (s *sentinel) failoverWaitPromotion(f *failover) {
	if s.timedOut(f) {
		s.abortFailover("-failover-abort-slave-timeout")
	}
}

// confirmPromotion makes the new configuration outrank the old one, once the selected replica
// reports that it is a master (part of sentinelRefreshInstanceInfo).
func (s *sentinel) confirmPromotion(f *failover) {
	s.configEpoch = f.epoch
	s.setFailoverState(stateReconfSlaves)
	s.flushConfig()
	s.event("+promoted-slave", f.promoted, "epoch", f.epoch)
	s.event("+failover-state-reconf-slaves", s.master, "parallel", s.conf.parallelSyncs)
	s.forceHelloUpdate()
}

// currentMaster is the master that it names to clients and peers (sentinelGetCurrentMasterAddress).
func (s *sentinel) currentMaster() engine.NodeID {
	if f := s.failover; f != nil && f.state >= stateReconfSlaves {
		return f.promoted.id
	}
	return s.master.id
}

// failoverReconfNextSlave points more replicas at the promoted one (sentinelFailoverReconfNextSlave).
func (s *sentinel) failoverReconfNextSlave(f *failover) {
	next := s.fillReconfSlots(f)
	s.failoverDetectEnd(f)
	// The switch closes every link in the tick that ends the failover. As in Redis, that tick's orders are logged but never leave.
	if f.state == stateUpdateConfig {
		return
	}
	for _, r := range next {
		r.sendSlaveOf(f.promoted.id)
	}
}

// fillReconfSlots gives the free slots of parallel-syncs to replicas, and returns those replicas.
func (s *sentinel) fillReconfSlots(f *failover) (next []*instance) {
	inProgress := 0
	for _, r := range s.replicas {
		if r.reconf == reconfSent || r.reconf == reconfInProgress {
			inProgress++
		}
	}
	for _, r := range s.replicas {
		switch {
		case inProgress >= s.conf.parallelSyncs:
			return next
		case r.reconf == reconfSent && s.now-r.reconfSentTime > slaveReconfTimeout:
			r.reconf = reconfDone
			s.event("-slave-reconf-sent-timeout", r)
		case r != f.promoted && r.reconf == reconfNone && r.connected():
			r.reconf = reconfSent
			r.reconfSentTime = s.now
			inProgress++
			next = append(next, r)
			s.event("+slave-reconf-sent", r, "promoted", f.promoted.id)
		}
	}
	return next
}

// trackReconf reads a replica's progress from its INFO (the end of sentinelRefreshInstanceInfo).
func (s *sentinel) trackReconf(f *failover, r *instance) {
	if r.reconf == reconfSent && r.info.master == f.promoted.id {
		r.reconf = reconfInProgress
		s.event("+slave-reconf-inprog", r, "promoted", f.promoted.id)
	}
	if r.reconf == reconfInProgress && r.info.linkUp {
		r.reconf = reconfDone
		s.event("+slave-reconf-done", r, "promoted", f.promoted.id)
	}
}

// failoverDetectEnd ends a failover when every reachable replica has moved or the time is up,
// but never while the promoted replica is down (sentinelFailoverDetectEnd).
func (s *sentinel) failoverDetectEnd(f *failover) {
	timedOut := s.timedOut(f)
	if f.promoted.sdown || s.notReconfigured(f) != 0 && !timedOut {
		return
	}
	if timedOut {
		s.event("+failover-end-for-timeout", s.master)
	}
	s.event("+failover-end", s.master, "promoted", f.promoted.id)
	s.setFailoverState(stateUpdateConfig)
	if !timedOut {
		return
	}
	for _, r := range s.replicas {
		if r != f.promoted && (r.reconf == reconfNone || r.reconf == reconfInProgress) && r.connected() {
			s.event("+slave-reconf-sent-be", r, "promoted", f.promoted.id)
		}
	}
}

// notReconfigured is the replicas that a failover still waits for.
func (s *sentinel) notReconfigured(f *failover) engine.NodeSet {
	var set engine.NodeSet
	for _, r := range s.replicas {
		if r != f.promoted && r.reconf != reconfDone && !r.sdown {
			set = set.With(r.id)
		}
	}
	return set
}

// failoverSwitchToPromotedSlave is the leader's last step (sentinelFailoverSwitchToPromotedSlave).
func (s *sentinel) failoverSwitchToPromotedSlave(f *failover) {
	s.narrateSwitch(f.promoted.id, nil)
	s.resetMasterAndChangeAddress(f.promoted.id)
}
