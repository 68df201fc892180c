package redisconf

import (
	"maps"

	"quorumlab/engine"
	"quorumlab/engine/review"
	"quorumlab/engine/sentinel"
	"quorumlab/engine/sentinel/audit"
	"quorumlab/engine/text"
)

// Protocol is Redis Sentinel, with the import of its files and their review.
func Protocol() *engine.Protocol {
	p := sentinel.Protocol()
	p.Extension = review.Tools{
		Import: func(files []review.File, master string) (*review.Imported, error) {
			return importFiles(p, files, master)
		},
		Review: reviewWithRemarks,
	}
	p.Words = joined(p.Words, words, audit.Words)
	return p
}

func joined(all ...text.Catalogs) text.Catalogs {
	whole := text.Catalogs{}
	for lang := range text.Common {
		whole[lang] = text.Catalog{}
		for _, catalogs := range all {
			maps.Copy(whole[lang], catalogs[lang])
		}
	}
	return whole
}
