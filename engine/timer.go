package engine

import (
	"math"

	"quorumlab/engine/text"
	"quorumlab/engine/view"
)

// clock is a node's own time: it read local at true time anchor, and gains
// drift parts per million since. It keeps running through pauses and crashes.
type clock struct {
	anchor, local Time
	drift         int64
}

const million = 1_000_000

func (c clock) read(now Time) Time {
	elapsed := now - c.anchor
	if c.drift != 0 {
		elapsed += elapsed * Time(c.drift) / million
	}
	return c.local + elapsed
}

// when is the true time by which the clock reads local.
func (c clock) when(local Time) Time {
	ahead := local - c.local
	if c.drift != 0 {
		ahead = ahead*million/Time(million+c.drift) + 1
	}
	return c.anchor + ahead
}

// timer is one timer of a node, or of the simulator when it has no owner.
//
// Followers push their deadline back on every heartbeat, so a later deadline
// leaves the queue alone: the old entry, when it comes up, queues the new one.
type timer struct {
	owner     *Env
	name      Timer
	armed     bool
	from, to  Time // on the owner's clock
	at        Time
	seq       uint64
	queuedAt  Time
	queuedSeq uint64 // 0 when the queue has no live entry
}

func (s *Sim) arm(t *timer, at Time) {
	// Nothing happens in zero time, so what a viewer sees at an instant is final.
	t.armed = true
	t.at = max(at, s.now+Microsecond)
	t.seq = s.queue.nextSeq()
	if t.queuedSeq == 0 || t.at < t.queuedAt {
		s.queue.pushTimer(t)
	}
}

func (q *queue) pushTimer(t *timer) {
	t.queuedAt, t.queuedSeq = t.at, t.seq
	q.timers.push(t.at, t.seq, t)
}

func (s *Sim) expire(t *timer, seq uint64) {
	if seq != t.queuedSeq {
		return
	}
	t.queuedSeq = 0
	switch e := t.owner; {
	case !t.armed:
	case seq != t.seq:
		s.queue.pushTimer(t)
	case e == nil:
		t.armed = false
		s.fireAlarm(t.name)
	case t == e.wakeUp():
		t.armed = false
		e.wake()
	default:
		e.hand(&input{timer: t, seq: seq})
	}
}

func (s *Sim) fireAlarm(alarm Timer) {
	if alarm == alarmStall {
		s.reportStall()
		return
	}
	s.steps++ // even with no leader to take it, so that the budget bounds a workload
	s.clients.offer(alarm == alarmWrite, s.Leaders()&s.Running(), Request{})
	s.clients.armWorkloads()
}

// Now reads the node's own clock, which may drift.
func (e *Env) Now() Time { return e.clock.read(e.sim.now) }

// TrueTime is the true time at which the node's clock reads local, if its
// drift stays as it is. It is for drawing; a node has no such knowledge.
func (e *Env) TrueTime(local Time) Time { return e.clock.when(local) }

// Drift is how much faster than true time the node's clock runs: 0.1 is 10%.
func (e *Env) Drift() float64 { return float64(e.clock.drift) / million }

// SetTimer starts or restarts a timer, to fire after this long on the node's clock.
func (e *Env) SetTimer(name Timer, after Time) {
	t := &e.timers[name]
	t.from = e.Now()
	t.to = t.from + after
	e.sim.arm(t, e.clock.when(t.to))
	if e.sim.observer != nil {
		e.sim.observer.TimerSet(e.id, name)
	}
}

// CancelTimer stops a timer.
func (e *Env) CancelTimer(name Timer) { e.timers[name].armed = false }

// TimerGauge draws a timer, if it is running.
func (e *Env) TimerGauge(name Timer, label text.Text) view.Gauge {
	if t := &e.timers[name]; t.armed {
		return view.Gauge{Label: label, From: t.from, To: t.to}
	}
	return view.Gauge{}
}

func (e *Env) wakeUp() *timer { return &e.timers[len(e.timers)-1] }

func (e *Env) setDrift(percent float64) {
	e.clock = clock{anchor: e.sim.now, local: e.Now(), drift: int64(math.Round(percent * million / 100))}
	for i := range e.timers[:len(e.timers)-1] {
		if t := &e.timers[i]; t.armed && t.at > e.sim.now {
			e.sim.arm(t, e.clock.when(t.to))
		}
	}
	e.steps++
}
