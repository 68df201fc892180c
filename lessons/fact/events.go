package fact

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"quorumlab/engine"
	"quorumlab/engine/text"
)

// events reads one of the functions over the events that match a pattern.
func (p *parser) events(function string) Expr {
	argument := "node"
	if function == "named" {
		argument = p.take()
		p.expect(",")
	}
	matches := p.pattern()
	fold := func(kind Kind, start float64, add func(*Value, engine.Event)) Expr {
		return p.reading(kind, func(_ *World, s *engine.Sim) Value {
			v := Value{Number: start}
			for _, e := range s.Events {
				if matches(e) {
					add(&v, e)
				}
			}
			return v
		})
	}
	switch function {
	case "happened":
		return fold(Truth, 0, func(v *Value, _ engine.Event) { v.Truth = true })
	case "count":
		return fold(Number, 0, func(v *Value, _ engine.Event) { v.Number++ })
	case "first", "last":
		return fold(Number, math.NaN(), func(v *Value, e engine.Event) {
			if function == "last" || math.IsNaN(v.Number) {
				v.Number = e.At.Milliseconds()
			}
		})
	default:
		return fold(Nodes, 0, func(v *Value, e engine.Event) { v.Nodes |= nodesOf(e.Text().Arg(argument)) })
	}
}

// pattern reads an event's name, then filters such as node=a.
func (p *parser) pattern() func(engine.Event) bool {
	name := p.oneOf("an event", eventNames(p.config().Protocol))
	var filters []func(engine.Event) bool
	for p.until(")") {
		filters = append(filters, p.filter())
	}
	return func(e engine.Event) bool {
		return (e.Key == name || e.Name() == name) && !slices.ContainsFunc(filters, func(passes func(engine.Event) bool) bool { return !passes(e) })
	}
}

func (p *parser) filter() func(engine.Event) bool {
	key := p.take()
	op := p.oneOf("how a filter compares", []string{"=", "~"})
	want := strings.Trim(p.take(), `"`)
	if key == "after" || key == "before" {
		limit, ok := engine.ParseTime(want)
		if !ok {
			p.fail("%s takes a time with its unit, not %q", key, want)
		}
		return func(e engine.Event) bool { return e.At >= limit == (key == "after") }
	}
	id := p.config().ID(want)
	if key == "node" {
		id = p.node(want)
	}
	return func(e engine.Event) bool {
		switch value := e.Text().Arg(key).(type) {
		case nil:
			return false
		case engine.NodeID, engine.NodeSet:
			return nodesOf(value).Has(id)
		default:
			text := fmt.Sprint(value)
			return text == want || op == "~" && strings.Contains(text, want)
		}
	}
}

func nodesOf(value any) engine.NodeSet {
	if id, ok := value.(engine.NodeID); ok {
		return engine.SetOf(id)
	}
	set, _ := value.(engine.NodeSet)
	return set
}

// eventNames lists the protocol's events and the simulator's, by key and by name.
func eventNames(p *engine.Protocol) []string {
	var known []string
	for key := range p.Events {
		known = append(known, key, engine.Event{Key: key}.Name())
	}
	for entry := range engine.Words[text.English] {
		if key, ok := strings.CutPrefix(entry, "event."); ok {
			known = append(known, key, engine.Event{Key: key}.Name())
		}
	}
	return known
}
