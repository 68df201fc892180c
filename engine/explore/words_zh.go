package explore

import "quorumlab/engine/text"

// This translation is model-written.
var chinese = text.Catalog{
	"thousands": ",",
	"sentences": "{first}{second}",

	"error.runs":          "运行次数必须在 1 到 {max} 之间，不能是 {count}",
	"error.seeds":         "{seed} 之后没有那么多随机种子",
	"error.configuration": "{file} 是服务器的配置文件，不是场景；请先转换：quorumlab import {file} > cluster.yaml",
	"error.heavy":         "这个场景运行一次就超过了共享服务器 {max} 步的上限；请缩短场景，或改用命令行",

	"progress":    "{percent}% · {count} 次运行",
	"interrupted": "运行 {count} 次后被中断",
	"seed":        "随机种子 {seed}",
}
