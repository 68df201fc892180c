package sentinel

import "quorumlab/engine"

const slaveReconfTimeout = 10 * engine.Second

// failoverState is how far an attempt has come.
type failoverState uint8

const (
	stateWaitStart        failoverState = iota // Redis's wait-start
	stateSelectSlave                           // select-slave
	stateSendSlaveOfNoOne                      // send-slaveof-noone
	stateWaitPromotion                         // wait-promotion
	stateReconfSlaves                          // reconf-slaves
	stateUpdateConfig                          // update-config
)

// failover is one sentinel's try at a failover, in one epoch.
type failover struct {
	by, against engine.NodeID
	epoch       int
	forced      bool // by SENTINEL FAILOVER
	state       failoverState
	since       engine.Time // in this state

	agreed, quorum        int
	votes, voters, needed int
	ranking               ranking
	promoted              *instance
}

// reconfState is how far a replica is in moving to the promoted one.
type reconfState uint8

const (
	reconfNone reconfState = iota
	told
	reconfInProgress
	reconfDone
)

func (s *sentinel) enter(state failoverState) { s.failover.state, s.failover.since = state, s.now }

// abort leaves the back-off running. Past the promotion there is no abort.
func (s *sentinel) abort(key string, args ...any) {
	s.report(key, s.master, append(args, "retry", max(0, s.nextFailoverTime()-s.now))...)
	s.failover, s.failed = nil, s.failover
}

// advanceFailover takes at most one step. The master's return does not stop it.
func (s *sentinel) advanceFailover() {
	a := s.failover
	if a == nil {
		return
	}
	overdue := s.now-a.since > s.conf.failoverTimeout
	switch {
	case a.state == stateWaitStart:
		s.runElection(a)
	case a.state == stateSelectSlave:
		s.selectReplica(a)
	case a.state == stateSendSlaveOfNoOne && a.promoted.connected():
		a.promoted.commands.Send(replicaOf{engine.Nobody})
		s.report("+failover-state-wait-promotion", a.promoted)
		s.enter(stateWaitPromotion)
	case a.state == stateReconfSlaves:
		next := s.repointNext(a)
		// The switch closes every link in the tick that ends the failover, so
		// that tick's orders are logged but never leave.
		if !s.endIfDone(a, overdue) {
			for _, r := range next {
				r.commands.Send(replicaOf{a.promoted.id})
			}
		}
	case overdue:
		s.abort("-failover-abort-slave-timeout", "replica", a.promoted.id)
	}
}

// onPromoted is the point of no return: the new configuration now outranks the old.
func (s *sentinel) onPromoted(a *failover) {
	s.configEpoch = a.epoch
	s.enter(stateReconfSlaves)
	s.save()
	s.report("+promoted-slave", a.promoted, "epoch", a.epoch)
	s.report("+failover-state-reconf-slaves", s.master, "parallel", s.conf.parallelSyncs)
	for _, i := range s.instances() {
		i.lastPubTime = engine.Never
	}
}

// repointNext fills the free slots of parallel-syncs, and returns the replicas to tell.
func (s *sentinel) repointNext(a *failover) (next []*instance) {
	busy := 0
	for _, r := range s.replicas {
		if r.reconf == told || r.reconf == reconfInProgress {
			busy++
		}
	}
	for _, r := range s.replicas {
		switch {
		case busy >= s.conf.parallelSyncs:
			return next
		case r.reconf == told && s.now-r.reconfSentTime > slaveReconfTimeout:
			r.reconf = reconfDone
			s.report("-slave-reconf-sent-timeout", r)
		case r != a.promoted && r.reconf == reconfNone && r.connected():
			r.reconf, r.reconfSentTime, busy, next = told, s.now, busy+1, append(next, r)
			s.report("+slave-reconf-sent", r, "promoted", a.promoted.id)
		}
	}
	return next
}

// trackRepointing reads a replica's progress from its INFO.
func (s *sentinel) trackRepointing(a *failover, r *instance) {
	if r.reconf == told && r.info.master == a.promoted.id {
		r.reconf = reconfInProgress
		s.report("+slave-reconf-inprog", r, "promoted", a.promoted.id)
	}
	if r.reconf == reconfInProgress && r.info.linkUp {
		r.reconf = reconfDone
		s.report("+slave-reconf-done", r, "promoted", a.promoted.id)
	}
}

// notReconfigured is the replicas that the failover still waits for.
func (s *sentinel) notReconfigured(a *failover) engine.NodeSet {
	var set engine.NodeSet
	for _, r := range s.replicas {
		if r != a.promoted && r.reconf != reconfDone && !r.sdown {
			set = set.With(r.id)
		}
	}
	return set
}

func (s *sentinel) endIfDone(a *failover, overdue bool) bool {
	if a.promoted.sdown || s.notReconfigured(a) != 0 && !overdue {
		return false
	}
	if overdue {
		s.report("+failover-end-for-timeout", s.master)
	}
	s.report("+failover-end", s.master, "promoted", a.promoted.id)
	s.enter(stateUpdateConfig)
	for _, r := range s.replicas {
		if overdue && r != a.promoted && (r.reconf == reconfNone || r.reconf == reconfInProgress) && r.connected() {
			s.report("+slave-reconf-sent-be", r, "promoted", a.promoted.id)
		}
	}
	return true
}
