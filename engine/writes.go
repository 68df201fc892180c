package engine

import (
	"cmp"
	"slices"

	"quorumlab/engine/setting"
)

// WriteID is a write's position in History.Writes.
type WriteID int

// Outcome is what a write's client was told.
type Outcome uint8

// The outcomes.
const (
	Pending      Outcome = iota
	Acknowledged         // "OK"
	Refused              // an error
	Unanswered           // sent, but no answer came
	Unreachable          // there was no leader to send it to
)

// Fate is what has become of an acknowledged write.
type Fate uint8

// The fates.
const (
	Kept   Fate = iota
	AtRisk      // it may yet be discarded
	Doomed      // the rightful leader lacks it, though some node still has it
	Lost        // no node has it
)

// Write is one attempt to write.
type Write struct {
	Client  NodeID // Nobody for a command or a workload
	Node    NodeID // where it was sent
	Outcome Outcome
	Made    Time
	Holders NodeSet // if the Model calls Hold
}

// OutsideClient is the name of the client behind commands and workloads.
const OutsideClient = "client"

// ClientName names the client of a Write.
func (c *Config) ClientName(client NodeID) string {
	if client == Nobody {
		return OutsideClient
	}
	return c.Nodes[client].Name
}

// clients owns the writes and the reads from when they are made until they are answered.
type clients struct {
	sim        *Sim
	writeEvery Time         // of the outside client, as the settings have it
	unsettled  int          // writes that have no outcome yet
	names      []namedWrite // in order of ID
}

type namedWrite struct {
	write WriteID
	name  string
}

// WriteName is the name that a command gave to a write's value, or "".
func (s *Sim) WriteName(write WriteID) string {
	names := s.clients.names
	i, found := slices.BinarySearchFunc(names, write, func(n namedWrite, write WriteID) int { return cmp.Compare(n.write, write) })
	if !found {
		return ""
	}
	return names[i].name
}

// NewestName is the WriteName of the last write in some data, or "".
func (s *Sim) NewestName(data Data) string {
	if data.Len() == 0 {
		return ""
	}
	write, _ := data.Newest()
	return s.WriteName(write)
}

// BeginWrite records that this node, a client, makes a write.
func (e *Env) BeginWrite() WriteID { return e.sim.clients.begin(e.id, Nobody) }

// BeginConsoleWrite records a write that was typed at this node's console.
func (e *Env) BeginConsoleWrite() WriteID { return e.sim.clients.begin(Nobody, e.id) }

// SettleWrite records what a write's client was told, and by which node. The
// first outcome stands, and it reports whether this is the first.
func (e *Env) SettleWrite(id WriteID, outcome Outcome, by NodeID) bool {
	return e.sim.clients.settle(id, outcome, by)
}

func (c *clients) begin(client, node NodeID) WriteID {
	c.unsettled++
	c.startWaiting(client)
	return c.sim.Writes.add(Write{Client: client, Node: node, Made: c.sim.now})
}

func (c *clients) settle(id WriteID, outcome Outcome, by NodeID) bool {
	w := c.sim.Writes.At(id)
	if w.Outcome != Pending {
		return false
	}
	c.sim.Writes.change(id, id+1, func(w *Write) { w.Outcome, w.Node = outcome, by })
	c.unsettled--
	c.recordAnswer(w.Client, by, w.Made, outcome)
	return true
}

// offer hands each of the nodes a read or a write, which is like the given one.
func (c *clients) offer(write bool, nodes NodeSet, like Request) {
	if write && nodes == 0 {
		c.settle(c.begin(Nobody, Nobody), Unreachable, Nobody)
	}
	for id := range nodes.All() {
		request := like
		request.At = c.sim.now
		if write {
			request.Write = c.begin(Nobody, id)
		}
		if request.Name != "" {
			c.names = append(c.names, namedWrite{request.Write, request.Name})
		}
		c.sim.envs[id].hand(&input{request: &request, write: write})
	}
}

// armWorkloads starts or stops the timers behind write-every and read-every.
func (c *clients) armWorkloads() {
	c.writeEvery = c.sim.settings.WriteEvery()
	for alarm, name := range [...]string{alarmWrite: setting.WriteEvery, alarmRead: setting.ReadEvery} {
		if _, declared := c.sim.settings[name]; !declared {
			continue
		}
		t, every := &c.sim.alarms[alarm], c.sim.settings.Duration(name)
		if every == 0 {
			t.armed = false
		} else if !t.armed || t.at > c.sim.now+every {
			c.sim.arm(t, c.sim.now+every)
		}
	}
}
