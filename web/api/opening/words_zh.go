// The Simplified Chinese in this file is model-written.

package opening

import "quorumlab/engine/text"

var chinese = text.Catalog{
	"revised": "此链接由另一版本的模型生成。初始设置和命令不变，但结果可能不同。",
}
