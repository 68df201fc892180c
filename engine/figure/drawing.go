package figure

import (
	"quorumlab/engine"
	"quorumlab/engine/story"
	"quorumlab/engine/view"
)

// Drawing is a message diagram, or a piece of one. Its unit is a pixel of a page whose ordinary text is 14 pixels high.
type Drawing struct {
	// Width is its size across the lanes, and Length its size along time.
	Width  int `json:"width"`
	Length int `json:"length"`
	// Next is where along time the drawing of the next episode starts.
	Next int `json:"next"`
	// Margin is where the captions start, across the lanes. At 0, each lies above its part of the diagram.
	Margin int `json:"margin"`
	// Heads names the lanes, in a strip of its own that is HeadLength long and comes before the rest.
	Heads      []Shape `json:"heads"`
	HeadLength int     `json:"headLength"`
	// Shapes is in the order of painting: sides, lines, gaps, arrows and labels.
	Shapes   []Shape   `json:"shapes"`
	Captions []Caption `json:"captions"`
	Progress []Advance `json:"progress"`
}

// Point is a place across the lanes, and then a place along time.
type Point [2]int

// Kind says what a Shape stands for.
type Kind string

// Areas, with opposite corners at From and To.
const (
	Side Kind = "side" // lanes that a partition has cut off
	Gap  Kind = "gap"  // a long wait, folded
)

// Lines, which run between From and To.
const (
	Running Kind = "running"
	Leading Kind = "leading"
	Paused  Kind = "paused"
	Dead    Kind = "dead"
	Request Kind = "request"
	Reply   Kind = "reply"
)

// Marks, which are centred on From and fit in a square of markSize.
const (
	Crown   Kind = "crown"
	Cross   Kind = "cross" // a crash
	Lost    Kind = "lost"  // the end of a message that did not arrive
	Step    Kind = "step"  // something that a node decided by itself
	Timeout Kind = "timeout"
	Start   Kind = "start" // a restart, or the end of a pause
)

// Words, which are centred on From.
const (
	Name       Kind = "name"
	TurnedName Kind = "turned" // a name that runs along its lane
	Tag        Kind = "tag"    // what a message is
	Wait       Kind = "wait"   // what a Gap stands for
)

// Shape is one thing to draw.
type Shape struct {
	Kind Kind      `json:"kind"`
	Tone view.Tone `json:"tone,omitzero"`
	From Point     `json:"from"`
	To   Point     `json:"to,omitzero"`
	Text string    `json:"text,omitzero"`
	// At is when it appears.
	At engine.Time `json:"at"`
	// Moment is the moment that it shows. For an arrow, that is the arrival.
	Moment story.MomentID `json:"moment"`
	// Message is the ID of the first message that a Tag labels.
	Message uint64 `json:"message,omitzero"`
	// Journey is set on an arrow.
	Journey *Journey `json:"journey,omitzero"`
}

// Journey is the message that an arrow stands for.
type Journey struct {
	ID      uint64         `json:"id"`
	From    engine.NodeID  `json:"from"`
	To      engine.NodeID  `json:"to"`
	Kind    engine.KindID  `json:"kind"`
	Sent    engine.Time    `json:"sent"`
	Arrives engine.Time    `json:"arrives"`
	Landing engine.Landing `json:"landing,omitzero"`
	// Chapter is the chapter in which it was sent.
	Chapter story.MomentID `json:"chapter"`
}

// Caption is a chapter's words, and the room that they have along time.
type Caption struct {
	ID       story.MomentID `json:"id"`
	At       engine.Time    `json:"at"`
	Tone     view.Tone      `json:"tone,omitzero"`
	Finding  bool           `json:"finding,omitzero"`
	Start    int            `json:"start"`
	Length   int            `json:"length"`
	Wordings []Wording      `json:"wordings"`
}

// Wording is story.Wording, printed.
type Wording struct {
	At     engine.Time `json:"at"`
	Title  string      `json:"title"`
	Detail string      `json:"detail"`
}

// Advance says how far along the lines have come by some time. They grow evenly from one to the next.
type Advance struct {
	At    engine.Time `json:"at"`
	Reach int         `json:"reach"`
}
