package live

import (
	"quorumlab/engine"
	"quorumlab/engine/view"
)

// Frame is a stretch of a run, printed in one language. Everything in it
// has a virtual timestamp in microseconds, and the viewer interpolates between them.
type Frame struct {
	From engine.Time `json:"from"`
	To   engine.Time `json:"to"`
	// Known is how much of the history that the viewer holds is still true.
	// The frame carries what comes after.
	Known    engine.Time    `json:"known"`
	Pace     []Stride       `json:"pace"`
	Clusters []ClusterFrame `json:"clusters"`
	// CutOff is set when there was too much history to carry. The frame then
	// has all that comes after this moment, and may lack some up to it.
	CutOff engine.Time `json:"cutOff,omitzero"`
	// Rest says why the run goes no further.
	Rest string `json:"rest,omitzero"`
}

// Stride takes the viewer's clock to a virtual time, at an even rate.
type Stride struct {
	To   engine.Time `json:"to"`
	Wall float64     `json:"wall"` // in milliseconds
	// Skips is set when time goes by too fast to follow.
	Skips bool `json:"skips,omitzero"`
}

// ClusterFrame is one cluster's part of a Frame.
type ClusterFrame struct {
	Patches []Patch `json:"patches"`
	// Flights replace any earlier ones with the same ID.
	Flights []Flight `json:"flights"`
	Events  []Event  `json:"events"`
	Changes []Change `json:"changes"`
	Arrows  []Arrow  `json:"arrows"`
	// Coming is when the script's next commands after the frame's start are due.
	Coming []engine.Time `json:"coming,omitzero"`
}

// Patch holds what has changed in the picture; the rest is left out.
type Patch struct {
	At        engine.Time `json:"at"`
	Nodes     []Node      `json:"nodes,omitzero"`
	Sides     []Side      `json:"sides,omitzero"`
	Cuts      []Cut       `json:"cuts,omitzero"`
	Verdicts  []Label     `json:"verdicts,omitzero"`
	Gates     []Gate      `json:"gates,omitzero"`
	Headline  *Headline   `json:"headline,omitzero"`
	Relations []Relation  `json:"relations,omitzero"`
	Panels    []Panel     `json:"panels,omitzero"`
	Logs      *Logs       `json:"logs,omitzero"`
	Clients   []Client    `json:"clients,omitzero"`
	Breaches  []Breach    `json:"breaches,omitzero"`
	Score     *Score      `json:"score,omitzero"`
	Focus     *Focus      `json:"focus,omitzero"`
	Rules     *Rules      `json:"rules,omitzero"`
	// Variant is what sets the cluster apart from others of its protocol in a comparison.
	Variant *string `json:"variant,omitzero"`
}

// Label is printed text with a meaning. Names of nodes in it are marked.
type Label struct {
	Text string    `json:"text"`
	Tone view.Tone `json:"tone,omitzero"`
}

// Chip is view.Chip on the wire.
type Chip struct {
	Label  string `json:"label"`
	Hue    int    `json:"hue"`
	Hollow bool   `json:"hollow,omitzero"`
	More   bool   `json:"more,omitzero"`
}

// Gauge is a countdown, in true time.
type Gauge struct {
	Label string      `json:"label"`
	From  engine.Time `json:"from"`
	To    engine.Time `json:"to"`
	// Rate is how fast the node's own clock runs, when that is not 1.
	Rate float64 `json:"rate,omitzero"`
}

// Node is how one node is drawn.
type Node struct {
	ID      engine.NodeID `json:"id"`
	Role    engine.RoleID `json:"role"`
	Dead    bool          `json:"dead,omitzero"`
	Paused  bool          `json:"paused,omitzero"`
	Drift   float64       `json:"drift,omitzero"`
	Caption Label         `json:"caption"`
	// Overruled is set when the caption is a truth that the node does not know.
	Overruled bool   `json:"overruled,omitzero"`
	Chips     []Chip `json:"chips,omitzero"`
	Timer     Gauge  `json:"timer,omitzero"`
	Bar       Gauge  `json:"bar,omitzero"`
}

// Side is a group of nodes that the others cannot reach.
type Side struct {
	Nodes []engine.NodeID `json:"nodes"`
	Label Label           `json:"label"`
}

