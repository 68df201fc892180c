package room

import (
	"context"
	"crypto/rand"
	"crypto/sha256"
	"errors"
	"fmt"
	"math/big"
	"strings"
	"sync"
	"syscall"
	"time"

	"golang.org/x/text/width"

	"quorumlab/engine"
	"quorumlab/engine/text"
	"quorumlab/lessons"
	"quorumlab/web/api"
	"quorumlab/web/room/store"
)

// Limits of an instance.
const (
	MaxRooms = 500
	// MaxSeats is how many students one room holds.
	MaxSeats = 2500
	// A room is deleted this long after its presenter's last action,
	keepUsed = 7 * 24 * time.Hour
	// or this long if no student ever came.
	keepUnused = 24 * time.Hour
	sweepEvery = time.Minute
)

// A code has no vowel, so that it spells nothing, and no two signs that look alike.
const (
	codeAlphabet = "34679CDFGHJKMNPQRTWXY"
	codeLength   = 6
)

// Config is what a Registry depends on.
type Config struct {
	Service *api.Service
	// Dir is where rooms are kept. Without one, none can be started.
	Dir string
	// Prefix starts every new code, so that a proxy can tell the rooms of several instances apart.
	Prefix    string
	Languages []string
	// Rules states a challenge's rules, as Markdown.
	Rules func(c *lessons.Challenge, lang string) string
}

// storage is a *store.Store, or in tests one that fails.
type storage interface {
	Write(store.Change) (wait func() error)
	Damage() *store.Damage
	Close() error
}

// Registry is all the rooms of an instance.
type Registry struct {
	Config

	mu    sync.Mutex
	store storage // nil while it cannot be opened
	// obstacle is the last reason for that which was logged.
	obstacle string
	rooms    map[string]*Room
	// starting counts the rooms that have a place but cannot be found yet.
	starting int
	guesses  throttle
	starts   throttle
}

// NewRegistry brings back the stored rooms. If it cannot, only starting a room fails.
func NewRegistry(c Config) *Registry {
	reg := &Registry{
		Config: c, rooms: map[string]*Room{},
		guesses: newThrottle(guessEvery, guessBurst), starts: newThrottle(startEvery, startBurst),
	}
	_ = reg.open() // it logs its failure, and is tried again
	reg.sweep()
	return reg
}

// open is tried again whenever the store is needed, since its obstacle may have gone.
func (reg *Registry) open() error {
	if reg.store != nil {
		return nil
	}
	if reg.Dir == "" {
		return words.Error("store.none")
	}
	s, err := store.Open(reg.Dir, reg.Service.Log)
	if err != nil {
		if reg.obstacle != err.Error() {
			reg.obstacle = err.Error()
			reg.Service.Log.Warn("rooms are unavailable", "data", reg.Dir, "cause", err)
		}
		return withoutPaths(err)
	}
	reg.store = s
	for code, records := range s.Rooms() {
		reg.rooms[code] = reg.newRoom(code)
		reg.rooms[code].restore(records)
	}
	return nil
}

// withoutPaths says why the store cannot be opened, in words that any visitor may see.
func withoutPaths(err error) error {
	if errors.Is(err, store.ErrLocked) {
		return words.Error("store.locked", "file", store.FileName)
	}
	if other, ok := errors.AsType[*store.FormatError](err); ok {
		return words.Error("store.format", "file", store.FileName, "found", other.Found, "known", store.Format)
	}
	if errno, ok := errors.AsType[syscall.Errno](err); ok {
		return words.Error("store.failed", "cause", errno.Error())
	}
	return words.Error("store.failed", "cause", text.Say("store.see-log"))
}

// DamageNotice tells teachers that the file of rooms was found damaged, or is "".
func (reg *Registry) DamageNotice(lang string) string {
	reg.mu.Lock()
	defer reg.mu.Unlock()
	if reg.store == nil || reg.store.Damage() == nil {
		return ""
	}
	return words.Say(lang, "store.damaged", "file", store.FileName, "kept", reg.store.Damage().KeptAs)
}

// Keep deletes rooms as they expire, until ctx ends.
func (reg *Registry) Keep(ctx context.Context) {
	ticker := time.NewTicker(sweepEvery)
	defer ticker.Stop()
	for {
		select {
		case <-ticker.C:
			reg.sweep()
		case <-ctx.Done():
			return
		}
	}
}

func (reg *Registry) sweep() {
	reg.mu.Lock()
	defer reg.mu.Unlock()
	for code, r := range reg.rooms {
		if r.expire() {
			delete(reg.rooms, code)
		}
	}
	reg.guesses.forget()
	reg.starts.forget()
}

// Len counts the rooms.
func (reg *Registry) Len() int {
	reg.mu.Lock()
	defer reg.mu.Unlock()
	return len(reg.rooms)
}

// Close finishes the writes under way and lets go of the store.
func (reg *Registry) Close() error {
	reg.mu.Lock()
	defer reg.mu.Unlock()
	if reg.store == nil {
		return nil
	}
	return reg.store.Close()
}

