package main

import (
	"cmp"
	"context"
	"errors"
	"math/rand/v2"
	"strconv"
	"time"

	"quorumlab/engine"
	"quorumlab/engine/catalog"
	"quorumlab/engine/live"
	"quorumlab/engine/scenario"
	"quorumlab/web/api"
)

const (
	// lead is LEAD of web/client/run/player.ts.
	lead = 900 * time.Millisecond
	// commandEvery is the mean time between a learner's commands.
	commandEvery = 4 * time.Second
)

// protocols is built once, since that takes far longer than a page does.
var protocols = catalog.Protocols()

// learner makes up a run and its commands.
type learner struct {
	*rand.Rand
	config  engine.Config
	repairs []string
}

// crowd is what learners are drawn from.
type crowd struct {
	Age       time.Duration `default:"2m" help:"Each learner has already been at it for up to this long."`
	Youngest  time.Duration `help:"Each has been at it for at least this long."`
	Grown     int           `default:"25" help:"The percentage who have added 1 to 4 nodes or, one in ten of them, 10 to 20."`
	Story     int           `default:"100" help:"The percentage who have the story open, as a wide lab has at first."`
	Protocols []string      `help:"The protocols that they run, in equal parts. By default it is all of them."`
}

// newLearner starts from a lab's opening cluster.
func newLearner(seed uint64, c crowd) (l *learner, at engine.Time, err error) {
	l = &learner{Rand: rand.New(rand.NewPCG(seed, 0))}
	p := protocols[seed%uint64(len(protocols))]
	if len(c.Protocols) > 0 {
		p, err = scenario.Protocols(protocols).Find(c.Protocols[seed%uint64(len(c.Protocols))])
		if err != nil {
			return nil, 0, err
		}
	}
	l.config = live.Opening(p, l.Int64N(1e6), false)
	added := 0
	if draw := l.IntN(1000); draw < c.Grown {
		added = 10 + l.IntN(11)
	} else if draw < 10*c.Grown {
		added = 1 + l.IntN(4)
	}
	for added > 0 {
		if kind := &p.Kinds[l.IntN(len(p.Kinds))]; kind.Count > 1 {
			l.config.Resize(kind, l.config.OfKind(kind.Name).Len()+1)
			added--
		}
	}
	for range int64(c.Youngest/commandEvery) + l.Int64N(int64(max(0, c.Age-c.Youngest)/commandEvery)+1) {
		// With its hurrying, the automatic speed averages about twice the cruising speed.
		at += 2 * p.Cruise * engine.Time(l.pause()/time.Millisecond) / 1000
		command, err := scenario.ParseLine(&l.config, at.String()+" "+l.command())
		if err != nil {
			return nil, 0, err
		}
		l.config.Script = append(l.config.Script, command)
	}
	return l, at, nil
}

func (l *learner) pause() time.Duration {
	return commandEvery/2 + time.Duration(l.Int64N(int64(commandEvery)))
}

// command is a fault, or the repair of one. Two faults may overlap.
func (l *learner) command() string {
	if len(l.repairs) > l.IntN(2) {
		repair := l.repairs[0]
		l.repairs = l.repairs[1:]
		return repair
	}
	node := l.config.Nodes[l.IntN(len(l.config.Nodes))].Name
	alias := "old" + strconv.Itoa(l.IntN(1000))
	faults := [][2]string{
		{"kill leader as " + alias, "restart " + alias}, {"kill " + node, "restart " + node}, {"partition", "heal"},
		{"isolate " + node, "heal"}, {"pause " + node, "resume " + node}, {"write", "write"},
	}
	fault := faults[l.IntN(len(faults))]
	l.repairs = append(l.repairs, fault[1])
	return fault[0]
}

// page plays a learner's run as web/client/run/player.ts does: it asks for the
// next frame shortly before it needs it, and acts at the moment on screen, without
// waiting for a frame that is on its way.
type page struct {
	*learner
	socket *socket
	delays *delays

	link, sentLink       string
	now, buffered, known engine.Time
	strides              []live.Stride
	resting              bool
	// lastOp is the latest request for a frame.
	lastOp api.Op
	// lastEvent is the time of the latest event that a frame has brought.
	lastEvent engine.Time
	// story is nil on a page that does not show it.
	story *story
}

