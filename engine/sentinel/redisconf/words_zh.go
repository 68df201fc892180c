package redisconf

import "quorumlab/engine"

var chinese = engine.Catalog{
	"import":             "提供 sentinel.conf 和 redis.conf，每个节点一份，有几份给几份。只有一份 sentinel.conf 也可以。密码会被丢弃。",
	"import.not-text":    "这不是 UTF-8 纯文本",
	"import.empty":       "这里没有 Redis 配置",
	"import.no-monitor":  "哨兵的配置文件需要有一行“sentinel monitor NAME HOST PORT QUORUM”",
	"import.no-prefix":   "这一行设置的是哨兵的选项，必须以“sentinel”开头",
	"import.option":      "“sentinel”后面应是 Redis 支持的选项，如 monitor、down-after-milliseconds、failover-timeout 或 parallel-syncs",
	"import.unmonitored": "这一行提到的主库，没有出现在本文件的任何“sentinel monitor”行中",
	"import.twice":       "前面已有一行在监控这个主库",
	"import.name":        "主库名称最多 64 个字符，只能包含字母、数字和 _ . : @ / -",
	"import.quotes":      "引号没有闭合",
	"import.arguments":   "{name} 需要 {count} 个参数",
	"import.value":       "{name} 的取值应为{wanted}",
	"import.yes-no":      "布尔值 yes 或 no",
	"import.too-many":    "超出了 {max} 个节点的上限",

	"assumed.no-sentinel-file": "没有 sentinel.conf，因此假定 quorum 为 2，主库名为 mymaster。",
	"assumed.master":           "{file} 给出了另一个主库地址，这里以最先出现的为准。",
	"assumed.master-file":      "{file} 中没有 replicaof，因此视为主库的配置。",
	"assumed.replica-file":     "{file} 被视为某个已知从库的配置，但从地址看不出是哪一个。",
	"assumed.follows":          "{file} 复制的不是被监控的主库，这里仍让它作为该主库的从库启动。",
	"assumed.replicas":         "文件中没有提到从库，因此假定有两个。",
	"assumed.sentinels":        "文件中没有提到其他哨兵，因此假定共有 {count} 个。",
	"assumed.hosts":            "文件没有说明 {nodes} 运行在哪台主机上，因此各算作一台独立的机器。如果与其他节点同机，请填上相同的 host：这会影响集群能经受哪些故障。",
	"assumed.loopback":         "主库的地址是 {host}，只有本机才能访问，所以从库和哨兵也都运行在这台机器上。",
	"assumed.client":           "有一个客户端每 50 ms 写入一次，失败后会重新询问哨兵。",
	"assumed.pasted":           "{file} 中还有数据节点的设置，视为主库的设置。",
	"assumed.defaults":         "没有 {nodes} 的配置文件，使用 Redis 的默认值。",
	"assumed.same":             "没有 {nodes} 的配置文件，共用的设置取自 {file}。",
	"assumed.persistence":      "没有 appendonly yes 时，数据节点重启后数据为空。模型不包含快照。",
	"ignored.directives":       "{file}：{names}",
	"ignored.unknown":          "{file}：{count} 条无法识别的指令，位于第 {lines} 行",
	"ignored.masters":          "其他主库：{names}。实验室一次只运行一个，这里是 {chosen}。",
	"ignored.file":             "{file}（它没有监控 {chosen}）",
}
