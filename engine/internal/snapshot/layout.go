package snapshot

import (
	"reflect"
	"slices"
	"sync"
	"unsafe"
)

const wordSize = unsafe.Sizeof(uintptr(0))

// layout is what a snapshot needs to know of a type, worked out once.
type layout struct {
	typ  reflect.Type
	size uintptr
	// pointers tells which words hold one. It is nil if none does.
	pointers   []bool
	references []reference
}

// reference is a pointer, slice, map or interface that may lead to something that changes.
type reference struct {
	offset uintptr
	typ    reflect.Type
	// element is the layout of a pointer's target or a slice's element. It is worked out
	// on first use, because doing so at once would never end for a recursive type.
	element func() *layout
	// appendOnlyAbove is the slice type's entry in Rules.AppendOnlyAbove, or 0.
	appendOnlyAbove int
}

func (c *Copier) layoutOf(t reflect.Type) *layout {
	if known, ok := c.layouts.Load(t); ok {
		return known.(*layout)
	}
	l := &layout{typ: t, size: t.Size(), pointers: make([]bool, t.Size()/wordSize)}
	c.describe(l, t, 0, true)
	if !slices.Contains(l.pointers, true) {
		l.pointers = nil
	}
	known, _ := c.layouts.LoadOrStore(t, l)
	return known.(*layout)
}

// describe adds to a layout the value of a type at an offset. Its references are left out unless follow is set.
func (c *Copier) describe(l *layout, t reflect.Type, offset uintptr, follow bool) {
	follow = follow && !c.rules.Unchanging(t)
	switch kind := t.Kind(); kind {
	case reflect.Struct:
		for i := range t.NumField() {
			c.describe(l, t.Field(i).Type, offset+t.Field(i).Offset, follow)
		}
	case reflect.Array:
		for i := range uintptr(t.Len()) {
			c.describe(l, t.Elem(), offset+i*t.Elem().Size(), follow)
		}
	case reflect.String, reflect.Func, reflect.Chan, reflect.UnsafePointer:
		l.pointers[offset/wordSize] = true
	case reflect.Pointer, reflect.Slice, reflect.Map, reflect.Interface:
		l.pointers[offset/wordSize] = true
		if kind == reflect.Interface {
			l.pointers[offset/wordSize+1] = true // an interface is a type and a value
		}
		if follow {
			element := sync.OnceValue(func() *layout { return c.layoutOf(t.Elem()) })
			l.references = append(l.references, reference{offset, t, element, c.rules.AppendOnlyAbove[t]})
		}
	default:
	}
}
