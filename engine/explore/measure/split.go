package measure

import (
	"slices"

	"quorumlab/engine"
)

// HasHosts reports whether any node names its host.
func HasHosts(c *engine.Config) bool {
	return slices.ContainsFunc(c.Nodes, func(n engine.NodeSpec) bool { return n.Host != "" })
}

// MachineOf is a node with those that share its host.
func MachineOf(c *engine.Config, id engine.NodeID) engine.NodeSet {
	return c.OnHost(c.Nodes[id].Host).With(id)
}

// splitOf is the nodes that a split of the network cuts off with the leader. That is the
// protocol's own minority, unless the cluster has hosts: a network splits between machines,
// and never through one. The side is then the leader's machine, each other machine of the
// minority that holds no possible successor and no vote that the rest need, and a client.
func splitOf(sim *engine.Sim) engine.NodeSet {
	c := &sim.Config
	bare, _ := sim.Pin(engine.Command{Verb: engine.Partition}) // it names nobody who could be missing
	minority := c.Where(func(n engine.NodeSpec) bool { return slices.Contains(bare.Groups[0], n.Name) })
	if !HasHosts(c) {
		return minority
	}
	leader := sim.Leader()
	if leader == engine.Nobody {
		leader = minority.First()
	}
	side := MachineOf(c, leader)
	for id := range (minority &^ c.Members() &^ c.Clients()).All() {
		if larger := side | MachineOf(c, id); larger&c.Members() == side&c.Members() && sim.Model().Quorate(sim.Up()&^larger) {
			side = larger
		}
	}
	for id := range c.Clients().All() {
		if machine := MachineOf(c, id); side&c.Clients() == 0 && machine&^c.Clients() == 0 {
			side |= machine
		}
	}
	return side
}

// WithClientsOnBothSides adds clients until a split would leave one on each side, as far as there is room.
func WithClientsOnBothSides(c engine.Config) engine.Config {
	const sides = 2
	for range sides {
		side := splitOf(engine.New(c))
		if c.Clients()&side == 0 || c.Clients()&^side == 0 {
			AddClient(&c)
		}
	}
	return c
}
