package explore

import (
	"maps"
	"slices"

	"quorumlab/engine"
)

// Retuned is a cluster that starts with the settings that its script leaves it
// with. Of the set commands only the network's stay, since they can be a passing fault.
func Retuned(c engine.Config) engine.Config {
	for _, command := range c.Script {
		if command.Verb == engine.Set && command.Value.Raw != c.Settings[command.Name].Raw {
			c = withValue(c, command.Name, *command.Value)
		}
	}
	return withoutSets(c, func(name string) bool { return name != engine.SettingDelay && name != engine.SettingLoss })
}

// withValue also reaches the nodes that have a value of their own, which would hide the cluster's.
func withValue(c engine.Config, name string, value engine.Value) engine.Config {
	c.Settings, c.Nodes = maps.Clone(c.Settings), slices.Clone(c.Nodes)
	c.Settings[name] = value
	for i := range c.Nodes {
		if n := &c.Nodes[i]; n.Options[name].Raw != "" {
			n.Options = maps.Clone(n.Options)
			n.Options[name] = value
		}
	}
	return c
}

func withoutSets(c engine.Config, of func(name string) bool) engine.Config {
	c.Script = slices.DeleteFunc(slices.Clone(c.Script), func(c engine.Command) bool { return c.Verb == engine.Set && of(c.Name) })
	return c
}

// settings names all of a cluster's settings and options that are not at their defaults.
func (w wording) settings(c *engine.Config) string {
	var changed []string
	list := func(key, node string, declared []engine.Setting, values engine.Settings) {
		defaults := engine.Defaults(declared)
		for _, s := range declared {
			if value := values[s.Name].Raw; value != defaults[s.Name].Raw && !s.Hidden {
				changed = append(changed, w.Say(key, "name", s.Name, "value", value, "node", node))
			}
		}
	}
	list("settings.shared", "", c.Protocol.AllSettings(), c.Settings)
	for _, n := range c.Nodes {
		list("settings.own", n.Name, n.Kind.Options, n.Options)
	}
	if changed == nil {
		return w.Say("settings.defaults")
	}
	return w.Say("settings", "changed", changed)
}
