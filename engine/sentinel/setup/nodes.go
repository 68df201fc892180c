// Package setup declares what a scenario can say about a Sentinel deployment: the kinds of node
// (nodes.go), Redis's settings (settings.go), and the options that say how nodes are wired to each
// other (options.go). It imports only the engine and setting.
package setup

import (
	"cmp"

	"quorumlab/engine"
)

// The kinds of node. A master or a replica is only what a data node starts as.
const (
	KindMaster   = "master"
	KindReplica  = "replica"
	KindSentinel = "sentinel"
	KindClient   = "client"
)

// ConfiguredMaster is the node that a data node follows at the start. It is Nobody for a master,
// and the node itself if its replicaof names an address that no node has.
func ConfiguredMaster(c *engine.Config, id engine.NodeID) engine.NodeID {
	switch target := c.Nodes[id].Options.Word(OptionReplicaOf); {
	case target == NoOne, target == "" && c.Nodes[id].Kind.Name == KindMaster:
		return engine.Nobody
	case target == "":
		return c.OfKind(KindMaster).First()
	case target == Nobody:
		return id
	default:
		return c.ID(target)
	}
}

// KnownAtStart is the nodes that a sentinel's file lists. Unless its options say otherwise, that is all.
func KnownAtStart(c *engine.Config, id engine.NodeID) engine.NodeSet {
	var known engine.NodeSet
	for _, name := range c.Nodes[id].Options.Words(OptionKnown) {
		known = known.With(c.ID(name))
	}
	return cmp.Or(known, c.All())
}

// NameAt is the name under which a sentinel knows the master.
func NameAt(c *engine.Config, id engine.NodeID) string {
	return cmp.Or(c.Nodes[id].Options.Word(SettingName), c.Settings.Word(SettingName))
}

// IdentityOf is the first sentinel that has the same myid as this one.
func IdentityOf(c *engine.Config, id engine.NodeID) engine.NodeID {
	label := c.Nodes[id].Options.Word(OptionMyID)
	if label == "" {
		return id
	}
	return c.Where(func(n engine.NodeSpec) bool { return n.Options.Word(OptionMyID) == label }).First()
}
