package sentinel

import (
	"slices"

	"quorumlab/engine"
	"quorumlab/engine/sentinel/access"
)

// convertWait gives a newer configuration time to arrive before a second master is demoted.
const convertWait = 4 * publishPeriod

// refreshInstanceInfo records a data node's reply to INFO and, outside TILT, acts on it (sentinelRefreshInstanceInfo).
func (s *sentinel) refreshInstanceInfo(i *instance, reply *info) {
	s.recordInfo(i, reply)
	if i.role == roleMaster {
		s.discoverReplicas(reply)
	}
	if s.tilted() || i.role != roleReplica {
		return
	}
	f := s.failover
	switch {
	case i.roleReported == roleReplica:
		s.fixSlaveConfig(i)
		if f != nil && f.state == stateReconfSlaves {
			s.trackReconf(f, i)
		}
	case f == nil || f.promoted != i:
		s.convertToSlave(i)
	case f.state == stateWaitPromotion:
		s.confirmPromotion(f)
	}
}

// recordInfo keeps a reply, and notes when the node's role or master changed.
func (s *sentinel) recordInfo(i *instance, reply *info) {
	before := i.info
	i.info = reply
	i.infoRefresh = s.now
	if before != nil && before.runID != reply.runID {
		s.event("+reboot", i)
	}
	if before == nil || before.master != reply.master {
		i.confChangeTime = s.now
	}
	if reply.role() != i.roleReported {
		i.roleReported = reply.role()
		i.roleReportedTime = s.now
	}
}

// discoverReplicas adds the replicas that the master lists.
func (s *sentinel) discoverReplicas(reply *info) {
	for announcer := range (reply.replicas &^ s.dataNodes()).All() {
		// If a replica announces the master's address, the master itself gets listed as a replica, and is later demoted.
		id := access.Reached(s.conf.cluster, s.env.ID(), announcer)
		if !slices.ContainsFunc(s.replicas, func(r *instance) bool { return r.id == id }) {
			replica := s.addReplica(id)
			s.event("+slave", replica)
			s.flushConfig()
		}
	}
}

// convertToSlave demotes a listed replica that calls itself a master, as an old master does on its return. No election is needed.
func (s *sentinel) convertToSlave(i *instance) {
	if s.masterLooksSane() && s.noDownFor(i, convertWait) && s.now-i.roleReportedTime > convertWait {
		i.sendSlaveOf(s.master.id)
		s.event("+convert-to-slave", i, "for", s.now-i.roleReportedTime)
	}
}

// fixSlaveConfig corrects a replica that has followed the wrong master for a whole failover-timeout.
func (s *sentinel) fixSlaveConfig(i *instance) {
	wait := s.conf.failoverTimeout
	if i.info.master != s.master.id && s.masterLooksSane() && s.noDownFor(i, wait) && s.now-i.confChangeTime > wait {
		i.sendSlaveOf(s.master.id)
		s.event("+fix-slave-config", i, "wrong", i.info.master)
	}
}

// masterLooksSane reports whether the master is up, and has lately said that it is a master (sentinelMasterLooksSane).
func (s *sentinel) masterLooksSane() bool {
	return !s.master.sdown && !s.odown && s.master.roleReported == roleMaster && s.now-s.master.infoRefresh < 2*infoPeriod
}

// noDownFor reports whether a node is connected, and has not been marked down for some time (sentinelRedisInstanceNoDownFor).
func (s *sentinel) noDownFor(i *instance, wait engine.Time) bool {
	return i.connected() && s.now-i.sdownSince > wait
}
