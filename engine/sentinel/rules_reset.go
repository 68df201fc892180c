package sentinel

import "quorumlab/engine"

// resetMasterAndChangeAddress starts afresh with a new master, and lists the old one
// as a replica (sentinelResetMasterAndChangeAddress). Subscribed clients are told.
func (s *sentinel) resetMasterAndChangeAddress(master engine.NodeID) {
	replicas := s.dataNodes().Without(master)
	s.resetMaster(master)
	s.alias = ""
	for id := range replicas.All() {
		replica := s.addReplica(id)
		s.event("+slave", replica)
	}
	s.flushConfig()
	for _, c := range s.listeners {
		c.Send(address{master: master, pushed: true})
	}
}

// resetMaster forgets the replicas, its opinion of the master, its failover and its back-off (sentinelResetMaster).
func (s *sentinel) resetMaster(master engine.NodeID) {
	old := s.master
	old.disconnect()
	for _, r := range s.replicas {
		r.disconnect()
	}
	s.replicas = nil
	s.master = newInstance(master, roleMaster, s.now)
	// Redis reuses the master's record, so the next dial, hello and INFO are due when they were before.
	s.master.lastReconnTime = old.lastReconnTime
	s.master.lastPubTime = old.lastPubTime
	s.master.infoRefresh = old.infoRefresh
	s.odown = false
	s.leader = engine.Nobody
	s.failover = nil
	s.failoverStartTime = engine.Never
	s.narrateReset()
}

// resetMasterAndPeers is SENTINEL RESET, the only way to forget a replica or a peer for good (sentinelResetMaster).
func (s *sentinel) resetMasterAndPeers() {
	s.resetMaster(s.master.id)
	for _, p := range s.peers {
		p.disconnect()
	}
	s.peers, s.known = nil, 0
	s.flushConfig()
	s.event("+reset-master", s.master)
}
