package story

import (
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
	// long is set when the log is to hold more than FewChapters.
	long bool

	// What the step under way has done so far.
	opens  bool // a chapter
	sends  int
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
	armed    []arming    // by node, then timer
	heard    []*handling // the last message handled: by receiver, then sender
	faults   faults
	chapters chapters
}

func newRecorder(sim *engine.Sim) *recorder {
	size, p := len(sim.Config.Nodes), sim.Config.Protocol
	return &recorder{sim: sim, size: size, kinds: kindsByEvent(p), memory: memory{
		lineage:  firstLineage(&sim.Config),
		opening:  make([]engine.Change, size),
		nodes:    make([]nodeMemory, size),
		armed:    make([]arming, size*p.Timers),
		heard:    make([]*handling, size*size),
		faults:   newFaults(size),
		chapters: chapters{opened: map[string]int{}},
	}}
}

// clone copies whatever is changed in place. The lists inside a nodeMemory never are.
func (m memory) clone() memory {
	m.log = slices.Clone(m.log)
	m.opening = slices.Clone(m.opening)
	m.post = m.post.clone()
	m.nodes = slices.Clone(m.nodes)
	m.armed = slices.Clone(m.armed)
	m.heard = slices.Clone(m.heard)
	for i, h := range m.heard {
		if h != nil {
			m.heard[i] = new(*h)
		}
	}
	m.faults = m.faults.clone()
	m.chapters = m.chapters.clone()
	return m
}

func (r *recorder) TimerSet(node engine.NodeID, timer engine.Timer) {
	r.timers = append(r.timers, timerOf{node, timer})
}

func (r *recorder) Stepped(step engine.Step) {
	if step.Trigger == engine.BySimulator && len(step.Events)+len(step.Changes)+r.sends+len(r.timers) == 0 {
		return
	}
	r.landLosses()
	if r.isOneNodes(&step) {
		r.recordNode(step.Node, &step, nil, brief{})
	} else {
		r.recordParts(&step)
	}
	r.sends = 0
	r.timers = r.timers[:0]
	if r.whole == nil {
		r.sweep()
		r.fold()
		r.trim()
	}
	r.opens = false
	r.post.clearOut()
}

// isOneNodes reports whether a step has no events, and only its own node took part in it.
func (r *recorder) isOneNodes(step *engine.Step) bool {
	return step.Node != engine.Nobody && len(step.Events) == 0 && r.actors().Without(step.Node) == 0
}

// actors is the nodes that have sent a message or set a timer in the step under way.
func (r *recorder) actors() (nodes engine.NodeSet) {
	for _, m := range r.sent() {
		nodes = nodes.With(m.From)
	}
	for _, t := range r.timers {
		nodes = nodes.With(t.node)
	}
	return nodes
}

// recordParts splits a step into moments: the command, then what each node did, then the findings.
func (r *recorder) recordParts(step *engine.Step) {
	parts := r.split(step)
	var cause brief
	switch step.Trigger {
	case engine.ByStart:
		cause = briefOf(r.recordStart(step))
		step.Changes = nil
	case engine.ByCommand:
		r.lineage = nextLineage(r.lineage, *step.Command)
		cause = briefOf(r.recordCommand(step, parts.outside))
		step.Changes = nil
	default:
		cause = briefOf(r.recordMishap(parts.outside))
	}
	if step.Node != engine.Nobody {
		cause = r.recordNode(step.Node, step, parts.own, brief{})
	}
	last := cause
	for id := range parts.nodes.Without(step.Node).All() {
		last = r.recordNode(id, step, parts.own, cause)
	}
	for _, e := range parts.findings {
		r.recordFinding(e, cause.moment(), last.moment())
	}
}

// parts is a step's events by who noted them, and the nodes that took part in it.
type parts struct {
	outside, own, findings []engine.Event
	nodes                  engine.NodeSet
}

func (r *recorder) split(step *engine.Step) (p parts) {
	p.nodes = r.actors()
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
	return p
}

func (r *recorder) newMoment(at engine.Time, node engine.NodeID) *moment {
	r.next++
	return &moment{ID: r.next - 1, At: at, Node: node, Lineage: r.lineage}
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
		r.keep(record{moment: rec.via.departure.moment()})
	}
	r.keep(rec)
}

// find is where in the log a moment is, or would be.
func (m *memory) find(id MomentID) (int, bool) { return findIn(m.log, id) }

func findIn(log []record, id MomentID) (int, bool) {
	return slices.BinarySearchFunc(log, id, func(rec record, id MomentID) int { return int(rec.ID - id) })
}
