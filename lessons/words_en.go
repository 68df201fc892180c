package lessons

import (
	"quorumlab/engine/text"
)

var words = text.Catalogs{text.English: english, text.Chinese: chinese}

var english = text.Catalog{
	"no-such-quiz":       "there is no quiz \"{slug}\"; there are: {known}",
	"student.bad":        "A student ID needs a letter or a digit, and has at most {max} characters.",
	"student.no-variant": "This challenge cannot be set as homework: its solution worked on none of {count} other seeds. Please tell your teacher.",
}
