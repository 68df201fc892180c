// Package review is the contract for a protocol that models a real system: importing that system's
// configuration files, and saying what is wrong with a cluster. It imports the engine, text and setting.
package review

import (
	"quorumlab/engine"
	"quorumlab/engine/text"
)

// Tools is what a protocol offers for the real system that it models. It is the protocol's Extension.
type Tools struct {
	// Import reads the real system's configuration files. The entry "import"
	// says which. Where they describe several clusters, name chooses one.
	Import func(files []File, name string) (*Imported, error)
	// Review finds the guesses and the defects in a cluster's configuration.
	Review func(*engine.Config) Review
}

// ToolsOf is a protocol's Tools. Their functions are nil if it has none.
func ToolsOf(p *engine.Protocol) Tools {
	tools, _ := p.Extension.(Tools)
	return tools
}

// Of reviews a cluster. The Review is empty if its protocol has no Tools.
func Of(c *engine.Config) Review {
	tools := ToolsOf(c.Protocol)
	if tools.Review == nil {
		return Review{}
	}
	return tools.Review(c)
}

// Review is what a protocol can say of a cluster from its configuration alone, before any fault is tried.
type Review struct {
	// Invented is the nodes that an import added, though no file names them.
	Invented engine.NodeSet
	Guesses  []Guess
	Problems []Problem // the worst first
}

// Guess is something that an import could not tell from the files.
type Guess struct {
	Text text.Text
	// Choices are the possible answers. With none, the guess is about the Hosts, or is corrected by giving more files.
	Choices []Choice
	// Hosts is the nodes whose machine is in doubt.
	Hosts engine.NodeSet
}

// Choice is one answer to a Guess.
type Choice struct {
	Label  text.Text
	Edits  []Edit
	Chosen bool // the cluster is so already
}

// Severity is how much a Problem costs.
type Severity string

// The severities, from the worst.
const (
	Stops   Severity = "stops"   // there is no failover, or no write
	Loses   Severity = "loses"   // a fault loses acknowledged writes
	Weakens Severity = "weakens" // it works, with less in reserve than it seems to have
)

// Problem is a defect of a configuration.
type Problem struct {
	Severity Severity
	// Text says what is wrong and what will happen, and Fix what to change.
	Text, Fix text.Text
	Places    []Place
	// Edits make that change, if it is one that a scenario can hold.
	Edits []Edit
	// Script shows it, in a run of this Duration. It has at least one command.
	Script   []engine.Command
	Duration engine.Time
}

// Place is where in a person's files something stands. Its Line is 0 for something that is missing.
type Place struct {
	File string `json:"file"`
	Line int    `json:"line"`
}
