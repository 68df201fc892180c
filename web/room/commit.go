package room

// A room shows nothing that is not on disk. A change is made under the room's
// lock, which is held until the store has answered, and is taken back if the store
// refuses it. Votes come by the hundred and must share commits, so they wait
// without the lock, and are counted only afterwards, in the order of their writes.

import (
	"slices"

	"quorumlab/web/api"
	"quorumlab/web/room/store"
)

// transaction is what a change has asked for so far.
type transaction struct {
	records store.Records
	// effects happen once the records are on disk.
	effects []func()
}

// save adds a record to the change under way.
func (r *Room) save(key string, value any) { r.tx.records[key] = api.Encode(value) }

// afterSave puts off something that cannot be taken back, such as telling the students.
func (r *Room) afterSave(effect func()) { r.tx.effects = append(r.tx.effects, effect) }

// commit makes a change wholly, or not at all if it fails, panics or cannot be saved.
func (r *Room) commit(change func() error) error {
	r.mu.Lock()
	defer r.mu.Unlock()
	if err := r.checkInSession(); err != nil {
		return err
	}
	for len(r.pending) > 0 {
		r.settleOldestVote()
	}
	revert, saved := r.checkpoint(), false
	r.tx = transaction{records: store.Records{}}
	defer func() {
		r.tx = transaction{}
		if !saved {
			revert()
		}
	}()
	if err := change(); err != nil {
		return err
	}
	if len(r.tx.records) > 0 && !r.noteWrite(r.write(r.tx.records)()) {
		return words.Error("store.unsaved")
	}
	saved = true
	for _, effect := range r.tx.effects {
		effect()
	}
	return nil
}

func (r *Room) checkInSession() error {
	if r.state.Ended || r.expired {
		return words.Error("room.ended")
	}
	return nil
}

// checkpoint returns the way back to the room as it is now. It covers all that a
// change alters directly; ballots and solutions are altered only after their writes.
func (r *Room) checkpoint() (revert func()) {
	state, located, shown, polls := r.state, r.located, slices.Clone(r.shown), r.polls
	revertStage := r.stage.checkpoint()
	var lastPoll poll
	if len(polls) > 0 {
		lastPoll = *polls[len(polls)-1]
	}
	return func() {
		r.state, r.located, r.shown, r.polls, r.boards = state, located, shown, polls, nil
		revertStage()
		if len(polls) > 0 {
			*polls[len(polls)-1] = lastPoll
		}
	}
}

func (r *Room) write(records store.Records) (wait func() error) {
	return r.hall.store.Write(store.Change{Code: r.Code, Records: records})
}

// noteWrite reports whether a write succeeded, and keeps the presenter informed.
// The cause of a failure may hold a path, so it goes only to the store's log.
func (r *Room) noteWrite(err error) (saved bool) {
	saved = err == nil
	if r.diskFailing == saved {
		r.diskFailing = !saved
		r.nudge()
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
		if err = r.checkInSession(); err != nil {
			return
		}
		if vote, err = queue(); vote != nil {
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
