package room

import (
	"crypto/sha256"
	"crypto/subtle"
	"sync"
	"time"

	"quorumlab/engine/text"
	"quorumlab/lessons"
	"quorumlab/web/api"
	"quorumlab/web/limit"
	"quorumlab/web/room/broadcast"
	"quorumlab/web/room/store"
)

// Room is one class. The presenter's page drives its run as a lab's page does.
type Room struct {
	Code     string
	registry *Registry
	// admitted holds the addresses that know the code. The registry's lock guards it.
	admitted map[string]bool
	// secretHash is set before the room can be found, and so needs no lock.
	secretHash []byte
	forks      limit.Queue

	// driving lets one change by the presenter be worked out at a time, and guards the
	// player. It is taken before mu. Students take it only to replay a run that was freed.
	driving sync.Mutex
	player  *api.Session

	// mu guards the rest, and is never held during a simulation.
	mu sync.Mutex
	class
	solutions map[string]map[string]solution // by item, then by device
	expired   bool

	pending []*pendingVote
	// diskFailing is set while the room's latest write was refused.
	diskFailing bool

	presenter *Seat
	students  map[*Seat]bool
	devices   map[string]int // how many seats each has
	forked    int            // how many seats are in a fork
	boards    map[string]*Board
}

// class is the part of a room that the presenter changes. Its playhead and screen
// are written under both of the room's locks, so either is enough to read them.
type class struct {
	state   state
	located *lessons.Item // what state.Item names, once it has been looked up
	shown   []Exhibit
	polls   []*poll
	// screen is nil after a restart, and is freed while nobody is in the room.
	screen *broadcast.Screen
}

// state is the small part of a room that changes at every move.
type state struct {
	Secret   []byte    `json:"secret"` // its SHA-256
	Touched  time.Time `json:"touched"`
	Visited  bool      `json:"visited,omitzero"`
	Ended    bool      `json:"ended,omitzero"`
	Playhead playhead  `json:"cue"`
	// Item is the lesson's step or the challenge on show.
	Item     string   `json:"item,omitzero"`
	Progress progress `json:"beat,omitzero"`
	// Acted is set once the presenter has given a command to what is on show.
	Acted bool `json:"acted,omitzero"`
	// Asking is set while the last poll is on the board.
	Asking bool `json:"asking,omitzero"`
	// Resume is where the class was before a question brought a run of its own.
	Resume *playhead `json:"resume,omitzero"`
	// Fresh is set until the presenter first gives an order or a command.
	Fresh bool `json:"fresh,omitzero"`
	// Turn, Topic and Recalls are as in Desk and Board.
	Turn    int `json:"turn,omitzero"`
	Topic   int `json:"topic,omitzero"`
	Recalls int `json:"recalls,omitzero"`
}

func (reg *Registry) newRoom(code string) *Room {
	return &Room{
		Code: code, registry: reg, admitted: map[string]bool{}, solutions: map[string]map[string]solution{},
		students: map[*Seat]bool{}, devices: map[string]int{}, forks: newForkQueue(),
		// The session's language is unused, since its moves come unprinted.
		player: reg.Service.NewPresenterSession(text.English),
	}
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

func (r *Room) expiry() time.Time {
	if r.state.Visited {
		return r.state.Touched.Add(keepUsed)
	}
	return r.state.Touched.Add(keepUnused)
}

// expire deletes the room if its time is up, and frees its run if it is empty.
func (r *Room) expire() bool {
	// The registry must not wait for a replay or a write, so a room in use is left for the next sweep.
	if !r.driving.TryLock() {
		return false
	}
	defer r.driving.Unlock()
	if !r.mu.TryLock() {
		return false
	}
	defer r.mu.Unlock()
	if r.presenter == nil && len(r.students) == 0 {
		r.player.Close()
		r.screen = nil
	}
	r.expired = time.Now().After(r.expiry())
	if !r.expired {
		return false
	}
	for s := range r.students {
		s.outbox.Dismiss("room.expired")
	}
	if r.presenter != nil {
		r.presenter.outbox.Dismiss("room.expired")
	}
	// If the deletion fails, the room expires again after the next restart.
	r.registry.store.Write(store.Change{Code: r.Code})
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
		b.Slide = r.slide(on, lang)
		b.Contest = r.contest(on.Challenge, lang)
		if r.boards == nil {
			r.boards = map[string]*Board{}
		}
		r.boards[lang] = b
	}
	return r.boards[lang]
}

func (r *Room) desk() *Desk {
	d := &Desk{
		Turn: r.state.Turn, Fresh: r.state.Fresh, DiskFailing: r.diskFailing, Forked: r.forked, Joined: len(r.devices),
		Playing: r.state.Playhead.Playing, View: r.state.Playhead.View,
		Item: r.state.Item, Solved: len(r.solutions[r.state.Item]), Solutions: r.shortest(),
	}
	d.Next, d.Back = r.clicker()
	if p := r.poll(); p != nil {
		d.Answers = len(p.ballots[p.Rounds-1])
		d.Typed = p.Typed
		d.Others = p.otherVerbs()
		d.Held, d.Until = p.At, p.Until
		d.Uneventful = p.nobodyWins()
	}
	return d
}

// announceBoard tells every student of a change on the board.
func (r *Room) announceBoard() {
	r.boards = nil
	messages := map[string]broadcast.Message{}
	for s := range r.students {
		if messages[s.lang] == nil {
			board := r.board(s.lang)
			messages[s.lang] = sync.OnceValue(func() []byte { return api.Encode(News{Board: board}) })
		}
		s.outbox.Send(messages[s.lang])
	}
}

// tellFollowers queues a feed for the students who are not in a fork. It is made
// later and without the lock, once for each language that one of them reads.
func (r *Room) tellFollowers(feed func(lang string) *Feed) {
	messages := map[string]broadcast.Message{}
	for s := range r.students {
		if s.forked {
			continue
		}
		if messages[s.lang] == nil {
			messages[s.lang] = sync.OnceValue(func() []byte { return api.Encode(News{Feed: feed(s.lang)}) })
		}
		s.outbox.Send(messages[s.lang])
	}
}

// refreshDesk has the presenter's desk sent again. Many refreshes make one message.
func (r *Room) refreshDesk() {
	if r.presenter != nil {
		r.presenter.outbox.Refresh()
	}
}
