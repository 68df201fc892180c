package explore

import (
	"maps"
	"slices"

	"quorumlab/engine"
	"quorumlab/engine/setting"
)

// Retuned is a cluster that starts with the settings that its script leaves it
// with. Of the set commands only the network's stay, since they can be a passing fault.
func Retuned(c engine.Config) engine.Config {
	for _, command := range c.Script {
		if command.Verb == engine.Set && command.Value.Raw != c.Settings[command.Name].Raw {
			c = withValue(c, command.Name, *command.Value)
		}
	}
	return withoutSets(c, func(name string) bool { return name != setting.Delay && name != setting.Loss })
}

// withValue also reaches the nodes that have a value of their own, which would hide the cluster's.
func withValue(c engine.Config, name string, value setting.Value) engine.Config {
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

// settings names all of a cluster's settings and options that are not at their defaults, other than the hidden ones.
func (w wording) settings(c *engine.Config) string {
	var changed []string
	for _, s := range changedIn(c.Protocol.AllSettings(), c.Settings) {
		changed = append(changed, w.Say("settings.shared", "name", s, "value", c.Settings[s].Raw))
	}
	var told []engine.Edit
	for _, n := range c.Nodes {
		for _, s := range changedIn(n.Kind.Options, n.Options) {
			option := engine.Edit{Option: s, Value: n.Options[s].Raw}
			if slices.Contains(told, option) {
				continue
			}
			told = append(told, option)
			nodes := c.Where(func(other engine.NodeSpec) bool { return other.Options[s].Raw == option.Value })
			changed = append(changed, w.Say("settings.own", "name", s, "value", option.Value, "nodes", nodes))
		}
	}
	if changed == nil {
		return w.Say("settings.defaults")
	}
	return w.Say("settings", "changed", changed)
}

func changedIn(declared []setting.Setting, values setting.Values) (names []string) {
	defaults := setting.Defaults(declared)
	for _, s := range declared {
		if values[s.Name].Raw != defaults[s.Name].Raw && !s.Hidden {
			names = append(names, s.Name)
		}
	}
	return names
}
