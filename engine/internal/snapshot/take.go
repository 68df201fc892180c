package snapshot

import (
	"encoding/binary"
	"reflect"
	"sync"
	"unsafe"
)

// Rules tell a Copier what it need not copy.
type Rules struct {
	// Unchanging reports whether all that a value of this type leads to never changes.
	// The value itself is still saved, as part of whatever holds it.
	Unchanging func(reflect.Type) bool
	// AppendOnlyAbove gives a capacity for some types of slice. The caller promises never to
	// overwrite an element of a larger slice of that type, or to change what it leads to.
	AppendOnlyAbove map[reflect.Type]int
}

// Copier takes snapshots under one set of Rules. It is safe for concurrent use.
type Copier struct {
	rules   Rules
	layouts sync.Map  // *layout by reflect.Type
	drafts  sync.Pool // of *Draft
}

// NewCopier builds a Copier. Keep it, since it remembers the layout of each type.
func NewCopier(rules Rules) *Copier {
	c := &Copier{rules: rules}
	c.drafts.New = func() any { return &Draft{copier: c, seen: map[region]struct{}{}} }
	return c
}

// Draft is a Snapshot in buffers that will be used again, since most snapshots are
// needed only for a moment. It is good until Release. To keep it longer, Clone it.
type Draft struct {
	Snapshot
	copier *Copier
	// seen holds regions and not addresses, because a struct has the same address as its first field.
	seen map[region]struct{}
}

// Take saves all that root leads to. Nothing may change that memory meanwhile.
func (c *Copier) Take(root any) *Draft {
	d := c.drafts.Get().(*Draft)
	d.followValue(reflect.ValueOf(root))
	return d
}

// Release gives the buffers back to the Copier.
func (d *Draft) Release() {
	clear(d.regions)
	clear(d.pointers)
	clear(d.maps)
	clear(d.seen)
	d.Snapshot = Snapshot{d.regions[:0], d.bytes[:0], d.pointers[:0], d.maps[:0]}
	d.copier.drafts.Put(d)
}

func (d *Draft) firstVisit(r region) bool {
	before := len(d.seen)
	d.seen[r] = struct{}{}
	return len(d.seen) > before
}

// save copies a region, and then what it leads to.
func (d *Draft) save(r region) {
	d.regions = append(d.regions, r)
	if r.layout.pointers == nil {
		d.bytes = append(d.bytes, r.memory()...)
		return
	}
	for i := range r.count {
		for word, isPointer := range r.layout.pointers {
			at := unsafe.Add(r.start, i*r.layout.size+uintptr(word)*wordSize)
			if isPointer {
				d.savePointer(*(*unsafe.Pointer)(at))
			} else {
				d.bytes = binary.AppendVarint(d.bytes, int64(*(*int)(at)))
			}
		}
	}
	for i := range r.count {
		d.follow(unsafe.Add(r.start, i*r.layout.size), r.layout)
	}
}

// savePointer keeps only a mark for a nil pointer, because a third of them are nil.
func (d *Draft) savePointer(p unsafe.Pointer) {
	if p == nil {
		d.bytes = append(d.bytes, nilMark)
		return
	}
	d.bytes = append(d.bytes, pointerMark)
	d.pointers = append(d.pointers, p)
}

// follow saves what the value at an address leads to.
func (d *Draft) follow(value unsafe.Pointer, l *layout) {
	for i := range l.references {
		ref := &l.references[i]
		at := unsafe.Add(value, ref.offset)
		target := *(*unsafe.Pointer)(at) // the first word, which is nil in any nil reference
		if target == nil {
			continue
		}
		switch ref.typ.Kind() {
		case reflect.Pointer:
			if r := (region{target, ref.element(), 1}); d.firstVisit(r) {
				d.save(r)
			}
		case reflect.Slice:
			header := *(*[]struct{})(at) // every slice has the same header
			appendOnly := ref.appendOnlyAbove > 0 && cap(header) > ref.appendOnlyAbove
			if len(header) > 0 && !appendOnly {
				d.save(region{target, ref.element(), uintptr(len(header))})
			}
		case reflect.Interface:
			d.followValue(reflect.NewAt(ref.typ, at).Elem().Elem())
		default:
			if d.firstVisit(region{start: target}) {
				// The variable at this address may later hold another map, so the Value gets a variable of its own.
				d.saveMap(reflect.NewAt(ref.typ, unsafe.Pointer(new(target))).Elem())
			}
		}
	}
}

// followValue is follow for a value without an address: one in an interface or a map.
func (d *Draft) followValue(v reflect.Value) {
	if l := d.copier.layoutOf(v.Type()); len(l.references) > 0 {
		box := reflect.New(v.Type())
		box.Elem().Set(v)
		d.follow(box.UnsafePointer(), l)
	}
}

func (d *Draft) saveMap(live reflect.Value) {
	saved := reflect.MakeMapWithSize(live.Type(), live.Len())
	copyMap(saved, live)
	d.maps = append(d.maps, savedMap{live, saved})
	for key, value := range live.Seq2() {
		d.followValue(key)
		d.followValue(value)
	}
}
