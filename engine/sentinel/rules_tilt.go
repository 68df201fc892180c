package sentinel

import "quorumlab/engine"

const (
	tiltTrigger = 2 * engine.Second
	tiltPeriod  = 30 * engine.Second
)

// checkTilt distrusts its own timings after a gap between ticks. In TILT it
// still listens, votes and adopts configurations, but judges nothing.
func (s *sentinel) checkTilt() {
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
