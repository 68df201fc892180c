package live

import (
	"math"
	"slices"

	"quorumlab/engine"
	"quorumlab/engine/outcome"
)

// The automatic speed, in milliseconds of wall time.
const (
	strideWall = 40   // the longest stride, and so the picture's resolution
	flightWall = 480  // the least that a decisive message takes
	actWall    = 900  // the least that the viewer's own command stays before the next major event
	glanceWall = 650  // the least between two major events
	readWall   = 2100 // the least that a new headline stays, unless many come in a row
	spellWall  = 9000 // headlines within this of each other are in a row
	repeatWall = 5000 // an event or a headline of the same kind within this needs no second reading
	waitWall   = 1300 // a wait longer than this is hurried
	doubleWall = 300  // what each doubling of a hurried wait adds
	coldWall   = 900  // the most that a cluster with no leader yet waits for its first move
)

// fullReadings is how many headlines in a row get readWall. Until there is a leader
// later ones get half, so that a long failover still ends soon.
const fullReadings = 2

// skipFactor is how many times the cruising speed counts as skipping.
const skipFactor = 8

// stepReach is how far a step looks in a cluster at rest, in seconds of cruising.
const stepReach = 60

// pacer decides how fast time runs. It cruises while nothing is coming, hurries through
// a long wait, slows down until each decisive message can be followed, and lingers
// after a headline until it can have been read. Its rates are in microseconds of
// virtual time per millisecond of wall time.
type pacer struct {
	run        Run
	lookaheads []*lookahead
	painters   []*painter
	cruise     float64

	wall      float64
	unread    float64            // wall time still owed to the latest major event
	readUntil float64            // when the headline can have been read
	shown     map[string]float64 // when each kind of event or headline was last read
	// headlines is the key of each cluster's headline, and readings when the latest ones appeared.
	headlines []string
	readings  []float64
	// atMajor is set when the clusters stand at a major event or a command, so their headlines may be new.
	atMajor bool
	hurryTo engine.Time
	hurry   float64
}

func newPacer(run Run) *pacer {
	p := &pacer{run: run, cruise: math.Inf(1), shown: map[string]float64{}, hurryTo: engine.Never, headlines: make([]string, len(run)), atMajor: true}
	for _, c := range run {
		p.cruise = min(p.cruise, float64(c.Protocol.Cruise)/1000)
	}
	return p
}

// look has each lookahead find what is coming, until it has enough. It looks at
// least so far ahead, and up to the next command.
func (p *pacer) look(now, atLeast engine.Time, sims []*engine.Sim, enough func(*lookahead) bool) {
	near := now + engine.Time(p.cruise*glanceWall)
	limit := max(near, now+atLeast)
	for i := range p.run {
		if later := commandsAfter(p.run[i].Script, now); len(later) > 0 {
			limit = max(limit, later[0].At)
		}
	}
	for i, l := range p.lookaheads {
		l.catchUp(now)
		l.search(limit, sims[i], enough)
		l.explore(near, sims[i])
	}
}

// nextMajor is when the next headline comes. The pacer must be reset before it is used to play.
func (p *pacer) nextMajor(now engine.Time, sims []*engine.Sim) (engine.Time, bool) {
	for _, l := range p.lookaheads {
		l.headlinesOnly = true
	}
	p.look(now, engine.Time(p.cruise*stepReach*1000), sims, func(l *lookahead) bool { return len(l.majors) > 0 })
	major, _ := p.nextMoments(now)
	return major, major != endOfTime
}

// endOfTime is later than anything in a run.
const endOfTime = -engine.Never

// nextMoments is when the next headline comes, and the next headline or decisive message.
func (p *pacer) nextMoments(now engine.Time) (major, notable engine.Time) {
	major, notable = endOfTime, endOfTime
	for _, l := range p.lookaheads {
		if len(l.majors) > 0 {
			major = min(major, l.majors[0].at)
		}
		if i := slices.IndexFunc(l.flights, func(f journey) bool { return f.sent > now }); i >= 0 {
			notable = min(notable, l.flights[i].sent)
		}
	}
	return major, min(major, notable)
}

