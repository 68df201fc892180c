package engine

import (
	"maps"
	"slices"
	"strings"

	"quorumlab/engine/setting"
	"quorumlab/engine/text"
)

// Review is what a protocol can say of a cluster from its configuration alone, before any fault is tried.
type Review struct {
	// Invented is the nodes that an import added, though no file names them.
	Invented NodeSet
	Guesses  []Guess
	Problems []Problem // the worst first
}

// Guess is something that an import could not tell from the files.
type Guess struct {
	Text text.Text
	// Choices are the possible answers. With none, the guess is about the Hosts, or is corrected by giving more files.
	Choices []Choice
	// Hosts is the nodes whose machine is in doubt.
	Hosts NodeSet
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
	Script   []Command
	Duration Time
}

// Place is where in a person's files something stands. Its Line is 0 for something that is missing.
type Place struct {
	File string `json:"file"`
	Line int    `json:"line"`
}

// Edit gives one option of a node another value.
type Edit struct {
	Node   string `json:"node"`
	Option string `json:"option"` // or EditHost, or EditRemove
	Value  string `json:"value"`
}

// What an Edit can change besides an option.
const (
	EditHost   = "host"
	EditRemove = "remove" // takes the node out of the cluster, and out of every list of nodes
)

// Edited is the cluster after some edits. It has no script, since that may name what is gone.
func (c *Config) Edited(edits []Edit) (Config, error) {
	next := *c
	next.Nodes, next.Script = slices.Clone(c.Nodes), nil
	for _, edit := range edits {
		id := next.ID(edit.Node)
		if id == Nobody {
			return next, text.Unknown("node", edit.Node, next.Names(next.All()))
		}
		var err error
		switch edit.Option {
		case EditHost:
			next.Nodes[id].Host = edit.Value
		case EditRemove:
			err = next.remove(id)
		default:
			err = next.Nodes[id].Set(edit.Option, edit.Value)
		}
		if err != nil {
			return next, err
		}
	}
	return next, next.Validate()
}

// Set parses a value for one of the node's options, leaving any other node that shared the options as it was.
func (n *NodeSpec) Set(name, raw string) error {
	option, err := setting.Find(n.Kind.Options, name)
	if err != nil {
		return err
	}
	value, err := option.Parse(raw)
	if err != nil {
		return err
	}
	n.Options = maps.Clone(n.Options)
	n.Options[option.Name] = value
	return nil
}

func (c *Config) remove(id NodeID) error {
	gone := c.Nodes[id].Name
	c.Nodes = slices.Delete(c.Nodes, int(id), int(id)+1)
	for i := range c.Nodes {
		n := &c.Nodes[i]
		for _, option := range n.Kind.Options {
			names := n.Options.Words(option.Name)
			if option.Type != setting.TypeNodes || !slices.Contains(names, gone) {
				continue
			}
			names = slices.DeleteFunc(slices.Clone(names), func(name string) bool { return name == gone })
			if err := n.Set(option.Name, strings.Join(names, " ")); err != nil {
				return err
			}
		}
	}
	return nil
}
