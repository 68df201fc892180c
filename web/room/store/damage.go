package store

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"runtime/debug"
	"syscall"
	"time"

	"go.etcd.io/bbolt"
)

// headerPages is how many pages begin a bbolt file. Commits write them in turn.
const headerPages = 2

// Damage tells of a file that was found damaged, and replaced.
type Damage struct {
	// KeptAs is the damaged file's new name, in the same directory.
	KeptAs string
	Cause  string
}

// damageError says what is wrong with a file's content. It holds no path.
type damageError struct{ cause string }

func (e *damageError) Error() string { return e.cause }

func damaged(format string, args ...any) error { return &damageError{fmt.Sprintf(format, args...)} }

func isDamage(err error) bool {
	_, is := errors.AsType[*damageError](err)
	return is
}

// asDamage blames a failure to open a file on its content, unless the cause is
// the lock or the operating system.
func asDamage(err error) error {
	if _, fromSystem := errors.AsType[syscall.Errno](err); fromSystem || errors.Is(err, ErrLocked) {
		return err
	}
	return damaged("its header is unreadable: %v", err)
}

// guarded turns bbolt's two ways of meeting damage into an error: it panics on a
// page that makes no sense, and its memory map faults past the end of the file.
func guarded(do func() error) (err error) {
	defer debug.SetPanicOnFault(debug.SetPanicOnFault(true))
	defer func() {
		if cause := recover(); cause != nil {
			err = damaged("a page is unreadable: %v", cause)
		}
	}()
	return do()
}

func checkLength(tx *bbolt.Tx) error {
	info, err := os.Stat(tx.DB().Path())
	if errors.Is(err, fs.ErrNotExist) {
		return damaged("it has been deleted")
	}
	if err != nil {
		return err
	}
	if info.Size() < tx.Size() {
		return damaged("it is cut short, at %d bytes of %d", info.Size(), tx.Size())
	}
	return nil
}

// walk visits every key that can be reached, and returns the first error. An
// unreadable page stops a cursor, so the keys beyond it are visited from the end.
func walk(b *bbolt.Bucket, visit func(key, value []byte) error) error {
	var visitErr error
	sweep := func(start, step func() (key, value []byte)) error {
		return guarded(func() error {
			for key, value := start(); key != nil; key, value = step() {
				visitErr = cmp.Or(visitErr, guarded(func() error { return visit(key, value) }))
			}
			return nil
		})
	}
	cursor := b.Cursor()
	// Seek checks the type of a page. First and Last do not, and never return from
	// a zeroed bucket that is stored inside its parent, which is one without a root.
	pageErr := sweep(func() ([]byte, []byte) { return cursor.Seek(nil) }, cursor.Next)
	if pageErr != nil && b.Root() != 0 {
		_ = sweep(cursor.Last, cursor.Prev) // it ends at the damage too
	}
	return cmp.Or(pageErr, visitErr)
}

// recoverFile replaces a file that was found damaged on opening. A commit writes new
// copies of the pages at the top of the tree, and the file's other header still leads
// to the old ones. So records below a lost page can often be reached from there.
func (s *Store) recoverFile(cause error) error {
	for header := range headerPages {
		rooms, err := readWithoutHeader(s.path, header)
		if err != nil {
			return fmt.Errorf("%s is damaged (%s), and cannot be searched: %w", s.path, cause.Error(), err)
		}
		for code, records := range rooms {
			maps.Copy(records, s.rooms[code]) // what was read first is the newer
			s.rooms[code] = records
		}
	}
	return s.replaceFile(cause)
}

// readWithoutHeader reads a copy of a file with one header page erased, which makes bbolt use the other.
func readWithoutHeader(path string, header int) (map[string]Records, error) {
	content, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	pageSize := os.Getpagesize()
	if len(content) < headerPages*pageSize {
		return nil, nil
	}
	clear(content[header*pageSize:][:pageSize])
	scratch := path + ".search"
	defer os.Remove(scratch)
	if err := os.WriteFile(scratch, content, 0o600); err != nil {
		return nil, err
	}
	rooms := map[string]Records{}
	if err := readFile(scratch, rooms); err != nil && !isDamage(err) {
		return nil, err
	}
	return rooms, nil
}

// replaceFile keeps the damaged file under another name, and puts a new one with
// the store's rooms in its place. If there is no space for that, nothing is moved.
func (s *Store) replaceFile(cause error) error {
	fresh := s.path + ".new"
	defer os.Remove(fresh)
	if err := writeFile(fresh, s.Rooms()); err != nil {
		return fmt.Errorf("%s is damaged (%s), and no new one can be written: %w", s.path, cause.Error(), err)
	}
	kept := s.path + time.Now().UTC().Format(".damaged-20060102-150405.000000")
	if err := os.Rename(s.path, kept); errors.Is(err, fs.ErrNotExist) {
		s.log.Error("the file of rooms was deleted while in use, and is written again")
		return os.Rename(fresh, s.path)
	} else if err != nil {
		return err
	}
	if err := os.Rename(fresh, s.path); err != nil {
		return errors.Join(err, os.Rename(kept, s.path))
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	s.damage = &Damage{KeptAs: filepath.Base(kept), Cause: cause.Error()}
	s.log.Error("the file of rooms was damaged, and has been replaced", "cause", cause, "kept_as", kept, "rooms_recovered", len(s.rooms))
	return nil
}

func writeFile(path string, rooms map[string]Records) error {
	if err := os.Remove(path); err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	db, err := openFile(path)
	if err != nil {
		return err
	}
	var changes []Change
	for code, records := range rooms {
		changes = append(changes, Change{code, records})
	}
	return errors.Join(update(db, changes), db.Close())
}
