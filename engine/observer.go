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
	attach := func() {
		s.observer = build(s)
		s.Trace = s.observer.Traced
	}
	if config.Protocol.Warmup.Max > 0 {
		s.start()
		attach()
	} else {
		attach()
		s.start()
	}
	s.report(Step{Trigger: ByStart, Node: Nobody})
	return s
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
