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
			c = WithValue(c, command.Name, *command.Value)
		}
	}
	return WithoutSets(c, func(name string) bool { return name != setting.Delay && name != setting.Loss })
}

// WithValue sets a value for the cluster, and also for each node that has its own, which would hide the cluster's.
func WithValue(c engine.Config, name string, value setting.Value) engine.Config {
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

// WithoutSets drops the script's set commands for some settings.
func WithoutSets(c engine.Config, of func(name string) bool) engine.Config {
	c.Script = slices.DeleteFunc(slices.Clone(c.Script), func(c engine.Command) bool { return c.Verb == engine.Set && of(c.Name) })
	return c
}
