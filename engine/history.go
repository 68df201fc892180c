package engine

import (
	"slices"
	"strings"

	"quorumlab/engine/text"
)

// History is the record of a run so far, in order of time.
type History struct {
	Events    []Event
	Findings  []Finding
	Restored  []Restoration
	Changes   []Change
	Effects   []Effect
	FirstAcks []FirstAck
	Writes    Ledger
	Sent      []int // messages, by KindID

	services  []Service // by a client's ID plus one; nil until something writes
	forgotten int       // events
}

// Noted counts the events, those that are forgotten included.
func (h *History) Noted() int { return h.forgotten + len(h.Events) }

func (h *History) reset(p *Protocol, size int) {
	*h = History{
		Events: slices.Grow(h.Events[:0], 6*size), Changes: slices.Grow(h.Changes[:0], 3*size),
		Sent: make([]int, len(p.Messages)),
	}
}

// Event is something worth telling: why a node acted, a command or a finding.
type Event struct {
	At   Time
	Node NodeID // Nobody for the cluster as a whole
	Key  string
	Args []any
}

// Name is the event's name in reports: its key up to any dot.
func (e Event) Name() string {
	name, _, _ := strings.Cut(e.Key, ".")
	return name
}

// Arg is the value of the named argument, or nil.
func (e Event) Arg(name string) any { return text.Text{Args: e.Args}.Arg(name) }

// Text is the event's sentence, in which {node} is who acted.
func (e Event) Text() text.Text {
	return text.Text{Key: "event." + e.Key, Args: append([]any{"node", e.Node}, e.Args...)}
}

// Finding is a broken property with its evidence: these nodes, from Since to At.
type Finding struct {
	At, Since Time
	Property  string
	Nodes     NodeSet
	Text      text.Text
}

// State is whether a node's process runs.
type State uint8

// The states.
const (
	Running State = iota
	Paused
	Dead
)

// Change is a node taking a new role or state.
type Change struct {
	At    Time
	Node  NodeID
	Role  RoleID
	State State
	// Term is its own or, if it keeps none, the highest of any node.
	Term int
}

// FirstAck is the first write that a node acknowledged in one of its roles.
type FirstAck struct {
	At        Time
	Node      NodeID
	RoleSince Time
}

// Restoration is the end of a violation that lasts, such as two leaders at once.
type Restoration struct {
	At       Time
	Property string
	Findings int // how many came before it
}

// EventFinding is the key of the event that accompanies each Finding.
const EventFinding = "finding"

// Found records a broken property. A Model calls it once for each episode.
func (s *Sim) Found(property string, nodes NodeSet, since Time, why text.Text) {
	s.Findings = append(s.Findings, Finding{At: s.now, Since: since, Property: property, Nodes: nodes, Text: why})
	if !slices.Contains(s.unrestored, property) {
		s.unrestored = append(s.unrestored, property)
	}
	s.Note(Nobody, EventFinding, "property", property, "why", why, "nodes", nodes)
}

// Restore records that a property which is Lasting holds again. It does nothing
// if the property was not broken.
func (s *Sim) Restore(property string) {
	if i := slices.Index(s.unrestored, property); i >= 0 {
		s.unrestored = slices.Delete(s.unrestored, i, i+1)
		s.Restored = append(s.Restored, Restoration{At: s.now, Property: property, Findings: len(s.Findings)})
	}
}

// CheckSingleLeader checks PropertySingleLeader when a node starts or stops accepting writes.
// It takes the nodes that accepted them before, and returns those that do now.
func (s *Sim) CheckSingleLeader(before NodeSet, id NodeID, accepts bool) NodeSet {
	now := before.Without(id)
	if accepts {
		now = now.With(id)
	}
	if now.Len() <= 1 {
		s.Restore(PropertySingleLeader)
	} else if accepts {
		s.Found(PropertySingleLeader, now, s.now, text.Say("finding.single-leader", "nodes", now))
	}
	return now
}

// Broke counts the findings against a property.
func (h *History) Broke(property string) int {
	count := 0
	for _, f := range h.Findings {
		if f.Property == property {
			count++
		}
	}
	return count
}

// KindOf describes an event, and reports whether the simulator noted it and
// not the protocol: a command, a finding or a halt.
func (s *Sim) KindOf(e Event) (kind EventKind, outside bool) {
	if kind, ok := s.Config.Protocol.Events[e.Key]; ok {
		return kind, false
	}
	return EventKind{Weight: Major}, true
}

// State is whether a node's process runs.
func (s *Sim) State(id NodeID) State {
	switch {
	case !s.up.Has(id):
		return Dead
	case s.paused.Has(id):
		return Paused
	default:
		return Running
	}
}

// Note records an event of a node, or of Nobody, as Env.Note does. A Model calls it for what it sees from outside.
func (s *Sim) Note(node NodeID, key string, args ...any) {
	if s.now >= 0 {
		s.Events = append(s.Events, Event{At: s.now, Node: node, Key: key, Args: args})
	}
}

func (e *Env) recordChange() {
	s := e.sim
	s.Changes = append(s.Changes, Change{At: s.now, Node: e.id, Role: e.status.Role, State: s.State(e.id), Term: s.Term(e.id)})
}

// Term is a node's own term. For Nobody, or a node that keeps none, it is the highest of any node.
func (s *Sim) Term(id NodeID) int {
	if id != Nobody && s.envs[id].status.Term > 0 {
		return s.envs[id].status.Term
	}
	highest := 0
	for i := range s.envs {
		highest = max(highest, s.envs[i].status.Term)
	}
	return highest
}

// SentDecisive counts the messages so far that were no routine traffic.
func (s *Sim) SentDecisive() int {
	sum := 0
	for kind, count := range s.Sent {
		if declared := s.Config.Protocol.Messages[kind]; declared.Prominence == Decisive && !declared.Uncounted {
			sum += count
		}
	}
	return sum
}