// Cut is one direction of a link that is broken by more than the partition.
type Cut struct {
	From engine.NodeID `json:"from"`
	To   engine.NodeID `json:"to"`
}

// Gate is view.Gate, printed.
type Gate struct {
	Title string         `json:"title"`
	Value string         `json:"value"`
	Note  string         `json:"note"`
	State view.GateState `json:"state"`
}

// Panel is view.Panel, printed.
type Panel struct {
	Title string   `json:"title"`
	Head  []string `json:"head"`
	Rows  [][]Cell `json:"rows"`
	Note  string   `json:"note"`
}

// Cell is view.Cell, printed.
type Cell struct {
	Text  string    `json:"text"`
	Tone  view.Tone `json:"tone,omitzero"`
	Chips []Chip    `json:"chips,omitzero"`
}

// Client is one client's writes, for its lane of the timeline.
type Client struct {
	Name    string `json:"name"`
	Summary string `json:"summary"`
	Spans   []Span `json:"spans"`
}

// Span is a stretch of writes that fared alike.
type Span struct {
	From engine.Time `json:"from"`
	To   engine.Time `json:"to"`
	Fate string      `json:"fate"` // acknowledged, failed, refused, at-risk or lost
}

// Breach is a stretch in which a property was broken, for the timeline to shade.
// One that has not ended runs to the end of all time.
type Breach struct {
	From engine.Time `json:"from"`
	To   engine.Time `json:"to"`
}

// Score is a cluster's line on the scoreboard of a comparison.
type Score struct {
	Leaders  int    `json:"leaders"`
	Outage   string `json:"outage"`
	Decisive int    `json:"decisive"` // messages
	Messages int    `json:"messages"`
	AtRisk   int    `json:"atRisk"`
	Lost     int    `json:"lost"`
}

// Focus is all that the node chosen by View.Focus knows.
type Focus struct {
	Node    engine.NodeID `json:"node"`
	Caption Label         `json:"caption"`
	Facts   [][2]string   `json:"facts"`
	Peers   []Peer        `json:"peers"` // by ID
}

// Peer is what the focused node believes of another.
type Peer struct {
	Role  *engine.RoleID `json:"role,omitzero"`
	Label Label          `json:"label"`
	Heard *engine.Time   `json:"heard,omitzero"`
}

// Rules is the settings in force.
type Rules struct {
	Settings map[string]string `json:"settings"`
	Delay    [2]engine.Time    `json:"delay"`
	Broken   []string          `json:"broken"` // a sentence for each rule that is off
}

// Arrow is a message's journey.
type Arrow struct {
	ID      uint64         `json:"id"`
	From    engine.NodeID  `json:"from"`
	To      engine.NodeID  `json:"to"`
	Kind    engine.KindID  `json:"kind"`
	Sent    engine.Time    `json:"sent"`
	Arrives engine.Time    `json:"arrives"`
	Landing engine.Landing `json:"landing,omitzero"` // 1: stopped on the way; 2: at a dead node
}

// Flight is an Arrow that is drawn on the stage. Player.Inspect tells what its message says.
type Flight struct {
	Arrow
	Badge string `json:"badge,omitzero"`
}

// Event is engine.Event, printed.
type Event struct {
	At     engine.Time   `json:"at"`
	Node   engine.NodeID `json:"node"`
	Text   string        `json:"text"`
	Source Source        `json:"source"`
	Major  bool          `json:"major,omitzero"`
	Mark   string        `json:"mark,omitzero"` // its label on the timeline
	Line   string        `json:"line,omitzero"` // of the pseudocode
	Log    string        `json:"log,omitzero"`  // as the real system would log it
	// Evidence is set on a finding.
	Evidence *Evidence `json:"evidence,omitzero"`
}

// Source is where an Event came from.
type Source string

// The sources.
const (
	FromNode    Source = "node"
	FromCommand Source = "command"
	FromConsole Source = "console"
	FromFinding Source = "finding"
)

// Evidence is the nodes that show a finding.
type Evidence struct {
	Nodes []engine.NodeID `json:"nodes"`
}

// Change is a node taking a new role or state, for its lane of the timeline.
type Change struct {
	At    engine.Time   `json:"at"`
	Node  engine.NodeID `json:"node"`
	Role  engine.RoleID `json:"role"`
	State engine.State  `json:"state,omitzero"` // 1: paused; 2: dead
}
