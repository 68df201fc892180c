// Package opening plays the first frames of a run, which come with a page or with a
// figure of the course. It imports only the engine.
package opening

import (
	"quorumlab/engine"
	"quorumlab/engine/live"
)

// Opening is a run's first frames, sent with its page so that drawing does not
// wait for a socket.
type Opening struct {
	Link   string       `json:"link"`
	Setups []live.Setup `json:"setups"`
	Frames []live.Frame `json:"frames"`
	Notice string       `json:"notice,omitzero"`
}

// New plays the start of a run from a moment.
func New(run live.Run, revised bool, at engine.Time, view live.View, lang string) (Opening, error) {
	position := live.Position{At: at, Known: -1, View: view}
	if err := position.Check(); err != nil {
		return Opening{}, err
	}
	link, err := run.Link()
	if err != nil {
		return Opening{}, err
	}
	player := live.NewPlayer(run)
	first := player.Seek(position)
	second := player.Play(live.Position{At: first.To, Known: first.To, View: view})
	opening := Opening{Link: link, Setups: run.Setups(lang), Frames: []live.Frame{first.Print(lang), second.Print(lang)}}
	if revised {
		opening.Notice = RevisedNotice(lang)
	}
	return opening, nil
}

// RevisedNotice warns that a link was made with another revision of the model.
func RevisedNotice(lang string) string { return words.Say(lang, "revised") }
