package engine

import (
	"reflect"

	"quorumlab/engine/internal/snapshot"
	"quorumlab/engine/setting"
	"quorumlab/engine/text"
)

// Unchanging marks a pointer type whose target, with all that it leads to, never changes
// once built. A Checkpoint does not copy it, which matters for a log. Whatever a
// protocol shares between runs, such as a table, must be behind such a pointer.
type Unchanging interface{ Unchanging() }

// copier saves and restores simulators.
var copier = snapshot.NewCopier(snapshot.Rules{
	Unchanging:      func(t reflect.Type) bool { return isUnchanging(t) || isSavedElsewhere(t) },
	AppendOnlyAbove: map[reflect.Type]int{reflect.TypeFor[packets](): usualRoom},
})

// isUnchanging reports whether all that a type leads to never changes, by the engine's contracts.
func isUnchanging(t reflect.Type) bool {
	switch t {
	case reflect.TypeFor[Config](), reflect.TypeFor[*Config](), reflect.TypeFor[*Protocol](), reflect.TypeFor[*NodeKind](),
		reflect.TypeFor[setting.Values](), reflect.TypeFor[Message](), reflect.TypeFor[Data](), reflect.TypeFor[text.Text](), reflect.TypeFor[unsent]():
		return true
	}
	_, marked := reflect.Zero(t).Interface().(Unchanging)
	return marked && t.Kind() == reflect.Pointer
}

// isSavedElsewhere reports whether following a type of pointer would save the same memory twice. An Env and
// a timer are saved with the simulator's lists of them, and a connection as its two ends and their packets.
func isSavedElsewhere(t reflect.Type) bool {
	return t == reflect.TypeFor[*Env]() || t == reflect.TypeFor[*timer]() || t == reflect.TypeFor[*connection]()
}
