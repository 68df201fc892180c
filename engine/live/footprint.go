package live

import "unsafe"

// Footprint estimates the player's memory, in bytes.
func (p *Player) Footprint() int {
	const perCommand, perPaintedNode = 320, 1024
	size := 0
	for _, c := range p.run {
		size += len(c.Script)*perCommand + len(c.Nodes)*perPaintedNode
	}
	for _, t := range p.tracks {
		size += t.sim.Footprint() + t.storyFootprint() + cap(t.arrows)*int(unsafe.Sizeof(Arrow{}))
		for _, c := range t.checkpoints {
			size += c.Footprint()
		}
	}
	for _, counter := range p.counters {
		size += counter.Footprint()
	}
	for _, teller := range p.tellers {
		if teller != nil {
			size += teller.Footprint()
		}
	}
	if p.pacer != nil {
		for _, l := range p.pacer.lookaheads {
			size += cap(l.queued) * int(unsafe.Sizeof(upcoming{}))
		}
	}
	return size
}
