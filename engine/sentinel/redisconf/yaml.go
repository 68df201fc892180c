package redisconf

import (
	"errors"
	"io"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v3"

	"quorumlab/engine/review"
	"quorumlab/engine/text"
)

var (
	// yamlStart is the first line of a YAML mapping or of a JSON object.
	yamlStart = regexp.MustCompile(`^(?:---|\{\s*(?:"|$)|"?[\w.-]+"?:(?:\s|$))`)
	errorLine = regexp.MustCompile(`^yaml: line (\d+):`)
)

// helmKeys is the top-level keys of the usual charts for Redis.
var helmKeys = []string{"architecture", "sentinel", "replica", "replicas", "replicaCount", "master", "primary", "redis", "valkey", "global", "image", "commonConfiguration"}

// yamlFile is a text in YAML.
type yamlFile struct {
	*intake
	passedText
}

func (in *intake) readYAML(t passedText) error {
	f := yamlFile{in, t}
	roots, err := f.decode()
	if err != nil {
		return err
	}
	if slices.ContainsFunc(roots, func(root *yaml.Node) bool { return f.field(root, "apiVersion") != nil }) {
		return f.readManifests(roots)
	}
	for _, root := range roots {
		switch {
		case f.field(root, "protocol") != nil:
			return words.Error("import.foreign.scenario")
		case f.field(root, "services") != nil:
			in.composeFiles = append(in.composeFiles, composeFile{f, root})
			return nil
		case slices.ContainsFunc(helmKeys, func(key string) bool { return f.field(root, key) != nil }):
			return words.Error("import.helm")
		}
	}
	return words.Error("import.foreign.yaml")
}

// decode gives only the line of an error, since the library's words may quote a password.
func (f yamlFile) decode() ([]*yaml.Node, error) {
	var roots []*yaml.Node
	decoder := yaml.NewDecoder(strings.NewReader(f.text))
	for {
		var document yaml.Node
		err := decoder.Decode(&document)
		if errors.Is(err, io.EOF) {
			return roots, nil
		}
		if err != nil {
			line := 0
			if match := errorLine.FindStringSubmatch(err.Error()); match != nil {
				line, _ = strconv.Atoi(match[1]) // it is digits
				line += f.line - 1
			}
			return nil, text.Locate(words.Error("import.foreign.bad-yaml"), f.name, line)
		}
		roots = append(roots, document.Content...)
	}
}

func (f yamlFile) placeOf(node *yaml.Node) review.Place {
	return review.Place{File: f.name, Line: f.line + node.Line - 1}
}

// resolve follows an alias. Once aliases have used up the import's budget every node is nil, and the next spend fails.
func (f yamlFile) resolve(node *yaml.Node) *yaml.Node {
	if node != nil && node.Kind == yaml.AliasNode {
		node = node.Alias
	}
	if node == nil || f.spend(1+len(node.Content)+len(node.Value)/4) != nil {
		return nil
	}
	return node
}

type yamlEntry struct{ key, value *yaml.Node }

// entries lists a mapping's own entries, and then those that << merges into it.
func (f yamlFile) entries(node *yaml.Node) []yamlEntry {
	var entries []yamlEntry
	keys, visited := map[string]bool{}, map[*yaml.Node]bool{}
	for queue := []*yaml.Node{node}; len(queue) > 0; queue = queue[1:] {
		mapping := f.resolve(queue[0])
		if mapping == nil || mapping.Kind != yaml.MappingNode || visited[mapping] {
			continue
		}
		visited[mapping] = true
		for i := 0; i+1 < len(mapping.Content); i += 2 {
			key, value := mapping.Content[i], mapping.Content[i+1]
			switch {
			case key.Value == "<<":
				queue = append(queue, f.items(value)...)
			case !keys[key.Value]:
				keys[key.Value] = true
				entries = append(entries, yamlEntry{key, value})
			}
		}
	}
	return entries
}

// field is the value at a path of keys, or nil.
func (f yamlFile) field(node *yaml.Node, keys ...string) *yaml.Node {
	for _, key := range keys {
		node = f.resolve(firstWhere(f.entries(node), func(e yamlEntry) bool { return e.key.Value == key }).value)
	}
	return node
}

// items returns the items of a list. Any other value counts as a list of one.
func (f yamlFile) items(node *yaml.Node) []*yaml.Node {
	node = f.resolve(node)
	switch {
	case node == nil:
		return nil
	case node.Kind == yaml.SequenceNode:
		return node.Content
	default:
		return []*yaml.Node{node}
	}
}

// scalar returns the text of a scalar, and "" for any other node. An escape in the text cannot produce the unfilledMark.
func (f yamlFile) scalar(node *yaml.Node) string {
	node = f.resolve(node)
	if node == nil || node.Tag == "!!null" {
		return ""
	}
	return strings.ReplaceAll(node.Value, unfilledMark, "")
}
