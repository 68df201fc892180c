package engine

// NextAt is the moment of the next delivery, timeout or command, or the limit if none is due by then.
func (s *Sim) NextAt(limit Time) Time {
	if script := s.Config.Script; s.nextCommand < len(script) {
		limit = min(limit, script[s.nextCommand].At)
	}
	return min(limit, s.queue.nextAt())
}
