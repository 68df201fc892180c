package engine

import (
	"quorumlab/engine/text"
)

// Properties that several protocols share.
const (
	PropertyElectsInTime = "elects-in-time"
	PropertySingleLeader = "single-leader"
	PropertyNoLostWrite  = "no-lost-write"
	PropertyNoStaleRead  = "no-stale-read"
)

// stall is a spell in which nodes that could have a leader have none.
type stall struct {
	nodes NodeSet
	since Time
}

// watchStall starts or stops the clock of PropertyElectsInTime. A command that disturbs
// the cluster restarts it: the promise is only to recover once it is left alone.
func (s *Sim) watchStall(disturbed bool) {
	nodes, patience := s.model.Stalled()
	switch {
	case nodes == 0:
		s.alarms[alarmStall].armed = false
		s.Restore(PropertyElectsInTime)
	case s.stall.nodes == 0 || disturbed:
		s.stall.since = s.now
		s.arm(&s.alarms[alarmStall], s.now+patience)
	}
	s.stall.nodes = nodes
}

func (s *Sim) reportStall() {
	s.stall.nodes, _ = s.model.Stalled()
	if s.stall.nodes != 0 {
		why := text.Say("finding.elects-in-time", "role", s.Config.Protocol.LeaderName(), "nodes", s.stall.nodes, "for", s.now-s.stall.since)
		s.Found(PropertyElectsInTime, s.stall.nodes, s.stall.since, why)
	}
}
