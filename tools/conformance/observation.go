//go:build linux

package main

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"quorumlab/engine"
	"quorumlab/engine/outcome"
	"quorumlab/engine/sentinel/setup"
)

// Two moments that are compared as if they were events.
const (
	firstWrite = "write on a new master"
	masterDown = "+sdown of the master"
)

// observation is one run, real or simulated, in the terms that the two are compared in.
type observation struct {
	events        []event
	master        string         // at the end; "" if none serves
	lost, refused map[string]int // by client
}

type event struct {
	at            time.Duration
	name, subject string
}

// settle puts the events in order, and drops what cannot be known.
func (o *observation) settle(c *engine.Config) {
	slices.SortStableFunc(o.events, func(a, b event) int { return cmp.Compare(a.at, b.at) })
	first := c.Nodes[c.OfKind(setup.KindMaster).First()].Name
	for i, e := range o.events {
		if e.name == "+switch-master" {
			break
		}
		if e.name == "+sdown" && e.subject == first {
			o.events[i].name = masterDown
		}
	}
	if o.master == "" {
		clear(o.lost)
	}
}

func (o observation) first(name string) (time.Duration, bool) {
	if i := slices.IndexFunc(o.events, func(e event) bool { return e.name == name }); i >= 0 {
		return o.events[i].at, true
	}
	return 0, false
}

func (o observation) promoted() string {
	var names []string
	for _, e := range o.events {
		if e.name == "+promoted-slave" {
			names = append(names, e.subject)
		}
	}
	return strings.Join(names, ">")
}

func simulate(c engine.Config, seeds int) []observation {
	outcomes := make([]observation, seeds)
	for i := range outcomes {
		c.Seed = int64(i) + 1
		outcomes[i] = simulated(engine.Run(c))
	}
	return outcomes
}

func simulated(sim *engine.Sim) observation {
	c, o := &sim.Config, observation{lost: map[string]int{}, refused: map[string]int{}}
	logged := []string{"became-master", "became-replica", "master-link-lost", "partial-resync", "full-resync"}
	for _, e := range sim.Events {
		if c.Protocol.LogLine(c, e) == "" && !slices.Contains(logged, e.Name()) {
			continue
		}
		seen := event{at: realTime(e.At), name: e.Name()}
		if subject, ok := e.Arg("subject").(engine.NodeID); ok {
			seen.subject = c.Nodes[subject].Name
		}
		o.events = append(o.events, seen)
	}
	if at := outcome.FailoverOf(sim).FirstWrite; at != engine.Never {
		o.events = append(o.events, event{at: realTime(at), name: firstWrite})
	}
	if leader := sim.Leader(); sim.Running().Has(leader) {
		o.master = c.Nodes[leader].Name
	}
	for _, t := range outcome.Tallies(sim) {
		if t.Client != engine.Nobody {
			o.lost[c.ClientName(t.Client)], o.refused[c.ClientName(t.Client)] = t.Lost(), t.Refused
		}
	}
	o.settle(c)
	return o
}
