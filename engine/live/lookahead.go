package live

// The automatic speed must know what is coming: it hurries through a wait, and slows
// down before a headline or a decisive message. A lookahead finds out with a scan. It
// runs the viewer's own simulator ahead, notes those two things, and rewinds it, so
// the run is in memory only once. What a scan finds is queued, and shown to the pacer
// one instant at a time, so the pace does not depend on how far the scan went. Every
// scan starts again from the viewer's moment, so each goes twice as far as the last.

import (
	"slices"

	"quorumlab/engine"
)

const (
	// mostScanSteps bounds the work of one scan, and mostScanFlights the decisive messages that it meets.
	mostScanSteps, mostScanFlights = 600_000, 20_000
	// comparedScanShare is by how much less each cluster of a comparison may scan, since all may do so in one frame.
	comparedScanShare = 4
	// scanReach is the least that a scan goes ahead, in seconds of cruising.
	scanReach = 4
	// leastScanSteps is the least work of a scan. With less, most of its cost would be the rewinding.
	leastScanSteps = 100
)

// journey is when a decisive message is on its way.
type journey struct{ sent, arrives engine.Time }

// upcoming is something that a scan found: a headline, or else a decisive message.
type upcoming struct {
	at     engine.Time
	major  string // the key of the headline's event
	flight journey
}

// lookahead learns what is coming in one cluster.
type lookahead struct {
	majors  []upcoming
	flights []journey // in order of departure, but for delayed ones

	// queued is what the scans have found, up to reached, and the pacer has not yet asked for.
	queued  []upcoming
	reached engine.Time
	// foundNothing is set when the latest scan found that nothing is coming.
	foundNothing bool
	// pausedUntil is set when a scan ran out of steps. Until the viewer's simulator has
	// taken this many, another scan would get little further.
	pausedUntil int
	// headlinesOnly is set for a step, which must find the next headline behind any number of messages.
	headlinesOnly bool
	// mostSteps and mostFlights bound each scan.
	mostSteps, mostFlights int
}

// newLookahead starts from the decisive messages that the viewer has seen leave.
func newLookahead(t *track) *lookahead {
	l := &lookahead{reached: t.sim.Now(), mostSteps: mostScanSteps, mostFlights: mostScanFlights}
	if t.compared {
		l.mostSteps /= comparedScanShare
		l.mostFlights /= comparedScanShare
	}
	for _, a := range t.arrows {
		if a.Arrives > l.reached {
			l.flights = append(l.flights, journey{a.Sent, a.Arrives})
		}
	}
	return l
}

// catchUp drops what the viewer has passed.
func (l *lookahead) catchUp(now engine.Time) {
	for l.reveal(now) {
	}
	for len(l.majors) > 0 && l.majors[0].at <= now {
		l.majors = l.majors[1:]
	}
	l.flights = slices.DeleteFunc(l.flights, func(f journey) bool { return f.arrives <= now })
}

// explore reveals everything up to a limit.
func (l *lookahead) explore(limit engine.Time, viewed *engine.Sim) {
	for more := true; more; more = l.reveal(limit) {
		if l.reached < limit {
			l.scan(limit, 0, viewed)
		}
	}
}

// search reveals what is coming until that is enough. It stops at a limit, or at
// the end of the cluster's outlook if that is later.
func (l *lookahead) search(limit engine.Time, viewed *engine.Sim, enough func(*lookahead) bool) {
	if enough(l) {
		return
	}
	expectedBy := viewed.Now() + outlook(viewed)
	for !enough(l) {
		if l.reached < limit || l.reached < expectedBy && !l.foundNothing {
			l.scan(limit, expectedBy, viewed)
		}
		if !l.reveal(max(limit, expectedBy)) {
			return
		}
	}
}

// outlook is how long a cluster's next headline can take, if one is coming without a command.
func outlook(sim *engine.Sim) engine.Time {
	if forecaster, ok := sim.Model().(engine.Forecaster); ok {
		return forecaster.Outlook()
	}
	return sim.Model().Horizon()
}

