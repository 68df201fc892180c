package engine

// Stretches lists the writes, in stretches that share a Fate. They are for reading only.
func (s *Sim) Stretches(yield func(*Stretch) bool) {
	for _, p := range s.Writes.pages {
		for i := range p {
			writes := &p[i]
			for end := s.fateEnd(writes); end < writes.End(); end = s.fateEnd(writes) {
				if !yield(new(writes.clip(0, end))) {
					return
				}
				writes = new(writes.clip(end, writes.End()))
			}
			if !yield(writes) {
				return
			}
		}
	}
}

// fateEnd is the ID after the leading writes that share the first one's Fate.
func (s *Sim) fateEnd(writes *Stretch) WriteID {
	if s.holding || writes.Outcome != Acknowledged || writes.count == 1 {
		return writes.End()
	}
	fate, end := s.Fate(writes), writes.First()+1
	for end < writes.End() && s.model.Fate(end, 0) == fate {
		end++
	}
	return end
}

// Fate is what has become of one of the Stretches. It is Kept unless they were acknowledged.
func (s *Sim) Fate(writes *Stretch) Fate {
	if writes.Outcome != Acknowledged {
		return Kept
	}
	return s.model.Fate(writes.First(), writes.Holders)
}
