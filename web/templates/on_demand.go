package templates

import (
	"maps"
	"slices"
	"strings"

	"quorumlab/engine"
	"quorumlab/engine/live"
)

// OnDemand is the text that a page fetches with the first menu, pane or dialog that opens.
type OnDemand struct {
	Words      map[string]string         `json:"words"`
	References map[string]live.Reference `json:"references"` // by the protocol's name
}

// OnDemandPrefixes starts the keys of the words that are left out of a page for that.
var OnDemandPrefixes = []string{
	"settings.", "scenarios.", "import.", "share.", "legend.", "figure.",
	"popover.", "verb.", "node.", "link.", "message.",
	"pane.writes", "pane.all-rules", "eyes.knows", "logs.", "study.", "network.", "console.", "events.", "fate.", "socket.waiting",
	"story.because", "story.root", "story.no-cause", "story.origin", "story.eyes",
}

// isOnDemandInLab reports whether the lab, unlike the sections, can do without a word until then.
func isOnDemandInLab(key, _ string) bool { return key == "barred" || strings.HasPrefix(key, "copy.") }

func isOnDemand(key, _ string) bool {
	return slices.ContainsFunc(OnDemandPrefixes, func(prefix string) bool { return strings.HasPrefix(key, prefix) })
}

// OnDemandIn is that text in one language.
func OnDemandIn(lang string, protocols []*engine.Protocol) OnDemand {
	text := OnDemand{Words: under("ui.", Words[lang]), References: map[string]live.Reference{}}
	maps.DeleteFunc(text.Words, func(key, sentence string) bool { return !isOnDemand(key, sentence) && !isOnDemandInLab(key, sentence) })
	for _, p := range protocols {
		text.References[p.Name] = live.ReferenceOf(p, lang)
	}
	return text
}
