package deployment

import (
	"runtime"
	"testing"

	"quorumlab/engine"
	"quorumlab/engine/explore/internal/exploretest"
)

// BenchmarkDeployment is a whole report with no number of runs asked for. Run it with -cpu 1 for a page's share of a server.
func BenchmarkDeployment(b *testing.B) {
	const defaults = "save: [3600, 1, 300, 100, 60, 10000]"
	clusters := map[string]engine.Config{
		"raft":        exploretest.Parse(b, "protocol: raft"),
		"defaults":    threeHosts(b, defaults, ""),
		"no-failover": threeHosts(b, defaults+", quorum: 4", ""),
		"no-writes":   threeHosts(b, defaults, "protected-mode: true"),
	}
	for _, cluster := range Clusters(exploretest.Protocols()) {
		clusters[cluster.Slug] = cluster.Config
	}
	for name, c := range clusters {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				exploretest.Finish(b, exploretest.Must(New(c, exploretest.Paced(b, c), Options{})), runtime.GOMAXPROCS(0))
			}
		})
	}
}
