package store_test

import (
	"fmt"
	"log/slog"
	"os"
	"os/exec"
	"path/filepath"
	"reflect"
	"syscall"
	"testing"

	"quorumlab/web/room/store"
)

// inOwnProcess runs the test again in a child, and reports whether this is the
// child. A limit on files is the whole process's, and would stop the runner's own log.
func inOwnProcess(t *testing.T) bool {
	const marker = "QUORUMLAB_TEST_CHILD"
	if os.Getenv(marker) != "" {
		return true
	}
	child := exec.Command(os.Args[0], "-test.run=^"+t.Name()+"$")
	child.Env = append(os.Environ(), marker+"=1")
	if output, err := child.CombinedOutput(); err != nil {
		t.Errorf("%v\n%s", err, output)
	}
	return false
}

// withFileLimit makes writes past a size fail.
func withFileLimit(t *testing.T, size uint64, do func()) {
	var before syscall.Rlimit
	check(t, syscall.Getrlimit(syscall.RLIMIT_FSIZE, &before))
	check(t, syscall.Setrlimit(syscall.RLIMIT_FSIZE, &syscall.Rlimit{Cur: size, Max: before.Max}))
	defer func() { check(t, syscall.Setrlimit(syscall.RLIMIT_FSIZE, &before)) }()
	do()
}

func TestAFullDiskRefusesWritesAndKeepsTheRest(t *testing.T) {
	if !inOwnProcess(t) {
		return
	}
	dir := t.TempDir()
	s, stored := open(t, dir), 0
	withFileLimit(t, uint64(10*os.Getpagesize()), func() {
		for i := range 400 {
			if put(s, "ROOM", fmt.Sprintf("%0200d", i)) == nil {
				stored++
			}
		}
	})
	if stored == 0 || stored == 400 {
		t.Fatalf("%d of 400 writes succeeded", stored)
	}
	check(t, put(s, "ROOM", "once there is space"))
	check(t, s.Close())
	var again *store.Store
	withFileLimit(t, 0, func() { again = open(t, dir) })
	if count(again.Rooms()) != stored+1 || !reflect.DeepEqual(again.Rooms(), s.Rooms()) || again.Damage() != nil {
		t.Errorf("%d records after %d writes, and damage %v", count(again.Rooms()), stored+1, again.Damage())
	}
}

func TestADamagedFileStaysPutUntilThereIsSpaceForANewOne(t *testing.T) {
	if !inOwnProcess(t) {
		return
	}
	dir := t.TempDir()
	check(t, os.WriteFile(filepath.Join(dir, store.FileName), []byte("not a database"), 0o600))
	var err error
	withFileLimit(t, 100, func() { _, err = store.Open(dir, slog.New(slog.DiscardHandler)) })
	if files := must(os.ReadDir(dir)); err == nil || len(files) != 1 || files[0].Name() != store.FileName {
		t.Errorf("got %v and the files %v", err, files)
	}
	if open(t, dir).Damage() == nil {
		t.Error("the damage was not reported")
	}
}
