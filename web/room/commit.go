package room

// A room acknowledges nothing that is not on disk, and never simulates under its lock.
//
// What the presenter does is worked out on a draft, which is a copy of the class.
// That may take seconds of simulation, during which students vote and join as usual.
// The room's lock is then held while the draft is stored and takes the class's place.
// If anything fails, the draft is thrown away. A move that only changes the clock is
// stored too, but nobody waits for that: a crash could lose only the place in the run.
//
// Votes come by the hundred and must share commits, so they wait for the disk
// without the lock, and are counted only afterwards, in the order of their writes.

import (
	"slices"
	"time"

	"quorumlab/lessons"
	"quorumlab/web/api"
	"quorumlab/web/room/store"
)

// draft is the class as a change by the presenter will leave it.
type draft struct {
	class
	// room is for the effects, and for what never changes. The draft is made without its lock.
	room    *Room
	records store.Records
	// clockOnly is set when the change only moves through the run that is on show.
	clockOnly bool
	// beforeSave, if set, reads the changed room while the change can still be undone.
	beforeSave func()
	effects    []func()
}

func (d *draft) onShow() lessons.Item { return *d.located }

// save adds a record to the change.
func (d *draft) save(key string, value any) { d.records[key] = api.Encode(value) }

// afterSave puts off something that cannot be taken back, such as telling the
// students, until the change is stored. It then runs under the room's lock.
func (d *draft) afterSave(effect func()) { d.effects = append(d.effects, effect) }

// change does something for the presenter wholly, or not at all if it fails, panics
// or cannot be saved. The seat is nil while the room is being started.
func (r *Room) change(presenter *Seat, do func(*draft) error) error {
	r.driving.Lock()
	defer r.driving.Unlock()
	d, err := r.newDraft(presenter)
	if err != nil {
		return err
	}
	if err := do(d); err != nil {
		return err
	}
	return r.commit(presenter, d)
}

func (r *Room) newDraft(presenter *Seat) (*draft, error) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if err := r.checkPresenter(presenter); err != nil {
		return nil, err
	}
	d := &draft{class: r.class, room: r, records: store.Records{}}
	d.located = new(r.onShow())
	d.shown = slices.Clone(r.shown)
	d.polls = slices.Clone(r.polls)
	if last := len(d.polls) - 1; last >= 0 {
		d.polls[last] = new(*d.polls[last]) // no earlier poll can change
	}
	return d, nil
}

func (r *Room) commit(presenter *Seat, d *draft) error {
	r.mu.Lock()
	defer r.mu.Unlock()
	if err := r.checkPresenter(presenter); err != nil {
		return err
	}
	d.state.Visited = r.state.Visited // a student may have come since the draft was made
	d.state.Touched = time.Now()
	if d.clockOnly && len(d.records) == 0 {
		r.state = d.state
		r.screen = d.screen
		r.write(store.Records{stateKey: api.Encode(r.state)})
	} else if err := r.adopt(d); err != nil {
		return err
	}
	for _, effect := range d.effects {
		effect()
	}
	return nil
}

// adopt puts a draft in the class's place, and waits until it is on disk.
func (r *Room) adopt(d *draft) error {
	for len(r.pending) > 0 {
		r.settleOldestVote()
	}
	if last := len(r.polls) - 1; last >= 0 {
		d.polls[last].ballots = r.polls[last].ballots // with those cast since the draft was made
	}
	before := r.class
	saved := false
	defer func() {
		if !saved {
			r.class = before
			r.boards = nil
		}
	}()
	r.class = d.class
	r.boards = nil
	if d.beforeSave != nil {
		d.beforeSave()
	}
	d.save(stateKey, d.state)
	err := r.writeAndWait(d.records)
	saved = err == nil
	return err
}

func (r *Room) checkPresenter(s *Seat) error {
	if err := r.checkInSession(); err != nil {
		return err
	}
	if r.presenter != s {
		return words.Error("room.replaced")
	}
	return nil
}

func (r *Room) checkInSession() error {
	if r.state.Ended || r.expired {
		return words.Error("room.ended")
	}
	return nil
}

func (r *Room) write(records store.Records) (wait func() error) {
	return r.registry.store.Write(store.Change{Code: r.Code, Records: records})
}

func (r *Room) writeAndWait(records store.Records) error {
	wait := r.write(records)
	if !r.noteWrite(wait()) {
		return words.Error("store.unsaved")
	}
	return nil
}

// noteWrite reports whether a write succeeded, and keeps the presenter informed.
// The cause of a failure may hold a path, so it goes only to the store's log.
func (r *Room) noteWrite(err error) (saved bool) {
	saved = err == nil
	if failing := !saved; failing != r.diskFailing {
		r.diskFailing = failing
		r.refreshDesk()
	}
	return saved
}

// pendingVote is a vote whose write has been queued.
type pendingVote struct {
	wait    func() error
	count   func()
	settled bool
}

// commitVote has a vote checked and queued under the lock, and returns once it
// is counted or refused. If there is nothing to write, queue returns nil.
func (r *Room) commitVote(queue func() (*pendingVote, error)) (err error) {
	var vote *pendingVote
	r.locked(func() {
		err = r.checkInSession()
		if err != nil {
			return
		}
		vote, err = queue()
		if vote != nil {
			r.pending = append(r.pending, vote)
		}
	})
	if vote == nil {
		return err
	}
	failure := vote.wait()
	r.locked(func() {
		for !vote.settled {
			r.settleOldestVote()
		}
	})
	if failure != nil {
		return words.Error("store.uncounted")
	}
	return nil
}

func (r *Room) settleOldestVote() {
	vote := r.pending[0]
	r.pending = r.pending[1:]
	vote.settled = true
	if r.noteWrite(vote.wait()) {
		vote.count()
	}
}
