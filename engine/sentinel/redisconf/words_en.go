package redisconf

import "quorumlab/engine"

var words = engine.Catalogs{engine.English: english, engine.Chinese: chinese}

var english = engine.Catalog{
	"import":             "sentinel.conf and redis.conf files, one for each node that you have. A lone sentinel.conf is enough. Passwords are dropped.",
	"import.not-text":    "this is not plain UTF-8 text",
	"import.empty":       "there is no Redis configuration here",
	"import.no-monitor":  "a sentinel's file needs a line \"sentinel monitor NAME HOST PORT QUORUM\"",
	"import.no-prefix":   "this line sets an option of Sentinel, so it must start with the word \"sentinel\"",
	"import.option":      "\"sentinel\" is not followed by an option that Redis knows, such as monitor, down-after-milliseconds, failover-timeout or parallel-syncs",
	"import.unmonitored": "this line is about a master that no \"sentinel monitor\" line in the file names",
	"import.twice":       "this master is already monitored by an earlier line",
	"import.name":        "a master's name may have up to 64 letters, digits and any of _ . : @ / -",
	"import.quotes":      "a quote is opened and never closed",
	"import.arguments":   "{name} takes {count} {count|argument|arguments}",
	"import.value":       "{name} takes {wanted}",
	"import.yes-no":      "yes or no",
	"import.too-many":    "this is past the limit of {max} nodes",

	"assumed.no-sentinel-file": "There is no sentinel.conf, so the quorum is 2 and the master is called mymaster.",
	"assumed.master":           "{file} names another address for the master. The first one given is taken as current.",
	"assumed.master-file":      "{file} has no replicaof, so it is taken as the master's.",
	"assumed.replica-file":     "{file} is taken to belong to one of the known replicas, though its address does not show which.",
	"assumed.follows":          "{file} does not follow the monitored master. It starts as a replica of it all the same.",
	"assumed.replicas":         "The files name no replica, so there are two.",
	"assumed.sentinels":        "The files name no other sentinel, so there are {count}.",
	"assumed.hosts":            "The files do not say where {nodes} runs, so each counts as a machine of its own. If one shares a machine, give it that host: it changes which failures the cluster survives.",
	"assumed.loopback":         "The master is at {host}, which only its own machine can reach, so the replicas and sentinels run there too.",
	"assumed.client":           "One client writes every 50 ms, and asks the sentinels again after a failure.",
	"assumed.pasted":           "{file} also holds settings for data nodes. They are taken as the master's.",
	"assumed.defaults":         "With no file for {nodes}, Redis's defaults apply.",
	"assumed.same":             "With no file for {nodes}, the shared settings are those of {file}.",
	"assumed.persistence":      "Without appendonly yes, a data node restarts empty. Snapshots are not modelled.",
	"ignored.directives":       "{file}: {names}",
	"ignored.unknown":          "{file}: {count} unrecognised {count|directive|directives}, at {count|line|lines} {lines}",
	"ignored.masters":          "Other masters: {names}. The lab runs one at a time, here {chosen}.",
	"ignored.file":             "{file}, which does not monitor {chosen}",
}
