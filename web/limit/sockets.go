package limit

import (
	"sync/atomic"

	"golang.org/x/time/rate"

	"quorumlab/web/api"
)

const (
	maxSockets = 5000
	// A page sends a request a second or so, and a few dozen while scrubbing.
	requestsPerSecond = 60
	// A page that has been refused this often, and still asks, is told to leave.
	maxRefusals = 200
)

// Sockets counts the open sockets. Its zero value is ready to use.
type Sockets struct{ open atomic.Int64 }

// Open counts a new socket, or refuses it. Close must follow unless it was refused.
func (s *Sockets) Open() error {
	if s.open.Add(1) > maxSockets {
		s.Close()
		return words.Error("socket.full", "max", maxSockets)
	}
	return nil
}

// Close counts a socket out.
func (s *Sockets) Close() { s.open.Add(-1) }

// Len is how many are open.
func (s *Sockets) Len() int { return int(s.open.Load()) }

// RequestRate bounds how fast one socket may ask. It applies before a message is decoded.
type RequestRate struct{ requests, refusals *rate.Limiter }

// NewRequestRate is the RequestRate of a new socket.
func NewRequestRate() RequestRate {
	return RequestRate{requests: rate.NewLimiter(requestsPerSecond, 2*requestsPerSecond), refusals: rate.NewLimiter(1, maxRefusals)}
}

// Admit counts a request, and refuses one that comes too soon.
func (r RequestRate) Admit() error {
	if r.requests.Allow() {
		return nil
	}
	return &api.Wait{Cause: words.Error("socket.rate", "max", requestsPerSecond), For: retryAfter}
}

// Refused counts a refusal, and reports whether the page has now ignored too many.
func (r RequestRate) Refused() (tooOften bool) { return !r.refusals.Allow() }
