package scenario

import "quorumlab/engine"

// Featured is the protocol that a visitor sees first: the one marked so, or else the first.
func (ps Protocols) Featured() *engine.Protocol {
	for _, p := range ps {
		if p.Featured {
			return p
		}
	}
	return ps[0]
}
