package sentinel

import (
	"slices"

	"quorumlab/engine"
	"quorumlab/engine/setting"
)

// Redis's names for its settings.
const (
	SettingName            = "master-name"
	SettingQuorum          = "quorum"
	SettingDownAfter       = "down-after-milliseconds"
	SettingFailoverTimeout = "failover-timeout"
	SettingParallelSyncs   = "parallel-syncs"
	SettingMinReplicas     = "min-replicas-to-write"
	SettingMaxLag          = "min-replicas-max-lag"
	SettingReplTimeout     = "repl-timeout"
	SettingReplPing        = "repl-ping-replica-period"
	SettingSyncDelay       = "repl-diskless-sync-delay"
	SettingBacklog         = "repl-backlog-size"
	OptionPriority         = "replica-priority"
	SettingPersistence     = "persistence"
	SettingSave            = "save"
	SettingDiskless        = "repl-diskless-sync"
)

// A client's options.
const (
	optionTimeout   = "timeout"
	optionSentinels = "sentinels"
	OptionDiscovery = "discovery"
)

// How a client finds the master.
const (
	DiscoverAsk       = "ask"
	discoverCached    = "cached"
	discoverSubscribe = "subscribe"
)

func number(name, value string, least int64, aliases ...string) setting.Setting {
	return setting.Setting{Name: name, Aliases: aliases, Type: setting.TypeInt, Default: value, Min: least, Max: 1<<31 - 1}
}

// WatchSettings declares the settings by which a sentinel watches its master.
func WatchSettings() []setting.Setting {
	return []setting.Setting{
		number(SettingQuorum, "2", 1),
		number(SettingDownAfter, "30000", 1),
		number(SettingFailoverTimeout, "180000", 1),
		number(SettingParallelSyncs, "1", 1),
	}
}

// ServerSettings declares the settings of data nodes.
func ServerSettings() []setting.Setting {
	return []setting.Setting{
		number(SettingMinReplicas, "0", 0, "min-slaves-to-write"),
		number(SettingMaxLag, "10", 0, "min-slaves-max-lag"),
		number(SettingReplTimeout, "60", 1),
		number(SettingReplPing, "10", 1, "repl-ping-slave-period"),
		number(SettingSyncDelay, "5", 0),
		{Name: SettingBacklog, Type: setting.TypeBytes, Default: "1mb", Min: 1, Max: 1 << 40},
		{Name: SettingPersistence, Type: setting.TypeBool, Default: "false", Fixed: true},
		{Name: SettingSave, Type: setting.TypeInts, Max: 1<<31 - 1},
		flag(SettingDiskless, "true"),
	}
}

func clusterSettings() []setting.Setting {
	name := setting.Setting{Name: SettingName, Type: setting.TypeWord, Default: "mymaster", Fixed: true}
	return slices.Concat(WatchSettings(), ServerSettings(), []setting.Setting{name}, wiring(choice(SettingProduct, ProductRedis, ProductValkey), wordList(SettingLeftOut)))
}

// inherited turns settings into node options that, left empty, take the cluster's value.
func inherited(settings []setting.Setting) []setting.Setting {
	for i := range settings {
		settings[i].Default = ""
	}
	return settings
}

// ServerOptions declares the options of a data node.
func ServerOptions() []setting.Setting {
	return slices.Concat([]setting.Setting{number(OptionPriority, "100", 0, "slave-priority")}, inherited(ServerSettings()), serverWiring())
}

func sentinelOptions() []setting.Setting {
	return slices.Concat(inherited(WatchSettings()), sentinelWiring())
}

func clientOptions() []setting.Setting {
	length := func(name, value string) setting.Setting {
		return setting.Setting{Name: name, Type: setting.TypeDuration, Default: value, Min: int64(engine.Millisecond), Max: int64(engine.Hour)}
	}
	return []setting.Setting{
		length(setting.WriteEvery, "50ms"),
		length(optionTimeout, "250ms"),
		{Name: optionSentinels, Type: setting.TypeNodes},
		{Name: OptionDiscovery, Type: setting.TypeChoice, Default: DiscoverAsk, Choices: []string{DiscoverAsk, discoverCached, discoverSubscribe}},
	}
}

func validate(c *engine.Config) error {
	if c.Settings.Word(SettingName) == "" {
		return words.Error("error.no-name")
	}
	if len(c.Settings.Ints(SettingSave))%2 != 0 {
		return words.Error("error.save")
	}
	for _, n := range c.Nodes {
		if len(n.Options.Ints(SettingSave))%2 != 0 {
			return words.Error("error.save")
		}
		if err := validateWiring(c, n); err != nil {
			return err
		}
		for _, name := range n.Options.Words(optionSentinels) {
			if c.Nodes[c.ID(name)].Kind.Name != KindSentinel {
				return words.Error("error.not-a-sentinel", "client", n.Name, "other", name)
			}
		}
	}
	return nil
}

// config is one node's configuration file. Redis rewrites the file at every
// change, so it outlives the process.
type config struct {
	cluster *engine.Config // only to put names to addresses
	name    string         // of the monitored master

	quorum, parallelSyncs      int
	downAfter, failoverTimeout engine.Time

	minReplicas, priority, backlog           int
	maxLag, replTimeout, replPing, syncDelay int // in seconds
	persistence, diskless, rewritable        bool
	savePoints                               []savePoint

	identity engine.NodeID // of a sentinel: see IdentityOf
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
	case SettingName:
		c.name = from.Word(name)
	case SettingQuorum:
		c.quorum = from.Int(name)
	case SettingParallelSyncs:
		c.parallelSyncs = from.Int(name)
	case SettingDownAfter:
		c.downAfter = engine.Time(from.Int(name)) * engine.Millisecond
	case SettingFailoverTimeout:
		c.failoverTimeout = engine.Time(from.Int(name)) * engine.Millisecond
	case SettingMinReplicas:
		c.minReplicas = from.Int(name)
	case OptionPriority:
		c.priority = from.Int(name)
	case SettingBacklog:
		c.backlog = max(from.Int(name), smallestBacklog)
	case SettingMaxLag:
		c.maxLag = from.Int(name)
	case SettingReplTimeout:
		c.replTimeout = from.Int(name)
	case SettingReplPing:
		c.replPing = from.Int(name)
	case SettingSyncDelay:
		c.syncDelay = from.Int(name)
	case SettingPersistence:
		c.persistence = from.Bool(name)
	case SettingSave:
		c.savePoints = readSavePoints(from.Ints(name))
	case SettingDiskless:
		c.diskless = from.Bool(name)
	case OptionConfigRewrite:
		c.rewritable = from.Bool(name)
	}
}
