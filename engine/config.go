package engine

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	"quorumlab/engine/setting"
	"quorumlab/engine/text"
)

// Limits of one run.
const (
	MaxNodes    = 64
	MaxDuration = Hour
	MaxCommands = 2000
)

// Config is a run: a cluster, a seed and timed commands. The simulator never
// changes it, so many runs can share its maps and slices.
type Config struct {
	Protocol *Protocol
	Seed     int64
	Duration Time
	Nodes    []NodeSpec
	Settings setting.Values // the protocol's and the network's
	Script   []Command      // in order of time
	// Meter, when set, oversees every Sim of this run. It is no part of a scenario.
	Meter Meter
}

// OptionDown is a node's option, where its kind declares it: the node has been dead since before the run.
const OptionDown = "down"

// NodeSpec is one node of a cluster.
type NodeSpec struct {
	Name    string
	Kind    *NodeKind
	Host    string // nodes that share one can be killed or isolated together
	Options setting.Values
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

// DefaultConfig is the run of a scenario that names only its protocol.
func DefaultConfig(p *Protocol) Config {
	c := Config{Protocol: p, Seed: 1, Duration: p.Duration, Settings: p.Defaults()}
	for i := range p.Kinds {
		c.Resize(&p.Kinds[i], p.Kinds[i].Count)
	}
	return c
}

// Resize adds or removes nodes of one kind, at its end, until there are count. A removed node's links go with it.
func (c *Config) Resize(kind *NodeKind, count int) {
	old := *c
	var nodes []NodeSpec
	have, end := 0, -1
	for _, n := range c.Nodes {
		if n.Kind == kind && have == count {
			continue
		}
		nodes = append(nodes, n)
		if n.Kind == kind {
			have, end = have+1, len(nodes)
		}
	}
	if end < 0 {
		end = len(nodes)
	}
	c.Nodes = nodes
	for number := 1; have < count; number++ {
		name := kind.Prefix + strconv.Itoa(number)
		if kind.Max == 1 && number == 1 {
			name = kind.Prefix
		}
		if c.ID(name) == Nobody {
			c.Nodes = slices.Insert(c.Nodes, end, NodeSpec{Name: name, Kind: kind, Options: kind.Defaults()})
			have, end = have+1, end+1
		}
	}
	c.FitLinks(&old)
}

// Set parses a value for one of the cluster's settings, leaving any other
// Config that shared the settings as it was.
func (c *Config) Set(name, raw string) error {
	setting, err := setting.Find(c.Protocol.AllSettings(), name)
	if err != nil {
		return err
	}
	value, err := setting.Parse(raw)
	if err != nil {
		return err
	}
	c.Settings = maps.Clone(c.Settings)
	c.Settings[setting.Name] = value
	return nil
}

// ID finds a node by name, in any letter case. It is Nobody if there is none.
func (c *Config) ID(name string) NodeID {
	return NodeID(slices.IndexFunc(c.Nodes, func(n NodeSpec) bool { return strings.EqualFold(n.Name, name) }))
}

// Where is the nodes that satisfy keep.
func (c *Config) Where(keep func(NodeSpec) bool) NodeSet {
	var set NodeSet
	for id, n := range c.Nodes {
		if keep(n) {
			set = set.With(NodeID(id))
		}
	}
	return set
}

// All is every node.
func (c *Config) All() NodeSet { return 1<<len(c.Nodes) - 1 }

// OfKind is the nodes of the named kind.
func (c *Config) OfKind(kind string) NodeSet {
	return c.Where(func(n NodeSpec) bool { return n.Kind.Name == kind })
}

// Members is the nodes that can lead or follow.
func (c *Config) Members() NodeSet { return c.Where(func(n NodeSpec) bool { return n.Kind.Member }) }

// Clients is the nodes that make writes of their own.
func (c *Config) Clients() NodeSet { return c.Where(func(n NodeSpec) bool { return n.Kind.Client }) }

// StartsDown is the nodes that are dead from the start.
func (c *Config) StartsDown() NodeSet {
	return c.Where(func(n NodeSpec) bool { return n.Options.Bool(OptionDown) })
}

// OnHost is the nodes that share the named host.
func (c *Config) OnHost(host string) NodeSet {
	return c.Where(func(n NodeSpec) bool { return n.Host != "" && strings.EqualFold(n.Host, host) })
}

// Names lists the names of a set's nodes.
func (c *Config) Names(set NodeSet) []string {
	names := make([]string, 0, set.Len())
	for id := range set.All() {
		names = append(names, c.Nodes[id].Name)
	}
	return names
}

// Printer prints this run's text in one language.
func (c *Config) Printer(lang string) text.Printer {
	printer := c.Protocol.Printer(lang)
	printer.Nodes = c.Names(c.All())
	return printer
}

// CheckNodes refuses a value that names a node which the cluster lacks.
func (c *Config) CheckNodes(s setting.Setting, v setting.Value) error {
	if s.Type == setting.TypeLinks {
		_, err := c.CheckLinks(v.Links())
		return err
	}
	if s.Type != setting.TypeNode && s.Type != setting.TypeNodes {
		return nil
	}
	for _, name := range strings.Fields(v.Raw) {
		if c.ID(name) == Nobody {
			return text.Unknown("node", name, c.Names(c.All()))
		}
	}
	return nil
}

// Validate refuses a cluster that cannot run.
func (c *Config) Validate() error {
	if len(c.Nodes) > MaxNodes {
		return Words.Error("error.too-many-nodes", "count", len(c.Nodes), "max", MaxNodes)
	}
	for _, kind := range c.Protocol.Kinds {
		if count := c.OfKind(kind.Name).Len(); count < kind.Min || count > kind.Max {
			return Words.Error("error.kind-count", "kind", kind.Name, "count", count, "min", kind.Min, "max", kind.Max)
		}
	}
	for _, s := range c.Protocol.AllSettings() {
		if err := c.CheckNodes(s, c.Settings[s.Name]); err != nil {
			return err
		}
	}
	for _, n := range c.Nodes {
		for _, s := range n.Kind.Options {
			if err := c.CheckNodes(s, n.Options[s.Name]); err != nil {
				return err
			}
		}
	}
	if err := c.checkRanks(); err != nil {
		return err
	}
	if c.Protocol.Validate != nil {
		return c.Protocol.Validate(c)
	}
	return nil
}
