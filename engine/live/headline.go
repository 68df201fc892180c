package live

import (
	"slices"

	"quorumlab/engine/text"
	"quorumlab/engine/view"
)

// Headline is the sentences under the stage.
type Headline struct {
	Label
	Detail string `json:"detail,omitzero"`
	// Missing answers "Why not?" while the cluster is stuck.
	Missing []string `json:"missing,omitzero"`
}

// headline is a Headline before it is printed.
type headline struct {
	label   view.Label
	detail  text.Text
	missing []text.Text
}

func (p *painter) paintHeadline(out *patch, scene view.Scene) {
	last := p.last.headline
	if last != nil && sameLabel(last.label, scene.Headline) && sameText(last.detail, scene.Detail) && slices.EqualFunc(last.missing, scene.Missing, sameText) {
		return
	}
	p.last.headline = &headline{scene.Headline, scene.Detail, scene.Missing}
	out.headline = p.last.headline
}

func (p *printer) headline(h *headline) *Headline {
	return &Headline{Label: p.label(h.label), Detail: p.Print(h.detail), Missing: each(h.missing, p.Print)}
}
