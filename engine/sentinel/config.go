package sentinel

import (
	"quorumlab/engine"
	"quorumlab/engine/sentinel/setup"
	"quorumlab/engine/setting"
)

// config is one node's configuration file. Redis rewrites the file at every
// change, so it outlives the process.
type config struct {
	cluster *engine.Config // the scenario, for the names, addresses and options of other nodes
	name    string         // of the monitored master

	quorum, parallelSyncs      int
	downAfter, failoverTimeout engine.Time

	minReplicas, priority, backlog           int
	maxLag, replTimeout, replPing, syncDelay int // in seconds
	persistence, diskless, rewritable        bool
	savePoints                               []savePoint

	identity engine.NodeID // a sentinel's myid: see setup.IdentityOf
	guard    guard
}

// host is a node's address, or Redis's "?" for none.
func (c *config) host(id engine.NodeID) string {
	if id == engine.Nobody {
		return "?"
	}
	return c.cluster.Nodes[id].Name
}

// take copies one setting.
func (c *config) take(name string, from setting.Values) {
	switch name {
	case setup.SettingName:
		c.name = from.Word(name)
	case setup.SettingQuorum:
		c.quorum = from.Int(name)
	case setup.SettingParallelSyncs:
		c.parallelSyncs = from.Int(name)
	case setup.SettingDownAfter:
		c.downAfter = engine.Time(from.Int(name)) * engine.Millisecond
	case setup.SettingFailoverTimeout:
		c.failoverTimeout = engine.Time(from.Int(name)) * engine.Millisecond
	case setup.SettingMinReplicas:
		c.minReplicas = from.Int(name)
	case setup.OptionPriority:
		c.priority = from.Int(name)
	case setup.SettingBacklog:
		c.backlog = max(from.Int(name), smallestBacklog)
	case setup.SettingMaxLag:
		c.maxLag = from.Int(name)
	case setup.SettingReplTimeout:
		c.replTimeout = from.Int(name)
	case setup.SettingReplPing:
		c.replPing = from.Int(name)
	case setup.SettingSyncDelay:
		c.syncDelay = from.Int(name)
	case setup.SettingPersistence:
		c.persistence = from.Bool(name)
	case setup.SettingSave:
		c.savePoints = readSavePoints(from.Ints(name))
	case setup.SettingDiskless:
		c.diskless = from.Bool(name)
	case setup.OptionConfigRewrite:
		c.rewritable = from.Bool(name)
	}
}
