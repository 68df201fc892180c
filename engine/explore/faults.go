package explore

import (
	"slices"

	"quorumlab/engine"
)

// Faults lists what can be done to the leader in place of a scenario's script.
func Faults() []engine.Verb {
	return []engine.Verb{engine.Kill, engine.Isolate, engine.Partition}
}

// HasFault reports whether a script does more than use a cluster, tune it and ask it questions.
func HasFault(script []engine.Command) bool {
	return slices.ContainsFunc(script, func(c engine.Command) bool {
		return disrupts(c) || slices.Contains([]engine.Verb{engine.Restart, engine.Drop, engine.Delay, engine.Drift}, c.Verb)
	})
}

// FaultName is one of Faults in a cluster's own words.
func FaultName(c engine.Config, fault engine.Verb, lang string) string {
	return wordingOf(&c, lang).Say("fault."+string(fault), "leader", leaderOf(c.Protocol))
}

// leaderOf is what a protocol calls its leader.
func leaderOf(p *engine.Protocol) engine.Text {
	return engine.Say("role." + p.Roles[slices.IndexFunc(p.Roles, func(r engine.Role) bool { return r.Leads })].Name)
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
	next.Fault, next.spread = c.Fault, spread
	return next
}

// struck is a cluster that meets one fault, and is watched for at least this long.
func struck(c engine.Config, pace Pace, fault engine.Command, watched engine.Time) Case {
	fault.At = pace.settled()
	c.Script, c.Duration = []engine.Command{fault}, min(fault.At+roundUp(watched), engine.MaxDuration)
	return Case{Config: c, patient: true}
}

// isClient reports whether nodes of this kind make writes of their own.
func isClient(kind *engine.NodeKind) bool {
	return slices.ContainsFunc(kind.Options, func(s engine.Setting) bool { return s.Name == engine.SettingWriteEvery })
}

func clientsOf(c *engine.Config) engine.NodeSet {
	return c.Where(func(n engine.NodeSpec) bool { return isClient(n.Kind) })
}

// withWriter makes sure that something writes, or there would be no outage to measure.
func withWriter(c engine.Config) engine.Config {
	if every, declared := c.Settings[engine.SettingWriteEvery]; declared && every.Raw == "off" {
		_ = c.Set(engine.SettingWriteEvery, "50ms") // it is declared, and takes any such length
	}
	if clientsOf(&c) == 0 {
		addClient(&c)
	}
	return c
}

// addClient adds a client on no host, if the protocol has clients and there is room.
func addClient(c *engine.Config) {
	for i := range c.Protocol.Kinds {
		kind := &c.Protocol.Kinds[i]
		if count := c.OfKind(kind.Name).Len(); isClient(kind) && count < kind.Max && len(c.Nodes) < engine.MaxNodes {
			c.Resize(kind, count+1)
			return
		}
	}
}
