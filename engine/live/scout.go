package live

import (
	"slices"

	"quorumlab/engine"
)

const (
	// scoutLead bounds the steps that a scout takes ahead of its viewer.
	scoutLead = 600_000
	// sortieReach is the least that a scout goes ahead at once, in seconds of cruising.
	sortieReach = 6
	// sortieSteps is the least that it plays at once. Fewer would cost less than its checkpoint.
	sortieSteps = 400
)

// journey is when a decisive message is on its way.
type journey struct{ sent, arrives engine.Time }

// sighting is a headline, or else a decisive message.
type sighting struct {
	at     engine.Time
	major  engine.Event
	flight journey
}

// scout learns what is coming. It plays the viewer's own simulator ahead and
// rewinds it, so a run's history is in memory once.
type scout struct {
	majors  []engine.Event
	flights []journey // in order of departure, but for delayed ones

	// sighted is what lies further ahead than the pace has asked, up to reached.
	sighted []sighting
	reached engine.Time
	// fruitless is set when the latest sortie found that nothing is coming.
	fruitless bool
	// restUntil is the viewer's steps before which another sortie would gain little.
	restUntil int
}

// newScout starts from the decisive messages that the viewer has seen leave.
func newScout(t *track) *scout {
	s := &scout{reached: t.sim.Now()}
	for _, a := range t.arrows {
		if a.Arrives > s.reached {
			s.flights = append(s.flights, journey{a.Sent, a.Arrives})
		}
	}
	return s
}

// catchUp drops what the viewer has passed.
func (s *scout) catchUp(now engine.Time) {
	for s.reveal(now) {
	}
	for len(s.majors) > 0 && s.majors[0].At <= now {
		s.majors = s.majors[1:]
	}
	s.flights = slices.DeleteFunc(s.flights, func(f journey) bool { return f.arrives <= now })
}

// explore looks on to a limit.
func (s *scout) explore(limit engine.Time, viewed *engine.Sim) {
	for more := true; more; more = s.reveal(limit) {
		if s.reached < limit {
			s.sortie(limit, 0, viewed)
		}
	}
}

// search looks on to a limit, and past it for as long as the cluster may have
// something coming, unless it has seen enough first.
func (s *scout) search(limit engine.Time, viewed *engine.Sim, enough func(*scout) bool) {
	if enough(s) {
		return
	}
	hope := viewed.Now() + outlook(viewed)
	for !enough(s) {
		if s.reached < limit || s.reached < hope && !s.fruitless {
			s.sortie(limit, hope, viewed)
		}
		if !s.reveal(max(limit, hope)) {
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

// reveal takes in the next instant's sightings, if they come by a limit.
func (s *scout) reveal(limit engine.Time) bool {
	if len(s.sighted) == 0 || s.sighted[0].at > limit {
		return false
	}
	for at := s.sighted[0].at; len(s.sighted) > 0 && s.sighted[0].at == at; s.sighted = s.sighted[1:] {
		if next := s.sighted[0]; next.major.Key != "" {
			s.majors = append(s.majors, next.major)
		} else {
			s.flights = append(s.flights, next.flight)
		}
	}
	return true
}

// sortie plays ahead, once all that the last one sighted has been taken in.
func (s *scout) sortie(limit, hope engine.Time, viewed *engine.Sim) {
	if len(s.sighted) == 0 && viewed.Steps() >= s.restUntil {
		viewed.Foresee(func() { s.playAhead(limit, hope, viewed) })
		s.fruitless = len(s.sighted) == 0 && hope > 0 && viewed.Steps() >= s.restUntil
	}
}

// playAhead goes on until it sights something new, or has passed the limit with no hope left.
// Each sortie starts from the viewer again, so it goes twice as far as the last one.
func (s *scout) playAhead(limit, hope engine.Time, sim *engine.Sim) {
	p, from, steps, known := sim.Config.Protocol, sim.Now(), sim.Steps(), s.reached
	least := from + max(sortieReach*p.Cruise, 2*(known-from))
	limit = max(least, limit+(limit-from)/8)
	sim.Trace = func(f engine.Flight) {
		if sim.Now() > known && p.Messages[f.Message.Kind()].Prominence == engine.Decisive {
			s.sighted = append(s.sighted, sighting{at: sim.Now(), flight: journey{f.Sent, f.Arrives}})
		}
	}
	reach := func() engine.Time {
		if sim.Steps() < steps+sortieSteps {
			return engine.MaxDuration
		}
		return max(limit, hope, sim.Now())
	}
	for read, review := 0, limit; sim.Step(reach()); {
		for ; read < len(sim.Events); read++ {
			e := sim.Events[read]
			if kind, _ := sim.KindOf(e); kind.Weight >= engine.Major && e.At > known {
				s.sighted = append(s.sighted, sighting{at: e.At, major: e})
			}
		}
		if sim.Steps() >= steps+scoutLead {
			s.restUntil = steps + scoutLead/2
			break
		}
		if len(s.sighted) > 0 {
			limit, hope = max(least, s.sighted[0].at), 0
		} else if now := sim.Now(); now >= review {
			hope, review = min(hope, now+outlook(sim)), now+p.Cruise
		}
	}
	if s.reached = max(known, sim.Now()); sim.Halted().Key != "" {
		s.reached = far
	}
}

func (s *scout) busyAfter(now engine.Time) bool {
	return len(s.majors) > 0 || len(s.flights) > 0 && s.flights[len(s.flights)-1].sent > now
}

// slowForFlights lowers a stride's rate so that every decisive message in it
// can be seen. A message that needs a much lower rate ends the stride instead.
func (s *scout) slowForFlights(now, end engine.Time, rate float64) (float64, engine.Time) {
	for _, f := range s.flights {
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
