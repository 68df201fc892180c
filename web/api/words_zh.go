// The Simplified Chinese in this file is model-written.

package api

import (
	"quorumlab/engine/text"
)

var chinese = text.Catalog{
	"malformed":     "消息格式有误：{cause}",
	"too-big":       "消息超出了 {max} KB 的上限",
	"work-time":     "所需的服务器时间超出了 {max} 秒的上限。请换用更小的集群或更早的时刻，或者使用命令行。",
	"unknown-op":    "消息请求的操作“{op}”不存在",
	"no-run":        "消息没有指明是哪次运行：需要提供链接",
	"no-import":     "{protocol} 没有可导入的配置文件",
	"file-count":    "请选择 1 到 {max} 个场景文件",
	"no-page":       "页面不存在",
	"bad-time":      "t 必须是带单位的时间，如 1500ms，不能是“{value}”",
	"panic":         "模拟器内部出错，本次运行已停止。提供它的链接有助于我们修复问题。",
	"postponed":     "有一条命令需要 Leader，但那时还没有选出 Leader，所以它会等到选出后再执行，之后的命令也一并顺延。",
	"nothing-ahead": "接下来不会有新事件了。试着制造一个故障吧。",
}
