package templates

import "quorumlab/engine"

// This translation is model-written.
var experimentChinese = engine.Catalog{
	"experiment.result":     "结果",
	"ui.experiment.presets": "现成的扫描",
	"ui.experiment.import":  "导入你的配置文件",
	"ui.experiment.lab":     "在实验室中打开这个集群",
	"experiment.no-script":  "实验需要 JavaScript。命令行也能做这些实验。",

	"ui.experiment.break": "关闭一条规则",

	"ui.experiment.starting": "正在开始……",
	"ui.experiment.progress": "进度",
	"ui.experiment.running":  "已运行 {count} 次",
	"ui.experiment.stopped":  "运行 {count} 次后已停止",
	"ui.experiment.finished": "共运行 {count} 次",
	"ui.experiment.busy":     "服务器正忙于其他实验。你的实验在排队，稍后会自动继续。",
	"ui.experiment.refused":  "这个实验无法运行：{cause}",
	"ui.experiment.stop":     "停止",
	"ui.experiment.resume":   "继续",
	"ui.experiment.csv":      "下载 CSV",
	"ui.experiment.figures":  "各项数据。点击任意一项，可打开一次对应的运行。",
	"ui.experiment.watch":    "看一次",

	"ui.histogram.measures": "各项指标的中位数。选择一项查看它的分布。",
	"ui.histogram.up":       "运行次数",
	"ui.histogram.bar":      "{range}：{total} 次运行中的 {count} 次",
	"ui.histogram.hint":     "点击柱子，观看其中的一次运行。",
	"ui.plot.point":         "{line}，取值 {stop}：{value}",
	"ui.plot.never":         "始终没有",
	"ui.plot.log":           "{axis}，对数刻度",
	"ui.plot.hint":          "点击数据点，观看对应的运行。",
	"ui.search.play":        "在实验室中播放",
	"ui.search.save":        "下载场景",
	"ui.search.script":      "脚本",
	"ui.search.story":       "经过",
	"ui.search.tried":       "最后尝试的故障序列",
	"ui.experiment.tabs":    "实验",
}
