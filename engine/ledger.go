package engine

import (
	"cmp"
	"iter"
	"slices"
	"unsafe"
)

// pageSize is how many writes share one list of stretches. It bounds what a change to one of them can move.
const pageSize = 1024

// Stretch is writes with consecutive IDs, made at even steps and otherwise alike.
type Stretch struct {
	Write        // the first
	Every        Time
	first, count int32
}

// First is the first write's ID.
func (s *Stretch) First() WriteID { return WriteID(s.first) }

// End is the ID after the last write's.
func (s *Stretch) End() WriteID { return WriteID(s.first + s.count) }

// Len counts the writes.
func (s *Stretch) Len() int { return int(s.count) }

// LastMade is when the last write was made.
func (s *Stretch) LastMade() Time { return s.madeAt(s.End() - 1) }

func (s *Stretch) madeAt(id WriteID) Time { return s.Made + Time(id-s.First())*s.Every }

// clip is the part from one ID up to another.
func (s *Stretch) clip(from, to WriteID) Stretch {
	from, to = max(from, s.First()), min(to, s.End())
	part := Stretch{s.Write, s.Every, int32(from), int32(to - from)}
	part.Made = s.madeAt(from)
	return part
}

// absorb takes in the stretch that follows, if the two make one.
func (s *Stretch) absorb(next *Stretch) bool {
	if next.Holders != s.Holders || next.Outcome != s.Outcome || next.Client != s.Client || next.Node != s.Node {
		return false
	}
	step := next.Made - s.LastMade()
	if step == 0 || s.count > 1 && step != s.Every || next.count > 1 && step != next.Every {
		return false
	}
	s.count += next.count
	s.Every = step
	return true
}

// page is the stretches of up to pageSize writes, in order.
type page []Stretch

// find is the place of the stretch that has a write.
func (p page) find(id WriteID) int {
	// This guess is right for the newest stretch, and where no writes are alike.
	if guess := min(int(id%pageSize), len(p)-1); p[guess].First() <= id {
		return guess
	}
	i, _ := slices.BinarySearchFunc(p, id, func(s Stretch, id WriteID) int { return cmp.Compare(s.End()-1, id) })
	return i
}

// split makes a stretch start at a write, and returns its place.
func (p *page) split(id WriteID) int {
	i := p.find(id)
	if s := &(*p)[i]; s.First() < id {
		rest := s.clip(id, s.End())
		s.count -= rest.count
		i++
		*p = slices.Insert(*p, i, rest)
	}
	return i
}

// change alters the writes from one ID up to another, and joins what is then alike.
func (p *page) change(from, to WriteID, alter func(*Write)) {
	if newest := &(*p)[len(*p)-1]; newest.First() == from && newest.End() <= to {
		// This is nearly every change, and needs no search and no split.
		alter(&newest.Write)
		if n := len(*p); n > 1 && (*p)[n-2].absorb(newest) {
			*p = (*p)[:n-1]
		}
		return
	}
	first, end := p.split(from), len(*p)
	if to < (*p)[end-1].End() {
		end = p.split(to)
	}
	list := *p
	for i := first; i < end; i++ {
		alter(&list[i].Write)
	}
	kept, end := max(0, first-1), min(end+1, len(list))
	for i := kept + 1; i < end; i++ {
		if !list[kept].absorb(&list[i]) {
			kept++
			list[kept] = list[i]
		}
	}
	*p = slices.Delete(list, kept+1, end)
}

// Ledger is every write of a run, by its ID. It keeps them as stretches, so a
// steady client's writes take almost no memory, and no time to sum up.
type Ledger struct {
	pages []page
	count WriteID
}

// Len counts the writes.
func (l *Ledger) Len() int { return int(l.count) }

// At is one write.
func (l *Ledger) At(id WriteID) Write {
	p := l.pages[id/pageSize]
	s := &p[p.find(id)]
	w := s.Write
	w.Made = s.madeAt(id)
	return w
}

// Backward lists the writes, the newest first.
func (l *Ledger) Backward(yield func(WriteID, Write) bool) {
	for id := l.count - 1; id >= 0 && yield(id, l.At(id)); id-- {
	}
}

// stretchesBackward lists the stretches, the newest first.
func (l *Ledger) stretchesBackward(yield func(*Stretch) bool) {
	for _, p := range slices.Backward(l.pages) {
		for i := range slices.Backward(p) {
			if !yield(&p[i]) {
				return
			}
		}
	}
}

// Between lists the writes from one ID up to another. Neighbouring stretches may be alike.
func (l *Ledger) Between(from, to WriteID) iter.Seq[Stretch] {
	return func(yield func(Stretch) bool) {
		for id := from; id < min(to, l.count); id += pageSize - id%pageSize {
			p := l.pages[id/pageSize]
			for _, s := range p[p.find(id):] {
				if s.First() >= to || !yield(s.clip(from, to)) {
					return
				}
			}
		}
	}
}

func (l *Ledger) add(w Write) WriteID {
	if l.count%pageSize == 0 {
		l.pages = append(l.pages, nil)
	}
	p := &l.pages[len(l.pages)-1]
	*p = append(*p, Stretch{Write: w, first: int32(l.count), count: 1})
	l.count++
	return l.count - 1
}

// change alters all but the times of the writes from one ID up to another, as far as there are any.
func (l *Ledger) change(from, to WriteID, alter func(*Write)) {
	for to = min(to, l.count); from < to; from += pageSize - from%pageSize {
		l.pages[from/pageSize].change(from, to, alter)
	}
}

// cutBack drops all but the first writes.
func (l *Ledger) cutBack(count WriteID) {
	l.pages = slices.Delete(l.pages, int(count+pageSize-1)/pageSize, len(l.pages))
	if count < l.count && count%pageSize != 0 {
		p := &l.pages[count/pageSize]
		end := p.split(count)
		*p = (*p)[:end]
	}
	l.count = count
}

func (l *Ledger) footprint() int {
	size := 0
	for _, p := range l.pages {
		size += cap(p) * int(unsafe.Sizeof(Stretch{}))
	}
	return size
}
