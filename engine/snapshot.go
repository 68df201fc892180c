package engine

import (
	"encoding/binary"
	"reflect"
	"slices"
	"sync"
	"unsafe"
)

// snapshot is a copy of all the memory that a value leads to. It is put back in
// place, so pointers stay valid and no node needs a method that clones it.
//
// Pointers are kept and written back as pointers, so that the collector sees them.
type snapshot struct {
	parts    []part
	bytes    []byte // the parts without pointers, and the others' plain words as varints, since most are small
	pointers []unsafe.Pointer
	maps     []savedMap
}

// part is a pointer's target or a slice's elements.
type part struct {
	at     unsafe.Pointer
	layout *layout
	count  uintptr
}

type savedMap struct{ place, saved reflect.Value }

// size estimates the snapshot's memory, in bytes.
func (s *snapshot) size() int {
	size := len(s.parts)*int(unsafe.Sizeof(part{})) + len(s.bytes) + len(s.pointers)*int(wordSize)
	for _, m := range s.maps {
		size += 2 * m.saved.Len() * int(m.saved.Type().Key().Size()+m.saved.Type().Elem().Size())
	}
	return size
}

func (s *snapshot) clone() snapshot {
	return snapshot{slices.Clone(s.parts), slices.Clone(s.bytes), slices.Clone(s.pointers), slices.Clone(s.maps)}
}

func (s *snapshot) restore() {
	bytes, pointers := s.bytes, s.pointers
	for _, p := range s.parts {
		if p.layout.pointers == nil {
			bytes = bytes[copy(unsafe.Slice((*byte)(p.at), p.count*p.layout.size), bytes):]
			continue
		}
		for i := range p.count {
			for word, isPointer := range p.layout.pointers {
				if at := unsafe.Add(p.at, i*p.layout.size+uintptr(word)*wordSize); isPointer {
					*(*unsafe.Pointer)(at), pointers = pointers[0], pointers[1:]
				} else {
					word, size := binary.Varint(bytes)
					*(*int)(at), bytes = int(word), bytes[size:]
				}
			}
		}
	}
	for _, m := range s.maps {
		m.place.Clear()
		copyMap(m.place, m.saved)
	}
}

func copyMap(to, from reflect.Value) {
	for key, value := range from.Seq2() {
		to.SetMapIndex(key, value)
	}
}

// snapshotter is a snapshot in lists that are used again, since most are needed only for a moment.
type snapshotter struct {
	snapshot
	seen map[part]struct{} // the layout tells a struct from its first field
}

var snapshotters = sync.Pool{New: func() any { return &snapshotter{seen: map[part]struct{}{}} }}

// takeSnapshot gives one that is good until it is released.
func takeSnapshot(root any) *snapshotter {
	s := snapshotters.Get().(*snapshotter)
	s.followValue(reflect.ValueOf(root))
	return s
}

func (s *snapshotter) release() {
	clear(s.parts)
	clear(s.pointers)
	clear(s.maps)
	clear(s.seen)
	s.snapshot = snapshot{s.parts[:0], s.bytes[:0], s.pointers[:0], s.maps[:0]}
	snapshotters.Put(s)
}

func (s *snapshotter) firstVisit(p part) bool {
	before := len(s.seen)
	s.seen[p] = struct{}{}
	return len(s.seen) > before
}

// save copies a part, and then what it leads to.
func (s *snapshotter) save(p part) {
	if s.parts = append(s.parts, p); p.layout.pointers == nil {
		s.bytes = append(s.bytes, unsafe.Slice((*byte)(p.at), p.count*p.layout.size)...)
		return
	}
	for i := range p.count {
		for word, isPointer := range p.layout.pointers {
			if at := unsafe.Add(p.at, i*p.layout.size+uintptr(word)*wordSize); isPointer {
				s.pointers = append(s.pointers, *(*unsafe.Pointer)(at))
			} else {
				s.bytes = binary.AppendVarint(s.bytes, int64(*(*int)(at)))
			}
		}
	}
	for i := range p.count {
		s.follow(unsafe.Add(p.at, i*p.layout.size), p.layout)
	}
}

// follow saves what the value at an address leads to.
func (s *snapshotter) follow(value unsafe.Pointer, l *layout) {
	for _, lead := range l.leads {
		at := unsafe.Add(value, lead.offset)
		first := *(*unsafe.Pointer)(at)
		switch kind := lead.typ.Kind(); {
		case first == nil:
		case kind == reflect.Pointer:
			if p := (part{first, lead.target(), 1}); s.firstVisit(p) {
				s.save(p)
			}
		case kind == reflect.Slice:
			length := len(*(*[]struct{})(at)) // every slice has the same header
			if length > 0 && (lead.typ != reflect.TypeFor[packets]() || !(*packets)(at).shared()) {
				s.save(part{first, lead.target(), uintptr(length)})
			}
		case kind == reflect.Interface:
			s.followValue(reflect.NewAt(lead.typ, at).Elem().Elem())
		case s.firstVisit(part{at: first}):
			s.saveMap(reflect.NewAt(lead.typ, unsafe.Pointer(new(first))).Elem())
		}
	}
}

// followValue is follow for a value without an address: one in an interface or a map.
func (s *snapshotter) followValue(v reflect.Value) {
	if l := layoutOf(v.Type()); len(l.leads) > 0 {
		box := reflect.New(v.Type())
		box.Elem().Set(v)
		s.follow(box.UnsafePointer(), l)
	}
}

func (s *snapshotter) saveMap(place reflect.Value) {
	saved := reflect.MakeMapWithSize(place.Type(), place.Len())
	copyMap(saved, place)
	s.maps = append(s.maps, savedMap{place, saved})
	for key, value := range place.Seq2() {
		s.followValue(key)
		s.followValue(value)
	}
}
