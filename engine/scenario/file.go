// Package scenario reads and writes runs: the YAML file, the command language
// and the share link. It imports the engine, and is handed its protocols.
package scenario

import (
	"cmp"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v3"

	"quorumlab/engine"
	"quorumlab/engine/setting"
	"quorumlab/engine/text"
)

// FileFormat is the version of the scenario file that this release writes.
const FileFormat = 1

// MaxBytes is the limit on a scenario's size.
const MaxBytes = 256 << 10

// Protocols is the protocols that a scenario may name.
type Protocols []*engine.Protocol

// Find looks a protocol up by name.
func (ps Protocols) Find(name string) (*engine.Protocol, error) {
	for _, p := range ps {
		if strings.EqualFold(p.Name, name) {
			return p, nil
		}
	}
	return nil, text.Unknown("protocol", name, ps.names())
}

func (ps Protocols) names() (names []string) {
	for _, p := range ps {
		names = append(names, p.Name)
	}
	return names
}

// Parse reads a scenario file. Its errors carry their line.
func (ps Protocols) Parse(src []byte) (engine.Config, error) {
	if len(src) > MaxBytes {
		return engine.Config{}, words.Error("too-big", "max", MaxBytes>>10)
	}
	root, second, err := Decode(src)
	switch {
	case err != nil:
		return engine.Config{}, err
	case root == nil:
		return engine.Config{}, words.Error("no-protocol")
	case second > 0 && root.Kind == yaml.MappingNode:
		return engine.Config{}, text.Locate(words.Error("two-documents"), "", second)
	}
	return ps.FromYAML(root)
}

// FromYAML reads a scenario that is part of a larger YAML document.
func (ps Protocols) FromYAML(root *yaml.Node) (engine.Config, error) {
	top, err := Fields(root, "format", "protocol", "seed", "duration", "nodes", "network", "settings", "script")
	if err != nil {
		return engine.Config{}, err
	}
	if node := top["format"]; node != nil && node.Value != strconv.Itoa(FileFormat) {
		return engine.Config{}, at(node, words.Error("format", "found", node.Value, "known", FileFormat))
	}
	if key := Key(root, "protocol"); key == nil {
		return engine.Config{}, at(root, words.Error("no-protocol"))
	} else if top["protocol"] == nil {
		return engine.Config{}, at(key, words.Error("empty-protocol", "known", ps.names()))
	}
	protocol, err := ps.Find(top["protocol"].Value)
	if err != nil {
		return engine.Config{}, at(top["protocol"], err)
	}
	c := engine.DefaultConfig(protocol)
	for _, part := range []struct {
		key  string
		read func(*engine.Config, *yaml.Node) error
	}{
		{"seed", readSeed}, {"nodes", readNodes}, {"network", readNetwork}, {"settings", readSettings},
		{"script", readScript}, {"duration", readDuration},
	} {
		if node := top[part.key]; node != nil {
			if err := part.read(&c, node); err != nil {
				return engine.Config{}, explainEmptyNodes(root, top, at(node, err))
			}
		}
	}
	if err := c.Validate(); err != nil {
		return engine.Config{}, at(faultyPlace(c, root, top, err), err)
	}
	return c, nil
}

func readSeed(c *engine.Config, node *yaml.Node) (err error) {
	c.Seed, err = strconv.ParseInt(node.Value, 10, 64)
	if err != nil {
		return words.Error("seed", "value", node.Value)
	}
	return nil
}

func readDuration(c *engine.Config, node *yaml.Node) (err error) {
	c.Duration, err = parseInstant(strings.ReplaceAll(node.Value, " ", ""))
	return err
}

func readNetwork(c *engine.Config, node *yaml.Node) error {
	c.Settings = maps.Clone(c.Settings)
	return readValues(c, node, c.Protocol.NetworkSettings(), c.Settings)
}

func readSettings(c *engine.Config, node *yaml.Node) error {
	c.Settings = maps.Clone(c.Settings)
	return readValues(c, node, c.Protocol.AllSettings(), c.Settings)
}

// readValues reads a mapping of declared settings.
func readValues(c *engine.Config, node *yaml.Node, declared []setting.Setting, into setting.Values) error {
	pairs, err := Pairs(node)
	if err != nil {
		return err
	}
	seen := map[string]bool{}
	for _, pair := range pairs {
		setting, err := setting.Find(declared, pair.Key.Value)
		if err != nil {
			return at(pair.Key, err)
		}
		if seen[setting.Name] {
			return at(pair.Key, words.Error("twice", "key", setting.Name))
		}
		seen[setting.Name] = true
		value, err := readValue(c, setting, pair)
		if err != nil {
			return at(pair.Value, err)
		}
		into[setting.Name] = value
	}
	return nil
}

func readValue(c *engine.Config, declared setting.Setting, pair Pair) (setting.Value, error) {
	if declared.Type == setting.TypeLinks {
		return readLinks(c, pair.Value)
	}
	raw, err := flatten(pair)
	if err != nil {
		return setting.Value{}, err
	}
	value, err := declared.Parse(raw)
	if err != nil {
		return value, err
	}
	return value, c.CheckNodes(declared, value)
}

// joined finds a second item inside a line of the script. YAML joins an item to the one above it if it is indented further.
var joined = regexp.MustCompile(`\s-\s+\d[\d.]*[a-z]+\s`)

// readScript reads a list of lines, or one block of them.
func readScript(c *engine.Config, node *yaml.Node) error {
	var lines []*yaml.Node
	switch node.Kind {
	case yaml.SequenceNode:
		lines = node.Content
	case yaml.ScalarNode:
		for i, line := range strings.Split(node.Value, "\n") {
			number := node.Line
			// Only a block that starts with "|" has the same line breaks as the file.
			if node.Style&yaml.LiteralStyle != 0 {
				number += 1 + i
			}
			lines = append(lines, &yaml.Node{Kind: yaml.ScalarNode, Value: line, Line: number})
		}
	default:
		return words.Error("script-shape")
	}
	c.Script = slices.Grow(c.Script, min(len(lines), engine.MaxCommands))
	size := 0
	for _, line := range lines {
		line = resolve(line)
		if line.Kind != yaml.ScalarNode {
			return at(line, words.Error("script-shape"))
		}
		// Aliases can repeat a long line, and so make a script larger than its file.
		size += len(line.Value)
		if size > MaxBytes {
			return at(line, words.Error("too-big", "max", MaxBytes>>10))
		}
		if text := strings.TrimSpace(line.Value); text == "" || text[0] == '#' {
			continue
		}
		if len(c.Script) == engine.MaxCommands {
			return at(line, words.Error("too-many-commands", "max", engine.MaxCommands))
		}
		command, err := ParseLine(c, line.Value)
		if err != nil && joined.MatchString(line.Value) {
			return at(line, words.Error("script-joined"))
		} else if err != nil {
			return at(line, err)
		}
		c.Script = append(c.Script, command)
	}
	slices.SortStableFunc(c.Script, func(a, b engine.Command) int { return cmp.Compare(a.At, b.At) })
	if len(c.Script) > 0 {
		c.Duration = min(engine.MaxDuration, c.Script[len(c.Script)-1].At+c.Protocol.Duration)
	}
	return nil
}

func parseInstant(word string) (engine.Time, error) {
	t, ok := engine.ParseTime(strings.ToLower(word))
	if !ok {
		return 0, words.Error("time", "value", word)
	}
	if t > engine.MaxDuration {
		return 0, words.Error("too-long", "value", word)
	}
	return t, nil
}
