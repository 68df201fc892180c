package sentinel

import "quorumlab/engine"

const (
	tiltTrigger = 2 * engine.Second
	tiltPeriod  = 30 * engine.Second
)

// checkTiltCondition enters TILT after a long gap between two ticks, because every node would then seem silent
// (sentinelCheckTiltCondition). In TILT it still polls, votes and adopts configurations, but marks no node down
// and takes no failover forward.
func (s *sentinel) checkTiltCondition() {
	gap := s.now - s.lastTick
	s.lastTick = s.now
	switch {
	case gap > tiltTrigger:
		s.tiltStartTime = s.now
		s.env.Note("+tilt", "gap", gap)
	case s.tilted() && s.now-s.tiltStartTime >= tiltPeriod:
		s.tiltStartTime = engine.Never
		s.env.Note("-tilt")
	}
}

func (s *sentinel) tilted() bool { return s.tiltStartTime != engine.Never }
