package bully

import "quorumlab/engine"

// store replaces the node's data. Followers take their coordinator's whole, so
// writes that only a rival had are dropped, never merged.
func (n *node) store(data engine.Data) {
	n.data = data
	n.env.Save(data)
}

// Write is acknowledged by a coordinator at once, before any other node has it.
func (n *node) Write(r engine.Request) {
	id := n.env.ID()
	if n.phase != coordinating {
		n.env.SettleWrite(r.Write, engine.Refused, id)
		if r.ByHand {
			n.env.Note("write-refused")
		}
		return
	}
	n.store(n.data.With(r.Write, id))
	n.env.SettleWrite(r.Write, engine.Acknowledged, id)
	if r.ByHand {
		n.env.Note("write-acknowledged", "position", n.data.Len())
	}
	n.beat(r.ByHand)
}

// Read answers from the node's own copy, however old.
func (n *node) Read(engine.Request) { n.env.Note("read-answered", "count", n.data.Len()) }
