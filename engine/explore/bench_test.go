package explore

import (
	"fmt"
	"runtime"
	"testing"

	"quorumlab/engine"
)

// BenchmarkRuns shows that time is linear in the runs, and that what is kept of them does not grow.
func BenchmarkRuns(b *testing.B) {
	for _, src := range []string{"raft", "sentinel\nsettings: {down-after-milliseconds: 5000, failover-timeout: 60000}"} {
		c := parse(b, "protocol: "+src)
		for _, count := range []int{1000, 10_000} {
			b.Run(fmt.Sprintf("%s/%d", c.Protocol.Name, count), func(b *testing.B) {
				var runs *Runs
				for b.Loop() {
					runs = must(NewRuns(Case{Config: c, Fault: engine.Kill}, count))
					finish(b, runs, runtime.GOMAXPROCS(0))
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

// BenchmarkSearch takes a new seed each time, and reports the slowest.
func BenchmarkSearch(b *testing.B) {
	cases := breakable()
	cases["intact"] = struct{ src, property string }{"protocol: raft", "committed-stays"}
	for name, want := range cases {
		b.Run(name, func(b *testing.B) {
			c, slowest := parse(b, want.src), 0.0
			for ; b.Loop(); c.Seed++ {
				before := b.Elapsed()
				if _, d := search(b, c, want.property, 0, runtime.GOMAXPROCS(0)); (d.Counterexample == nil) != (name == "intact") {
					b.Fatalf("seed %d: %s", c.Seed, d.Headline)
				}
				slowest = max(slowest, (b.Elapsed() - before).Seconds())
			}
			b.ReportMetric(slowest, "slowest-s")
		})
	}
}

func BenchmarkPresets(b *testing.B) {
	for _, slug := range Presets(protocols()) {
		b.Run(slug, func(b *testing.B) {
			for b.Loop() {
				finish(b, must(NewPreset(protocols(), slug, 0)), runtime.GOMAXPROCS(0))
			}
		})
	}
}

// BenchmarkDeployment is a whole report with no number of runs asked for. Run it with -cpu 1 for a page's share of a server.
func BenchmarkDeployment(b *testing.B) {
	const defaults = "save: [3600, 1, 300, 100, 60, 10000]"
	clusters := map[string]engine.Config{
		"raft":        parse(b, "protocol: raft"),
		"defaults":    threeHosts(b, defaults, ""),
		"no-failover": threeHosts(b, defaults+", quorum: 4", ""),
		"no-writes":   threeHosts(b, defaults, "protected-mode: true"),
	}
	for _, cluster := range Clusters(protocols()) {
		clusters[cluster.Slug] = cluster.Config
	}
	for name, c := range clusters {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				finish(b, must(NewDeployment(c, paced(b, c), DeploymentOptions{})), runtime.GOMAXPROCS(0))
			}
		})
	}
}
