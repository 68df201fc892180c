package engine

import (
	"reflect"
	"slices"
	"sync"
	"unsafe"
)

// Unchanging marks a pointer type whose target, with all that it leads to, never
// changes once built. A Checkpoint does not copy it, which matters for a log.
type Unchanging interface{ Unchanging() }

// snapshot is a copy of all the memory that a value leads to. It is put back in
// place, so pointers stay valid and no node needs a method that clones it.
type snapshot struct {
	parts []part
	size  int
}

// part is a pointer's target, a slice's elements or a map's entries.
type part struct{ place, saved reflect.Value }

// visit tells a struct from its first field, which has the same address.
type visit struct {
	address unsafe.Pointer
	typ     reflect.Type
}

type snapshotter struct {
	snapshot
	seen map[visit]struct{}
}

// snapshotters saves growing the two tables anew for each snapshot.
var snapshotters = sync.Pool{New: func() any { return &snapshotter{seen: map[visit]struct{}{}} }}

func takeSnapshot(root any) snapshot {
	s := snapshotters.Get().(*snapshotter)
	defer snapshotters.Put(s)
	s.walk(reflect.ValueOf(root))
	taken := snapshot{slices.Clone(s.parts), s.size}
	clear(s.parts)
	clear(s.seen)
	s.snapshot = snapshot{parts: s.parts[:0]}
	return taken
}

func (s snapshot) restore() {
	for _, p := range s.parts {
		switch p.place.Kind() {
		case reflect.Pointer:
			p.place.Elem().Set(p.saved.Elem())
		case reflect.Slice:
			reflect.Copy(p.place, p.saved)
		default:
			p.place.Clear()
			copyMap(p.place, p.saved)
		}
	}
}

func copyMap(to, from reflect.Value) {
	for key, value := range from.Seq2() {
		to.SetMapIndex(key, value)
	}
}

// shared reports whether all that a type leads to never changes, by the engine's contracts.
func shared(t reflect.Type) bool {
	switch t {
	case reflect.TypeFor[Config](), reflect.TypeFor[*Config](), reflect.TypeFor[*Protocol](), reflect.TypeFor[*NodeKind](),
		reflect.TypeFor[Settings](), reflect.TypeFor[Message](), reflect.TypeFor[Data](), reflect.TypeFor[Text](), reflect.TypeFor[packet](),
		reflect.TypeFor[unsent]():
		return true
	}
	return false
}

// flat reports whether values of a kind lead nowhere.
func flat(k reflect.Kind) bool { return k < reflect.Array || k == reflect.String || k == reflect.Func }

// walk saves what a value leads to. reflect will not copy from or write to an
// unexported field, so each part is taken anew by its address.
func (s *snapshotter) walk(v reflect.Value) {
	kind := v.Kind()
	if flat(kind) || kind != reflect.Struct && kind != reflect.Array && v.IsNil() || shared(v.Type()) {
		return
	}
	switch kind {
	case reflect.Struct:
		for i := range v.NumField() {
			s.walk(v.Field(i))
		}
	case reflect.Interface:
		s.walk(v.Elem())
	case reflect.Array:
		s.walkElements(v)
	case reflect.Pointer:
		s.savePointer(v)
	case reflect.Slice:
		s.saveSlice(v)
	default:
		s.saveMap(v)
	}
}

func (s *snapshotter) walkElements(v reflect.Value) {
	if element := v.Type().Elem(); !flat(element.Kind()) && !shared(element) {
		for i := range v.Len() {
			s.walk(v.Index(i))
		}
	}
}

func (s *snapshotter) firstVisit(v reflect.Value) bool {
	before := len(s.seen)
	s.seen[visit{v.UnsafePointer(), v.Type()}] = struct{}{}
	return len(s.seen) > before
}

func (s *snapshotter) add(place, saved reflect.Value, size int) {
	s.parts, s.size = append(s.parts, part{place, saved}), s.size+size+int(unsafe.Sizeof(part{}))
}

func (s *snapshotter) savePointer(v reflect.Value) {
	if !s.firstVisit(v) {
		return
	}
	target := v.Type().Elem()
	place := reflect.NewAt(target, v.UnsafePointer())
	if _, unchanging := place.Interface().(Unchanging); unchanging {
		return
	}
	saved := reflect.New(target)
	saved.Elem().Set(place.Elem())
	s.add(place, saved, int(target.Size()))
	s.walk(place.Elem())
}

func (s *snapshotter) saveSlice(v reflect.Value) {
	if v.Len() == 0 || v.Type() == reflect.TypeFor[packets]() && v.Cap() > usualRoom {
		return
	}
	element := v.Type().Elem()
	place, saved := reflect.SliceAt(element, v.UnsafePointer(), v.Len()), reflect.MakeSlice(v.Type(), v.Len(), v.Len())
	reflect.Copy(saved, place)
	s.add(place, saved, v.Len()*int(element.Size()))
	if element.Kind() != reflect.Pointer || !element.Implements(reflect.TypeFor[Unchanging]()) {
		s.walkElements(place)
	}
}

func (s *snapshotter) saveMap(v reflect.Value) {
	if !s.firstVisit(v) {
		return
	}
	t := v.Type()
	place := reflect.NewAt(t, unsafe.Pointer(new(v.UnsafePointer()))).Elem()
	saved := reflect.MakeMapWithSize(t, v.Len())
	copyMap(saved, place)
	s.add(place, saved, 2*v.Len()*int(t.Key().Size()+t.Elem().Size()))
	for key, value := range place.Seq2() {
		s.walk(key)
		s.walk(value)
	}
}
