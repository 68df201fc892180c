package story

import (
	"maps"
	"slices"

	"quorumlab/engine"
)

// recorder is the engine.Observer that turns steps into moments.
type recorder struct {
	sim   *engine.Sim
	size  int
	kinds map[string]*engine.ChapterKind // by the key of an event
	// whole is set when nothing is to be folded or dropped.
	whole *Options

	// What the step under way has done so far.
	sent   []*message
	timers []timerOf

	memory
}

type timerOf struct {
	node  engine.NodeID
	timer engine.Timer
}

// memory is all that a recorder carries from one step to the next.
type memory struct {
	next    MomentID
	lineage uint64
	log     []record // the moments that matter, by ID
	// opening is each node's role and state before the log, which is trimmed once it is long.
	opening      []engine.Change
	openingSides []engine.NodeSet
	trimmed      bool

	post     post
	nodes    []nodeMemory
	armed    []arming // by node, then timer
	heard    []record // the last message handled: by receiver, then sender
	faults   faults
	chapters chapters
}

func newRecorder(sim *engine.Sim) *recorder {
	size, p := len(sim.Config.Nodes), sim.Config.Protocol
	return &recorder{sim: sim, size: size, kinds: kindsByEvent(p), memory: memory{
		lineage:  firstLineage(&sim.Config),
		opening:  make([]engine.Change, size),
		post:     post{underWay: map[uint64]*message{}},
		nodes:    make([]nodeMemory, size),
		armed:    make([]arming, size*p.Timers),
		heard:    make([]record, size*size),
		faults:   newFaults(size),
		chapters: chapters{opened: map[string]int{}},
	}}
}

// clone copies whatever is changed in place. The lists inside a nodeMemory never are.
func (m memory) clone() memory {
	m.log = slices.Clone(m.log)
	m.opening = slices.Clone(m.opening)
	m.post.underWay = maps.Clone(m.post.underWay)
	m.post.doomed = slices.Clone(m.post.doomed)
	m.nodes = slices.Clone(m.nodes)
	m.armed = slices.Clone(m.armed)
	m.heard = slices.Clone(m.heard)
	m.faults = m.faults.clone()
	m.chapters = m.chapters.clone()
	return m
}

func (r *recorder) TimerSet(node engine.NodeID, timer engine.Timer) {
	r.timers = append(r.timers, timerOf{node, timer})
}

// Stepped splits a step into moments: the command, then what each node did, then the findings.
func (r *recorder) Stepped(step engine.Step) {
	if step.Trigger == engine.BySimulator && len(step.Events)+len(step.Changes)+len(r.sent)+len(r.timers) == 0 {
		return
	}
	r.landLosses()
	parts := r.split(step)
	var cause *moment
	switch step.Trigger {
	case engine.ByStart:
		cause = r.recordStart(step)
		step.Changes = nil
	case engine.ByCommand:
		r.lineage = nextLineage(r.lineage, step.Command)
		cause = r.recordCommand(step, parts.outside)
		step.Changes = nil
	default:
		cause = r.recordMishap(parts.outside)
	}
	last := cause
	if step.Node != engine.Nobody {
		cause = r.recordNode(step.Node, step, parts.own, nil)
		last = cause
	}
	for id := range parts.nodes.Without(step.Node).All() {
		last = r.recordNode(id, step, parts.own, cause)
	}
	for _, e := range parts.findings {
		r.recordFinding(e, cause, last)
	}
	r.sent = r.sent[:0]
	r.timers = r.timers[:0]
	if r.whole == nil {
		r.sweep()
		r.fold()
		r.trim()
	}
}

// parts is a step's events by who noted them, and the nodes that took part in it.
type parts struct {
	outside, own, findings []engine.Event
	nodes                  engine.NodeSet
}

func (r *recorder) split(step engine.Step) (p parts) {
	for _, e := range step.Events {
		switch _, outside := r.sim.KindOf(e); {
		case e.Key == engine.EventFinding:
			p.findings = append(p.findings, e)
		case outside || e.Node == engine.Nobody:
			p.outside = append(p.outside, e)
		default:
			p.own = append(p.own, e)
			p.nodes = p.nodes.With(e.Node)
		}
	}
	for _, m := range r.sent {
		p.nodes = p.nodes.With(m.From)
	}
	for _, t := range r.timers {
		p.nodes = p.nodes.With(t.node)
	}
	return p
}

func (r *recorder) newMoment(at engine.Time, node engine.NodeID) *moment {
	r.next++
	return &moment{Moment: Moment{ID: r.next - 1, At: at, Node: node, Lineage: r.lineage}}
}

// keep adds a record to the log, unless it is there already.
func (r *recorder) keep(rec record) {
	i, found := r.find(rec.ID)
	switch {
	case found && rec.via != nil:
		r.log[i] = rec
	case !found && (i > 0 || !r.trimmed) && !r.isFolded(i):
		r.log = slices.Insert(r.log, i, rec)
	}
}

// keepWithSender keeps a record, and the step that sent its message.
func (r *recorder) keepWithSender(rec record) {
	if rec.via != nil {
		r.keep(record{moment: rec.via.departure})
	}
	r.keep(rec)
}

// find is where in the log a moment is, or would be.
func (m *memory) find(id MomentID) (int, bool) { return findIn(m.log, id) }

func findIn(log []record, id MomentID) (int, bool) {
	return slices.BinarySearchFunc(log, id, func(rec record, id MomentID) int { return int(rec.ID - id) })
}
