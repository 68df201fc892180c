package raft

import "quorumlab/engine"

// Entry is what tests can see of a log entry.
type Entry struct {
	Term   int
	Author engine.NodeID
	Write  engine.WriteID
}

// LogOf is the log on a member's disk, dead or alive.
func LogOf(sim *engine.Sim, id engine.NodeID) []Entry {
	log := sim.Model().(*model).members[id].log
	entries := make([]Entry, log.LastIndex())
	for e := range log.Backward() {
		entries[e.Index-1] = Entry{Term: e.Term, Author: e.Author, Write: e.Write}
	}
	return entries
}

// CommitOf is the commit index of a member's latest process.
func CommitOf(sim *engine.Sim, id engine.NodeID) int {
	return sim.Model().(*model).members[id].commitIndex
}
