package room

import (
	"context"
	"encoding/json"
	"regexp"
	"runtime/debug"
	"time"

	"quorumlab/web/api"
	"quorumlab/web/room/broadcast"
	"quorumlab/web/room/store"
)

var deviceID = regexp.MustCompile(`^[0-9a-f]{16,64}$`)

// Seat is one page's place in a room. One goroutine uses it.
type Seat struct {
	room   *Room
	lang   string
	device string // empty for the presenter
	// session answers what concerns this page alone, such as a student's fork.
	session *api.Session
	link    string // of the presenter's last request
	forked  bool   // guarded by the room's lock
	outbox  *broadcast.Outbox
}

func (r *Room) newSeat(lang, device string) *Seat {
	return &Seat{room: r, lang: lang, device: device, session: r.registry.Service.NewSession(lang), outbox: broadcast.NewOutbox()}
}

// Join seats a student. A device is a random number that the browser keeps.
func (r *Room) Join(lang, device string) (*Seat, error) {
	if !deviceID.MatchString(device) {
		return nil, &Refusal{Forbidden, words.Error("room.device")}
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	if len(r.students) >= MaxSeats {
		return nil, &Refusal{Unavailable, words.Error("room.full", "max", MaxSeats)}
	}
	s := r.newSeat(lang, device)
	r.students[s] = true
	r.devices[device]++
	if !r.state.Visited && !r.expired {
		r.state.Visited = true
		// Nothing waits for this: it only puts off the expiry, and every later state has it too.
		r.write(store.Records{stateKey: api.Encode(r.state)})
	}
	r.refreshDesk()
	return s, nil
}

// Present seats the presenter. Two windows would pull the run two ways, so the newer takes over.
func (r *Room) Present(lang string) *Seat {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.presenter != nil {
		r.presenter.outbox.Dismiss("room.replaced")
	}
	r.presenter = r.newSeat(lang, "")
	r.announceBoard()
	return r.presenter
}

// Leave gives the seat up.
func (s *Seat) Leave() {
	s.session.Close()
	r := s.room
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.presenter == s {
		r.presenter = nil
		r.announceBoard()
	} else if r.students[s] {
		s.setForked(false)
		delete(r.students, s)
		r.devices[s.device]--
		if r.devices[s.device] == 0 {
			delete(r.devices, s.device)
		}
		r.refreshDesk()
	}
}

// setForked needs the room's lock.
func (s *Seat) setForked(forked bool) {
	if s.forked == forked {
		return
	}
	s.forked = forked
	if forked {
		s.room.forked++
	} else {
		s.room.forked--
	}
	s.room.refreshDesk()
}

// Entrance is what a page is drawn from before its socket opens.
func (r *Room) Entrance(lang string, presenter bool) (api.Opening, News, error) {
	var news News
	var now class
	err := r.withScreen(func() {
		now = r.class
		news.Board = r.board(lang)
		if presenter {
			news.Desk = r.desk()
		}
	})
	var opening api.Opening
	if err == nil {
		opening = now.screen.Opening(lang)
	}
	if presenter {
		opening.Link = now.state.Playhead.Link
	}
	return opening, news, err
}

// Wake signals that Take has something.
func (s *Seat) Wake() <-chan struct{} { return s.outbox.Wake() }

// Take is the messages to send now.
func (s *Seat) Take() (messages [][]byte) {
	queue, stale, over := s.outbox.Drain()
	switch {
	case over != "":
		return [][]byte{api.Encode(News{Over: words.Say(s.lang, over)})}
	case stale && s.isPresenter():
		return [][]byte{api.Encode(s.presenterSnapshot())}
	case stale:
		return [][]byte{api.Encode(s.studentSnapshot())}
	}
	for _, message := range queue {
		messages = append(messages, message())
	}
	return messages
}

func (s *Seat) isPresenter() bool { return s.device == "" }

func (s *Seat) presenterSnapshot() (news News) {
	s.room.locked(func() {
		s.outbox.Drain() // the snapshot covers whatever came meanwhile
		news = News{Board: s.room.board(s.lang), Desk: s.room.desk()}
	})
	return news
}

func (s *Seat) studentSnapshot() (news News) {
	r := s.room
	var now class
	var forked bool
	err := r.withScreen(func() {
		s.outbox.Drain() // the snapshot covers whatever came meanwhile
		now = r.class
		forked = s.forked
		news = News{Board: r.board(s.lang), Solved: r.solvedBy(s.device)}
		if p := r.poll(); p != nil {
			news.Own = p.own(s.device)
		}
	})
	if err != nil {
		news.Reply = api.Refusal(err, s.lang)
		if news.Retry > 0 {
			news.Bye = news.Error // the page comes back, and asks for it again
		}
	} else if !forked {
		opening := now.screen.Opening(s.lang)
		news.Feed = now.state.Playhead.feed(opening.Setups, true, opening.Frames...)
	}
	return news
}

// Handle answers one encoded Call. A panic ends that call and nothing else.
func (s *Seat) Handle(ctx context.Context, message []byte) (reply []byte) {
	var call Call
	began := time.Now()
	defer func() {
		if cause := recover(); cause != nil {
			s.room.registry.Service.Log.Error("a room panicked", "cause", cause, "stack", string(debug.Stack()))
			reply = api.Encode(api.Reply{ID: call.ID, Error: words.Say(s.lang, "room.panic")})
		}
	}()
	if len(message) > api.MaxMessage || json.Unmarshal(message, &call) != nil {
		return api.Encode(s.session.Handle(ctx, message)) // which names the fault
	}
	answer := s.attend
	if s.isPresenter() {
		answer = s.present
	}
	news, err := answer(ctx, call)
	if err != nil {
		news = News{}
	}
	news.Reply = s.session.Conclude(call.Request, began, news.Reply, err)
	return api.Encode(news)
}

// attend answers a student.
func (s *Seat) attend(ctx context.Context, call Call) (news News, err error) {
	r := s.room
	switch verb := call.Order.Verb; {
	case call.Op != OpOrder:
		news.Reply, err = s.playFork(ctx, call.Request)
	case verb == Vote:
		news.Own, err = r.vote(s.device, call.Order)
	case verb == Fork:
		r.locked(func() {
			news, err = r.fork()
			s.setForked(err == nil)
		})
	case verb == Follow:
		r.locked(func() { s.setForked(false) })
		s.outbox.Refresh()
	case verb == Submit:
		err = s.submit(ctx, call.Order.Item, call.Link)
		r.locked(func() { news.Solved = r.solvedBy(s.device) })
	default:
		err = words.Error("room.presenter-only")
	}
	return news, err
}