// newPage makes up a learner and its run, at the moment that the run has reached.
func newPage(seed uint64, c crowd, d *delays) (*page, error) {
	l, at, err := newLearner(seed, c)
	if err != nil {
		return nil, err
	}
	p := &page{learner: l, delays: d, now: at, known: -1}
	if rand.New(rand.NewPCG(seed, 1)).IntN(100) < c.Story {
		p.story = &story{}
	}
	p.link, err = scenario.Link(l.config)
	return p, err
}

// open connects the page. One whose run is under way has lost its socket, and asks to play on from what it holds.
func (p *page) open(ctx context.Context, s *socket) error {
	p.socket = s
	if p.now > 0 {
		p.known = p.now
		return p.ask(ctx, api.Request{Op: api.OpPlay}, p.now, nil)
	}
	return p.ask(ctx, api.Request{Op: api.OpOpen}, p.now, nil)
}

// play opens a new page's run, and plays it.
func play(ctx context.Context, until <-chan struct{}, s *socket, seed uint64, c crowd, d *delays) error {
	p, err := newPage(seed, c, d)
	if err == nil {
		err = p.open(ctx, s)
	}
	if err == nil {
		err = p.playOn(ctx, until)
	}
	return err
}

// playOn ends when the run comes to rest or the channel until is closed.
func (p *page) playOn(ctx context.Context, until <-chan struct{}) (err error) {
	p.socket.overhear = p.hearStory
	for due, shown := time.Now().Add(p.pause()), time.Now(); err == nil && !p.resting; {
		if err := p.followStory(ctx); err != nil {
			return err
		}
		select {
		case <-time.After(min(time.Until(due), p.unplayed()-lead-time.Since(shown))):
		case r, open := <-p.socket.replies:
			if !open {
				return p.socket.failure
			}
			p.hearStory(r)
			continue
		case <-until:
			return nil
		}
		now := time.Now()
		p.spend(now.Sub(shown))
		shown = now
		if now.Before(due) {
			err = p.ask(ctx, api.Request{Op: api.OpPlay}, p.buffered, time.After(time.Until(due)))
		} else {
			err = p.ask(ctx, api.Request{Op: api.OpAct, Acts: []live.Act{{Command: p.command()}}}, p.now, nil)
			due = due.Add(p.pause())
			shown = time.Now()
		}
	}
	return err
}

func (p *page) ask(ctx context.Context, r api.Request, at engine.Time, overtaken <-chan time.Time) error {
	r.Position = live.Position{At: at, Known: p.known}
	if r.Op != api.OpPlay || p.sentLink != p.link {
		r.Link = p.link
	}
	p.sentLink = ""
	if r.Op == api.OpPlay {
		p.sentLink = p.link
	}
	began := time.Now()
	reply, err := p.socket.ask(ctx, r, p.link, overtaken)
	if err != nil && !errors.Is(err, errOvertaken) {
		return err
	}
	kind := string(r.Op)
	switch {
	case p.lastOp == "":
		kind = "connect"
	case r.Op == api.OpPlay && p.lastOp == api.OpPlay:
		kind = "prefetch"
	}
	p.lastOp = r.Op
	p.delays.add(kind, time.Since(began))
	if err != nil {
		return nil
	}
	f := reply.Frame
	if f == nil {
		return errors.New(reply.Error)
	}
	if r.Op != api.OpPlay {
		p.now = f.From
		p.strides = nil
	}
	p.link = cmp.Or(reply.Link, p.link)
	p.strides = append(p.strides, f.Pace...)
	p.buffered = f.To
	p.known = max(f.Known, f.To)
	p.resting = f.Rest != ""
	if events := f.Clusters[0].Events; len(events) > 0 {
		p.lastEvent = events[len(events)-1].At
	}
	return nil
}

func (p *page) unplayed() (sum time.Duration) {
	for _, stride := range p.strides {
		sum += time.Duration(stride.Wall * float64(time.Millisecond))
	}
	return sum
}

func (p *page) spend(d time.Duration) {
	for wall := d.Seconds() * 1000; len(p.strides) > 0; p.strides = p.strides[1:] {
		stride := &p.strides[0]
		if wall < stride.Wall {
			p.now += engine.Time(float64(stride.To-p.now) * wall / stride.Wall)
			stride.Wall -= wall
			return
		}
		p.now = stride.To
		wall -= stride.Wall
	}
}
