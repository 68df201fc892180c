package engine

// A message that arrives at the very instant at which a timer of its receiver is due is
// handled first, as textbooks assume: a timeout of exactly one round trip is long enough.
// Earlier revisions took the two in the order in which they were scheduled.

import (
	"hash/maphash"
	"reflect"
)

// ties is how a run treats a timer and a message that are due together.
type ties struct {
	broken      bool // a message has overtaken a timer
	asScheduled bool // as in earlier revisions; only SameWithoutTieRule sets it
}

// breakTie takes a timer that has left the queue while deliveries are due at the same instant. If one of
// them is to the timer's node, it puts the timer back and makes that delivery. Otherwise the timer expires.
func (s *Sim) breakTie(t *timer, seq uint64) {
	fires := t.armed && t.seq == seq
	place := -1
	if fires && t.owner != nil && t != t.owner.wakeUp() && !s.ties.asScheduled {
		place = s.queue.firstDeliveryTo(t.owner.id, 0)
	}
	if place < 0 {
		s.expire(t, seq)
		return
	}
	s.ties.broken = true
	s.queue.timers.push(s.now, seq, t)
	s.network.deliver(s.queue.deliveries.remove(place))
}

// SameWithoutTieRule reports whether a run had the same history, up to its end, before messages went ahead of
// timers. It is for Protocol.UnchangedSince. It plays the run to find out, and reports false if that takes too long.
func SameWithoutTieRule(c *Config) bool {
	seed := maphash.MakeSeed()
	now, flights := playTraced(*c, ties{}, seed)
	if now.halt.Key != "" || !now.ties.broken {
		return now.halt.Key == ""
	}
	before, flightsBefore := playTraced(*c, ties{asScheduled: true}, seed)
	return flights == flightsBefore && reflect.DeepEqual(now.History, before.History)
}

// allowance is a Meter with a fixed amount of work left. It passes the work on to the run's own Meter, if there is one.
type allowance struct {
	left int
	own  Meter
}

// tieAllowance is enough for any ready scenario, and takes some tens of milliseconds to spend.
const tieAllowance = 400_000

func (a *allowance) Spend(work int) bool {
	a.left -= work
	return a.left > 0 && (a.own == nil || a.own.Spend(work))
}

// playTraced plays a run past its last command, and sums up its messages.
func playTraced(c Config, rule ties, seed maphash.Seed) (*Sim, uint64) {
	c.Meter = &allowance{left: tieAllowance, own: c.Meter}
	s := prepare(c)
	s.ties = rule
	s.start()
	var flights maphash.Hash
	flights.SetSeed(seed)
	s.Trace = func(f Flight) {
		maphash.WriteComparable(&flights, [...]int64{int64(f.Message.Kind()), int64(f.From), int64(f.To), int64(f.Sent), int64(f.Arrives)})
	}
	end := c.Duration
	if n := len(c.Script); n > 0 && c.Script[n-1].At > end {
		end = c.Script[n-1].At + c.Protocol.Duration
	}
	s.RunUntil(end)
	return s, flights.Sum64()
}
