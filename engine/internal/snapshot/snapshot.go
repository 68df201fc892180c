package snapshot

import (
	"bytes"
	"encoding/binary"
	"reflect"
	"slices"
	"unsafe"
)

// Snapshot is a copy of all the memory that a value led to at one moment.
type Snapshot struct {
	regions  []region
	bytes    []byte           // in order of region: whole regions without pointers, and the other regions' plain words and marks
	pointers []unsafe.Pointer // in order of region, without the nil ones
	maps     []savedMap
}

// A mark stands in a Snapshot's bytes for each word that holds a pointer.
const (
	nilMark byte = iota
	pointerMark
)

// region is a pointer's target or a slice's elements.
type region struct {
	start  unsafe.Pointer
	layout *layout
	count  uintptr
}

func (r region) memory() []byte { return unsafe.Slice((*byte)(r.start), r.count*r.layout.size) }

// savedMap is a map of the caller's, and a copy of its entries.
type savedMap struct{ live, saved reflect.Value }

// Size estimates the snapshot's own memory, in bytes.
func (s *Snapshot) Size() int {
	size := len(s.regions)*int(unsafe.Sizeof(region{})) + len(s.bytes) + len(s.pointers)*int(wordSize)
	for _, m := range s.maps {
		size += 2 * m.saved.Len() * int(m.saved.Type().Key().Size()+m.saved.Type().Elem().Size())
	}
	return size
}

// Clone is the same snapshot in buffers of its own.
func (s *Snapshot) Clone() Snapshot {
	return Snapshot{slices.Clone(s.regions), slices.Clone(s.bytes), slices.Clone(s.pointers), slices.Clone(s.maps)}
}

// Restore puts the memory back as it was, and may be called any number of times.
// It never writes to what has not changed, since another goroutine may be reading that.
func (s *Snapshot) Restore() {
	plain, pointers := s.bytes, s.pointers
	for _, r := range s.regions {
		if r.layout.pointers == nil {
			live := r.memory()
			if saved := plain[:len(live)]; !bytes.Equal(live, saved) {
				copy(live, saved)
			}
			plain = plain[len(live):]
			continue
		}
		for i := range r.count {
			for word, isPointer := range r.layout.pointers {
				at := unsafe.Add(r.start, i*r.layout.size+uintptr(word)*wordSize)
				switch {
				case !isPointer:
					saved, size := binary.Varint(plain)
					setIfChanged((*int)(at), int(saved))
					plain = plain[size:]
				case plain[0] == nilMark:
					setIfChanged((*unsafe.Pointer)(at), nil)
					plain = plain[1:]
				default:
					setIfChanged((*unsafe.Pointer)(at), pointers[0])
					plain = plain[1:]
					pointers = pointers[1:]
				}
			}
		}
	}
	for _, m := range s.maps {
		if m.changed() {
			m.live.Clear()
			copyMap(m.live, m.saved)
		}
	}
}

func setIfChanged[T comparable](live *T, saved T) {
	if *live != saved {
		*live = saved
	}
}

// changed compares the values byte by byte, because their type need not be comparable.
func (m savedMap) changed() bool {
	if m.live.Len() != m.saved.Len() {
		return true
	}
	element := m.live.Type().Elem()
	now, then := reflect.New(element), reflect.New(element)
	bytesOf := func(box reflect.Value) []byte { return unsafe.Slice((*byte)(box.UnsafePointer()), element.Size()) }
	for key, saved := range m.saved.Seq2() {
		live := m.live.MapIndex(key)
		if !live.IsValid() {
			return true
		}
		now.Elem().Set(live)
		then.Elem().Set(saved)
		if !bytes.Equal(bytesOf(now), bytesOf(then)) {
			return true
		}
	}
	return false
}

func copyMap(to, from reflect.Value) {
	for key, value := range from.Seq2() {
		to.SetMapIndex(key, value)
	}
}
