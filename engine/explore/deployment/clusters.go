package deployment

import (
	"embed"
	"strings"

	"quorumlab/engine"
	"quorumlab/engine/scenario"
)

//go:embed clusters
var clusterFiles embed.FS

// Cluster is a ready deployment with hosts, named by the entry "cluster.SLUG".
type Cluster struct {
	Slug   string
	Config engine.Config
}

// Clusters lists the ready deployments whose protocol is among these.
func Clusters(protocols scenario.Protocols) []Cluster {
	var clusters []Cluster
	entries, _ := clusterFiles.ReadDir("clusters") // reading embedded files cannot fail
	for _, entry := range entries {
		src, _ := clusterFiles.ReadFile("clusters/" + entry.Name())
		slug := strings.TrimSuffix(entry.Name(), ".yaml")
		if c, err := protocols.Parse(src); err == nil {
			clusters = append(clusters, Cluster{slug, c})
		}
	}
	return clusters
}
