package scenario

import (
	"cmp"
	"errors"
	"maps"
	"slices"

	"go.yaml.in/yaml/v3"

	"quorumlab/engine"
	"quorumlab/engine/setting"
	"quorumlab/engine/text"
)

// faultyPlace finds the place in a file for an error about the cluster as a whole. That is the node
// which the error names, or else a setting whose default would avoid the error, or else the list of nodes.
func faultyPlace(c engine.Config, root *yaml.Node, top map[string]*yaml.Node, refusal error) *yaml.Node {
	if e, ok := errors.AsType[*text.Error](refusal); ok && top["nodes"] != nil {
		for pair := range slices.Chunk(e.Text.Args, 2) {
			name, _ := pair[1].(string)
			if key := Key(top["nodes"], name); key != nil && pair[0] != "kind" {
				return key
			}
		}
	}
	if top["settings"] != nil {
		pairs, _ := Pairs(top["settings"]) // any error was reported when the settings were read
		defaults := c.Protocol.Defaults()
		for _, pair := range pairs {
			setting, _ := setting.Find(c.Protocol.AllSettings(), pair.Key.Value)
			without := c
			without.Settings = maps.Clone(c.Settings)
			without.Settings[setting.Name] = defaults[setting.Name]
			if without.Validate() == nil {
				return pair.Key
			}
		}
	}
	return cmp.Or(Key(root, "nodes"), Key(root, "settings"), root)
}

// explainEmptyNodes replaces an error about an unknown node, if its cause is a "nodes" key with no value.
func explainEmptyNodes(root *yaml.Node, top map[string]*yaml.Node, refusal error) error {
	e, ok := errors.AsType[*text.Error](refusal)
	key := Key(root, "nodes")
	if !ok || key == nil || top["nodes"] != nil {
		return refusal
	}
	for _, arg := range e.Text.Args {
		if what, _ := arg.(text.Text); what.Key == "what.node" {
			return at(key, words.Error("empty-nodes", "line", e.Line))
		}
	}
	return refusal
}
