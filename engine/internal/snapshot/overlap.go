package snapshot

import (
	"reflect"
	"slices"
)

// Overlap lists the types of what this snapshot saved at an address that the other saved too.
// It compares every pair of regions, so it is meant for tests.
func (s *Snapshot) Overlap(other *Snapshot) []reflect.Type {
	var types []reflect.Type
	for _, r := range s.regions {
		if slices.ContainsFunc(other.regions, r.overlaps) {
			types = append(types, r.layout.typ)
		}
	}
	for _, m := range s.maps {
		if slices.ContainsFunc(other.maps, func(o savedMap) bool { return o.live.Pointer() == m.live.Pointer() }) {
			types = append(types, m.live.Type())
		}
	}
	return types
}

// overlaps is false for an empty region, though the runtime gives all of those one address.
func (r region) overlaps(other region) bool {
	return max(uintptr(r.start), uintptr(other.start)) < min(r.end(), other.end())
}

func (r region) end() uintptr { return uintptr(r.start) + r.count*r.layout.size }
