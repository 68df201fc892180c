package live

import (
	"cmp"
	"slices"
	"strconv"

	"quorumlab/engine"
)

// Setup is what a viewer needs to know of a cluster to draw its frames.
type Setup struct {
	Protocol string `json:"protocol"`
	Title    string `json:"title"`
	Summary  string `json:"summary"`
	// Traits is what sets the cluster apart from others of its protocol in a
	// comparison, besides its settings, which commands can change.
	Traits     []string      `json:"traits"`
	Kill       string        `json:"kill"` // the main button's name
	Cruise     engine.Time   `json:"cruise"`
	Nodes      []NodeSetup   `json:"nodes"`
	Roles      []Role        `json:"roles"`
	Messages   []MessageKind `json:"messages"`
	Pseudocode []Procedure   `json:"pseudocode"`
	Chips      bool          `json:"chips"`
}

// NodeSetup is one node, and the commands that suit it besides the faults.
type NodeSetup struct {
	Name      string        `json:"name"`
	Row       int           `json:"row"`
	Host      string        `json:"host"`
	Verbs     []engine.Verb `json:"verbs"`
	Questions []string      `json:"questions"`
}

// Role is engine.Role, printed.
type Role struct {
	Name  string       `json:"name"`
	Label string       `json:"label"`
	Shape engine.Shape `json:"shape"`
	Tone  engine.Tone  `json:"tone"`
	Leads bool         `json:"leads"`
}

// MessageKind is engine.MessageKind, printed.
type MessageKind struct {
	Name     string      `json:"name"`
	Help     string      `json:"help"`
	Tone     engine.Tone `json:"tone"`
	Decisive bool        `json:"decisive"`
}

// Procedure is engine.Procedure, printed.
type Procedure struct {
	Title string `json:"title"`
	// Lines pairs each line's Event.Line with its text.
	Lines [][2]string `json:"lines"`
}

// Setups describes each cluster of the run.
func (r Run) Setups(lang string) []Setup {
	return each(r, func(c engine.Config) Setup {
		p, printer := c.Protocol, c.Printer(lang)
		return Setup{
			Protocol: p.Name, Title: printer.Say("title"), Traits: r.traits(c, printer), Kill: printer.Say("action.kill"),
			Summary: printer.Say("summary"), Cruise: p.Cruise, Nodes: nodeSetups(c), Chips: p.Chips,
			Roles: each(p.Roles, func(role engine.Role) Role {
				return Role{Name: role.Name, Label: printer.Say("role." + role.Name), Shape: role.Shape, Tone: role.Tone, Leads: role.Leads}
			}),
			Messages: each(p.Messages, func(kind engine.MessageKind) MessageKind {
				return MessageKind{Name: kind.Name, Help: printer.Say("message." + kind.Name), Tone: kind.Tone, Decisive: kind.Prominence == engine.Decisive}
			}),
			Pseudocode: each(p.Pseudocode, func(procedure engine.Procedure) Procedure {
				return Procedure{Title: printer.Say("code." + procedure.Name), Lines: each(procedure.Lines, func(line string) [2]string {
					id := procedure.Name + "." + line
					return [2]string{id, printer.Say("code." + id)}
				})}
			}),
		}
	})
}

func nodeSetups(c engine.Config) []NodeSetup {
	sim := engine.New(c)
	return each(ids(c.All()), func(id engine.NodeID) NodeSetup {
		spec, node := c.Nodes[id], sim.Node(id)
		setup := NodeSetup{Name: spec.Name, Row: spec.Kind.Row, Host: spec.Host, Verbs: []engine.Verb{}, Questions: []string{}}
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
			setup.Questions = append(setup.Questions, c.Protocol.Questions(&c, spec)...)
		}
		return setup
	})
}

// traits lists how a cluster differs from another of its protocol in size, seed and its nodes' options.
func (r Run) traits(c engine.Config, printer engine.Printer) []string {
	traits := []string{}
	// A value is empty for a cluster that has no such thing, and then counts as no difference.
	compare := func(name string, value func(*engine.Config) string) {
		own := value(&c)
		differs := slices.ContainsFunc(r, func(other engine.Config) bool {
			return other.Protocol.Name == c.Protocol.Name && value(&other) != own && value(&other) != ""
		})
		if differs {
			traits = append(traits, name+": "+own)
		}
	}
	for _, kind := range c.Protocol.Kinds {
		compare(printer.Say("kind."+kind.Name), func(c *engine.Config) string { return strconv.Itoa(c.OfKind(kind.Name).Len()) })
	}
	compare("seed", func(c *engine.Config) string { return strconv.FormatInt(c.Seed, 10) })
	for _, node := range c.Nodes {
		for _, option := range node.Kind.Options {
			compare(node.Name+" "+option.Name, ofNode(node, func(n engine.NodeSpec) string { return n.Options[option.Name].Raw }))
		}
		compare(node.Name+" host", ofNode(node, func(n engine.NodeSpec) string { return n.Host }))
	}
	return traits
}

// ofNode reads a value of a node's namesake in a cluster. It is a dash if it is not set, and empty if there is no such node.
func ofNode(node engine.NodeSpec, value func(engine.NodeSpec) string) func(*engine.Config) string {
	return func(c *engine.Config) string {
		id := c.ID(node.Name)
		if id == engine.Nobody || c.Nodes[id].Kind.Name != node.Kind.Name {
			return ""
		}
		return cmp.Or(value(c.Nodes[id]), "–")
	}
}
