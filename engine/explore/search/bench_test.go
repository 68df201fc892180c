package search

import (
	"runtime"
	"testing"

	"quorumlab/engine/explore/internal/exploretest"
)

// BenchmarkSearch takes a new seed each time, and reports the slowest.
func BenchmarkSearch(b *testing.B) {
	cases := breakable()
	cases["intact"] = struct{ src, property string }{"protocol: raft", "committed-stays"}
	for name, want := range cases {
		b.Run(name, func(b *testing.B) {
			c, slowest := exploretest.Parse(b, want.src), 0.0
			for ; b.Loop(); c.Seed++ {
				before := b.Elapsed()
				if _, d := runSearch(b, c, want.property, 0, runtime.GOMAXPROCS(0)); (d.Counterexample == nil) != (name == "intact") {
					b.Fatalf("seed %d: %s", c.Seed, d.Headline)
				}
				slowest = max(slowest, (b.Elapsed() - before).Seconds())
			}
			b.ReportMetric(slowest, "slowest-s")
		})
	}
}
