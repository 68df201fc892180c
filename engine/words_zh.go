// The Simplified Chinese in this file is model-written.

package engine

import (
	"quorumlab/engine/text"
)

var chinese = text.Catalog{
	"any-message": "任意类型",
	"sides":       "{first} | {next}",

	"event.kill":              "{nodes} 宕机了。没有任何通知，其他节点只能自己发现。",
	"event.kill.host":         "{nodes} 所在的机器断电了，连“拒绝连接”都不会返回。",
	"event.restart":           "{nodes} 重启了，只记得已写入磁盘的内容。",
	"event.pause":             "{nodes} 冻结了。消息在排队，时间照常流逝。",
	"event.resume":            "{nodes} 醒来了，并不知道自己停顿过。",
	"event.partition":         "出现网络分区：{sides}。各侧之间消息不通。",
	"event.partition.whole":   "现在所有节点都在同一侧。",
	"event.skipped.same":      "两端现在都是 {node}，“{command}”未生效。",
	"event.isolate":           "{nodes} 与其他节点的链路全部中断，但仍在运行。",
	"event.cut":               "{from} 与 {to} 之间的链路被切断。",
	"event.cut.one-way":       "{from} 的消息到不了 {to} 了，反方向仍然畅通。",
	"event.mend":              "{from} 与 {to} 之间的链路已接通。",
	"event.mend.one-way":      "{from} 的消息又能到达 {to} 了。",
	"event.heal":              "网络已恢复，所有链路畅通。",
	"event.drop":              "{from} 发给 {to} 的下一条消息（{kind}）将被丢弃。",
	"event.delay":             "{from} 发给 {to} 的下一条消息（{kind}）将被延迟 {by}。",
	"event.dropped":           "{from} 发出的 {kind} 没能到达 {node}。",
	"event.delayed":           "{from} 发给 {node} 的 {kind} 被延迟 {by}，排在后面的消息也一并受阻。",
	"event.write":             "客户端向 {node} 发起了一次写入。",
	"event.read":              "客户端向 {node} 读取最新值。",
	"event.timeout":           "{node} 被强制触发超时。",
	"event.drift.fast":        "{node} 的时钟现在偏快 {percent}%。",
	"event.drift.slow":        "{node} 的时钟现在偏慢 {percent}%。",
	"event.drift.none":        "{node} 的时钟现在走时准确。",
	"event.set":               "{setting} 已设为 {value}。",
	"event.set.empty":         "{setting} 已清空。",
	"event.ask":               "{node}> {command}\n{reply}",
	"event.blocked":           "{node}> {command}\n（正在等待回复）",
	"event.finding":           "{why}",
	"event.skipped.no-leader": "当前没有{role}，“{command}”未生效。",
	"event.skipped.nobody":    "“{word}”当前不对应任何节点，“{command}”未生效。",
	"event.skipped.kill":      "{nodes} 已经宕机。",
	"event.skipped.restart":   "没有节点宕机，所以不需要重启。",
	"event.skipped.pause":     "{nodes} 没有在运行，无法冻结。",
	"event.skipped.resume":    "{nodes} 并未冻结。",
	"event.skipped.silent":    "{node} 没有在运行，“{command}”没有得到回应。",
	"event.skipped.unable":    "{node} 这类节点不支持“{command}”。",
	"event.halted.steps":      "运行到此停止：事件预算已用完（{max} 次消息投递和超时）。",
	"event.halted.events":     "运行到此停止：事件预算已用完（{max} 条事件记录）。每一步引发的事件比处理掉的还多。",
	"event.halted.writes":     "运行到此停止：事件预算已用完（{max} 次写入）。",
	"event.halted.metered":    "运行被中断。",
	"event.halted.storm":      "运行因超出事件预算而停止：同时在途的消息超过 {max} 条。消息产生得比处理得还快。",

	"property.elects-in-time": "连通的多数派能选出领导者",
	"property.single-leader":  "至多一个节点接受写入",
	"property.no-lost-write":  "已确认的写入不会丢失",
	"property.no-stale-read":  "读取不会返回过期的值",
	"finding.elects-in-time":  "{nodes} 是连通的多数派，却已有 {for} 没有可用的{role}。",

	"summary.verdict": "{at} 后：{verdicts}",
	"summary.writes":  "{client} 的写入：确认 {acknowledged} 次，拒绝 {refused} 次，丢失 {lost} 次；最长中断 {outage}",
	"summary.held":    "成立    {name}：{claim}",
	"summary.broken":  "被违反  {name}：{claim}（{count} 次）",

	"setting.delay":       "消息的单程耗时。每条消息各自在此范围内随机取值。",
	"setting.loss":        "消息在途中丢失的比例。",
	"setting.break":       "要关闭的规则。关掉一条，就能看出它防的是什么。",
	"setting.write-every": "每隔多久向所有自认为是领导者的节点写入一次。",
	"setting.read-every":  "每隔多久向所有自认为是领导者的节点读取一次最新值。",

	"error.too-many-nodes": "{count} 个节点超出了 {max} 个节点的上限",
	"error.kind-count":     "集群中有 {count} 个“{kind}”类型的节点，应为 {min} 到 {max} 个",
}
