package opening

import "quorumlab/engine/text"

var words = text.Catalogs{text.English: english, text.Chinese: chinese}

var english = text.Catalog{
	"revised": "This link was made with another revision of the model. It opens with the same set-up and commands, but the outcome may differ.",
}
