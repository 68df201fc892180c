package store

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"slices"
	"strings"
	"time"

	"go.etcd.io/bbolt"
	bolterrors "go.etcd.io/bbolt/errors"
)

// The file has a bucket "meta" that holds its format, and a bucket "rooms" with
// a bucket of records for each code.
const (
	// Format is the one that this release reads and writes.
	Format      = "1"
	metaBucket  = "meta"
	roomsBucket = "rooms"
	formatKey   = "format"
	// lockWait is as good as none, since opening is tried again. To bbolt, 0 means for ever.
	lockWait = time.Millisecond
)

// ErrLocked is the error of a file that another process has open.
var ErrLocked = bolterrors.ErrTimeout

// FormatError is the error of a file that another release wrote.
type FormatError struct{ Found string }

func (e *FormatError) Error() string {
	return fmt.Sprintf("%s has format %s, and this release reads format %s", FileName, e.Found, Format)
}

// openFile opens a sound or new file for writing. It writes only to a new one,
// so that rooms can be read on a full disk.
func openFile(path string) (*bbolt.DB, error) {
	db, err := bbolt.Open(path, 0o600, &bbolt.Options{Timeout: lockWait})
	if err != nil {
		return nil, err
	}
	var isNew bool
	err = db.View(func(tx *bbolt.Tx) error {
		isNew = tx.Bucket([]byte(roomsBucket)) == nil
		return nil
	})
	if err == nil && isNew {
		err = db.Update(createBuckets)
	}
	if err != nil {
		return nil, errors.Join(err, db.Close())
	}
	return db, nil
}

func createBuckets(tx *bbolt.Tx) error {
	meta, err := tx.CreateBucketIfNotExists([]byte(metaBucket))
	if err != nil {
		return err
	}
	if _, err := tx.CreateBucket([]byte(roomsBucket)); err != nil {
		return err
	}
	return meta.Put([]byte(formatKey), []byte(Format))
}

// update commits changes in one transaction.
func update(db *bbolt.DB, changes []Change) error {
	return guarded(func() error {
		var id int
		err := db.Update(func(tx *bbolt.Tx) error {
			id = tx.ID()
			if err := checkLength(tx); err != nil {
				return err
			}
			for _, c := range changes {
				if err := apply(tx.Bucket([]byte(roomsBucket)), c); err != nil {
					return err
				}
			}
			return nil
		})
		if err == nil {
			return nil
		}
		// If only the last sync failed, the file holds changes that are about to be refused.
		return errors.Join(err, db.View(func(tx *bbolt.Tx) error {
			if tx.ID() == id {
				return damaged("a commit could not be synced")
			}
			return nil
		}))
	})
}

func apply(rooms *bbolt.Bucket, c Change) error {
	room, err := rooms.CreateBucketIfNotExists([]byte(c.Code))
	if err != nil {
		return err
	}
	if len(c.Records) == 0 {
		return rooms.DeleteBucket([]byte(c.Code))
	}
	// bbolt is slow to take many keys out of order.
	for _, key := range slices.Sorted(maps.Keys(c.Records)) {
		if err := room.Put([]byte(key), c.Records[key]); err != nil {
			return err
		}
	}
	return nil
}

// readFile adds every readable record to rooms, also when it reports damage.
// It opens the file read-only, because opening for writing trusts its list of free pages.
func readFile(path string, rooms map[string]Records) error {
	info, err := os.Stat(path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	if err != nil {
		return err
	}
	if info.Size() == 0 {
		return damaged("it is empty")
	}
	return guarded(func() error {
		db, err := bbolt.Open(path, 0o600, &bbolt.Options{Timeout: lockWait, ReadOnly: true})
		if err != nil {
			return asDamage(err)
		}
		defer db.Close()
		return db.View(func(tx *bbolt.Tx) error { return read(tx, rooms) })
	})
}

func read(tx *bbolt.Tx, rooms map[string]Records) error {
	formatErr := guarded(func() error { return checkFormat(tx) })
	if formatErr != nil && !isDamage(formatErr) {
		return formatErr
	}
	roomsErr := guarded(func() error { return readRooms(tx.Bucket([]byte(roomsBucket)), rooms) })
	if err := cmp.Or(checkLength(tx), formatErr, roomsErr); err != nil {
		return err
	}
	// This comes last, since it works on a goroutine of its own, where a fault is not caught.
	var first error
	for problem := range tx.Check() {
		first = cmp.Or(first, damaged("its pages do not fit together: %s", strings.TrimPrefix(problem.Error(), "panic: ")))
	}
	return first
}

func checkFormat(tx *bbolt.Tx) error {
	meta := tx.Bucket([]byte(metaBucket))
	if meta == nil {
		return nil
	}
	found := meta.Get([]byte(formatKey))
	if !json.Valid(found) {
		return damaged("its format number is unreadable")
	}
	if string(found) != Format {
		return &FormatError{string(found)}
	}
	return nil
}

func readRooms(all *bbolt.Bucket, rooms map[string]Records) error {
	if all == nil {
		return nil
	}
	return walk(all, func(code, _ []byte) error {
		return walk(all.Bucket(code), func(key, value []byte) error {
			if !json.Valid(value) || bytes.IndexByte(key, 0) >= 0 {
				return damaged("a record is unreadable")
			}
			if rooms[string(code)] == nil {
				rooms[string(code)] = Records{}
			}
			rooms[string(code)][string(key)] = bytes.Clone(value)
			return nil
		})
	})
}
