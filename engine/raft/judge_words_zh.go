// The Simplified Chinese in this file is model-written.

package raft

import "quorumlab/engine/text"

// chineseJudgements is englishJudgements in Chinese.
var chineseJudgements = text.Catalog{
	"judge.wins":           "{node} 能得到 {count} 票，当选需要 {needed} 票。",
	"judge.wins-later":     "{node} 现在只能得到 {count} 票，当选需要 {needed} 票。{absent} 也愿意投给它，联系上其中足够多的节点后它就能当选。",
	"judge.wins-once-back": "{node} 没有在运行。恢复后它最多能得到 {count} 票，当选需要 {needed} 票。",
	"judge.cannot-win":     "{node} 最多只能得到 {count} 票，当选需要 {needed} 票。",
	"judge.term-behind":    "{node} 还在任期 {own}，而已有节点到了任期 {term}，所以 {node} 可能要在更大的任期重试，才能得到这些票。",

	"judge.vote.self":       "{voter} 投给自己。",
	"judge.vote.empty":      "{voter} 会投给 {node}：它自己的日志是空的。",
	"judge.vote.older":      "{voter} 会投给 {node}：它的最后一个条目（任期 {term}）比 {node} 的（任期 {their-term}）旧。",
	"judge.vote.shorter":    "{voter} 会投给 {node}：双方最后一个条目的任期都是 {term}，而它的日志更短（{length} 条对 {their-length} 条）。",
	"judge.vote.equal":      "{voter} 会投给 {node}：双方最后一个条目的任期都是 {term}，日志也一样长。",
	"judge.vote.unchecked":  "{voter} 的日志较新，但日志检查已关闭，所以它仍会投给 {node}。",
	"judge.vote.log-empty":  "{voter} 会拒绝：它有日志条目，而 {node} 没有。",
	"judge.vote.log-term":   "{voter} 会拒绝：它的最后一个条目（任期 {term}）比 {node} 的（任期 {their-term}）新。",
	"judge.vote.log-length": "{voter} 会拒绝：双方最后一个条目的任期都是 {term}，而它的日志更长（{length} 条对 {their-length} 条）。",

	"judge.absent":         "{absence}否则，{vote}",
	"judge.absent.down":    "{voter} 已宕机，无法投票。",
	"judge.absent.paused":  "{voter} 已暂停，无法投票。",
	"judge.absent.cut-off": "{voter} 与 {node} 无法互通消息，所以无法投票。",

	"judge.entry":            "条目 {from}（任期 {term}），在 {holders} 上",
	"judge.entries":          "条目 {from}–{to}（任期 {term}），在 {holders} 上",
	"judge.entries-of-terms": "条目 {from}–{to}（任期 {term} 到 {last}），在 {holders} 上",

	"judge.everywhere":           "每个节点都有{n|这个|这些}条目，所以今后的每个 Leader 也都会有。",
	"judge.safe":                 "缺少{n|这个|这些}条目的节点都无法当选。其中最有希望的是 {rival}，但它最多得到 {count} 票，而当选需要 {needed} 票。",
	"judge.unsafe":               "{rival} 没有{n|这个|这些}条目，却能靠 {voters} 的票当选，当选后就会覆盖{n|它|它们}。",
	"judge.unsafe-on-majority":   "多数派都有{n|这个|这些}条目，但这还不够。{rival} 没有{n|它|它们}，仍能靠 {voters} 的票当选，当选后就会覆盖{n|它|它们}。",
	"judge.unproven":             "缺少{n|这个|这些}条目的节点目前都无法当选。但比 {rival} 新的那几份日志彼此不一致，Leader 修复其中一份时，它可能暂时比 {rival} 的旧，{rival} 就有可能当选。",
	"judge.unproven.term-check":  "任期检查已关闭，所以旧 Leader 或它迟到的消息不必赢得选举，就可能覆盖{n|这个|这些}条目。",
	"judge.unproven.shared-term": "缺少{n|这个|这些}条目的节点目前都无法当选。但有两个 Leader 用过同一个任期，节点可能把不一致的条目误认为一致。这样它的日志未经修复就继续增长，之后就有可能当选。",
	"judge.may-return":           "{rival} 虽已宕机，但可能带着日志恢复运行。",
	"judge.known":                "{nodes} 知道{n|这个|这些}条目已提交。",
	"judge.known-in-vain":        "尽管如此，{nodes} 仍认为{n|这个|这些}条目已提交。只有 Raft 的规则或假设被破坏时才会这样。",
	"judge.unknown":              "不过，还没有存活的节点知道{n|这个|这些}条目已提交。Leader 要等自己任期的条目复制到多数派后才能确认。",

	"judge.example":        "载入 Raft 论文的图 7",
	"judge.two-leaders":    "{first} 和 {second} 都有任期 {term} 的条目，但在此之前的条目不同。一个任期只有一个 Leader，它写的条目只能接在同一份日志后面。",
	"judge.term-unreached": "{holder} 有任期 {term} 的条目，说明该任期的 Leader 得到过 {needed} 票。但只有 {nodes} 到达了任期 {term}。",
	"judge.unelectable":    "{holder} 有任期 {term} 的条目，说明该任期的 Leader 得到过 {needed} 票。但 {nodes} 的日志比它新，不会投给它，票数不可能够。",
	"setting.down":         "节点一开始就处于宕机状态，但保留日志和任期。",
	"error.leader-down":    "{name} 已宕机，不能作为初始 Leader",
}
