package source

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v3"

	"quorumlab/engine"
	"quorumlab/engine/live"
	"quorumlab/engine/scenario"
	"quorumlab/engine/text"
	"quorumlab/lessons/fact"
)

// Reader interprets one YAML file. It gathers problems and carries on, so that
// an author sees them all at once. A nil node is a key that was left out.
type Reader struct {
	Protocols scenario.Protocols
	File      string
	Problems  []error
	// empty holds the keys that have no value. That is harmless, unless a problem follows from it.
	empty []*yaml.Node
}

// Fields is a mapping's values by key.
type Fields map[string]*yaml.Node

var identifier = regexp.MustCompile(`^\w[\w.-]*$`)

// note adds a problem, after any keys without a value that may have caused it.
func (r *Reader) note(problem error) {
	for _, key := range r.empty {
		r.Problems = append(r.Problems, Problem(r.File, key.Line, "%q has no value, and so counts as left out", key.Value))
	}
	r.Problems = append(r.Problems, problem)
	r.empty = nil
}

// Fail notes a problem at a node.
func (r *Reader) Fail(node *yaml.Node, format string, args ...any) {
	r.note(Problem(r.File, node.Line, format, args...))
}

// OK notes an error, if there is one, at a node.
func (r *Reader) OK(node *yaml.Node, err error) bool {
	if err != nil {
		r.note(text.Locate(err, r.File, node.Line))
	}
	return err == nil
}

// Top reads a file's top mapping, which must give a known format.
func (r *Reader) Top(root *yaml.Node, known ...string) Fields {
	// The format comes first: a newer file's unknown keys are not its author's mistake.
	format := strconv.Itoa(Format)
	for _, pair := range r.Pairs(root) {
		if strings.EqualFold(pair.Key.Value, "format") && pair.Value.Value != format {
			r.Fail(pair.Key, "format %s is not known to this release, which reads format %s", pair.Value.Value, format)
		}
	}
	if r.Problems != nil {
		return nil
	}
	fields := r.Fields(root, append(known, "format")...)
	r.Require(root, fields, "format")
	return fields
}

// Fields reads a mapping that may have only the known keys. It is nil after a problem.
func (r *Reader) Fields(node *yaml.Node, known ...string) Fields {
	fields, err := scenario.Fields(node, known...)
	if !r.OK(node, err) {
		return nil
	}
	for _, name := range known {
		key := scenario.Key(node, name)
		seen := func(other *yaml.Node) bool { return other.Line == key.Line && other.Column == key.Column }
		if key != nil && fields[name] == nil && !slices.ContainsFunc(r.empty, seen) {
			r.empty = append(r.empty, key)
		}
	}
	return fields
}

// Require reports whether a mapping has all of these keys.
func (r *Reader) Require(node *yaml.Node, fields Fields, keys ...string) bool {
	complete := fields != nil
	for _, key := range keys {
		if fields != nil && fields[key] == nil {
			r.Fail(node, "%q is missing here", key)
			complete = false
		}
	}
	return complete
}

// Pairs reads a mapping whose keys the author chooses.
func (r *Reader) Pairs(node *yaml.Node) []scenario.Pair {
	if node == nil {
		return nil
	}
	pairs, err := scenario.Pairs(node)
	r.OK(node, err)
	seen := map[string]bool{}
	for _, pair := range pairs {
		if seen[pair.Key.Value] {
			r.Fail(pair.Key, "%q is given twice", pair.Key.Value)
		}
		seen[pair.Key.Value] = true
	}
	return pairs
}

// Entries reads a mapping from ids to the things that have a section each.
func (r *Reader) Entries(node *yaml.Node) []scenario.Pair {
	pairs := r.Pairs(node)
	for _, pair := range pairs {
		if !identifier.MatchString(pair.Key.Value) {
			r.Fail(pair.Key, "%q cannot be an id: use letters, digits and dashes", pair.Key.Value)
		}
	}
	return pairs
}

// List reads a list, or one value as a list of one.
func List(node *yaml.Node) []*yaml.Node {
	if node == nil {
		return nil
	}
	if node.Kind != yaml.SequenceNode {
		return []*yaml.Node{node}
	}
	items := slices.Clone(node.Content)
	for i, item := range items {
		if item.Kind == yaml.AliasNode {
			items[i] = item.Alias
		}
	}
	return items
}

// LineOf is the line of a mapping's key, or else of the mapping.
func LineOf(mapping *yaml.Node, key string) int {
	return cmp.Or(scenario.Key(mapping, key), mapping).Line
}

// Word reads a single value.
func (r *Reader) Word(node *yaml.Node) string {
	if node == nil {
		return ""
	}
	if node.Kind != yaml.ScalarNode {
		r.Fail(node, "expected one value here; put it in quotes if it starts with a bracket or holds a colon")
	}
	return strings.TrimSpace(node.Value)
}

// Words reads a list of single values.
func (r *Reader) Words(node *yaml.Node) (words []string) {
	for _, item := range List(node) {
		words = append(words, r.Word(item))
	}
	return words
}

// Flag reads true or false.
func (r *Reader) Flag(node *yaml.Node) (on bool) {
	if node != nil && node.Decode(&on) != nil {
		r.Fail(node, "expected true or false, not %q", node.Value)
	}
	return on
}

// Count reads a whole number from 1.
func (r *Reader) Count(node *yaml.Node) int {
	n, err := strconv.Atoi(r.Word(node))
	if node != nil && (err != nil || n < 1) {
		r.Fail(node, "expected a whole number from 1, not %q", node.Value)
	}
	return n
}

// Time reads a time with its unit.
func (r *Reader) Time(node *yaml.Node) engine.Time {
	t, ok := engine.ParseTime(strings.ReplaceAll(r.Word(node), " ", ""))
	if node != nil && (!ok || t > engine.MaxDuration) {
		r.Fail(node, "expected a time of up to an hour with its unit, such as 250ms or 3s, not %q", node.Value)
		return 0
	}
	return t
}

// Expr reads an expression about a run.
func (r *Reader) Expr(node *yaml.Node, run live.Run, want fact.Kind) fact.Expr {
	source := ""
	if want == fact.Nodes && node.Kind == yaml.SequenceNode {
		// YAML has taken the brackets of a set for its own.
		source = "[" + strings.Join(r.Words(node), " ") + "]"
	} else {
		source = r.Word(node)
	}
	e, err := fact.Parse(source, run, want)
	if err != nil && source == "" && node.Kind == yaml.ScalarNode {
		r.Fail(node, "the expression is missing here")
	} else {
		r.OK(node, err)
	}
	return e
}

// Section finds the text that belongs to something in the YAML.
func (r *Reader) Section(node *yaml.Node, sentence Text, id string) Text {
	part := sentence.Part(id)
	if parent := sentence.In(text.English); len(part) == 0 && len(sentence) > 0 {
		r.Fail(node, "this needs a heading \"%s ... {#%s}\" under line %d of %s", strings.Repeat("#", parent.level+1), id, parent.Line, parent.File)
	}
	return part
}

// mostListed is how many ids a problem lists.
const mostListed = 20

// Only refuses subsections that nothing would show.
func (r *Reader) Only(sentence Text, ids ...string) {
	listed := ids
	if len(ids) > mostListed {
		listed = slices.Concat(ids[:mostListed], []string{"..."})
	}
	for _, part := range sentence.In(text.English).Parts {
		if !slices.Contains(ids, part.ID) {
			r.note(part.Fail("nothing in %s uses {#%s}; this place takes %v", r.File, part.ID, listed))
		}
	}
}
