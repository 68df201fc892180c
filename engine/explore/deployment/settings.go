package deployment

import (
	"slices"

	"quorumlab/engine"
	"quorumlab/engine/explore"
	"quorumlab/engine/review"
	"quorumlab/engine/setting"
)

// describeSettings names all of a cluster's settings and options that are not at their defaults, other than the hidden ones.
func describeSettings(w explore.Formatter, c *engine.Config) string {
	var changed []string
	for _, s := range changedIn(c.Protocol.AllSettings(), c.Settings) {
		changed = append(changed, w.Say("settings.shared", "name", s, "value", c.Settings[s].Raw))
	}
	var told []review.Edit
	for _, n := range c.Nodes {
		for _, s := range changedIn(n.Kind.Options, n.Options) {
			option := review.Edit{Option: s, Value: n.Options[s].Raw}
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
