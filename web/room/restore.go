package room

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"quorumlab/engine"
	"quorumlab/engine/text"
	"quorumlab/quizzes"
	"quorumlab/web/api"
	"quorumlab/web/room/store"
)

// The keys of a stored room. A poll sorts before its votes.
const (
	stateKey    = "state"
	shownKey    = "shown"
	pollKey     = "poll/%03d"
	voteKey     = "vote/%03d/%d/%s"
	solutionKey = "solution/%s/%s" // the device, then the item
)

var errOutOfRange = errors.New("a value is out of range")

// restore brings a room back from its records. One that cannot be used is left
// out, and costs nothing but itself.
func (r *Room) restore(records store.Records) {
	for _, key := range slices.Sorted(maps.Keys(records)) {
		if err := r.restoreRecord(key, records[key]); err != nil {
			kind, _, _ := strings.Cut(key, "/") // the rest of the key may name a device
			r.registry.Service.Log.Error("a record of a stored room cannot be used, and is left out", "kind", kind, "cause", err)
		}
	}
	if r.state.Playhead.Link == "" {
		// Without its secret nobody can present the room, but its recap can be read.
		r.state = state{Touched: time.Now(), Visited: true, Ended: true}
		r.write(store.Records{stateKey: api.Encode(r.state)})
	} else if len(r.shown) == 0 {
		r.shown = []Exhibit{{Link: r.state.Playhead.Link, At: r.state.Playhead.At, Item: r.state.Item}}
	}
	if len(r.polls) == 0 || r.polls[len(r.polls)-1].lost {
		r.state.Asking = false
	}
	r.state.Turn = max(r.state.Turn, 1)
	r.secretHash = r.state.Secret
}

func (r *Room) restoreRecord(key string, value []byte) error {
	kind, rest, _ := strings.Cut(key, "/")
	switch kind {
	case stateKey:
		return decodeInto(&r.state, value)
	case shownKey:
		return decodeInto(&r.shown, value)
	case "poll":
		return r.restorePoll(key, value)
	case "vote":
		return r.restoreVote(key, value)
	case "solution":
		return r.restoreSolution(rest, value)
	default:
		return nil
	}
}

// decodeInto changes its target only if the whole value can be read.
func decodeInto[T any](target *T, value []byte) error {
	var decoded T
	if err := json.Unmarshal(value, &decoded); err != nil {
		return err
	}
	*target = decoded
	return nil
}

func (r *Room) restorePoll(key string, value []byte) error {
	var number int
	if _, err := fmt.Sscanf(key, pollKey, &number); err != nil || !within(number, mostPolls) {
		return errOutOfRange
	}
	standIn := r.pollNumbered(number)
	var p poll
	if err := json.Unmarshal(value, &p); err != nil {
		return err
	}
	if p.Number != number || !within(p.Rounds, mostRounds) || p.Text[text.English].Prompt == "" || !p.fits(p.Key) {
		return errOutOfRange
	}
	*standIn = p
	return nil
}

func (r *Room) restoreVote(key string, value []byte) error {
	var number, round int
	var device string
	var b ballot
	if _, err := fmt.Sscanf(key, voteKey, &number, &round, &device); err != nil {
		return err
	}
	if err := json.Unmarshal(value, &b); err != nil {
		return err
	}
	if !within(number, mostPolls) || !within(round, mostRounds) {
		return errOutOfRange
	}
	p := r.pollNumbered(number)
	if p.lost {
		r.widenStandIn(p, b.Answer)
	}
	if !p.fits(b.Answer) {
		return errOutOfRange
	}
	// A vote proves that its round was opened, and that a student came.
	p.Rounds = max(p.Rounds, round)
	r.state.Visited = true
	p.cast(round, device, b)
	return nil
}

func (r *Room) restoreSolution(deviceAndItem string, value []byte) error {
	var s solution
	if err := json.Unmarshal(value, &s); err != nil {
		return err
	}
	device, item, _ := strings.Cut(deviceAndItem, "/")
	r.solversOf(item)[device] = s
	return nil
}

func within(n, most int) bool { return n >= 1 && n <= most }

// pollNumbered finds a poll. A stand-in takes the place of each whose record is
// missing, so that its votes are kept and no later question inherits them.
func (r *Room) pollNumbered(number int) *poll {
	for len(r.polls) < number {
		p := &poll{Number: len(r.polls) + 1, Phase: Answered, Rounds: 1, Type: quizzes.Single, Typed: true, lost: true}
		p.Text = map[string]wording{}
		for _, lang := range r.registry.Languages {
			p.Text[lang] = wording{Prompt: words.Say(lang, "poll.lost")}
		}
		r.polls = append(r.polls, p)
	}
	return r.polls[number-1]
}

// widenStandIn gives a stand-in the type or the numbered choices that an answer to it implies.
func (r *Room) widenStandIn(p *poll, a quizzes.Answer) {
	if a.Typed != "" {
		p.Type = quizzes.Number
	}
	for _, lang := range r.registry.Languages {
		text := p.Text[lang]
		for _, picked := range a.Picked {
			for len(text.Choices) <= min(picked, engine.MaxNodes) {
				text.Choices = append(text.Choices, words.Say(lang, "poll.lost-choice", "number", len(text.Choices)+1))
			}
		}
		p.Text[lang] = text
	}
}
