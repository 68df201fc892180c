package main

import (
	"fmt"
	"maps"
	"slices"
	"sync"
	"time"
)

// delays gathers how long answers took, by what was asked.
type delays struct {
	mu     sync.Mutex
	byKind map[string][]time.Duration
}

func (d *delays) add(kind string, took time.Duration) {
	d.mu.Lock()
	defer d.mu.Unlock()
	if d.byKind == nil {
		d.byKind = map[string][]time.Duration{}
	}
	d.byKind[kind] = append(d.byKind[kind], took)
}

// flush prints and forgets what was gathered, and returns each kind's 99th percentile.
func (d *delays) flush() map[string]time.Duration {
	d.mu.Lock()
	defer d.mu.Unlock()
	tails := map[string]time.Duration{}
	for _, kind := range slices.Sorted(maps.Keys(d.byKind)) {
		sorted := slices.Sorted(slices.Values(d.byKind[kind]))
		at := func(percent int) time.Duration {
			return sorted[(len(sorted)-1)*percent/100].Round(100 * time.Microsecond)
		}
		fmt.Printf("  %-8s %7d answers: median %v, 99%% within %v, slowest %v\n", kind, len(sorted), at(50), at(99), at(100))
		tails[kind] = at(99)
	}
	d.byKind = nil
	return tails
}
