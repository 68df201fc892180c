package engine

// Data is a sequence of writes, as a node holds it. It never changes, so nodes,
// disks and messages share it, and == tells whether two are the same. Its zero
// value is empty.
type Data struct {
	last  *dataRun
	count int
}

// dataRun stands for any number of writes with consecutive IDs and one value,
// so a steady client's writes take no memory here.
type dataRun struct {
	before Data
	first  WriteID
	value  any
}

// Len counts the writes.
func (d Data) Len() int { return d.count }

// With is the data followed by one more write. The value is the protocol's own, and must be comparable.
func (d Data) With(write WriteID, value any) Data {
	if d.count > 0 {
		if newest, its := d.Newest(); newest+1 == write && its == value {
			return Data{d.last, d.count + 1}
		}
	}
	return Data{&dataRun{d, write, value}, d.count + 1}
}

// Newest is the last write and its value. The data must not be empty.
func (d Data) Newest() (WriteID, any) {
	return d.last.first + WriteID(d.count-1-d.last.before.count), d.last.value
}

// Before is the data without its last write.
func (d Data) Before() Data {
	if d.count-1 == d.last.before.count {
		return d.last.before
	}
	return Data{d.last, d.count - 1}
}

// Hold records what a node now holds in each Write's Holders, and returns the
// writes of which it dropped the last copy, the newest first. A Model that calls
// it must give the same Fate to writes with the same Holders.
func (s *Sim) Hold(id NodeID, after Data) (gone []WriteID) {
	before := s.envs[id].held
	s.envs[id].held = after
	for before != after {
		s.holding = true
		if after.count > before.count {
			write, _ := after.Newest()
			s.Writes[write].Holders, after = s.Writes[write].Holders.With(id), after.Before()
			continue
		}
		write, _ := before.Newest()
		if s.Writes[write].Holders, before = s.Writes[write].Holders.Without(id), before.Before(); s.Writes[write].Holders == 0 {
			gone = append(gone, write)
		}
	}
	return gone
}