// reveal hands the pacer the next instant in the queue, if that comes by a limit.
func (l *lookahead) reveal(limit engine.Time) bool {
	if len(l.queued) == 0 || l.queued[0].at > limit {
		return false
	}
	for at := l.queued[0].at; len(l.queued) > 0 && l.queued[0].at == at; l.queued = l.queued[1:] {
		if next := l.queued[0]; next.major != "" {
			l.majors = append(l.majors, next)
		} else {
			l.flights = append(l.flights, next.flight)
		}
	}
	return true
}

// scan plays ahead and rewinds, once all that the last scan found has been revealed.
func (l *lookahead) scan(limit, expectedBy engine.Time, viewed *engine.Sim) {
	if len(l.queued) == 0 && viewed.Steps() >= l.pausedUntil {
		viewed.Foresee(func() { l.playAhead(limit, expectedBy, viewed) })
		l.foundNothing = len(l.queued) == 0 && expectedBy > 0 && viewed.Steps() >= l.pausedUntil
	}
}

// playAhead goes on until it finds something new, or has passed both the limit and
// the time by which the cluster expects its next headline.
func (l *lookahead) playAhead(limit, expectedBy engine.Time, sim *engine.Sim) {
	p := sim.Config.Protocol
	from, steps := sim.Now(), sim.Steps()
	known := l.reached
	least := from + max(scanReach*p.Cruise, 2*(known-from))
	limit = max(least, limit+(limit-from)/8)
	flights := 0
	sim.Trace = func(f engine.Flight) {
		if p.Messages[f.Message.Kind()].Prominence != engine.Decisive {
			return
		}
		flights++
		if sim.Now() > known && !l.headlinesOnly {
			l.queued = append(l.queued, upcoming{at: sim.Now(), flight: journey{f.Sent, f.Arrives}})
		}
	}
	reach := func() engine.Time {
		if sim.Steps() < steps+leastScanSteps {
			return engine.MaxDuration
		}
		return max(limit, expectedBy, sim.Now())
	}
	for read, nextOutlook := 0, limit; sim.Step(reach()); {
		for ; read < len(sim.Events); read++ {
			e := sim.Events[read]
			if kind, _ := sim.KindOf(e); kind.Weight >= engine.Major && e.At > known {
				l.queued = append(l.queued, upcoming{at: e.At, major: e.Key})
			}
		}
		if sim.Steps() >= steps+l.mostSteps || flights >= l.mostFlights && (len(l.queued) > 0 || !l.headlinesOnly) {
			l.pausedUntil = (steps + sim.Steps() + 1) / 2
			break
		}
		if len(l.queued) > 0 {
			limit = max(least, l.queued[0].at)
			expectedBy = 0
		} else if now := sim.Now(); now >= nextOutlook {
			expectedBy = min(expectedBy, now+outlook(sim))
			nextOutlook = now + p.Cruise
		}
	}
	l.reached = max(known, sim.Now())
	if sim.Halted().Key != "" {
		l.reached = endOfTime
	}
}

func (l *lookahead) busyAfter(now engine.Time) bool {
	return len(l.majors) > 0 || len(l.flights) > 0 && l.flights[len(l.flights)-1].sent > now
}

// slowForFlights lowers a stride's rate so that every decisive message in it
// can be seen. A message that needs a much lower rate ends the stride instead.
func (l *lookahead) slowForFlights(now, end engine.Time, rate float64) (float64, engine.Time) {
	for _, f := range l.flights {
		limit := float64(f.arrives-f.sent) / flightWall
		switch {
		case limit >= rate || f.sent >= min(end, now+engine.Time(rate*strideWall)+1):
		case f.sent > now && limit < rate/2:
			end = f.sent
		default:
			rate = limit
		}
	}
	return rate, end
}
