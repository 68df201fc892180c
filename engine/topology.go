package engine

// Reaches reports whether the link from one node to another is whole.
func (s *Sim) Reaches(from, to NodeID) bool { return s.network.open(from, to) }

// Severed reports whether a link is cut by itself, whatever the partition.
func (s *Sim) Severed(from, to NodeID) bool { return s.network.cuts[from].Has(to) }

// Heard is when a node last handled a message from another, or Never.
func (s *Sim) Heard(by, from NodeID) Time { return s.network.link(from, by).heard }

// Neighbours is the nodes with a whole link to and from this one, itself included.
func (s *Sim) Neighbours(id NodeID) NodeSet { return s.network.neighbours[id] }

// findNeighbours must follow each change of the cuts or the walls. The checks ask for neighbours far more often than those change.
func (n *network) findNeighbours() {
	all := n.sim.Config.All()
	for id := range all.All() {
		n.neighbours[id] = all &^ (n.cuts[id] | n.walls[id])
	}
	for from := range all.All() {
		for to := range (n.cuts[from] | n.walls[from]).All() {
			n.neighbours[to] = n.neighbours[to].Without(from)
		}
	}
}

// Clique finds at least size nodes of a set that all reach each other, or
// returns 0. It is greedy, so a tangle of single cuts can hide one from it.
func (s *Sim) Clique(among NodeSet, size int) NodeSet {
	for start := range among.All() {
		clique := among & s.Neighbours(start)
		for id := range clique.Without(start).All() {
			if clique.Has(id) {
				clique &= s.Neighbours(id)
			}
		}
		if clique.Len() >= size {
			return clique
		}
	}
	return 0
}

// Sides splits the cluster into groups between which nothing passes.
func (s *Sim) Sides() []NodeSet {
	var sides []NodeSet
	for rest := s.Config.All(); rest != 0; {
		side, frontier := NodeSet(0), SetOf(rest.First())
		for frontier != 0 {
			id := frontier.First()
			side, frontier = side.With(id), frontier.Without(id)
			for other := range (rest &^ side &^ frontier).All() {
				if s.Reaches(id, other) || s.Reaches(other, id) {
					frontier = frontier.With(other)
				}
			}
		}
		sides = append(sides, side)
		rest &^= side
	}
	return sides
}
