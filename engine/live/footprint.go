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
		size += t.sim.Footprint() + cap(t.arrows)*int(unsafe.Sizeof(Arrow{}))
		for _, m := range t.marks {
			size += m.Footprint()
		}
	}
	if p.pacer != nil {
		for _, s := range p.pacer.scouts {
			size += cap(s.sighted) * int(unsafe.Sizeof(sighting{}))
		}
	}
	return size
}
