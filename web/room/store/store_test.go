package store_test

import (
	"bytes"
	"errors"
	"fmt"
	"log/slog"
	"math/rand/v2"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"quorumlab/web/room/store"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func open(t *testing.T, dir string) *store.Store {
	t.Helper()
	s, err := store.Open(dir, slog.New(slog.DiscardHandler))
	check(t, err)
	t.Cleanup(func() { _ = s.Close() })
	return s
}

func put(s *store.Store, code, key string) error {
	return s.Write(store.Change{Code: code, Records: store.Records{key: []byte(`"new"`)}})()
}

// fill writes rooms of every shape that bbolt has: inside their parent's page,
// on several pages under a branch, and with a record longer than a page.
func fill(t *testing.T, s *store.Store) {
	for room, size := range []int{1, 3, 150, 8, 2, 7, 8, 8} {
		records := store.Records{}
		for i := range size {
			records[fmt.Sprintf("vote/%03d", i)] = fmt.Appendf(nil, "%q", strings.Repeat("v", 80))
		}
		if size == 2 {
			records["shown"] = fmt.Appendf(nil, "%q", strings.Repeat("s", 10_000))
		}
		check(t, s.Write(store.Change{Code: fmt.Sprint("ROOM", room), Records: records})())
	}
	check(t, put(s, "ROOM0", "state"))
}

func count(rooms map[string]store.Records) (records int) {
	for _, room := range rooms {
		records += len(room)
	}
	return records
}

// damages is a file cut at, zeroed over and scrambled over each of its pages.
func damages(whole []byte) map[string][]byte {
	files, size := map[string][]byte{"cut at 0": {}}, os.Getpagesize()
	used := len(bytes.TrimRight(whole, "\x00"))
	for at := 0; at < used; at += size {
		for _, more := range []int{1, 300, size} {
			files[fmt.Sprint("cut at ", at+more)] = whole[:at+more]
		}
		zeroed, scrambled := bytes.Clone(whole), bytes.Clone(whole)
		clear(zeroed[at : at+size])
		_, _ = rand.NewChaCha8([32]byte{byte(at / size)}).Read(scrambled[at : at+size])
		files[fmt.Sprint("zeroed at ", at)], files[fmt.Sprint("scrambled at ", at)] = zeroed, scrambled
	}
	return files
}

func TestADamagedFileIsKeptAndWhatCanBeReadIsRecovered(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	sound := open(t, dir)
	fill(t, sound)
	check(t, sound.Close())
	all, partlyRecovered := sound.Rooms(), 0
	for name, file := range damages(must(os.ReadFile(filepath.Join(dir, store.FileName)))) {
		dir := t.TempDir()
		check(t, os.WriteFile(filepath.Join(dir, store.FileName), file, 0o600))
		s := open(t, dir)
		recovered := s.Rooms()
		for code, records := range recovered {
			for key, value := range records {
				if !bytes.Equal(value, all[code][key]) {
					t.Errorf("%s: %s/%s was never written so", name, code, key)
				}
			}
		}
		switch damage := s.Damage(); {
		case damage == nil && count(recovered) < count(all):
			t.Errorf("%s: records were lost without a word", name)
		case damage != nil && (damage.Cause == "" || !bytes.Equal(must(os.ReadFile(filepath.Join(dir, damage.KeptAs))), file)):
			t.Errorf("%s: %+v is not the damaged file with a cause", name, damage)
		}
		if lost := count(all) - count(recovered); strings.HasPrefix(name, "zeroed") && lost > 1 && lost < 50 {
			partlyRecovered++
		}
		for code := range all {
			check(t, put(s, code, "vote/100"))
		}
		check(t, s.Close())
		if again := open(t, dir); again.Damage() != nil || !reflect.DeepEqual(again.Rooms(), s.Rooms()) {
			t.Errorf("%s: the new file has %v, or other records", name, again.Damage())
		}
	}
	if partlyRecovered < 6 {
		t.Errorf("only %d zeroed pages cost no more than their own records", partlyRecovered)
	}
}

func TestALostPageAtTheTopOfTheTreeCostsAtMostTheLastWrite(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	path := filepath.Join(dir, store.FileName)
	sound := open(t, dir)
	fill(t, sound)
	earlier, before := sound.Rooms(), must(os.ReadFile(path))
	check(t, put(sound, "ROOM2", "vote/075"))
	check(t, sound.Close())
	after, size, tried := must(os.ReadFile(path)), os.Getpagesize(), 0
	// The pages that the last write changed are those from the top of the tree down to its record.
	for at := 2 * size; at < len(before); at += size {
		if bytes.Equal(before[at:at+size], after[at:at+size]) {
			continue
		}
		tried++
		dir, zeroed := t.TempDir(), bytes.Clone(after)
		clear(zeroed[at : at+size])
		check(t, os.WriteFile(filepath.Join(dir, store.FileName), zeroed, 0o600))
		if got := open(t, dir).Rooms(); !reflect.DeepEqual(got, earlier) && !reflect.DeepEqual(got, sound.Rooms()) {
			t.Errorf("zeroed at %d: %d records of %d", at, count(got), count(earlier))
		}
	}
	if tried < 4 {
		t.Errorf("the last write changed only %d pages", tried)
	}
}

func TestAFileDamagedWhileOpenIsWrittenAgain(t *testing.T) {
	t.Parallel()
	zeroFrom := func(offset int) func(string) error {
		return func(path string) error {
			file := must(os.OpenFile(path, os.O_WRONLY, 0))
			_, err := file.WriteAt(make([]byte, int(must(file.Stat()).Size())-offset), int64(offset))
			return errors.Join(err, file.Close())
		}
	}
	for name, harm := range map[string]func(path string) error{
		"emptied":   func(path string) error { return os.Truncate(path, 0) },
		"cut short": func(path string) error { return os.Truncate(path, int64(5*os.Getpagesize())) },
		"zeroed":    zeroFrom(0), "zeroed but for its header": zeroFrom(2 * os.Getpagesize()),
		"deleted": os.Remove,
	} {
		dir := t.TempDir()
		s := open(t, dir)
		fill(t, s)
		before := count(s.Rooms())
		check(t, harm(filepath.Join(dir, store.FileName)))
		check(t, put(s, "ROOM2", "state"))
		check(t, s.Close())
		if kept := s.Damage() != nil; kept == (name == "deleted") {
			t.Errorf("%s: damage %v", name, s.Damage())
		}
		if got := count(open(t, dir).Rooms()); got != before+1 {
			t.Errorf("%s: %d records, want %d", name, got, before+1)
		}
	}
}

func TestAFileInUseIsLeftAlone(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	open(t, dir)
	if _, err := store.Open(dir, slog.New(slog.DiscardHandler)); !errors.Is(err, store.ErrLocked) || len(must(os.ReadDir(dir))) != 1 {
		t.Errorf("got %v, or the file was set aside", err)
	}
}
