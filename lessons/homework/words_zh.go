package homework

import (
	"quorumlab/engine/text"
)

// This translation is model-written.
var chinese = text.Catalog{
	"file.too-big":      "文件超过了 {max} MB 的上限",
	"file.too-long":     "文件超过了 {max} 行的上限",
	"file.too-wide":     "文件超过了 {max} 列的上限",
	"file.encoding":     "这不是 UTF-8 或 UTF-16 文本：请在表格软件里另存为“CSV UTF-8”",
	"file.no-links":     "没有哪个单元格含有解答链接（链接里应有“run=”）；文件须是 UTF-8 或带字节顺序标记的 UTF-16 编码的 CSV",
	"no-such-challenge": "没有名为“{slug}”的挑战；现有：{known}",
	"no-such-column":    "文件里没有“{name}”这一列；现有：{known}",

	"head":  "是否完成,步数,原因",
	"yes":   "是",
	"no":    "否",
	"check": "待核查",

	"reason.solved":          "完成了 {slug}，标准 {par} 步。",
	"reason.but":             "{first}{doubt}",
	"reason.unsolved":        "这次运行没有达到 {slug} 的目标。",
	"reason.foul.scene":      "这次运行的开局和 {slug} 不同：场景被改过。",
	"reason.foul.move":       "{slug} 不允许“{command}”这一操作。",
	"reason.foul.spare":      "“{command}”涉及了 {slug} 中不能动的节点。",
	"reason.foul.count":      "“{command}”超出了 {slug} 的步数上限。",
	"reason.no-link":         "这一行没有解答链接。",
	"reason.unreadable":      "链接打不开：{cause}。",
	"reason.no-challenge":    "这次运行的开局不属于任何挑战：场景被改过，或者该挑战所在的内容没有加载。",
	"reason.other-challenge": "链接对应的是 {found}，不是 {slug}。",
	"reason.several-links":   "这一行有多个不同运行的链接。请只留一个，再批改一次。",
	"reason.left-out":        "链接对应的可能是一个因文件有问题而未加载的挑战。请修改文件，再批改一次。",
	"reason.public":          "链接对应的是公开的挑战，不是这位学生自己的题目。",
	"reason.other-seed":      "运行的随机种子与这一行的学号不符：链接是别人的，或者场景被改过。",
	"reason.copied":          "链接是为学号 {student} 生成的，不是 {id}。",
	"reason.other-column":    "链接是为 {student} 生成的，它在这一行的“{column}”列，而不是本人的学号。",
	"reason.two-columns":     "链接是为 {student} 生成的，但这一行本人的学号也可能是 {other}。",
	"reason.no-id":           "链接是为学号 {student} 生成的，但这一行里没有这个学号。",
	"reason.no-id-unnamed":   "链接没有注明学号，这一行里也没有与它相符的学号。",
	"reason.repeated":        "第 {line} 行使用了同一学号。",
	"reason.borrowed":        "第 {line} 行用另一个账号提交了同一学号，因此两者之一是冒用的。",
	"reason.rounded":         "链接是为学号 {student} 生成的，而这一行的学号被表格软件舍入成了 {id}。",
	"reason.rounded-unnamed": "链接没有注明学号，而这一行的学号被表格软件舍入成了 {id}。",
	"reason.revised":         "链接来自模型的另一个修订版。它在当前版本中没有达到 {slug} 的目标，但在原版本中可能达到过。",
	"reason.revised-solved":  "链接来自模型的另一个修订版。",
	"reason.out-of-time":     "重放耗时太长，已中止。",
	"reason.panic":           "重放时模拟器出了故障。",

	"summary":          "共 {rows} 行：{yes} 行完成，{no} 行未完成，{check} 行待核查。",
	"note.ids":         "学号取自“{column}”列。",
	"note.two-columns": "“{column}”列和“{other}”列都可能是学生本人的学号，因此无法分辨抄袭。请指定学号列，再批改一次。",
	"note.no-ids":      "没有哪一列含有生成这些链接所用的学号，因此无法分辨抄袭。请加上学号列，再批改一次。",
	"note.public":      "多数链接对应的是人人相同的公开挑战，因此无法分辨抄袭。",
	"note.challenges":  "这些链接分属几个挑战：{list}。指定一个挑战后，其他的就不算完成。",
	"note.challenge":   "{slug}（{count}）",
	"note.repeats":     "有 {count} 行通过时所用的学号在前面已出现过：可能是再次提交，也可能是冒用学号。见第 {lines} 行。",
	"note.no-header":   "没有找到表头，因此每一行都已批改。",
	"note.titles":      "表头上方的 {count} 行已略去。",
	"note.flagged":     "请核查第 {line} 行：{reason}",
}
