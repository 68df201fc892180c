package engine

// Observer follows a run step by step. It is told nothing of what Foresee plays, and a
// Checkpoint does not save it: whoever rewinds the run must rewind its Observer too.
type Observer interface {
	// Traced is Sim.Trace. A message that leaves belongs to the next Step that is reported.
	Traced(Flight)
	// TimerSet tells of a timer that the next Step to be reported has set.
	TimerSet(NodeID, Timer)
	// Stepped is called after each step.
	Stepped(Step)
}

// Trigger is what sets off a Step.
type Trigger uint8

// The triggers.
const (
	ByStart     Trigger = iota // the start of the run
	ByCommand                  // Step.Command
	ByMessage                  // the arrival of Step.Flight
	ByTimer                    // Step.Timer ran out
	ByHangUp                   // the connection to Step.Peer was closed
	BySimulator                // a workload, a retransmission, a dropped message or the check for a stall
)

// Step is one thing that happened, and what it added to the History.
type Step struct {
	Trigger Trigger
	Node    NodeID // whose handler ran, or Nobody
	Peer    NodeID // the other end of the message or the connection
	Flight  uint64 // its ID
	Timer   Timer
	Command *Command
	// Events and Changes are good only until Stepped returns.
	Events  []Event
	Changes []Change
}

// reported is how much of the History the Observer has been told.
type reported struct{ events, changes int }

// NewObserved is New with an Observer, which is built before the first node starts. It sees nothing of the warm-up.
func NewObserved(config Config, build func(*Sim) Observer) *Sim {
	s := prepare(config)
	if config.Protocol.Warmup.Max > 0 {
		s.start()
		s.Observe(build(s))
	} else {
		s.Observe(build(s))
		s.start()
	}
	s.reported = reported{} // the start tells all that the History holds
	s.report(Step{Trigger: ByStart, Node: Nobody})
	return s
}

// Observe gives a run that has none an Observer, which is told of all that happens from now on. A Trace goes on as before.
func (s *Sim) Observe(o Observer) {
	s.observer = o
	s.reported = reported{events: s.Noted(), changes: len(s.Changes)}
	trace := s.Trace
	s.Trace = func(f Flight) {
		o.Traced(f)
		if trace != nil {
			trace(f)
		}
	}
}

// Progress is how far a run has been played, when nothing more is due at that time.
type Progress struct {
	At Time
	// Commands is how many of the script have been carried out. More may be added at the same instant.
	Commands int
}

// Progress is how far the run is now.
func (s *Sim) Progress() Progress { return Progress{s.now, s.nextCommand} }

// RunTo plays as far as another simulator of the same run had come.
func (s *Sim) RunTo(p Progress) {
	script := s.Config.Script
	s.Config.Script = script[:p.Commands]
	s.RunUntil(p.At)
	s.Config.Script = script
}

// report hands the Observer a step, with all that the History has gained since the last.
func (s *Sim) report(step Step) {
	step.Events = s.Events[s.reported.events-s.forgotten:]
	step.Changes = s.Changes[s.reported.changes:]
	s.reported = reported{events: s.Noted(), changes: len(s.Changes)}
	s.observer.Stepped(step)
}

// reportInput reports the step in which a node handled a message, a timer or a hang-up.
func (e *Env) reportInput(in *input) {
	switch {
	case in.request != nil:
		// A request is part of the command or the workload that made it.
	case in.timer != nil:
		e.sim.report(Step{Trigger: ByTimer, Node: e.id, Timer: in.timer.name})
	case in.message == nil:
		e.sim.report(Step{Trigger: ByHangUp, Node: e.id, Peer: in.conn.Peer()})
	default:
		e.sim.report(Step{Trigger: ByMessage, Node: e.id, Peer: in.from, Flight: in.seq})
	}
}

// reportRest reports whatever has happened outside the nodes' handlers, which is mostly nothing.
func (s *Sim) reportRest() { s.report(Step{Trigger: BySimulator, Node: Nobody}) }
