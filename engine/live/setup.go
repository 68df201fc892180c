package live

import (
	"quorumlab/engine"
	"quorumlab/engine/view"
)

// Setup is what a viewer needs to know of a cluster to draw its frames.
type Setup struct {
	Protocol string        `json:"protocol"`
	Title    string        `json:"title"`
	Summary  string        `json:"summary"`
	Kill     string        `json:"kill"` // the main button's name
	Cruise   engine.Time   `json:"cruise"`
	Nodes    []NodeSetup   `json:"nodes"`
	Roles    []Role        `json:"roles"`
	Messages []MessageKind `json:"messages"`
	Chips    bool          `json:"chips"`
	// Logs is set if its nodes keep logs.
	Logs bool `json:"logs,omitzero"`
	// Band labels the nodes that stand apart: a sentence, and a word for where that does not fit.
	Band []string `json:"band"`
}

// NodeSetup is one node, and the commands that suit it besides the faults.
type NodeSetup struct {
	Name      string        `json:"name"`
	Apart     bool          `json:"apart,omitzero"` // it stands in the band
	Client    bool          `json:"client,omitzero"`
	Host      string        `json:"host"`
	Verbs     []engine.Verb `json:"verbs"`
	Questions []string      `json:"questions"`
}

// Role is engine.Role, printed.
type Role struct {
	Name  string     `json:"name"`
	Label string     `json:"label"`
	Shape view.Shape `json:"shape"`
	Tone  view.Tone  `json:"tone"`
	Leads bool       `json:"leads"`
	// Proposes is set on the role that stands in for the leader, in a protocol that has none.
	Proposes bool `json:"proposes,omitzero"`
}

// MessageKind is engine.MessageKind, printed.
type MessageKind struct {
	Name     string    `json:"name"`
	Tone     view.Tone `json:"tone"`
	Decisive bool      `json:"decisive,omitzero"`
}

// SetupRecording is a Setup in no language.
type SetupRecording struct {
	protocol *engine.Protocol
	nodes    []NodeSetup
	logs     bool
}

// RecordSetups describes each cluster of the run. It starts a simulator for each, which printing need not do.
func (r Run) RecordSetups() []SetupRecording {
	return each(r, func(c engine.Config) SetupRecording {
		sim := engine.New(c)
		_, keepsLogs := sim.Model().(view.LogKeeper)
		return SetupRecording{protocol: c.Protocol, nodes: nodeSetups(sim), logs: keepsLogs}
	})
}

// Setups is RecordSetups, printed.
func (r Run) Setups(lang string) []Setup {
	return each(r.RecordSetups(), func(s SetupRecording) Setup { return s.Print(lang) })
}

// Print is the setup in a language.
func (s SetupRecording) Print(lang string) Setup {
	p, printer := s.protocol, s.protocol.Printer(lang)
	band := []string{}
	for _, kind := range p.Kinds {
		if kind.Apart {
			band = []string{printer.Say("band." + kind.Name), printer.Say("kind." + kind.Name)}
		}
	}
	return Setup{
		Protocol: p.Name, Title: printer.Say("title"), Kill: printer.Say("action.kill"),
		Summary: printer.Say("summary"), Cruise: p.Cruise, Nodes: s.nodes, Chips: p.Chips, Logs: s.logs, Band: band,
		Roles: each(p.Roles, func(role engine.Role) Role {
			return Role{
				Name: role.Name, Label: printer.Say("role." + role.Name), Shape: role.Shape, Tone: role.Tone,
				Leads: role.Leads, Proposes: p.Leaderless() && role == p.LeaderRole(),
			}
		}),
		Messages: each(p.Messages, func(kind engine.MessageKind) MessageKind {
			return MessageKind{Name: kind.Name, Tone: kind.Tone, Decisive: kind.Prominence == engine.Decisive}
		}),
	}
}

func nodeSetups(sim *engine.Sim) []NodeSetup {
	c := &sim.Config
	return each(ids(c.All()), func(id engine.NodeID) NodeSetup {
		spec, node := c.Nodes[id], sim.Node(id)
		setup := NodeSetup{Name: spec.Name, Apart: spec.Kind.Apart, Client: spec.Kind.Client, Host: spec.Host, Verbs: []engine.Verb{}, Questions: []string{}}
		if _, ok := node.(engine.Suspecter); ok {
			setup.Verbs = append(setup.Verbs, engine.Timeout)
		}
		if _, ok := node.(engine.Writer); ok {
			setup.Verbs = append(setup.Verbs, engine.DoWrite)
		}
		if _, ok := node.(engine.Reader); ok {
			setup.Verbs = append(setup.Verbs, engine.DoRead)
		}
		if c.Protocol.Questions != nil {
			setup.Questions = append(setup.Questions, c.Protocol.Questions(c, spec)...)
		}
		return setup
	})
}
