package sentinel

import (
	"slices"

	"quorumlab/engine"
)

// guard stands at a node's door, and turns away what its configuration does not let in.
type guard struct {
	cluster *engine.Config
	// barred is the nodes of which some command is denied. For any other, nothing needs working out.
	barred engine.NodeSet
	told   []Reason // those that the run has had an event for
}

func newGuard(c *engine.Config, id engine.NodeID, wired bool) guard {
	g := guard{cluster: c}
	if !wired || c.Nodes[id].Kind.Client {
		return g
	}
	for from := range c.All().Without(id).All() {
		denied := func(command Command) bool { return Deny(c, from, id, command).Denied() }
		if slices.ContainsFunc(commandsBetween(c.Nodes[from], c.Nodes[id]), denied) {
			g.barred = g.barred.With(from)
		}
	}
	return g
}

// commandsBetween lists what one node ever sends to another. The first is what shows that the other is there.
func commandsBetween(from, to engine.NodeSpec) []Command {
	switch {
	case from.Kind.Client:
		return []Command{pick(to.Kind.Member, CommandData, CommandSentinel)}
	case from.Kind.Member:
		return []Command{CommandPsync, CommandReplconf}
	case to.Kind.Member:
		return []Command{CommandPing, CommandInfo, CommandPublish, CommandSubscribe, CommandMulti, CommandSlaveOf, CommandConfig, CommandClient, CommandExec}
	default:
		return []Command{CommandPing, CommandPublish, CommandSentinel}
	}
}

// isWired reports whether any node has an option that could keep another out.
func isWired(c *engine.Config) bool {
	limiting := []string{
		OptionRequirePass, OptionUsers, OptionACLDenies, OptionRename, OptionSentinelRename, OptionMasterAuth,
		OptionProtected, OptionBind, OptionAddress, OptionTLS, OptionTLSReplication,
	}
	return slices.ContainsFunc(c.Nodes, func(n engine.NodeSpec) bool {
		defaults := n.Kind.Defaults()
		return slices.ContainsFunc(limiting, func(name string) bool { return n.Options[name].Raw != defaults[name].Raw })
	})
}

// turnsAway reports whether a message on a connection that another node dialled is denied, and answers it as Redis would.
func (g *guard) turnsAway(env *engine.Env, c *engine.Conn, m engine.Message) bool {
	if !g.barred.Has(c.Peer()) {
		return false
	}
	denial := g.judge(c.Peer(), env.ID(), m)
	if !denial.Denied() {
		return false
	}
	if env.Now() >= 0 && !slices.Contains(g.told, denial.Reason) {
		g.told = append(g.told, denial.Reason)
		env.Note(string(denial.Reason), denial.args()...)
	}
	switch {
	case denial.Reason == WrongAddress: // it never got here
	case denial.Command == CommandReplconf: // a master answers nothing on a replica's link
	case denial.Reason == NotListening, denial.Reason == TLSMismatch:
		c.Close()
	case denial.Reason == Protected:
		c.Send(denial)
		c.Close()
	default:
		c.Send(denial)
	}
	return true
}

func (g *guard) judge(from, to engine.NodeID, m engine.Message) Denial {
	if nodes := g.cluster.Nodes; nodes[from].Kind.Client {
		return Deny(g.cluster, from, to, commandsBetween(nodes[from], nodes[to])[0])
	}
	switch m := m.(type) {
	case psync:
		if m.configured {
			return DenyFirstSync(g.cluster, from, to)
		}
		return Deny(g.cluster, from, to, CommandPsync)
	case confirm:
		return DenyReplconf(g.cluster, from, to)
	case replicaOf:
		return DenyRoleChange(g.cluster, from, to)
	case *hello:
		return Deny(g.cluster, from, to, CommandPublish)
	case question:
		return Deny(g.cluster, from, to, CommandSentinel)
	case signal:
		return Deny(g.cluster, from, to, map[signal]Command{ping: CommandPing, askInfo: CommandInfo, subscribe: CommandSubscribe}[m])
	default:
		return Denial{}
	}
}

// knowsPortOf reports whether a replica that has a link to here could say on which port it listens.
func (g *guard) knowsPortOf(replica, here engine.NodeID) bool {
	return !g.barred.Has(replica) || !DenyReplconf(g.cluster, replica, here).Denied()
}

// allows reports whether a node may run a command here.
func (g *guard) allows(from, to engine.NodeID, command Command) bool {
	return !g.barred.Has(from) || !Deny(g.cluster, from, to, command).Denied()
}
