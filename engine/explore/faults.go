package explore

import (
	"slices"

	"quorumlab/engine"
	"quorumlab/engine/setting"
	"quorumlab/engine/text"
)

// Faults lists what can be done to the leader in place of a scenario's script.
func Faults() []engine.Verb {
	return []engine.Verb{engine.Kill, engine.Isolate, engine.Partition}
}

// FaultName is one of Faults in a cluster's own words.
func FaultName(c engine.Config, fault engine.Verb, lang string) string {
	return wordingOf(&c, lang).Say("fault."+string(fault), "leader", leaderOf(c.Protocol))
}

// leaderOf is what a protocol calls its leader.
func leaderOf(p *engine.Protocol) text.Text {
	return text.Say("role." + p.Roles[slices.IndexFunc(p.Roles, func(r engine.Role) bool { return r.Leads })].Name)
}

// timed puts a case's Fault at a moment when its cluster has settled.
func (c *Case) timed(pace Pace) Case {
	command := engine.Command{Verb: c.Fault}
	if c.Fault != engine.Partition {
		command.Groups = [][]string{{engine.RoleLeader}}
	}
	// At one fixed moment, it would always meet the same point of the cycle of writes.
	spread := min(roundUp(pace.Recovery), engine.Second)
	next := struck(withWriter(Retuned(c.Config)), pace, command, spread+2*pace.Recovery)
	next.spread = spread
	return next
}

// struck is a cluster that meets one fault, and is watched for at least this long.
//
// Its write-every starts only once it has a leader. From time zero, the wait for the
// first election would be an outage too, and could hide that of the fault.
func struck(c engine.Config, pace Pace, fault engine.Command, watched engine.Time) Case {
	const writesBefore = 4
	fault.At, c.Script = pace.settled(), nil
	if every := c.Settings.WriteEvery(); every > 0 {
		value := c.Settings[setting.WriteEvery]
		c.Script = []engine.Command{{At: fault.At, Verb: engine.Set, Name: setting.WriteEvery, Value: &value}}
		_ = c.Set(setting.WriteEvery, "off") // every workload takes that
		fault.At = min(fault.At+roundUp(writesBefore*every), 3*engine.MaxDuration/4)
	}
	c.Script, c.Duration = append(c.Script, fault), min(fault.At+roundUp(watched), engine.MaxDuration)
	return Case{Config: c, Fault: fault.Verb, placed: true, patient: true}
}

// faultTime is when a struck case meets its fault, before any spread.
func (c *Case) faultTime() engine.Time { return c.Config.Script[len(c.Config.Script)-1].At }

// withWriter makes sure that something writes, or there would be no outage to measure.
func withWriter(c engine.Config) engine.Config {
	if every, declared := c.Settings[setting.WriteEvery]; declared && every.Raw == "off" {
		_ = c.Set(setting.WriteEvery, "50ms") // it is declared, and takes any such length
	}
	if c.Clients() == 0 {
		addClient(&c)
	}
	return c
}

// addClient adds a client on no host, if the protocol has clients and there is room. It comes last, so that no node's ID changes.
func addClient(c *engine.Config) {
	for i := range c.Protocol.Kinds {
		kind := &c.Protocol.Kinds[i]
		if count := c.OfKind(kind.Name).Len(); kind.Client && count < kind.Max && len(c.Nodes) < engine.MaxNodes {
			grown := *c
			grown.Resize(kind, count+1)
			added := slices.IndexFunc(grown.Nodes, func(n engine.NodeSpec) bool { return c.ID(n.Name) == engine.Nobody })
			c.Nodes = append(slices.Clone(c.Nodes), grown.Nodes[added])
			return
		}
	}
}
