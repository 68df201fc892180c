package view

import "quorumlab/engine/text"

// Headline is the large sentence of a Scene, and the small one under it.
type Headline struct {
	Tone         Tone
	Main, Detail text.Text
}

// Headline makes a Headline of this tone.
func (t Tone) Headline(main, detail text.Text) Headline {
	return Headline{Tone: t, Main: main, Detail: detail}
}

// Label is the large sentence with its tone.
func (h Headline) Label() Label { return Label{Text: h.Main, Tone: h.Tone} }
