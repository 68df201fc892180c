package review

import (
	"slices"
	"strings"

	"quorumlab/engine"
	"quorumlab/engine/setting"
	"quorumlab/engine/text"
)

// Edit gives one option of a node another value.
type Edit struct {
	Node   string `json:"node"`
	Option string `json:"option"` // or EditHost, or EditRemove
	Value  string `json:"value"`
}

// What an Edit can change besides an option.
const (
	EditHost   = "host"
	EditRemove = "remove" // takes the node out of the cluster, and out of every list of nodes
)

// Edited is the cluster after some edits. It has no script, since that may name what is gone.
func Edited(c engine.Config, edits []Edit) (engine.Config, error) {
	next := c
	next.Nodes, next.Script = slices.Clone(c.Nodes), nil
	for _, edit := range edits {
		id := next.ID(edit.Node)
		if id == engine.Nobody {
			return next, text.Unknown("node", edit.Node, next.Names(next.All()))
		}
		var err error
		switch edit.Option {
		case EditHost:
			next.Nodes[id].Host = edit.Value
		case EditRemove:
			err = remove(&next, id)
		default:
			err = next.Nodes[id].Set(edit.Option, edit.Value)
		}
		if err != nil {
			return next, err
		}
	}
	return next, next.Validate()
}

func remove(c *engine.Config, id engine.NodeID) error {
	gone := c.Nodes[id].Name
	c.Nodes = slices.Delete(c.Nodes, int(id), int(id)+1)
	for i := range c.Nodes {
		n := &c.Nodes[i]
		for _, option := range n.Kind.Options {
			names := n.Options.Words(option.Name)
			if option.Type != setting.TypeNodes || !slices.Contains(names, gone) {
				continue
			}
			names = slices.DeleteFunc(slices.Clone(names), func(name string) bool { return name == gone })
			if err := n.Set(option.Name, strings.Join(names, " ")); err != nil {
				return err
			}
		}
	}
	return nil
}
