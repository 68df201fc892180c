package engine

import (
	"maps"
	"math"
	"slices"
	"strings"

	"quorumlab/engine/setting"
	"quorumlab/engine/text"
)

// Apply carries out a command now. One that finds nobody to act on does
// nothing, and says so.
func (s *Sim) Apply(c Command) {
	s.apply(c)
	if s.observer != nil {
		s.report(Step{Trigger: ByCommand, Node: Nobody, Command: new(c)})
	}
}

func (s *Sim) apply(c Command) {
	c, missing := s.Pin(c)
	if missing != "" {
		if c.Verb == DoWrite {
			s.clients.offer(true, 0, Request{ByHand: true})
		}
		key := "skipped.nobody"
		if s.commandLeader() == Nobody {
			key = "skipped.no-leader"
		}
		s.Note(Nobody, key, "command", string(c.Verb), "word", missing, "role", s.Config.Protocol.LeaderName())
		return
	}
	groups, nodes := make([]NodeSet, len(c.Groups)), NodeSet(0)
	for i, group := range c.Groups {
		for _, word := range group {
			groups[i] |= s.resolve(word)
		}
		nodes |= groups[i]
	}
	if c.As != "" {
		if s.aliases == nil {
			s.aliases = map[string]NodeSet{}
		}
		s.aliases[c.As] = nodes
	}
	if c.Verb == DoWrite || c.Verb == DoRead || c.Verb == Ask {
		s.carryOut(c, groups, nodes)
		s.watchStall(false)
		return
	}
	s.recordEffect(c, nodes, func() { s.carryOut(c, groups, nodes) })
	s.watchStall(true)
}

func (s *Sim) carryOut(c Command, groups []NodeSet, nodes NodeSet) {
	switch c.Verb {
	case Kill, Restart, Wipe, Pause, Resume:
		s.applyToProcesses(c, nodes)
	case Partition, Isolate, Cut, Mend, Heal, Drop, Delay:
		s.network.apply(c, groups)
	case Link:
		s.applyToLinks(c)
	case Set:
		s.set(c.Name, *c.Value)
	case DoWrite, DoRead, Timeout, Drift, Ask:
		for id := range nodes.All() {
			s.envs[id].apply(c)
		}
	}
}

func (s *Sim) applyToProcesses(c Command, nodes NodeSet) {
	able := nodes & map[Verb]NodeSet{Kill: s.up, Restart: nodes, Wipe: nodes, Pause: s.Running(), Resume: s.paused}[c.Verb]
	if able == 0 {
		s.Note(nodes.First(), "skipped."+string(c.Verb), "nodes", nodes)
		return
	}
	key := string(c.Verb)
	for _, word := range c.Groups[0] {
		if host := s.Config.OnHost(word); c.Verb == Kill && s.Config.ID(word) == Nobody {
			s.network.off |= host
			key = "kill.host"
		}
	}
	s.Note(able.First(), key, "nodes", able)
	for id := range (able & s.up).All() {
		switch e := &s.envs[id]; c.Verb {
		case Pause:
			e.pause()
		case Resume:
			e.resume()
		default:
			e.kill()
		}
	}
	if c.Verb == Wipe {
		for id := range able.All() {
			s.envs[id].wipe()
		}
	}
	if c.Verb == Restart || c.Verb == Wipe {
		s.boot(able)
	}
}

// applyToLinks gives a standing delay to each pair of a command's ends, since an alias may stand for several nodes.
func (s *Sim) applyToLinks(c Command) {
	for _, from := range c.Groups[0] {
		for _, to := range c.Groups[1] {
			s.setLink(setting.Link{From: from, To: to, OneWay: c.OneWay}, c.Span)
		}
	}
}

func (n *network) apply(c Command, groups []NodeSet) {
	all := n.sim.Config.All()
	if c.Verb != Partition && len(groups) == 2 && groups[0] == groups[1] && groups[0].Len() == 1 {
		n.sim.Note(groups[0].First(), "skipped.same", "command", string(c.Verb))
		return
	}
	switch c.Verb {
	case Partition:
		n.partition(groups)
	case Heal:
		clear(n.cuts)
		clear(n.walls)
		n.traps = nil
		n.sim.Note(Nobody, "heal")
	case Isolate:
		for _, word := range c.Groups[0] {
			set := n.sim.resolve(word)
			n.sever(set, all&^set, true)
			n.sever(all&^set, set, true)
		}
		n.sim.Note(groups[0].First(), "isolate", "nodes", groups[0])
	case Cut, Mend:
		key := string(c.Verb) + ".one-way"
		n.sever(groups[0], groups[1], c.Verb == Cut)
		if !c.OneWay {
			key = string(c.Verb)
			n.sever(groups[1], groups[0], c.Verb == Cut)
		}
		n.sim.Note(Nobody, key, "from", groups[0], "to", groups[1])
	default:
		t := trap{from: groups[0].First(), to: groups[1].First(), kind: c.Kind, delay: c.Delay}
		n.traps = append(n.traps, t)
		kind := text.Say("any-message")
		if c.Kind != "" {
			kind = text.Literal(c.Kind)
		}
		n.sim.Note(Nobody, string(c.Verb), "from", t.from, "to", t.to, "kind", kind, "by", c.Delay)
	}
	n.findNeighbours()
}

