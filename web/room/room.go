package room

import (
	"crypto/sha256"
	"crypto/subtle"
	"sync"
	"time"

	"quorumlab/web/api"
	"quorumlab/web/room/store"
)

// Room is one class. The presenter's page drives its run as a lab's page does.
type Room struct {
	Code string
	hall *Hall
	// admitted holds the addresses that know the code. The hall's lock guards it.
	admitted map[string]bool
	// secretHash is set before the room can be found, and so needs no lock.
	secretHash []byte

	mu        sync.Mutex
	state     state
	stage     stage
	located   *showing
	shown     []Exhibit
	polls     []*poll
	solutions map[string]map[string]solution // by item, then by device
	expired   bool

	tx      transaction
	pending []*pendingVote
	// diskFailing is set while the room's latest write was refused.
	diskFailing bool

	presenter *Seat
	students  map[*Seat]bool
	devices   map[string]int // how many seats each has
	forked    int            // how many seats are in a fork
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
	// Resume is where the class was before a question brought a run of its own.
	Resume *cue `json:"resume,omitzero"`
	// Fresh is set until the presenter first gives an order or a command.
	Fresh bool `json:"fresh,omitzero"`
	// Turn, Topic and Recalls are as in Desk and Board.
	Turn    int `json:"turn,omitzero"`
	Topic   int `json:"topic,omitzero"`
	Recalls int `json:"recalls,omitzero"`
}

func (h *Hall) newRoom(code string) *Room {
	r := &Room{
		Code: code, hall: h, admitted: map[string]bool{}, solutions: map[string]map[string]solution{},
		students: map[*Seat]bool{}, devices: map[string]int{},
	}
	r.stage = stage{service: h.Service, languages: h.Languages, cue: &r.state.Cue}
	return r
}

func (r *Room) admit(address string) {
	if len(r.admitted) < 2*MaxSeats {
		r.admitted[address] = true
	}
}

func (r *Room) opensWith(secret string) bool {
	hash := sha256.Sum256([]byte(secret))
	return subtle.ConstantTimeCompare(hash[:], r.secretHash) == 1
}

// locked runs a function under the room's lock, which a panic does not keep.
func (r *Room) locked(do func()) {
	r.mu.Lock()
	defer r.mu.Unlock()
	do()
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
	r.expired = time.Now().After(r.expiry())
	if !r.expired {
		return false
	}
	for s := range r.students {
		s.dismiss("room.expired")
	}
	if r.presenter != nil {
		r.presenter.dismiss("room.expired")
	}
	// If the deletion fails, the room expires again after the next restart.
	r.hall.store.Write(store.Change{Code: r.Code})
	return true
}

// board is what everybody who reads a language sees beside the run.
func (r *Room) board(lang string) *Board {
	if r.boards[lang] == nil {
		b := &Board{Forkable: r.forkable(), Away: r.presenter == nil, Ended: r.state.Ended, Topic: r.state.Topic, Recalls: r.state.Recalls}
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
	d.Turn, d.Fresh, d.DiskFailing, d.Forked = r.state.Turn, r.state.Fresh, r.diskFailing, r.forked
	d.Next, d.Back = r.clicker()
	if p := r.poll(); p != nil {
		d.Answers, d.Typed, d.Others = len(p.ballots[p.Rounds-1]), p.Typed, p.otherVerbs()
		d.Held, d.Until, d.Uneventful = p.At, p.Until, p.nobodyWins()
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
