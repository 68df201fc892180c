package engine

import (
	"reflect"
	"slices"
	"sync"
	"unsafe"

	"quorumlab/engine/setting"
	"quorumlab/engine/text"
)

const wordSize = unsafe.Sizeof(uintptr(0))

// layout is what a snapshot needs to know of a type, worked out once.
type layout struct {
	size uintptr
	// pointers tells which words hold one. It is nil if none does.
	pointers []bool
	leads    []lead
}

// lead is a pointer, slice, map or interface that may lead to something that changes.
type lead struct {
	offset uintptr
	typ    reflect.Type
	// target is the layout of a pointer's or a slice's element. It waits, since a type may lead to itself.
	target func() *layout
}

var layouts sync.Map // by reflect.Type

func layoutOf(t reflect.Type) *layout {
	if known, ok := layouts.Load(t); ok {
		return known.(*layout)
	}
	l := &layout{size: t.Size(), pointers: make([]bool, t.Size()/wordSize)}
	if l.add(t, 0, true); !slices.Contains(l.pointers, true) {
		l.pointers = nil
	}
	known, _ := layouts.LoadOrStore(t, l)
	return known.(*layout)
}

// add takes in the value of a type at an offset.
func (l *layout) add(t reflect.Type, offset uintptr, changes bool) {
	changes = changes && !shared(t)
	switch kind := t.Kind(); kind {
	case reflect.Struct:
		for i := range t.NumField() {
			l.add(t.Field(i).Type, offset+t.Field(i).Offset, changes)
		}
	case reflect.Array:
		for i := range uintptr(t.Len()) {
			l.add(t.Elem(), offset+i*t.Elem().Size(), changes)
		}
	case reflect.String, reflect.Func, reflect.Chan, reflect.UnsafePointer:
		l.pointers[offset/wordSize] = true
	case reflect.Pointer, reflect.Slice, reflect.Map, reflect.Interface:
		if l.pointers[offset/wordSize] = true; kind == reflect.Interface {
			l.pointers[offset/wordSize+1] = true
		}
		if changes {
			l.leads = append(l.leads, lead{offset, t, sync.OnceValue(func() *layout { return layoutOf(t.Elem()) })})
		}
	default:
	}
}

// Unchanging marks a pointer type whose target, with all that it leads to, never
// changes once built. A Checkpoint does not copy it, which matters for a log.
type Unchanging interface{ Unchanging() }

// shared reports whether all that a type leads to never changes, by the engine's contracts.
func shared(t reflect.Type) bool {
	switch t {
	case reflect.TypeFor[Config](), reflect.TypeFor[*Config](), reflect.TypeFor[*Protocol](), reflect.TypeFor[*NodeKind](),
		reflect.TypeFor[setting.Values](), reflect.TypeFor[Message](), reflect.TypeFor[Data](), reflect.TypeFor[text.Text](), reflect.TypeFor[unsent]():
		return true
	}
	_, unchanging := reflect.Zero(t).Interface().(Unchanging)
	return unchanging && t.Kind() == reflect.Pointer
}
