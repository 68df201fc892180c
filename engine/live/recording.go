package live

import (
	"reflect"
	"slices"

	"quorumlab/engine"
	"quorumlab/engine/text"
	"quorumlab/engine/view"
)

// Recording is a frame in no language: its sentences are still keys with
// arguments. Print turns it into a Frame. It never changes once it is made, so
// any number of goroutines may print it. Its fields are as in Frame.
type Recording struct {
	From, To, Known, CutOff engine.Time
	Pace                    []Stride

	clusters []clusterRecording
	rest     text.Text
}

// clusterRecording is a ClusterFrame before it is printed.
type clusterRecording struct {
	protocol *engine.Protocol
	names    []string // of the nodes, by ID

	patches []*patch
	flights []Flight
	events  []event
	changes []Change
	arrows  []Arrow
	coming  []engine.Time
}

// cutOff is the latest moment at which one of the lists, being full, may have been cut short.
func (c clusterRecording) cutOff() (at engine.Time) {
	if len(c.events) >= mostEvents {
		at = max(at, c.events[0].at)
	}
	if len(c.changes) >= mostChanges {
		at = max(at, c.changes[0].At)
	}
	if len(c.arrows) >= mostArrows {
		at = max(at, c.arrows[0].Sent)
	}
	return at
}

// patch is a Patch before it is printed. A part that is nil has not changed.
type patch struct {
	at        engine.Time
	whole     bool // set on the first patch after a jump, which has every part
	nodes     []*node
	sides     []side
	cuts      []Cut
	verdicts  []view.Label
	gates     []view.Gate
	headline  *headline
	relations []view.Relation
	panels    []view.Panel
	logs      *view.Logs
	clients   []client
	breaches  []Breach
	score     *score
	focus     *focus
	rules     *rules
	variant   []text.Text
}

// isEmpty reports whether no part has changed.
func (p *patch) isEmpty() bool {
	return p.nodes == nil && p.sides == nil && p.cuts == nil && p.verdicts == nil && p.gates == nil && p.headline == nil &&
		p.relations == nil && p.panels == nil && p.logs == nil && p.clients == nil && p.breaches == nil && p.score == nil &&
		p.focus == nil && p.rules == nil && p.variant == nil
}

// node is a Node before it is printed. Its gauges are in true time.
type node struct {
	id        engine.NodeID
	role      engine.RoleID
	state     engine.State
	overruled bool
	drift     float64
	caption   view.Label
	chips     []Chip
	ring, bar view.Gauge
}

type side struct {
	nodes engine.NodeSet
	label view.Label
}

type client struct {
	name, summary text.Text
	spans         []Span
}

// score is a Score whose Outage is still to be printed.
type score struct {
	Score
	outage text.Text
}

// rules is Rules whose Broken is still to be printed.
type rules struct {
	Rules
	broken []text.Text
}

type focus struct {
	node    engine.NodeID
	caption view.Label
	facts   []view.Fact
	beliefs []view.Belief
	heard   []engine.Time // by ID
}

type event struct {
	at         engine.Time
	node       engine.NodeID
	major      bool
	source     Source
	text, mark text.Text
	line, log  string
	evidence   *Evidence
}

// sameText reports whether two sentences have the same key and arguments. It is
// reflect.DeepEqual made fast, since every node is compared several times a second.
func sameText(a, b text.Text) bool {
	return a.Key == b.Key && slices.EqualFunc(a.Args, b.Args, sameArg)
}

func sameArg(a, b any) bool {
	switch value := a.(type) {
	case string, int, engine.Time, engine.NodeID, engine.NodeSet:
		return a == b
	case text.Text:
		other, isText := b.(text.Text)
		return isText && sameText(value, other)
	default:
		return reflect.DeepEqual(a, b)
	}
}

func sameLabel(a, b view.Label) bool { return a.Tone == b.Tone && sameText(a.Text, b.Text) }

func sameSide(a, b side) bool { return a.nodes == b.nodes && sameLabel(a.label, b.label) }

func sameGauge(a, b view.Gauge) bool {
	return a.From == b.From && a.To == b.To && sameText(a.Label, b.Label)
}

func sameNode(a, b *node) bool {
	return a.role == b.role && a.state == b.state && a.overruled == b.overruled && a.drift == b.drift &&
		sameGauge(a.ring, b.ring) && sameGauge(a.bar, b.bar) && sameLabel(a.caption, b.caption) && slices.Equal(a.chips, b.chips)
}

func sameGate(a, b view.Gate) bool {
	return a.State == b.State && sameText(a.Title, b.Title) && sameText(a.Value, b.Value) && sameText(a.Note, b.Note)
}

func sameClient(a, b client) bool {
	return sameText(a.name, b.name) && sameText(a.summary, b.summary) && slices.Equal(a.spans, b.spans)
}