// Opener is what a room starts on: an Order's Item, or else a link at a moment.
type Opener struct {
	Item string
	Link string
	At   engine.Time
}

// Start opens a room, and returns the secret that controls it. Only its hash is kept.
func (reg *Registry) Start(address string, first Opener) (started *Room, secret string, err error) {
	r, err := reg.reserve(address)
	if err != nil {
		return nil, "", err
	}
	defer func() {
		reg.mu.Lock()
		defer reg.mu.Unlock()
		reg.starting--
		if started != nil {
			reg.rooms[r.Code] = r
		}
	}()
	secret = rand.Text()
	hash := sha256.Sum256([]byte(secret))
	r.secretHash = hash[:]
	r.state = state{Secret: hash[:], Fresh: true, Turn: 1}
	r.admit(address)
	err = r.change(nil, func(d *draft) error {
		_, err := d.show(first)
		return err
	})
	if err != nil {
		return nil, "", err
	}
	return r, secret, nil
}

func (reg *Registry) reserve(address string) (*Room, error) {
	reg.mu.Lock()
	defer reg.mu.Unlock()
	if err := reg.open(); err != nil {
		return nil, &Refusal{Unavailable, err}
	}
	if len(reg.rooms)+reg.starting >= MaxRooms {
		return nil, &Refusal{Unavailable, words.Error("rooms.full", "max", MaxRooms)}
	}
	if !reg.starts.of(address).Allow() {
		return nil, &Refusal{Throttled, words.Error("rooms.starts")}
	}
	code := reg.Prefix + newCode()
	for reg.rooms[code] != nil {
		code = reg.Prefix + newCode()
	}
	reg.starting++
	return reg.newRoom(code), nil
}

func newCode() string {
	code := make([]byte, codeLength)
	for i := range code {
		n, _ := rand.Int(rand.Reader, big.NewInt(int64(len(codeAlphabet)))) // this reader never fails
		code[i] = codeAlphabet[n.Int64()]
	}
	return string(code)
}

// CheckPrefix refuses a Prefix that people could not type as part of a code.
func CheckPrefix(prefix string) error {
	if len(prefix) > 1 || !strings.Contains(codeAlphabet, prefix) {
		return fmt.Errorf("%q must be one of the signs that codes are made of: %s", prefix, codeAlphabet)
	}
	return nil
}

// Elsewhere reports whether a code has the prefix of another instance.
func (reg *Registry) Elsewhere(code string) bool {
	return reg.Prefix != "" && len(code) == len(reg.Prefix)+codeLength && !strings.HasPrefix(code, reg.Prefix)
}

// Canonical is a code as it is stored, however it was typed.
func Canonical(typed string) string {
	return strings.ToUpper(strings.ReplaceAll(strings.Join(strings.Fields(width.Fold.String(typed)), ""), "-", ""))
}

// lookUp does not call a room missing while the store is shut, as it is when an
// instance starts before the last has stopped. Pages then keep trying.
func (reg *Registry) lookUp(code string) (*Room, error) {
	if reg.Dir != "" && reg.open() != nil {
		return nil, &Refusal{Unavailable, words.Error("rooms.shut")}
	}
	return reg.rooms[Canonical(code)], nil
}

// Find looks up a code for a student. An address that has guessed too much may
// enter only the rooms that it has already found, so one guesser cannot lock
// out a lecture hall that shares the address, and learns nothing from further guesses.
func (reg *Registry) Find(address, code string) (*Room, error) {
	reg.mu.Lock()
	defer reg.mu.Unlock()
	r, err := reg.lookUp(code)
	if err != nil {
		return nil, err
	}
	if r != nil && r.admitted[address] {
		return r, nil
	}
	limiter := reg.guesses.of(address)
	if limiter.Tokens() < 1 {
		return nil, &Refusal{Throttled, words.Error("rooms.guesses")}
	}
	if r == nil {
		limiter.Allow()
		return nil, &Refusal{Missing, words.Error("rooms.missing")}
	}
	r.admit(address)
	return r, nil
}

// Presented looks up a room for its presenter. It does not tell a wrong secret from a wrong code.
func (reg *Registry) Presented(address, code, secret string) (*Room, error) {
	reg.mu.Lock()
	defer reg.mu.Unlock()
	r, err := reg.lookUp(code)
	if err != nil {
		return nil, err
	}
	if r == nil || !r.opensWith(secret) {
		return nil, &Refusal{Forbidden, words.Error("rooms.not-yours")}
	}
	r.admit(address)
	return r, nil
}

// Reason is the kind of a Refusal.
type Reason int

// The reasons.
const (
	Missing Reason = iota
	Forbidden
	Throttled
	Unavailable
)

// Refusal is why somebody was not let into a room, or given one.
type Refusal struct {
	Reason Reason
	Cause  error
}

func (r *Refusal) Error() string { return r.Cause.Error() }

func (r *Refusal) Unwrap() error { return r.Cause }
