package engine

// DropSpares gives up the memory that the run would use again.
func (s *Sim) DropSpares() { s.network.spares = spares{} }
