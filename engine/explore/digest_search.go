package explore

import (
	"quorumlab/engine/view"
)

// Advice says that a search is looking in the wrong place, and offers a better one.
type Advice struct {
	Text  string `json:"text"`
	Offer *Offer `json:"offer,omitzero"`
}

// Offer is another search, with the same rules switched off.
type Offer struct {
	Text     string `json:"text"`
	Link     string `json:"link"`
	Property string `json:"property"`
}

// Counterexample is a run that breaks a property, with its story.
type Counterexample struct {
	Why    string      `json:"why"`
	Script []StoryLine `json:"script"`
	Story  []StoryLine `json:"story"`
	File   string      `json:"file"`
	Run    *RunLink    `json:"run,omitzero"`
}

// StoryLine is something that happened, and when.
type StoryLine struct {
	At   string    `json:"at"`
	Text string    `json:"text"`
	Tone view.Tone `json:"tone,omitzero"`
}
