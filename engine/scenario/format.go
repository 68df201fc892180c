package scenario

import (
	"bytes"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v3"

	"quorumlab/engine"
	"quorumlab/engine/setting"
)

// FormatCommand writes a command, without its time, as ParseCommand reads it.
func FormatCommand(c engine.Command) string {
	const usualWords = 10 // so much room is on the stack
	parts := append(make([]string, 0, usualWords), string(c.Verb))
	for i, group := range c.Groups {
		if i > 0 && c.Verb == engine.Partition {
			parts = append(parts, "|")
		} else if i > 0 && c.OneWay {
			parts = append(parts, "->")
		}
		parts = append(parts, group...)
	}
	if c.As != "" {
		parts = append(parts, "as", c.As)
	}
	parts = append(parts, c.Kind)
	parts = append(parts, c.Words...)
	switch {
	case c.Verb == engine.Set:
		parts = append(parts, c.Name, c.Value.Raw)
	case c.Quoted:
		parts = append(parts, `"`+c.Label+`"`)
	case c.Verb == engine.DoWrite:
		parts = append(parts, c.Label)
	case c.Verb == engine.Link && c.Span == nil:
		parts = append(parts, resetWord)
	case c.Verb == engine.Link:
		parts = append(parts, setting.Link{Delay: *c.Span}.Span())
	case c.Verb == engine.Delay:
		parts = append(parts, c.Delay.String())
	case c.Verb == engine.Drift && c.Drift > 0:
		parts = append(parts, "+"+strconv.FormatFloat(c.Drift, 'f', -1, 64)+"%")
	case c.Verb == engine.Drift:
		parts = append(parts, strconv.FormatFloat(c.Drift, 'f', -1, 64)+"%")
	}
	return strings.Join(slices.DeleteFunc(parts, func(part string) bool { return part == "" }), " ")
}

// Format writes a run as a scenario file, leaving out what is at its default.
func Format(c engine.Config) []byte {
	file := append(formatHead(c), formatCluster(c)...)
	if len(c.Script) == 0 {
		return file
	}
	script := &yaml.Node{Kind: yaml.SequenceNode}
	for _, command := range c.Script {
		script.Content = append(script.Content, scalar(formatLine(command)))
	}
	return append(file, encode(Pair{scalar("script"), script})...)
}

// formatHead writes the first lines of a file. None of their values can need quotes.
func formatHead(c engine.Config) []byte {
	return fmt.Appendf(nil, "format: %d\nprotocol: %s\nseed: %d\nduration: %v\n", FileFormat, c.Protocol.Name, c.Seed, c.Duration)
}

// formatCluster writes the part of a file that no command changes.
func formatCluster(c engine.Config) []byte {
	network := &yaml.Node{Kind: yaml.MappingNode, Style: yaml.FlowStyle}
	putChanged(network, c.Protocol.NetworkSettings(), c.Settings)
	settings := &yaml.Node{Kind: yaml.MappingNode}
	putChanged(settings, c.Protocol.Settings, c.Settings)
	parts := []Pair{{scalar("nodes"), formatNodes(c)}, {scalar("network"), network}, {scalar("settings"), settings}}
	return encode(slices.DeleteFunc(parts, func(part Pair) bool { return len(part.Value.Content) == 0 && part.Value.Value == "" })...)
}

// appendTightScript writes a script as one block, which is shorter than a list, and much quicker to write and read.
func appendTightScript(file []byte, script []engine.Command) []byte {
	if len(script) == 0 {
		return file
	}
	lines := make([]string, len(script))
	for i, command := range script {
		lines[i] = formatLine(command)
	}
	if slices.ContainsFunc(lines, mayNeedEscapes) {
		block := &yaml.Node{Kind: yaml.ScalarNode, Style: yaml.LiteralStyle, Value: strings.Join(lines, "\n") + "\n"}
		return append(file, encode(Pair{scalar("script"), block})...)
	}
	return fmt.Appendf(file, "script: |\n  %s\n", strings.Join(lines, "\n  "))
}

// mayNeedEscapes reports whether a line has anything but printable ASCII, which a block of YAML holds as it is.
func mayNeedEscapes(line string) bool {
	return strings.ContainsFunc(line, func(r rune) bool { return r < ' ' || r > '~' })
}

func formatLine(c engine.Command) string { return c.At.String() + " " + FormatCommand(c) }

// encode writes some of a file's top-level keys.
func encode(parts ...Pair) []byte {
	root := &yaml.Node{Kind: yaml.MappingNode}
	for _, part := range parts {
		root.Content = append(root.Content, part.Key, part.Value)
	}
	var out bytes.Buffer
	encoder := yaml.NewEncoder(&out)
	encoder.SetIndent(2)
	if err := encoder.Encode(root); err != nil {
		panic("scenario: a tree of scalars failed to encode: " + err.Error())
	}
	return out.Bytes()
}

func formatNodes(c engine.Config) *yaml.Node {
	first := &c.Protocol.Kinds[0]
	nodes := &yaml.Node{Kind: yaml.MappingNode}
	countable := first.Max > 1 // a count is enough to describe the nodes
	for id, n := range c.Nodes {
		spec := &yaml.Node{Kind: yaml.MappingNode, Style: yaml.FlowStyle}
		if n.Kind != first || first.Max == 1 {
			put(spec, "kind", scalar(n.Kind.Name))
		}
		if n.Host != "" {
			put(spec, "host", scalar(n.Host))
		}
		putChanged(spec, n.Kind.Options, n.Options)
		put(nodes, n.Name, spec)
		countable = countable && len(spec.Content) == 0 && n.Name == first.Prefix+strconv.Itoa(id+1)
	}
	if countable {
		return scalar(strconv.Itoa(len(c.Nodes)))
	}
	return nodes
}

func putChanged(mapping *yaml.Node, declared []setting.Setting, values setting.Values) {
	for _, s := range declared {
		raw := values[s.Name].Raw
		switch {
		case raw == s.Default || raw == setting.Defaults([]setting.Setting{s})[s.Name].Raw:
		case s.Type == setting.TypeLinks:
			mapping.Style = 0 // an entry to a line
			put(mapping, s.Name, formatLinks(values[s.Name].Links()))
		case s.IsList():
			list := &yaml.Node{Kind: yaml.SequenceNode, Style: yaml.FlowStyle}
			for word := range strings.FieldsSeq(raw) {
				list.Content = append(list.Content, scalar(word))
			}
			put(mapping, s.Name, list)
		default:
			put(mapping, s.Name, scalar(raw))
		}
	}
}

func put(mapping *yaml.Node, key string, value *yaml.Node) {
	mapping.Content = append(mapping.Content, scalar(key), value)
}

func scalar(value string) *yaml.Node {
	node := &yaml.Node{Kind: yaml.ScalarNode, Value: value}
	if isNull(node) {
		node.Style = yaml.DoubleQuotedStyle
	}
	return node
}