// next is the stride after now, and whether it ends on a headline.
func (p *pacer) next(now engine.Time, speed float64, sims []*engine.Sim) (stride Stride, headline bool) {
	if speed > 0 {
		return p.stride(now, endOfTime, speed*1000), false
	}
	if p.atMajor {
		p.readHeadlines(sims)
	}
	p.look(now, 0, sims, func(l *lookahead) bool { return l.busyAfter(now) })
	major, notable := p.nextMoments(now)
	rate := p.rateTowards(now, notable, sims)
	if p.unread > 0 {
		rate = min(rate, p.cruise, float64(major-now)/p.unread)
	}
	if owed := p.readUntil - p.wall; owed > 0 {
		rate = min(rate, float64(major-now)/owed)
	}
	end := major
	for _, l := range p.lookaheads {
		rate, end = l.slowForFlights(now, end, rate)
	}
	stride = p.stride(now, end, rate)
	stride.Skips = rate > skipFactor*p.cruise
	p.wall += stride.Wall
	p.unread -= stride.Wall
	p.atMajor = stride.To == major
	if !p.atMajor {
		return stride, false
	}
	for _, l := range p.lookaheads {
		for _, e := range l.majors {
			if e.at > major {
				break
			}
			if p.isFresh(e.major) {
				p.unread = max(p.unread, glanceWall)
			}
		}
	}
	return stride, true
}

// readHeadlines owes time to any headline that has just been painted anew. The first election
// is left at the pace of its events, because a page has to show a leader soon.
func (p *pacer) readHeadlines(sims []*engine.Sim) {
	for i, sim := range sims {
		key := p.painters[i].last.headline.label.Text.Key
		changed := key != p.headlines[i]
		p.headlines[i] = key
		starting := len(sim.Effects) == 0 && sim.Leader() == engine.Nobody && !sim.Config.Protocol.Leaderless()
		// A viewer who has just sought this moment has not been shown anything new, unless by a command.
		sought := p.wall == 0 && p.unread == 0
		if !changed || starting || sought || !p.isFresh(key) {
			continue
		}
		p.readings = slices.DeleteFunc(p.readings, func(at float64) bool { return p.wall-at > spellWall })
		owed := float64(readWall)
		if len(p.readings) >= fullReadings && outcome.LacksLeader(sim) {
			owed /= 2
		}
		p.readUntil = p.wall + owed
		p.readings = append(p.readings, p.wall)
	}
}

// isFresh reports whether a kind of sentence has not been read recently, and records that it is read now.
func (p *pacer) isFresh(key string) bool {
	if last, seen := p.shown[key]; seen && p.wall-last <= repeatWall {
		return false
	}
	p.shown[key] = p.wall
	return true
}

func (p *pacer) stride(now, end engine.Time, rate float64) Stride {
	to := min(now+max(engine.Time(rate*strideWall), engine.Microsecond), end, engine.MaxDuration)
	return Stride{To: to, Wall: float64(to-now) / rate}
}

// rateTowards hurries evenly to the next thing worth seeing, if one is coming.
func (p *pacer) rateTowards(now, notable engine.Time, sims []*engine.Sim) float64 {
	if notable == endOfTime {
		return p.cruise
	}
	if notable != p.hurryTo {
		gap := float64(notable - now)
		p.hurryTo = notable
		p.hurry = p.cruise
		if wall := gap / p.cruise; wall > waitWall {
			p.hurry = gap / (waitWall + doubleWall*math.Log2(wall/waitWall))
		}
		// The wait after a leader is lost is worth watching. The wait for the first leader is not, so it is cut shorter.
		if now == 0 && !slices.ContainsFunc(sims, func(sim *engine.Sim) bool { return sim.Leader() != engine.Nobody }) {
			p.hurry = max(p.hurry, gap/coldWall)
		}
	}
	return p.hurry
}
