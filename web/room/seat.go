package room

import (
	"context"
	"encoding/json"
	"regexp"
	"runtime/debug"
	"sync"
	"time"

	"quorumlab/web/api"
	"quorumlab/web/room/store"
)

// mostQueued is how far a viewer may fall behind before it is skipped to a snapshot.
const mostQueued = 16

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
	wake    chan struct{}

	// The queue has its own lock, so that viewers do not contend for the room's.
	mu    sync.Mutex
	queue [][]byte
	stale bool
	over  string
}

func (r *Room) newSeat(lang, device string) *Seat {
	s := &Seat{room: r, lang: lang, device: device, session: r.hall.Service.NewSession(lang), wake: make(chan struct{}, 1)}
	s.refresh()
	return s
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
	r.nudge()
	return s, nil
}

// Present seats the presenter. Two windows would pull the run two ways, so the newer takes over.
func (r *Room) Present(lang string) *Seat {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.presenter != nil {
		r.presenter.dismiss("room.replaced")
	}
	r.presenter = r.newSeat(lang, "")
	r.post()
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
		r.post()
	} else if r.students[s] {
		s.setForked(false)
		delete(r.students, s)
		r.devices[s.device]--
		if r.devices[s.device] == 0 {
			delete(r.devices, s.device)
		}
		r.nudge()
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
	s.room.nudge()
}

// Entrance is what a page is drawn from before its socket opens.
func (r *Room) Entrance(lang string, presenter bool) (api.Opening, News, error) {
	r.mu.Lock()
	defer r.mu.Unlock()
	opening, err := r.stage.picture(lang)
	news := News{Board: r.board(lang)}
	if presenter {
		opening.Link, news.Desk = r.state.Cue.Link, r.desk()
	}
	return opening, news, err
}

// Wake signals that Take has something.
func (s *Seat) Wake() <-chan struct{} { return s.wake }

// Take is the messages to send now.
func (s *Seat) Take() [][]byte {
	queue, stale, over := s.drain()
	if over != "" {
		return [][]byte{api.Encode(News{Over: words.Say(s.lang, over)})}
	}
	if !stale {
		return queue
	}
	r := s.room
	var news News
	r.locked(func() {
		s.drain() // the snapshot covers whatever came meanwhile
		news = s.snapshot()
	})
	return [][]byte{api.Encode(news)}
}

func (s *Seat) drain() (queue [][]byte, stale bool, over string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	queue, stale, s.queue, s.stale = s.queue, s.stale, nil, false
	return queue, stale, s.over
}

func (s *Seat) snapshot() News {
	r := s.room
	news := News{Board: r.board(s.lang)}
	if s.device == "" {
		news.Desk = r.desk()
		return news
	}
	news.Solved = r.solvedBy(s.device)
	if p := r.poll(); p != nil {
		news.Own = p.own(s.device)
	}
	if opening, err := r.stage.picture(s.lang); err != nil {
		if news.Reply = api.Refusal(err, s.lang); news.Retry > 0 {
			news.Bye = news.Error // the page comes back, and asks for it again
		}
	} else if !s.forked {
		news.Feed = r.stage.feed(opening.Setups, true, opening.Frames...)
	}
	return news
}

// send never waits: a viewer that does not read loses its queue, and gets a snapshot when it does.
func (s *Seat) send(message []byte) {
	s.signal(func() {
		if s.stale = s.stale || len(s.queue) == mostQueued; s.stale {
			s.queue = nil
		} else {
			s.queue = append(s.queue, message)
		}
	})
}

func (s *Seat) refresh() { s.signal(func() { s.queue, s.stale = nil, true }) }

func (s *Seat) dismiss(why string) { s.signal(func() { s.over = why }) }

func (s *Seat) signal(change func()) {
	s.mu.Lock()
	change()
	s.mu.Unlock()
	select {
	case s.wake <- struct{}{}:
	default:
	}
}

// Handle answers one encoded Call. A panic ends that call and nothing else.
func (s *Seat) Handle(ctx context.Context, message []byte) (reply []byte) {
	var call Call
	began := time.Now()
	defer func() {
		if cause := recover(); cause != nil {
			s.room.hall.Service.Log.Error("a room panicked", "cause", cause, "stack", string(debug.Stack()))
			reply = api.Encode(api.Reply{ID: call.ID, Error: words.Say(s.lang, "room.panic")})
		}
	}()
	if len(message) > api.MaxMessage || json.Unmarshal(message, &call) != nil {
		return api.Encode(s.session.Handle(ctx, message)) // which names the fault
	}
	answer := s.attend
	if s.device == "" {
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
		r.locked(func() { err = r.checkForkable() })
		if err == nil {
			news.Reply, err = s.session.Do(ctx, call.Request)
		}
	case verb == Vote:
		news.Own, err = r.vote(s.device, call.Order)
	case verb == Fork:
		r.locked(func() {
			news, err = r.fork()
			s.setForked(err == nil)
		})
	case verb == Follow:
		r.locked(func() { s.setForked(false) })
		s.refresh()
	case verb == Submit:
		err = s.submit(ctx, call.Order.Item, call.Link)
		r.locked(func() { news.Solved = r.solvedBy(s.device) })
	default:
		err = words.Error("room.presenter-only")
	}
	return news, err
}

// forkable is false while a copy of the run would give away the answer to a question.
func (r *Room) forkable() bool {
	if p := r.poll(); p != nil {
		return p.Phase == Answered
	}
	step := r.onShow().step
	return step == nil || step.Predict == nil || r.state.Beat != beatSet
}

func (r *Room) checkForkable() error {
	if !r.forkable() {
		return words.Error("room.no-fork")
	}
	return nil
}

func (r *Room) fork() (news News, err error) {
	if err := r.checkForkable(); err != nil {
		return News{}, err
	}
	news.Link = r.state.Cue.Link
	if c := r.onShow().challenge; c != nil {
		news.Start = &c.Scene.Start
		news.Link, err = c.Scene.Run.Link()
	}
	return news, err
}
