package stats

import (
	"fmt"
	"runtime"
	"testing"

	"quorumlab/engine"
	"quorumlab/engine/explore/internal/exploretest"
	"quorumlab/engine/explore/measure"
)

// BenchmarkRuns shows that time is linear in the runs, and that what is kept of them does not grow.
func BenchmarkRuns(b *testing.B) {
	for _, src := range []string{"raft", "sentinel\nsettings: {down-after-milliseconds: 5000, failover-timeout: 60000}"} {
		c := exploretest.Parse(b, "protocol: "+src)
		for _, count := range []int{1000, 10_000} {
			b.Run(fmt.Sprintf("%s/%d", c.Protocol.Name, count), func(b *testing.B) {
				var runs *Runs
				for b.Loop() {
					runs = exploretest.Must(NewRuns(measure.Case{Config: c, Fault: engine.Kill}, count))
					exploretest.Finish(b, runs, runtime.GOMAXPROCS(0))
				}
				var memory runtime.MemStats
				runtime.GC()
				runtime.GC() // the second empties the pools
				runtime.ReadMemStats(&memory)
				b.ReportMetric(float64(b.Elapsed().Microseconds())/float64(b.N*runs.Progress().Trials), "µs/run")
				b.ReportMetric(float64(memory.HeapAlloc>>10), "live-KB")
			})
		}
	}
}

func BenchmarkPresets(b *testing.B) {
	for _, slug := range Presets(exploretest.Protocols()) {
		b.Run(slug, func(b *testing.B) {
			for b.Loop() {
				exploretest.Finish(b, exploretest.Must(NewPreset(exploretest.Protocols(), slug, 0)), runtime.GOMAXPROCS(0))
			}
		})
	}
}
