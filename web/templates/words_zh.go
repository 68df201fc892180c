// The Simplified Chinese in this file is model-written.

package templates

import (
	"quorumlab/engine/text"
)

var siteChinese = text.Catalog{
	"language.tag":  "zh-Hans",
	"language.name": "中文",

	"nav.menu":        "菜单",
	"nav.label":       "站点导航",
	"nav.learn":       "学习",
	"nav.teach":       "授课",
	"nav.lessons":     "课程",
	"nav.experiments": "实验",
	"nav.challenges":  "挑战",
	"nav.quizzes":     "测验",
	"nav.lab":         "实验室",
	"nav.compare":     "对比",

	"home.lead":  "观看选主过程，亲手制造故障，看懂每个节点为什么这样做。",
	"home.start": "开始学习",
	"lab.title":  "{protocol} 实验室",

	"figure.no-script": "实时集群需要启用 JavaScript。",

	"engine.loading":  "正在加载模拟器……",
	"engine.request":  "模拟器仍在加载。加载完成后会立即执行你的操作。",
	"engine.retry":    "重试",
	"engine.run":      "模拟器仍在加载。加载完成后会自动播放。",
	"engine.story":    "模拟器加载完成后，这里会显示事件经过。",
	"trouble.browser": "此浏览器版本过旧，页面可能无法正常使用。Quorum Lab 需要 iOS 或 Safari 15.4、Chrome 或 Android WebView 100、Firefox 110，或更新的版本。",
	"trouble.engine":  "模拟器加载失败。请检查网络连接，然后重试。",
	"trouble.file":    "浏览器无法直接从磁盘上的文件夹运行本站。请把它上传到网站空间，或在该文件夹中运行 python3 -m http.server。",
	"trouble.sandbox": "此框架的沙箱限制过严，集群无法运行。页面作者需要为它加上 allow-same-origin。",
	"scorm.standing":  "已学完课程：{lessons}。已答题目：{answered}。得分：{score}%。",
	"scorm.unseen":    "你的进度没有被记录。请关闭本页，再从课程中重新打开。",
	"scorm.refused":   "学习平台未能保存你的最新进度。下一步操作时会再次发送。",
	"scorm.newer":     "你的进度由此课件的较新版本保存。它会保持原样，本次学习不会被记录。",
	"scorm.uncounted": "当前是回顾或预览模式，所以现在的操作不会改变你的成绩和已保存的进度。",

	"problem.busy":             "服务器繁忙",
	"problem.busy.advice":      "本页面会自动重新加载。",
	"problem.link":             "无法打开这次运行",
	"problem.link.advice":      "如果链接被截断了，请索要完整的地址。也可以自己开始一次运行。",
	"problem.not-found":        "页面不存在",
	"problem.not-found.advice": "请检查地址，或者从实验室开始。",
	"problem.server":           "服务器出错了",
	"problem.server.advice":    "原因已记录在服务器日志中。",
	"problem.way-out":          "打开实验室",

	"socket.restarting": "服务器正在重启，你的运行稍后会自动继续。",

	"ui.socket.reconnecting": "连接已断开，重新连上后运行会立即继续。",
	"ui.socket.blocked":      "仍然无法连接。可能是服务器宕机，也可能是当前网络屏蔽了 WebSocket。你的运行不会丢失，我们会继续重试。",
	"ui.socket.waiting":      "暂时连不上服务器。恢复连接后，这里会自动继续。",
	"ui.unavailable":         "页面的这一部分下载失败，正在重试。如果网络已经恢复却仍然打不开，请刷新页面。",

	"ui.unit.ms":              "{n} ms",
	"ui.unit.s":               "{n} s",
	"ui.close":                "关闭",
	"ui.barred":               "本挑战不允许“{command}”。",
	"ui.afresh":               "重新开始",
	"ui.appearance.theme":     "浅色或深色",
	"ui.appearance.projector": "投影模式",
}
