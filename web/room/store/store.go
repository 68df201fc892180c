// Package store keeps the records of classroom rooms in one bbolt file. A write
// is either on disk or refused, and a damaged file is set aside and replaced by
// one with all that could be saved. It imports nothing else of this project.
package store

import (
	"errors"
	"maps"
	"os"
	"path/filepath"
	"sync"

	"go.etcd.io/bbolt"
)

// FileName is the name of the file in its directory.
const FileName = "rooms.db"

// Records is the JSON values of one room, by key.
type Records map[string][]byte

// Change sets some of a room's records, all together or not at all. Without
// any records it deletes the room.
type Change struct {
	Code    string
	Records Records
}

// Log is the part of a slog.Logger that is used.
type Log interface {
	Error(message string, args ...any)
}

// Store is an open file. Changes that arrive during one commit share the next,
// and unlike bbolt's own batches they keep their order.
type Store struct {
	path    string
	log     Log
	commits sync.WaitGroup

	// Only the goroutine that commits uses these two.
	db *bbolt.DB
	// broken is set while db cannot be trusted and has not been replaced.
	broken error

	mu sync.Mutex
	// rooms is a copy of all that has been committed, from which a file that is
	// damaged while it is open can be written again.
	rooms      map[string]Records
	damage     *Damage
	next       *batch
	committing bool
	closed     bool
}

// batch is the changes of one commit.
type batch struct {
	changes []Change
	done    chan struct{}
	err     error
}

var errClosed = errors.New("the store is closed")

// Open opens or creates the file in a directory. Its errors may hold paths.
func Open(dir string, log Log) (*Store, error) {
	if err := os.MkdirAll(dir, 0o700); err != nil {
		return nil, err
	}
	s := &Store{path: filepath.Join(dir, FileName), log: log, rooms: map[string]Records{}}
	err := readFile(s.path, s.rooms)
	if isDamage(err) {
		err = s.recoverFile(err)
	}
	if err != nil {
		return nil, err
	}
	s.db, err = openFile(s.path)
	if err != nil {
		return nil, err
	}
	return s, nil
}

// Rooms is what has been committed, by code.
func (s *Store) Rooms() map[string]Records {
	s.mu.Lock()
	defer s.mu.Unlock()
	rooms := map[string]Records{}
	for code, records := range s.rooms {
		rooms[code] = maps.Clone(records)
	}
	return rooms
}

// Damage is the latest damage that was found since opening, or nil.
func (s *Store) Damage() *Damage {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.damage
}

// Write queues a change. Its wait returns once the change is on disk, or has
// been refused, and so have all that were queued before it.
func (s *Store) Write(c Change) (wait func() error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.closed {
		return func() error { return errClosed }
	}
	if s.next == nil {
		s.next = &batch{done: make(chan struct{})}
	}
	b := s.next
	b.changes = append(b.changes, c)
	if !s.committing {
		s.committing = true
		s.commits.Go(s.commitQueued)
	}
	return func() error {
		<-b.done
		return b.err
	}
}

func (s *Store) commitQueued() {
	for b := s.takeBatch(); b != nil; b = s.takeBatch() {
		b.err = s.commit(b.changes)
		if b.err == nil {
			s.remember(b.changes)
		} else {
			s.log.Error("changes to rooms could not be saved, and were refused", "changes", len(b.changes), "cause", b.err)
		}
		close(b.done)
	}
}

func (s *Store) takeBatch() *batch {
	s.mu.Lock()
	defer s.mu.Unlock()
	b := s.next
	s.next = nil
	s.committing = b != nil
	return b
}

// commit writes the changes, to a new file if the present one proves damaged.
func (s *Store) commit(changes []Change) error {
	if s.broken == nil {
		err := update(s.db, changes)
		if !isDamage(err) {
			return err
		}
		s.broken = err
	}
	if err := s.replaceFile(s.broken); err != nil {
		return err
	}
	// The old database is dropped and not closed: after a panic bbolt may still
	// hold its own locks, and Close would wait for them for ever.
	db, err := openFile(s.path)
	if err != nil {
		return err
	}
	s.db = db
	s.broken = nil
	err = update(s.db, changes)
	if isDamage(err) {
		s.broken = err
	}
	return err
}

func (s *Store) remember(changes []Change) {
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, c := range changes {
		switch {
		case len(c.Records) == 0:
			delete(s.rooms, c.Code)
		case s.rooms[c.Code] == nil:
			s.rooms[c.Code] = maps.Clone(c.Records)
		default:
			maps.Copy(s.rooms[c.Code], c.Records)
		}
	}
}

// Close finishes the writes under way and lets go of the file.
func (s *Store) Close() error {
	s.mu.Lock()
	s.closed = true
	s.mu.Unlock()
	s.commits.Wait()
	if s.broken != nil {
		return s.broken
	}
	return s.db.Close()
}
