package room

import (
	"crypto/sha256"
	"crypto/subtle"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"
	"time"

	"quorumlab/web/api"
)

// Room is one class. The presenter's page drives its run as a lab's page does.
type Room struct {
	Code string
	hall *Hall
	// admitted holds the addresses that know the code. The hall's lock guards it.
	admitted map[string]bool

	mu        sync.Mutex
	state     state
	stage     stage
	located   *showing
	shown     []Exhibit
	polls     []*poll
	solutions map[string]map[string]solution // by item, then by device
	unsaved   []*batch
	expired   bool

	presenter *Seat
	students  map[*Seat]bool
	devices   map[string]int // how many seats each has
	boards    map[string]*Board
}

// state is the small part of a room that changes at every move.
type state struct {
	Secret  []byte    `json:"secret"` // its SHA-256
	Touched time.Time `json:"touched"`
	Visited bool      `json:"visited,omitzero"`
	Ended   bool      `json:"ended,omitzero"`
	Cue     cue       `json:"cue"`
	// Item is the lesson's step or the challenge on show.
	Item string `json:"item,omitzero"`
	Beat beat   `json:"beat,omitzero"`
	// Acted is set once the presenter has given a command to what is on show.
	Acted bool `json:"acted,omitzero"`
	// Asking is set while the last poll is on the board.
	Asking bool `json:"asking,omitzero"`
}

// The keys of a stored room. A poll sorts before its votes.
const (
	stateKey    = "state"
	shownKey    = "shown"
	pollKey     = "poll/%03d"
	voteKey     = "vote/%03d/%d/%s"
	solutionKey = "solution/%s/%s" // the device, then the item
)

func (h *Hall) newRoom(code string) *Room {
	r := &Room{
		Code: code, hall: h, admitted: map[string]bool{}, solutions: map[string]map[string]solution{},
		students: map[*Seat]bool{}, devices: map[string]int{},
	}
	r.stage = stage{service: h.Service, languages: h.Languages, cue: &r.state.Cue}
	return r
}

func (r *Room) restore(entries []entry) error {
	for _, e := range entries {
		var err error
		kind, rest, _ := strings.Cut(e.key, "/")
		switch kind {
		case stateKey:
			err = json.Unmarshal(e.value, &r.state)
		case shownKey:
			err = json.Unmarshal(e.value, &r.shown)
		case "poll":
			err = r.restorePoll(e.value)
		case "vote":
			err = r.restoreVote(e)
		case "solution":
			var s solution
			device, item, _ := strings.Cut(rest, "/")
			err = json.Unmarshal(e.value, &s)
			r.solversOf(item)[device] = s
		}
		if err != nil {
			return fmt.Errorf("%s: %w", kind, err) // the rest of the key may name a device
		}
	}
	if r.state.Cue.Link == "" || len(r.shown) == 0 || r.state.Asking && len(r.polls) == 0 {
		return errors.New("a part is missing")
	}
	return nil
}

func (r *Room) admit(address string) {
	if len(r.admitted) < 2*MaxSeats {
		r.admitted[address] = true
	}
}

// opensWith needs no lock, since the secret is set before the room can be found.
func (r *Room) opensWith(secret string) bool {
	hash := sha256.Sum256([]byte(secret))
	return subtle.ConstantTimeCompare(hash[:], r.state.Secret) == 1
}

// locked runs a function under the room's lock, which a panic does not keep.
func (r *Room) locked(do func()) {
	r.mu.Lock()
	defer r.mu.Unlock()
	do()
}

// commit runs a function under the lock, and returns once what it saved is on
// disk. Viewers have been told by then: only the caller waits.
func (r *Room) commit(do func() error) (err error) {
	var saved []*batch
	r.locked(func() {
		if r.state.Ended || r.expired {
			err = words.Error("room.ended")
			return
		}
		err = do()
		saved, r.unsaved = r.unsaved, nil
	})
	for _, b := range saved {
		if failed := b.wait(); failed != nil {
			r.hall.Service.Log.Error("a room could not be saved", "cause", failed)
			return failed
		}
	}
	return err
}

// change commits something that the presenter does.
func (r *Room) change(do func() error) error {
	return r.commit(func() error {
		if err := do(); err != nil {
			return err
		}
		r.state.Touched = time.Now()
		r.save(stateKey, r.state)
		return nil
	})
}

func (r *Room) save(key string, value any) {
	if b := r.hall.store.put(r.Code, key, value); !slices.Contains(r.unsaved, b) {
		r.unsaved = append(r.unsaved, b)
	}
}

func (r *Room) expiry() time.Time {
	if r.state.Visited {
		return r.state.Touched.Add(keepUsed)
	}
	return r.state.Touched.Add(keepUnused)
}

// expire deletes the room if its time is up, and frees its players if it is empty.
func (r *Room) expire() bool {
	if !r.mu.TryLock() {
		return false // it is in use, and the hall must not wait for a replay
	}
	defer r.mu.Unlock()
	if r.presenter == nil && len(r.students) == 0 {
		r.stage.rest()
	}
	if r.expired = time.Now().After(r.expiry()); !r.expired {
		return false
	}
	for s := range r.students {
		s.dismiss("room.expired")
	}
	if r.presenter != nil {
		r.presenter.dismiss("room.expired")
	}
	r.hall.store.remove(r.Code)
	return true
}

// board is what everybody who reads a language sees beside the run.
func (r *Room) board(lang string) *Board {
	if r.boards[lang] == nil {
		b := &Board{Forkable: r.forkable(), Away: r.presenter == nil, Ended: r.state.Ended}
		if p := r.poll(); p != nil {
			b.Poll = p.view(lang)
			b.Poll.OfStep = r.predicts(p)
		}
		on := r.onShow()
		b.Slide, b.Contest = r.slide(on, lang), r.contest(on.challenge, lang)
		if r.boards == nil {
			r.boards = map[string]*Board{}
		}
		r.boards[lang] = b
	}
	return r.boards[lang]
}

func (r *Room) desk() *Desk {
	d := &Desk{Joined: len(r.devices), Playing: r.state.Cue.Playing, View: r.state.Cue.View, Item: r.state.Item}
	d.Solved, d.Solutions = len(r.solutions[r.state.Item]), r.shortest()
	d.Next, d.Back = r.clicker()
	if p := r.poll(); p != nil {
		d.Answers, d.Until, d.Typed = len(p.ballots[p.Rounds-1]), p.Until, p.Typed
	}
	return d
}

// post tells every student of a change on the board.
func (r *Room) post() {
	r.boards = nil
	r.broadcast(true, func(lang string) News { return News{Board: r.board(lang)} })
}

// broadcast encodes news once for each language, and queues it for the students
// who follow the presenter, or for all of them.
func (r *Room) broadcast(all bool, news func(lang string) News) {
	encoded := map[string][]byte{}
	for s := range r.students {
		if s.forked && !all {
			continue
		}
		if encoded[s.lang] == nil {
			encoded[s.lang] = api.Encode(news(s.lang))
		}
		s.send(encoded[s.lang])
	}
}

// nudge has the presenter's desk sent again. Many nudges make one message.
func (r *Room) nudge() {
	if r.presenter != nil {
		r.presenter.refresh()
	}
}
