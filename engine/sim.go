package engine

import (
	"quorumlab/engine/setting"
	"quorumlab/engine/text"
)

// The event budget of one run. A run that spends it halts and says why.
const (
	MaxSteps    = 20_000_000 // deliveries and timeouts
	MaxInFlight = 200_000    // messages under way or waiting at a paused node
	MaxEvents   = 200_000    // events noted
	MaxWrites   = 500_000
)

// Sim plays one Config. It is not safe for concurrent use.
type Sim struct {
	Config Config
	History
	// Trace, when set, sees every message leave, and again if its fate changes.
	Trace func(Flight)
	// untracedUntil keeps the messages that arrive before it from the Trace.
	untracedUntil Time

	model    Model
	settings setting.Values
	changed  []string // the settings that a command has changed
	envs     []Env
	network  network
	clients  clients
	queue    queue
	now      Time
	steps    int
	halt     text.Text
	metering metering

	nextCommand int
	aliases     map[string]NodeSet
	alarms      [alarmCount]timer
	stall       stall
	unrestored  []string // the properties that have broken since they were last restored
	up, paused  NodeSet
	holding     bool // the Model calls Hold

	ties ties

	observer Observer
	reported reported
}

// The simulator's own timers.
const (
	alarmWrite Timer = iota
	alarmRead
	alarmStall
	alarmCount
)

// New builds a cluster and starts it. The Config must be valid.
func New(config Config) *Sim {
	s := prepare(config)
	s.start()
	return s
}

// prepare builds all of a run but its nodes.
func prepare(config Config) *Sim {
	p, size := config.Protocol, len(config.Nodes)
	s := &Sim{Config: config, settings: config.Settings, envs: make([]Env, size), queue: newQueue(size)}
	s.reset(p, size)
	s.clients.sim = s
	s.network.build(s, size)
	s.network.configure(s.settings)
	if p.Warmup.Max > 0 {
		random := NewRandom(config.Seed, 0)
		s.now = -random.In(p.Warmup)
		s.network.configure(p.Defaults())
	}
	for i := range s.alarms {
		s.alarms[i].name = Timer(i)
	}
	timers := make([]timer, size*(p.Timers+1))
	for id := range s.envs {
		s.envs[id].build(s, NodeID(id), timers[id*(p.Timers+1):][:p.Timers+1])
	}
	s.model = p.NewModel(s)
	s.model.Configure(s.settings)
	return s
}

// start boots the nodes, and plays the warm-up.
func (s *Sim) start() {
	p := s.Config.Protocol
	s.boot(s.Config.All())
	for id := range s.Config.StartsDown().All() {
		s.envs[id].kill()
	}
	if p.Warmup.Max > 0 {
		s.RunUntil(-Microsecond)
		s.now, s.steps = 0, 0
		s.clients.unsettled = 0
		s.network.configure(s.settings)
		s.reset(p, len(s.envs))
		for id := range s.envs {
			s.envs[id].recordChange()
		}
	}
	s.clients.armWorkloads()
}

// Run plays a Config to its end.
func Run(config Config) *Sim {
	s := New(config)
	s.RunUntil(config.Duration)
	return s
}

// RunUntil plays everything up to and including time t.
func (s *Sim) RunUntil(t Time) {
	for s.Step(t) {
	}
}

// SkipTraceUntil keeps from the Trace the messages that arrive before a time, which makes a long replay faster.
func (s *Sim) SkipTraceUntil(t Time) { s.untracedUntil = t }

// Step plays the next thing that happens, if it happens by limit. Otherwise it
// moves the clock to limit and reports false. Commands run after everything
// else that happens at their instant.
func (s *Sim) Step(limit Time) bool {
	if s.Config.Meter != nil {
		s.meter()
	}
	if s.halt.Key != "" {
		return false
	}
	script := s.Config.Script
	commandDue := s.nextCommand < len(script) && script[s.nextCommand].At <= limit
	if commandDue {
		limit = script[s.nextCommand].At
	}
	at := s.queue.nextAt()
	if at > limit {
		s.now = max(s.now, limit)
		if commandDue {
			s.nextCommand++
			s.Apply(script[s.nextCommand-1])
		}
		return commandDue
	}
	s.now = at
	if s.queue.deliveryIsNext() {
		c, _ := s.queue.deliveries.pop()
		s.network.deliver(c)
	} else {
		t, seq := s.queue.timers.pop()
		if s.queue.deliveries.first().time() == at {
			s.breakTie(t, seq)
		} else {
			s.expire(t, seq)
		}
	}
	if s.steps > MaxSteps || s.network.inFlight > MaxInFlight || s.Noted() > MaxEvents || s.Writes.Len() > MaxWrites {
		s.exhaust()
	}
	if s.observer != nil {
		s.reportRest()
	}
	return true
}

func (s *Sim) exhaust() {
	switch {
	case s.steps > MaxSteps:
		s.Note(Nobody, "halted.steps", "max", MaxSteps)
	case s.Noted() > MaxEvents:
		s.Note(Nobody, "halted.events", "max", MaxEvents)
	case s.Writes.Len() > MaxWrites:
		s.Note(Nobody, "halted.writes", "max", MaxWrites)
	default:
		s.Note(Nobody, "halted.storm", "max", MaxInFlight)
	}
	s.halt = s.Events[len(s.Events)-1].Text()
}

// Halted says why the run stopped early. It is the zero Text while it goes on.
func (s *Sim) Halted() text.Text { return s.halt }

// Now is the true time.
func (s *Sim) Now() Time { return s.now }

// Steps counts the deliveries and timeouts handled since time zero.
func (s *Sim) Steps() int { return s.steps }

// Model is the protocol's side of this run.
func (s *Sim) Model() Model { return s.model }

// Settings are those in force, after any set commands.
func (s *Sim) Settings() setting.Values { return s.settings }

// Node is a node's process, or nil while it is dead.
func (s *Sim) Node(id NodeID) Node { return s.envs[id].node }

// Env is a node's environment, which outlives its process.
func (s *Sim) Env(id NodeID) *Env { return &s.envs[id] }

// Status is a node's status; for a dead node, its last.
func (s *Sim) Status(id NodeID) Status { return s.envs[id].status }

// Up is the nodes that are not dead.
func (s *Sim) Up() NodeSet { return s.up }

// Running is the nodes that are neither dead nor paused.
func (s *Sim) Running() NodeSet { return s.up &^ s.paused }

// Leaders is the live nodes that call themselves leader.
func (s *Sim) Leaders() NodeSet {
	var leaders NodeSet
	for id := range s.up.All() {
		if s.Config.Protocol.Roles[s.envs[id].status.Role].Leads {
			leaders = leaders.With(id)
		}
	}
	return leaders
}

// Leader is the newest live leader, or Nobody.
func (s *Sim) Leader() NodeID {
	if arbiter, ok := s.model.(Arbiter); ok {
		return arbiter.Leader()
	}
	newest := Nobody
	for id := range s.Leaders().All() {
		if newest == Nobody {
			newest = id
		}
		e, best := &s.envs[id], &s.envs[newest]
		if e.status.Term > best.status.Term || e.status.Term == best.status.Term && e.since >= best.since {
			newest = id
		}
	}
	return newest
}
