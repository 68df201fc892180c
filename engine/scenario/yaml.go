package scenario

import (
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"

	"quorumlab/engine/text"
)

// longestValue bounds one value or command, so that aliases to a large scalar
// cannot multiply the work of reading a file.
const longestValue = 4096

// Pair is one entry of a YAML mapping.
type Pair struct{ Key, Value *yaml.Node }

// Pairs lists a mapping's entries in order. An empty value counts as an empty mapping.
func Pairs(node *yaml.Node) ([]Pair, error) {
	node = resolve(node)
	if isNull(node) {
		return nil, nil
	}
	if node.Kind != yaml.MappingNode {
		return nil, at(node, words.Error("mapping"))
	}
	pairs := make([]Pair, 0, len(node.Content)/2)
	for i := 0; i < len(node.Content); i += 2 {
		pairs = append(pairs, Pair{node.Content[i], resolve(node.Content[i+1])})
	}
	return pairs, nil
}

// Fields reads a mapping that may have only the known keys, in any letter
// case. Keys with no value are left out.
func Fields(node *yaml.Node, known ...string) (map[string]*yaml.Node, error) {
	pairs, err := Pairs(node)
	if err != nil {
		return nil, err
	}
	fields := map[string]*yaml.Node{}
	for _, pair := range pairs {
		key := strings.ToLower(pair.Key.Value)
		switch {
		case !slices.Contains(known, key):
			return nil, at(pair.Key, text.Unknown("key", pair.Key.Value, known))
		case fields[key] != nil:
			return nil, at(pair.Key, words.Error("twice", "key", key))
		case !isNull(pair.Value):
			fields[key] = pair.Value
		}
	}
	return fields, nil
}

// Key finds a mapping's key in any letter case, even if it has no value. It is nil if there is none.
func Key(node *yaml.Node, name string) *yaml.Node {
	pairs, _ := Pairs(node) // a node that is not a mapping has no keys
	for _, pair := range pairs {
		if strings.EqualFold(pair.Key.Value, name) {
			return pair.Key
		}
	}
	return nil
}

// flatten gives a scalar, or a list of scalars, as one string.
func flatten(pair Pair) (string, error) {
	items := []*yaml.Node{pair.Value}
	if pair.Value.Kind == yaml.SequenceNode {
		items = pair.Value.Content
	}
	var raw strings.Builder
	for _, item := range items {
		item = resolve(item)
		if item.Kind != yaml.ScalarNode {
			return "", at(item, words.Error("scalar", "key", pair.Key.Value))
		}
		if raw.Len()+len(item.Value) > longestValue {
			return "", at(pair.Key, words.Error("too-wide", "max", longestValue))
		}
		if !isNull(item) {
			raw.WriteString(item.Value + " ")
		}
	}
	return strings.TrimSpace(raw.String()), nil
}

func resolve(node *yaml.Node) *yaml.Node {
	if node.Kind == yaml.AliasNode {
		return node.Alias
	}
	return node
}

func isNull(node *yaml.Node) bool { return node.ShortTag() == "!!null" }

func at(node *yaml.Node, err error) error { return text.Locate(err, "", node.Line) }
