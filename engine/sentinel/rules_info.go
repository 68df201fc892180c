package sentinel

import (
	"slices"

	"quorumlab/engine"
	"quorumlab/engine/sentinel/access"
)

// convertWait gives a newer configuration time to arrive before a second master is demoted.
const convertWait = 4 * publishPeriod

// onInfo takes in a data node's report, and acts on it unless in TILT.
func (s *sentinel) onInfo(i *instance, report *info) {
	s.record(i, report)
	if s.tilted() || i.role != roleReplica {
		return
	}
	a := s.failover
	switch {
	case i.roleReported == roleReplica:
		s.fixReplica(i)
		if a != nil && a.state == stateReconfSlaves {
			s.trackRepointing(a, i)
		}
	case a == nil || a.promoted != i:
		s.convertMaster(i)
	case a.state == stateWaitPromotion:
		s.onPromoted(a)
	}
}

func (s *sentinel) record(i *instance, report *info) {
	before := i.info
	i.info, i.infoRefresh = report, s.now
	if before != nil && before.runID != report.runID {
		s.report("+reboot", i)
	}
	if before == nil || before.master != report.master {
		i.confChangeTime = s.now
	}
	if roleReported := pick(report.master == engine.Nobody, roleMaster, roleReplica); roleReported != i.roleReported {
		i.roleReported, i.roleReportedTime = roleReported, s.now
	}
	if i.role != roleMaster {
		return
	}
	for announcer := range (report.replicas &^ s.dataNodes()).All() {
		// A replica that announces the master's address has the master listed as a replica, and so demoted.
		id := access.Reached(s.conf.cluster, s.env.ID(), announcer)
		if !slices.ContainsFunc(s.replicas, func(r *instance) bool { return r.id == id }) {
			s.report("+slave", s.addReplica(id))
			s.save()
		}
	}
}

// mayRepair holds when the master is sound, and a node has been wrong, and up, for long enough.
func (s *sentinel) mayRepair(i *instance, wrongSince, wait engine.Time) bool {
	sound := !s.master.sdown && !s.odown && s.master.roleReported == roleMaster && s.now-s.master.infoRefresh < 2*infoPeriod
	return sound && i.connected() && s.now-wrongSince > wait && s.now-i.sdownSince > wait
}

// convertMaster demotes a listed replica that calls itself master. It takes no election.
func (s *sentinel) convertMaster(i *instance) {
	if s.mayRepair(i, i.roleReportedTime, convertWait) {
		i.commands.Send(replicaOf{s.master.id})
		s.report("+convert-to-slave", i, "for", s.now-i.roleReportedTime)
	}
}

// fixReplica repoints a replica that follows the wrong master.
func (s *sentinel) fixReplica(i *instance) {
	if i.info.master != s.master.id && s.mayRepair(i, i.confChangeTime, s.conf.failoverTimeout) {
		i.commands.Send(replicaOf{s.master.id})
		s.report("+fix-slave-config", i, "wrong", i.info.master)
	}
}
