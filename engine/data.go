package engine

import "slices"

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

// start is how many writes come before the last run.
func (d Data) start() int {
	if d.last == nil {
		return -1
	}
	return d.last.before.count
}

// shed is one step of the walk from two Data back to the prefix that they share. It removes the
// writes of this one's last run that the other lacks, and returns their IDs. If the other's
// last run starts later, it removes nothing, because that run has to go first.
func (d *Data) shed(other Data) (from, to WriteID) {
	if d.count == 0 || d.start() < other.start() {
		return 0, 0
	}
	run := d.last
	newest, _ := d.Newest()
	if run == other.last {
		count := max(0, d.count-other.count)
		d.count -= count
		return newest + 1 - WriteID(count), newest + 1
	}
	*d = run.before
	return run.first, newest + 1
}

// Hold records what a node now holds in each Write's Holders, and returns the
// writes of which it dropped the last copy, the newest stretch first.
func (s *Sim) Hold(id NodeID, after Data) (gone []Stretch) {
	before := s.envs[id].held
	s.envs[id].held = after
	for before != after {
		s.holding = true
		from, to := after.shed(before)
		s.Writes.change(from, to, func(w *Write) { w.Holders = w.Holders.With(id) })
		from, to = before.shed(after)
		s.Writes.change(from, to, func(w *Write) { w.Holders = w.Holders.Without(id) })
		older := len(gone)
		for dropped := range s.Writes.Between(from, to) {
			if dropped.Holders == 0 {
				gone = append(gone, dropped)
			}
		}
		slices.Reverse(gone[older:])
	}
	return gone
}
