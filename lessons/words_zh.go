package lessons

import (
	"quorumlab/engine/text"
)

// This translation is model-written.
var chinese = text.Catalog{
	"no-such-quiz":       "没有名为“{slug}”的测验；现有：{known}",
	"student.bad":        "学号至少要有一个字母或数字，且不超过 {max} 个字符。",
	"student.no-variant": "这个挑战不能用作作业：换了 {count} 个随机种子，参考解法都不奏效。请告诉你的老师。",
}
