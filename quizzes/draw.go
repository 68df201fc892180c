package quizzes

import (
	"math/rand/v2"
	"regexp"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v3"

	"quorumlab/lessons/source"
)

// draw is a value that changes each time a question is posed.
type draw struct {
	name string
	from *yaml.Node // a list to pick from, or a range such as 1..$n
}

var variable = regexp.MustCompile(`\$[a-z][a-z0-9]*`)

func readDraws(r *source.Reader, node *yaml.Node) (draws []draw) {
	for _, pair := range r.Pairs(node) {
		name := "$" + pair.Key.Value
		if variable.FindString(name) != name {
			r.Fail(pair.Key, "%q cannot be drawn: a name has small letters and digits only", pair.Key.Value)
		}
		draws = append(draws, draw{name, pair.Value})
	}
	return draws
}

func drawAll(r *source.Reader, draws []draw, rng *rand.Rand) map[string]string {
	values := map[string]string{}
	for _, d := range draws {
		if options := r.Words(d.from); d.from.Kind == yaml.SequenceNode && len(options) > 0 {
			values[d.name] = substitute(options[rng.IntN(len(options))], values)
			continue
		}
		span := substitute(d.from.Value, values)
		first, last, _ := strings.Cut(span, "..")
		low, lowErr := strconv.ParseInt(first, 10, 32)
		high, highErr := strconv.ParseInt(last, 10, 32)
		if lowErr != nil || highErr != nil || high < low {
			r.Fail(d.from, "draw from a list, or from a range such as 3..7, not %q", span)
			continue
		}
		values[d.name] = strconv.FormatInt(low+rng.Int64N(high-low+1), 10)
	}
	return values
}

func substitute(text string, values map[string]string) string {
	return variable.ReplaceAllStringFunc(text, func(name string) string {
		if value, drawn := values[name]; drawn {
			return value
		}
		return name
	})
}

// substituted copies a tree with the values filled in. Each node is copied
// once, however many aliases lead to it.
func substituted(node *yaml.Node, values map[string]string, copies map[*yaml.Node]*yaml.Node) *yaml.Node {
	if node == nil || copies[node] != nil {
		return copies[node]
	}
	c := *node
	copies[node] = &c
	c.Value = substitute(node.Value, values)
	c.Alias = substituted(node.Alias, values, copies)
	c.Content = nil
	for _, child := range node.Content {
		c.Content = append(c.Content, substituted(child, values, copies))
	}
	return &c
}
