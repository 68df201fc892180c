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

// blame finds the place in a file that a refusal of the whole cluster is about: the node that
// it names, or else the setting without which it goes away, or else the list of nodes.
func blame(c engine.Config, root *yaml.Node, top map[string]*yaml.Node, refusal error) *yaml.Node {
	if e, ok := errors.AsType[*text.Error](refusal); ok && top["nodes"] != nil {
		for pair := range slices.Chunk(e.Text.Args, 2) {
			name, _ := pair[1].(string)
			if key := Key(top["nodes"], name); key != nil && pair[0] != "kind" {
				return key
			}
		}
	}
	if top["settings"] != nil {
		pairs, _ := Pairs(top["settings"]) // they have been read
		defaults := engine.DefaultConfig(c.Protocol).Settings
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

// blameEmptyNodes moves the refusal of an unknown node to a "nodes" key that was left without its value.
func blameEmptyNodes(root *yaml.Node, top map[string]*yaml.Node, refusal error) error {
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
