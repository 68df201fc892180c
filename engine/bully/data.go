package bully

import "quorumlab/engine"

// The textbook algorithm has no data. This file adds some, to show what a second coordinator costs.

// store replaces the node's data. A follower takes all of its coordinator's data
// and merges nothing, so the writes that only a rival coordinator had are dropped.
func (n *node) store(data engine.Data) {
	n.data = data
	n.env.Save(data)
}

// Write is acknowledged by a coordinator at once, before any other node has it.
func (n *node) Write(r engine.Request) {
	id := n.env.ID()
	if n.phase != coordinating {
		n.env.SettleWrite(r.Write, engine.Refused, id)
		n.narrator.refusesWrite(r)
		return
	}
	n.store(n.data.With(r.Write, id))
	n.env.SettleWrite(r.Write, engine.Acknowledged, id)
	n.narrator.acknowledgedWrite(r)
	n.sendHeartbeats()
}

// Read answers from the node's own copy, however old.
func (n *node) Read(engine.Request) { n.narrator.answersRead() }
