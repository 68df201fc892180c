package templates

import (
	"maps"
	"strings"

	"quorumlab/engine/text"
	"quorumlab/web/api"
)

// Boot is what a page hands to its script.
type Boot struct {
	api.Start
	Base string `json:"base"`
	Path string `json:"path"`
	Lang string `json:"lang"`
	// Words holds the catalog's entries under "ui.", without that prefix, and without those that come OnDemand.
	Words     map[string]string `json:"words"`
	Protocols [][2]string       `json:"protocols"` // name and title
	Languages map[string]string `json:"languages"` // each one's own name
	Embed     bool              `json:"embed,omitzero"`
	Export    *ExportBoot       `json:"export,omitzero"`
}

// ExportBoot is what an exported page knows of the files around it.
type ExportBoot struct {
	// Files holds the name of a page's file in each language.
	Files  map[string]string `json:"files"`
	Embeds bool              `json:"embeds"`
	Engine Download          `json:"engine"`
	// Course is only for the pages that ask about it.
	Course *Download `json:"course,omitzero"`
	// Recording is only for the pages that play a run.
	Recording *Download `json:"recording,omitzero"`
}

func (p Page) boot(start api.Start) Boot {
	b := Boot{Start: start, Base: p.Base, Path: p.Path, Lang: p.Lang, Languages: map[string]string{}, Embed: p.Embed}
	b.Words = under("ui.", Words[p.Lang], p.Section.Words[text.English], p.Section.Words[p.Lang])
	maps.DeleteFunc(b.Words, isOnDemand)
	if p.Section.Name == "" {
		maps.DeleteFunc(b.Words, isOnDemandInLab)
	}
	for _, protocol := range p.Protocols {
		b.Protocols = append(b.Protocols, [2]string{protocol.Name, protocol.Printer(p.Lang).Say("title")})
	}
	for lang, catalog := range Words {
		b.Languages[lang] = catalog["language.name"]
	}
	if p.Export != nil {
		b.Export = p.exportBoot(start.Opening)
	}
	return b
}

func (p Page) exportBoot(opening *api.Opening) *ExportBoot {
	b := &ExportBoot{Files: map[string]string{}, Embeds: p.Export.Embeds, Engine: p.Export.Engine}
	for lang := range Words {
		b.Files[lang] = FileName(lang)
	}
	if p.Section.Name == "course" {
		b.Course = &p.Export.Course
	}
	list := p.Playlist
	list.Opening = opening
	if list.Opening != nil || len(list.Inline) > 0 {
		b.Recording = new(p.Export.Record(list, p.Lang))
	}
	return b
}

// under gathers the entries whose keys have a prefix, without it. A later catalog wins.
func under(prefix string, catalogs ...text.Catalog) map[string]string {
	words := map[string]string{}
	for _, catalog := range catalogs {
		for key, sentence := range catalog {
			if name, found := strings.CutPrefix(key, prefix); found {
				words[name] = sentence
			}
		}
	}
	return words
}