// sever cuts or mends the links from one set to another.
func (n *network) sever(from, to NodeSet, cut bool) {
	for id := range from.All() {
		if cut {
			n.cuts[id] |= to.Without(id)
		} else {
			n.cuts[id] &^= to
			n.walls[id] &^= to
		}
	}
}

func (n *network) partition(groups []NodeSet) {
	all := n.sim.Config.All()
	rest, told := all, text.Text{}
	for _, side := range append(groups, all) {
		side &= rest
		if side == 0 {
			continue
		}
		for id := range side.All() {
			n.walls[id] = all &^ side
		}
		if rest == all {
			told = text.Literal(side)
		} else {
			told = text.Say("sides", "first", told, "next", side)
		}
		rest &^= side
	}
	if n.walls[0] == 0 {
		n.sim.Note(Nobody, "partition.whole")
	} else {
		n.sim.Note(Nobody, "partition", "sides", told)
	}
}

func (s *Sim) set(name string, value setting.Value) {
	if value.Raw != s.settings[name].Raw && !slices.Contains(s.changed, name) {
		s.changed = append(s.changed, name)
	}
	s.settings = maps.Clone(s.settings)
	s.settings[name] = value
	s.network.configure(s.settings)
	s.model.Configure(s.settings)
	s.clients.armWorkloads()
	if value.Raw == "" {
		s.Note(Nobody, "set.empty", "setting", name)
	} else {
		s.Note(Nobody, "set", "setting", name, "value", value.Raw)
	}
}

func (e *Env) apply(c Command) {
	s := e.sim
	if c.Verb == Drift {
		e.setDrift(c.Drift)
		key := [...]string{"drift.slow", "drift.none", "drift.fast"}[1+min(1, max(-1, e.clock.drift))]
		s.Note(e.id, key, "percent", math.Abs(float64(e.clock.drift))/(million/100))
		return
	}
	request := c.Verb == DoWrite || c.Verb == DoRead
	if state := s.State(e.id); state == Dead || state == Paused && !request {
		if c.Verb == DoWrite {
			s.clients.offer(true, 0, Request{ByHand: true})
		}
		s.Note(e.id, "skipped.silent", "command", string(c.Verb))
		return
	}
	_, writes := e.node.(Writer)
	_, reads := e.node.(Reader)
	suspecter, suspects := e.node.(Suspecter)
	console, answers := e.node.(Console)
	switch {
	case c.Verb == DoWrite && writes, c.Verb == DoRead && reads:
		if c.Label == "" {
			s.Note(e.id, string(c.Verb))
		} else {
			s.Note(e.id, "write.named", "value", c.Label)
		}
		s.clients.offer(c.Verb == DoWrite, SetOf(e.id), Request{ByHand: true, Name: c.Label})
	case c.Verb == Timeout && suspects:
		s.Note(e.id, "timeout")
		suspecter.Suspect()
		e.stepped()
	case c.Verb == Ask && answers:
		// The question comes before whatever answering it sets off.
		asked := len(s.Events)
		s.Note(e.id, EventAsk, "command", strings.Join(c.Words, " "))
		reply := console.Ask(c.Words)
		if reply == "" {
			s.Events[asked].Key = EventBlocked
		} else {
			s.Events[asked].Args = append(s.Events[asked].Args, "reply", reply)
		}
		e.stepped()
	default:
		s.Note(e.id, "skipped.unable", "command", string(c.Verb))
	}
}

// EventAsk is the key of a console's answer, with the arguments "command" and "reply".
const EventAsk = "ask"

// EventBlocked is the key of a question whose answer comes later, with the argument "command".
const EventBlocked = "blocked"

// Answer gives the reply to a question for which the node's Console had none at once.
func (e *Env) Answer(words []string, reply string) {
	e.Note(EventAsk, "command", strings.Join(words, " "), "reply", reply)
}
