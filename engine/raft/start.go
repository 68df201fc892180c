package raft

import (
	"quorumlab/engine"
	"quorumlab/engine/setting"
)

// maxStartingTerm keeps a starting term readable on the page.
const maxStartingTerm = 1_000_000

func nodeOptions() []setting.Setting {
	return []setting.Setting{
		{Name: "term", Type: setting.TypeInt, Default: "0", Max: maxStartingTerm, Fixed: true},
		{Name: "log", Type: setting.TypeInts, Min: 1, Max: maxStartingTerm, Fixed: true},
	}
}

// startingDisks is what each member has on its disk at time zero. A member with
// no term of its own takes the starting leader's, or else the newest in any log.
// Those in the starting leader's term have voted for it.
func startingDisks(c *engine.Config) []disk {
	disks, root, common := make([]disk, len(c.Nodes)), emptyLog(), 0
	for id := range c.Members().All() {
		options := c.Nodes[id].Options
		d := disk{term: options.Int("term"), vote: engine.Nobody, log: root}
		for _, term := range options.Ints("log") {
			d.log = d.log.then(int(term), content{author: engine.Nobody, write: noWrite, watched: true})
		}
		disks[id], common = d, max(common, d.log.term)
	}
	first := startingLeader(c)
	if first != engine.Nobody {
		if common = max(common, 1); disks[first].term != 0 {
			common = disks[first].term
		}
	}
	for id := range disks {
		d := &disks[id]
		if d.term == 0 {
			d.term = common
		}
		if d.term == common {
			d.vote = first
		}
	}
	return disks
}

func startingLeader(c *engine.Config) engine.NodeID { return c.ID(c.Settings.Word("leader")) }

// validateStart refuses a starting state that Raft could never be in, for which
// the checkers would blame the algorithm.
func validateStart(c *engine.Config) error {
	first := startingLeader(c)
	if first != engine.Nobody && !c.Members().Has(first) {
		return words.Error("error.leader-kind", "name", c.Nodes[first].Name)
	}
	disks, voters := startingDisks(c), 0
	for id := range c.Members().All() {
		d, name := disks[id], c.Nodes[id].Name
		if d.term < d.log.term {
			return words.Error("error.term-behind", "name", name, "term", d.term, "last", d.log.term)
		}
		for e := d.log; e.index > 0; e = e.previous {
			if e.term < e.previous.term {
				return words.Error("error.log-order", "name", name, "index", e.index)
			}
		}
		for other := range c.Members().Below(id).All() {
			if index := mismatch(d.log, disks[other].log); index > 0 {
				return words.Error("error.log-matching", "name", name, "other", c.Nodes[other].Name, "index", index)
			}
		}
		if first == engine.Nobody {
			continue
		}
		if d.log.term == disks[first].term && !disks[first].log.startsWith(d.log) {
			return words.Error("error.leader-lacks", "name", name, "leader", c.Nodes[first].Name, "term", d.log.term)
		}
		if d.term >= disks[first].term && compareLogs(d.log.position(), disks[first].log.position()) == granted {
			voters++
		}
	}
	if needed := c.Members().Len()/2 + 1; first != engine.Nobody && voters < needed {
		return words.Error("error.leader-votes", "leader", c.Nodes[first].Name, "count", voters, "needed", needed)
	}
	return nil
}

// mismatch finds an index at which two logs have the same term but a different
// past, or returns 0.
func mismatch(a, b *entry) int {
	for a, b = a.at(b.index), b.at(a.index); a.fingerprint != b.fingerprint; a, b = a.previous, b.previous {
		if a.term == b.term {
			return a.index
		}
	}
	return 0
}
