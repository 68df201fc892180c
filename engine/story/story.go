// Package story tells a run as chapters, and knows the cause of each thing in it. It follows
// the simulator's own links from a step to the message or timer behind it, so a protocol
// only names and words its chapters. It imports only the engine.
package story

import (
	"quorumlab/engine"
	"quorumlab/engine/text"
	"quorumlab/engine/view"
)

// Story is a stretch of a run, in no language. Its lists are in order of time.
type Story struct {
	From, To engine.Time
	// Earlier is set when the run has chapters before From.
	Earlier bool
	// Continues is set on an episode that follows another. It starts with the wait between them.
	Continues bool
	// Opening is each node's role and state at From, by ID.
	Opening []engine.Change
	// Sides is the partition that such an episode takes over.
	Sides    []engine.NodeSet
	Moments  []Moment
	Messages []Message
	Chapters []Chapter
}

// MomentID names a Moment. It rises with time, and is the same in every replay of a run.
type MomentID int

// NoMoment stands for a moment that has not come, or that is outside the Story.
const NoMoment MomentID = -1

// Moment is a step that matters: a command, a timeout, or the end of a message's journey.
type Moment struct {
	ID   MomentID
	At   engine.Time
	Node engine.NodeID // Nobody for a command or a finding
	// Lineage is a digest of the cluster and of its commands so far. Two runs that share it have had the same history.
	Lineage uint64
	// Chapter is the ID of the chapter that it belongs to.
	Chapter MomentID
	// Wait is set when a long wait came before it, such as "171 ms without a heartbeat".
	Wait text.Text
	// Timeout is set when one of the node's timers ran out.
	Timeout bool
	Changes []engine.Change
	Events  []engine.Event
	// Sides is the partition from here on, if the moment changed it. One side means that it healed.
	Sides []engine.NodeSet
	// Causes is the moments that led directly to this one. A Teller gives them only with the answer to a Why.
	Causes []MomentID
}

// Message is a message that matters. Routine traffic is left out unless it led to something.
type Message struct {
	engine.Flight
	// Departure is the moment that sent it, and Arrival the one at which it was handled or lost.
	Departure, Arrival MomentID
}

// Chapter is like events told as one, such as all the votes for one candidate.
type Chapter struct {
	ID   MomentID // of its first moment
	At   engine.Time
	Tone view.Tone
	// Finding is set on a chapter that tells of a broken property.
	Finding bool
	// Command is set on a chapter that tells of a command.
	Command bool
	// Wordings holds what the chapter said as it grew. A viewer sees the latest that is not in its future.
	Wordings []Wording
}

// Wording is a chapter's sentences from some time on.
type Wording struct {
	At            engine.Time
	Title, Detail text.Text
}
