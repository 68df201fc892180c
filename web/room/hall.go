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

// Config is what a Hall depends on.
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

// Hall is all the rooms of an instance.
type Hall struct {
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

// NewHall brings back the stored rooms. If it cannot, only starting a room fails.
func NewHall(c Config) *Hall {
	h := &Hall{
		Config: c, rooms: map[string]*Room{},
		guesses: newThrottle(guessEvery, guessBurst), starts: newThrottle(startEvery, startBurst),
	}
	_ = h.open() // it logs its failure, and is tried again
	h.sweep()
	return h
}

// open is tried again whenever the store is needed, since its obstacle may have gone.
func (h *Hall) open() error {
	if h.store != nil {
		return nil
	}
	if h.Dir == "" {
		return words.Error("store.none")
	}
	s, err := store.Open(h.Dir, h.Service.Log)
	if err != nil {
		if h.obstacle != err.Error() {
			h.obstacle = err.Error()
			h.Service.Log.Warn("rooms are unavailable", "data", h.Dir, "cause", err)
		}
		return withoutPaths(err)
	}
	h.store = s
	for code, records := range s.Rooms() {
		h.rooms[code] = h.newRoom(code)
		h.rooms[code].restore(records)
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
func (h *Hall) DamageNotice(lang string) string {
	h.mu.Lock()
	defer h.mu.Unlock()
	if h.store == nil || h.store.Damage() == nil {
		return ""
	}
	return words.Say(lang, "store.damaged", "file", store.FileName, "kept", h.store.Damage().KeptAs)
}

// Keep deletes rooms as they expire, until ctx ends.
func (h *Hall) Keep(ctx context.Context) {
	ticker := time.NewTicker(sweepEvery)
	defer ticker.Stop()
	for {
		select {
		case <-ticker.C:
			h.sweep()
		case <-ctx.Done():
			return
		}
	}
}

func (h *Hall) sweep() {
	h.mu.Lock()
	defer h.mu.Unlock()
	for code, r := range h.rooms {
		if r.expire() {
			delete(h.rooms, code)
		}
	}
	h.guesses.forget()
	h.starts.forget()
}

// Len counts the rooms.
func (h *Hall) Len() int {
	h.mu.Lock()
	defer h.mu.Unlock()
	return len(h.rooms)
}

// Close finishes the writes under way and lets go of the store.
func (h *Hall) Close() error {
	h.mu.Lock()
	defer h.mu.Unlock()
	if h.store == nil {
		return nil
	}
	return h.store.Close()
}

// Opener is what a room starts on: an Order's Item, or else a link at a moment.
type Opener struct {
	Item string
	Link string
	At   engine.Time
}

// Start opens a room, and returns the secret that controls it. Only its hash is kept.
func (h *Hall) Start(address string, first Opener) (started *Room, secret string, err error) {
	r, err := h.reserve(address)
	if err != nil {
		return nil, "", err
	}
	defer func() {
		h.mu.Lock()
		defer h.mu.Unlock()
		h.starting--
		if started != nil {
			h.rooms[r.Code] = r
		}
	}()
	secret = rand.Text()
	hash := sha256.Sum256([]byte(secret))
	r.secretHash = hash[:]
	r.state = state{Secret: hash[:], Fresh: true, Turn: 1}
	r.admit(address)
	err = r.change(func() error {
		_, err := r.show(first)
		return err
	})
	if err != nil {
		return nil, "", err
	}
	return r, secret, nil
}

func (h *Hall) reserve(address string) (*Room, error) {
	h.mu.Lock()
	defer h.mu.Unlock()
	if err := h.open(); err != nil {
		return nil, &Refusal{Unavailable, err}
	}
	if len(h.rooms)+h.starting >= MaxRooms {
		return nil, &Refusal{Unavailable, words.Error("hall.full", "max", MaxRooms)}
	}
	if !h.starts.of(address).Allow() {
		return nil, &Refusal{Throttled, words.Error("hall.starts")}
	}
	code := h.Prefix + newCode()
	for h.rooms[code] != nil {
		code = h.Prefix + newCode()
	}
	h.starting++
	return h.newRoom(code), nil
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
func (h *Hall) Elsewhere(code string) bool {
	return h.Prefix != "" && len(code) == len(h.Prefix)+codeLength && !strings.HasPrefix(code, h.Prefix)
}

// Canonical is a code as it is stored, however it was typed.
func Canonical(typed string) string {
	return strings.ToUpper(strings.ReplaceAll(strings.Join(strings.Fields(width.Fold.String(typed)), ""), "-", ""))
}

// lookUp does not call a room missing while the store is shut, as it is when an
// instance starts before the last has stopped. Pages then keep trying.
func (h *Hall) lookUp(code string) (*Room, error) {
	if h.Dir != "" && h.open() != nil {
		return nil, &Refusal{Unavailable, words.Error("hall.shut")}
	}
	return h.rooms[Canonical(code)], nil
}

// Find looks up a code for a student. An address that has guessed too much may
// enter only the rooms that it has already found, so one prankster cannot lock
// out a hall that shares it, and learns nothing from further guesses.
func (h *Hall) Find(address, code string) (*Room, error) {
	h.mu.Lock()
	defer h.mu.Unlock()
	r, err := h.lookUp(code)
	if err != nil {
		return nil, err
	}
	if r != nil && r.admitted[address] {
		return r, nil
	}
	limiter := h.guesses.of(address)
	if limiter.Tokens() < 1 {
		return nil, &Refusal{Throttled, words.Error("hall.guesses")}
	}
	if r == nil {
		limiter.Allow()
		return nil, &Refusal{Missing, words.Error("hall.missing")}
	}
	r.admit(address)
	return r, nil
}

// Presented looks up a room for its presenter. It does not tell a wrong secret from a wrong code.
func (h *Hall) Presented(address, code, secret string) (*Room, error) {
	h.mu.Lock()
	defer h.mu.Unlock()
	r, err := h.lookUp(code)
	if err != nil {
		return nil, err
	}
	if r == nil || !r.opensWith(secret) {
		return nil, &Refusal{Forbidden, words.Error("hall.not-yours")}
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
