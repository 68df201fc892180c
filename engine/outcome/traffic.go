package outcome

import (
	"slices"

	"quorumlab/engine"
)

// Traffic is what was sent in a stretch of a run, both of its ends included.
type Traffic struct {
	From, To engine.Time
	// Kinds is in the protocol's order, without those of which none was sent.
	Kinds []KindTraffic
	// Finish is the time from the start of the stretch until the last message that was not routine
	// had ended its journey, and the last node had changed its role. It is 0 if there was neither.
	Finish engine.Time
	// Finished is false if that was not over by the end of the stretch, or more was about to happen.
	Finished bool
}

// finishStep is the precision of Traffic.Finish. It hides the microsecond that a node takes to start.
const finishStep = 10 * engine.Microsecond

// KindTraffic counts the messages of one name, whether they arrived or not.
type KindTraffic struct {
	Name string `json:"name"`
	Sent int    `json:"sent"`
	// Routine is how many of them were heartbeats and the like.
	Routine int `json:"routine"`
}

// Total adds up all the kinds.
func (t Traffic) Total() (total KindTraffic) {
	for _, kind := range t.Kinds {
		total.Sent += kind.Sent
		total.Routine += kind.Routine
	}
	return total
}

// TrafficOf plays a run up to the end of a stretch.
func TrafficOf(c engine.Config, from, to engine.Time) (Traffic, error) {
	return new(TrafficCounter).Count(c, from, to)
}

// TrafficCounter is TrafficOf for one run that goes on and forks. It keeps its simulator, and replays only to go back.
type TrafficCounter struct {
	// sim stays an instant short of the end of the stretch, where the next command and the next stretch may come.
	sim  *engine.Sim
	from engine.Time
	// before is what had been sent at from, and last the latest arrival since of a message that was not routine.
	before []int
	last   engine.Time
}

// Fork tells the counter that its run has a new script from some time on.
func (tc *TrafficCounter) Fork(at engine.Time) {
	if tc.sim != nil && tc.sim.Now() >= at {
		tc.sim = nil
	}
}

// Count counts the messages of a stretch.
func (tc *TrafficCounter) Count(c engine.Config, from, to engine.Time) (t Traffic, err error) {
	if err := CheckStretch(from, to); err != nil {
		return Traffic{}, err
	}
	if tc.sim == nil || tc.sim.Now() >= to || from != tc.from && tc.sim.Now() >= from {
		*tc = TrafficCounter{sim: engine.New(c), from: engine.Never}
	}
	sim := tc.sim
	sim.Config.Script = c.Script
	if from != tc.from {
		tc.begin(from)
	}
	sim.Trace = tc.trace
	sim.RunUntil(to - engine.Microsecond)
	sim.ForgetAllEvents()
	last := tc.last
	sim.Foresee(func() {
		sim.RunUntil(to)
		t = tc.traffic(to)
	})
	tc.last = last
	return t, nil
}

// begin goes to the start of a stretch.
func (tc *TrafficCounter) begin(from engine.Time) {
	tc.before = make([]int, len(tc.sim.Sent))
	if from > 0 {
		tc.sim.RunUntil(from - engine.Microsecond)
		copy(tc.before, tc.sim.Sent)
	}
	tc.from = from
	tc.last = from
}

func (tc *TrafficCounter) trace(f engine.Flight) {
	if f.Sent >= tc.from && !isRoutine(tc.sim.Config.Protocol.Messages[f.Message.Kind()]) {
		tc.last = max(tc.last, f.Arrives)
	}
}

// traffic sums up the stretch, once the simulator is at its end.
func (tc *TrafficCounter) traffic(to engine.Time) Traffic {
	sim := tc.sim
	last := max(tc.last, sim.Changes[len(sim.Changes)-1].At)
	t := Traffic{From: tc.from, To: to, Kinds: []KindTraffic{}, Finish: (min(last, to) - tc.from) / finishStep * finishStep}
	t.Finished = last <= to && sim.Model().Horizon() == 0 && sim.Halted().Key == ""
	for id, kind := range sim.Config.Protocol.Messages {
		t.add(kind, sim.Sent[id]-tc.before[id])
	}
	return t
}

// Footprint estimates the counter's memory, in bytes.
func (tc *TrafficCounter) Footprint() int {
	if tc.sim == nil {
		return 0
	}
	return tc.sim.Footprint()
}

// CheckStretch refuses a stretch that no run has.
func CheckStretch(from, to engine.Time) error {
	switch {
	case from < 0 || max(from, to) > engine.MaxDuration:
		return engine.Words.Error("error.stretch-limit")
	case from > to:
		return engine.Words.Error("error.stretch-order", "from", from.String(), "to", to.String())
	default:
		return nil
	}
}

// LastCommandBy is the moment of the last command up to a time, or 0. A question to a console does not count.
func LastCommandBy(c engine.Config, t engine.Time) engine.Time {
	for _, command := range slices.Backward(c.Script) {
		if command.At <= t && command.Verb != engine.Ask {
			return command.At
		}
	}
	return 0
}

func isRoutine(kind engine.MessageKind) bool {
	return kind.Prominence != engine.Decisive || kind.Uncounted
}

func (t *Traffic) add(kind engine.MessageKind, sent int) {
	if sent == 0 {
		return
	}
	i := slices.IndexFunc(t.Kinds, func(k KindTraffic) bool { return k.Name == kind.Name })
	if i < 0 {
		i = len(t.Kinds)
		t.Kinds = append(t.Kinds, KindTraffic{Name: kind.Name})
	}
	t.Kinds[i].Sent += sent
	if isRoutine(kind) {
		t.Kinds[i].Routine += sent
	}
}
