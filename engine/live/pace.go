package live

import (
	"math"
	"slices"

	"quorumlab/engine"
)

// The automatic speed, in milliseconds of wall time.
const (
	strideWall = 40   // the longest stride, and so the picture's resolution
	flightWall = 480  // the least that a decisive message takes
	actWall    = 900  // the least that the viewer's own command stays as the headline
	readWall   = 650  // the least that a headline stays
	repeatWall = 5000 // a headline of the same kind within this needs no second reading
	waitWall   = 1300 // a wait longer than this is hurried,
	coldWall   = 900  // the wait for a cold cluster's first move
	doubleWall = 300  // and each doubling of it adds only this
)

// skipFactor is how many times the cruising speed counts as skipping.
const skipFactor = 8

// stepReach is how far a step looks in a cluster at rest, in seconds of cruising.
const stepReach = 60

// pacer decides how fast time runs. Its rates are in microseconds of virtual
// time per millisecond of wall time.
type pacer struct {
	run    Run
	scouts []*scout
	cruise float64

	wall    float64
	unread  float64            // wall time still owed to the headline
	shown   map[string]float64 // when each kind of headline was last read
	hurryTo engine.Time
	hurry   float64
}

func newPacer(run Run) *pacer {
	p := &pacer{run: run, cruise: math.Inf(1), shown: map[string]float64{}, hurryTo: engine.Never}
	for _, c := range run {
		p.cruise = min(p.cruise, float64(c.Protocol.Cruise)/1000)
	}
	return p
}

// look sends the scouts ahead: as far as a cluster may have something coming, or
// to the next command, or at least this far.
func (p *pacer) look(now, atLeast engine.Time, sims []*engine.Sim, enough func(*scout) bool) {
	near := now + engine.Time(p.cruise*readWall)
	limit := max(near, now+atLeast)
	for _, c := range p.run {
		if next := slices.IndexFunc(c.Script, func(c engine.Command) bool { return c.At > now }); next >= 0 {
			limit = max(limit, c.Script[next].At)
		}
	}
	for i, s := range p.scouts {
		s.catchUp(now)
		s.search(limit, sims[i], enough)
		s.explore(near, sims[i])
	}
}

func (p *pacer) nextMajor(now engine.Time, sims []*engine.Sim) (engine.Time, bool) {
	p.look(now, engine.Time(p.cruise*stepReach*1000), sims, func(s *scout) bool { return len(s.majors) > 0 })
	major, _ := p.upcoming(now)
	return major, major != far
}

// far is later than anything in a run.
const far = -engine.Never

// upcoming is when the next headline comes, and the next headline or decisive message.
func (p *pacer) upcoming(now engine.Time) (major, beat engine.Time) {
	major, beat = far, far
	for _, s := range p.scouts {
		if len(s.majors) > 0 {
			major = min(major, s.majors[0].At)
		}
		if i := slices.IndexFunc(s.flights, func(f journey) bool { return f.sent > now }); i >= 0 {
			beat = min(beat, s.flights[i].sent)
		}
	}
	return major, min(major, beat)
}

// next is the stride after now, and whether it ends on a headline.
func (p *pacer) next(now engine.Time, speed float64, sims []*engine.Sim) (stride Stride, headline bool) {
	if speed > 0 {
		return p.stride(now, far, speed*1000), false
	}
	p.look(now, 0, sims, func(s *scout) bool { return s.busyAfter(now) })
	major, beat := p.upcoming(now)
	rate := p.rateTowards(now, beat, sims)
	if p.unread > 0 {
		rate = min(rate, p.cruise, float64(major-now)/p.unread)
	}
	end := major
	for _, s := range p.scouts {
		rate, end = s.slowForFlights(now, end, rate)
	}
	stride = p.stride(now, end, rate)
	stride.Skips = rate > skipFactor*p.cruise
	p.wall, p.unread = p.wall+stride.Wall, p.unread-stride.Wall
	if stride.To != major {
		return stride, false
	}
	for _, s := range p.scouts {
		for _, e := range s.majors {
			if e.At > major {
				break
			}
			if last, seen := p.shown[e.Key]; !seen || p.wall-last > repeatWall {
				p.unread, p.shown[e.Key] = readWall, p.wall
			}
		}
	}
	return stride, true
}

func (p *pacer) stride(now, end engine.Time, rate float64) Stride {
	to := min(now+max(engine.Time(rate*strideWall), engine.Microsecond), end, engine.MaxDuration)
	return Stride{To: to, Wall: float64(to-now) / rate}
}

// rateTowards hurries evenly to the next thing worth seeing, if one is coming.
func (p *pacer) rateTowards(now, beat engine.Time, sims []*engine.Sim) float64 {
	if beat == far {
		return p.cruise
	}
	if beat != p.hurryTo {
		gap := float64(beat - now)
		p.hurryTo, p.hurry = beat, p.cruise
		if wall := gap / p.cruise; wall > waitWall {
			p.hurry = gap / (waitWall + doubleWall*math.Log2(wall/waitWall))
		}
		// Once a leader has been lost, the wait is the lesson. Before there was one, it is an empty stage.
		if now == 0 && !slices.ContainsFunc(sims, func(sim *engine.Sim) bool { return sim.Leader() != engine.Nobody }) {
			p.hurry = max(p.hurry, gap/coldWall)
		}
	}
	return p.hurry
}
