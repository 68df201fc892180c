package snapshot

import (
	"math"
	"reflect"
	"runtime"
	"slices"
	"sync"
	"testing"
)

type frozen struct{ value int }

type journal []int

func newCopier() *Copier {
	return NewCopier(Rules{
		Unchanging:      func(t reflect.Type) bool { return t == reflect.TypeFor[*frozen]() },
		AppendOnlyAbove: map[reflect.Type]int{reflect.TypeFor[journal](): 2},
	})
}

func take(root any) *Snapshot {
	draft := newCopier().Take(root)
	defer draft.Release()
	return new(draft.Clone())
}

// everything has a field of each kind that a snapshot handles.
type everything struct {
	small   [3]int8
	extreme int
	ratio   float64
	name    string
	self    *everything
	pair    [2]*int
	bytes   []byte
	nested  [][]string
	table   map[string][]int
	byRef   map[*int]bool
	boxed   any
	none    any
}

func newEverything() *everything {
	e := &everything{
		small: [3]int8{1, -2, 3}, extreme: math.MinInt, ratio: -0.5, name: "before", pair: [2]*int{new(1), new(2)},
		bytes: []byte("odd"), nested: [][]string{{"a"}, {"b", "c"}}, table: map[string][]int{"x": {1}, "y": nil},
		boxed: struct{ inner *int }{new(7)},
	}
	e.self = e
	return e
}

func TestEveryKindOfChangeIsUndone(t *testing.T) {
	for name, change := range map[string]func(*everything){
		"numbers":         func(e *everything) { e.small[2], e.extreme, e.ratio = 9, 0, 1 },
		"string":          func(e *everything) { e.name = "after" },
		"pointer":         func(e *everything) { e.self = nil },
		"target":          func(e *everything) { *e.pair[1] = 5 },
		"element":         func(e *everything) { e.bytes[2], e.nested[1][1] = 'x', "x" },
		"length":          func(e *everything) { e.bytes, e.nested = append(e.bytes, "longer than its room"...), e.nested[:1] },
		"added key":       func(e *everything) { e.table["z"] = nil },
		"swapped key":     func(e *everything) { delete(e.table, "y"); e.table["z"] = nil },
		"map value":       func(e *everything) { e.table["x"] = []int{2} },
		"behind a map":    func(e *everything) { e.table["x"][0] = 2 },
		"replaced map":    func(e *everything) { clear(e.table); e.table, e.byRef = nil, map[*int]bool{} },
		"interface":       func(e *everything) { e.boxed, e.none = "other", 1 },
		"in an interface": func(e *everything) { *e.boxed.(struct{ inner *int }).inner = 8 },
	} {
		e := newEverything()
		saved := take(e)
		for range 2 {
			change(e)
			if reflect.DeepEqual(e, newEverything()) {
				t.Fatalf("%s: nothing changed", name)
			}
			runtime.GC() // what only the snapshot leads to must survive
			saved.Restore()
			if !reflect.DeepEqual(e, newEverything()) {
				t.Errorf("%s: restored to %+v", name, e)
			}
		}
	}
}

func TestPointersStayValid(t *testing.T) {
	type pair struct{ first, second int }
	whole, key := &pair{1, 2}, new(3)
	root := &struct {
		first *int // the same address as whole
		whole *pair
		keys  map[*int]bool
	}{&whole.first, whole, map[*int]bool{key: true}}
	saved := take(root)
	*whole, *key, root.whole = pair{}, 0, nil
	saved.Restore()
	if root.whole != whole || root.first != &whole.first || *whole != (pair{1, 2}) || *key != 3 {
		t.Errorf("%+v, with %v and the key %d", root, whole, *key)
	}
}

func TestWhatTheRulesExemptIsNotCopied(t *testing.T) {
	kept := &frozen{1}
	root := &struct {
		frozen      *frozen
		short, long journal
	}{kept, journal{1, 2}, journal{1, 2, 3}}
	saved := take(root)
	kept.value, root.short[0], root.long[0] = 9, 9, 9
	root.frozen, root.long = nil, append(root.long, 4)
	saved.Restore()
	if root.frozen != kept || kept.value != 9 || !slices.Equal(root.short, journal{1, 2}) || !slices.Equal(root.long, journal{9, 2, 3}) {
		t.Errorf("%+v, with %v", root, kept)
	}
}

func TestACloneOutlivesItsDraft(t *testing.T) {
	copier, e := newCopier(), newEverything()
	draft := copier.Take(e)
	saved := draft.Clone()
	draft.Release()
	*e = everything{name: "after"}
	copier.Take(e).Release()
	saved.Restore()
	if !reflect.DeepEqual(e, newEverything()) {
		t.Errorf("restored to %+v", e)
	}
}

// A write to the shared table would end the process with "concurrent map writes", or trip the race detector.
func TestValuesThatShareReadOnlyMemoryAreRestoredAtOnce(t *testing.T) {
	type owner struct {
		shared *everything
		own    int
	}
	shared, copier := newEverything(), newCopier()
	var group sync.WaitGroup
	for range 4 {
		group.Go(func() {
			for range 2000 {
				o := &owner{shared: shared}
				draft := copier.Take(o)
				o.own = o.shared.table["x"][0]
				draft.Restore()
				draft.Release()
				if o.own != 0 {
					t.Error("its own memory was not restored")
				}
			}
		})
	}
	group.Wait()
}

func TestOverlap(t *testing.T) {
	list, table, constant := []int{1, 2, 3, 4}, map[int]int{}, &frozen{}
	for name, c := range map[string]struct {
		a, b any
		want []reflect.Type
	}{
		"alike but apart": {newEverything(), newEverything(), nil},
		"neighbours":      {list[:2], list[2:], nil},
		"empty":           {new(struct{}), new(struct{}), nil},
		"unchanging":      {constant, constant, nil},
		"one element":     {list[:3], list[2:], []reflect.Type{reflect.TypeFor[int]()}},
		"a map":           {table, &struct{ m any }{table}, []reflect.Type{reflect.TypeFor[map[int]int]()}},
	} {
		if got := take(c.a).Overlap(take(c.b)); !slices.Equal(got, c.want) {
			t.Errorf("%s: %v, want %v", name, got, c.want)
		}
	}
}
