package sentinel

import "quorumlab/engine"

// Start reading the rules here. A sentinel wakes 10 to 19 times a second. Each time it polls the nodes
// that it knows (rules_monitor.go) and decides which of them are down in its own opinion (rules_sdown.go).
// It asks its peers about a master that is down (rules_odown.go). If a quorum agrees, it asks for their
// votes (rules_election.go), and the winner takes a failover forward by one state on each tick
// (rules_failover.go). The other sentinels learn the result from the winner's hellos (rules_hello.go).
// A name in brackets is that of the function in Redis's sentinel.c.

// tick is a sentinel's periodic work (sentinelTimer).
func (s *sentinel) tick() {
	s.checkTiltCondition()
	s.handleInstances()
	// A new frequency on every tick keeps the sentinels out of step, so they seldom ask for votes at the same moment.
	hertz := engine.Time(10 + s.env.Random().Below(10))
	s.env.SetTimer(timerTick, 1000/hertz*engine.Millisecond)
}

// handleInstances visits every node, and then completes a failover that has ended (sentinelHandleDictOfRedisInstances).
func (s *sentinel) handleInstances() {
	if !s.isIdle(s.master) {
		s.handleInstance(s.master)
	}
	if !s.tilted() {
		s.handleMasterState()
	}
	for _, r := range s.replicas {
		if !s.isIdle(r) {
			s.handleInstance(r)
		}
	}
	for _, p := range s.peers {
		if !s.isIdle(p) {
			s.handleInstance(p)
		}
	}
	if f := s.failover; f != nil && f.state == stateUpdateConfig {
		s.failoverSwitchToPromotedSlave(f)
	}
}

// handleInstance polls a node and, outside TILT, acts on what it knows of it (sentinelHandleRedisInstance).
func (s *sentinel) handleInstance(i *instance) {
	s.reconnectInstance(i)
	s.sendPeriodicCommands(i)
	if !s.tilted() {
		s.closeIdleLinks(i)
		s.checkSubjectivelyDown(i)
	}
}

// handleMasterState is the rest of sentinelHandleRedisInstance, which only the master gets.
func (s *sentinel) handleMasterState() {
	s.checkObjectivelyDown()
	s.startFailoverIfNeeded()
	s.failoverStateMachine()
	s.askMasterStateToOtherSentinels()
}
