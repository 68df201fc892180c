package sentinel

import (
	"quorumlab/engine"
	"quorumlab/engine/view"
)

// relations is the data path: each client to where it writes, and each replica to the node that it copies.
func (m *model) relations() []view.Relation {
	clients := m.sim.Config.Clients()
	relations := make([]view.Relation, 0, (clients | m.serverSet).Len())
	for id := range (clients & m.sim.Up()).All() {
		if n := m.clients[id]; n.master != engine.Nobody {
			relations = append(relations, n.writeRelation())
		}
	}
	for id := range (m.serverSet & m.sim.Up()).All() {
		if n := m.servers[id]; !n.isMaster() && !n.followsNobody() {
			relations = append(relations, m.copyRelation(id))
		}
	}
	return relations
}

func (n *client) writeRelation() view.Relation {
	r := view.Relation{From: n.env.ID(), To: n.master, Kind: view.Writes, Broken: n.failing()}
	r.Label = label(view.Plain, "relation.write", "number", n.nextNumber())
	if r.Broken {
		r.Label.Tone = view.Bad
	}
	return r
}

// copyRelation shows the true state of a replica's link, which after a silent cut the replica itself does not know.
func (m *model) copyRelation(id engine.NodeID) view.Relation {
	n := m.servers[id]
	r := view.Relation{From: id, To: n.master, Kind: view.Copies}
	r.Broken = !m.sim.Running().Has(id) || !m.answers(id, n.master) || m.whyUnlinked(id).Key != ""
	behind := m.servers[n.master].data.Len() - n.data.Len()
	switch {
	case r.Broken && behind > 0:
		r.Label = label(view.Warn, "relation.stopped.behind", "count", behind)
	case r.Broken:
		r.Label = label(view.Muted, "relation.stopped")
	case !n.linked:
		r.Label = label(view.Warn, "relation.resyncing")
	case behind > 1: // one write is often on its way
		r.Label = label(view.Warn, "relation.behind", "count", behind)
	default:
		r.Label = label(view.Muted, "relation.copying")
	}
	return r
}

// captions says what data nodes cannot say of themselves: that they were replaced, or what they held when they died.
func (m *model) captions() map[engine.NodeID]view.Label {
	captions := map[engine.NodeID]view.Label{}
	for id := range (m.replaced() & m.accepting).All() {
		captions[id] = label(view.Bad, "caption.replaced", "count", m.servers[id].data.Len())
	}
	for id := range (m.serverSet &^ m.sim.Up()).All() {
		if n := m.servers[id]; n != nil && n.data.Len() > 0 {
			captions[id] = label(view.Muted, "caption.died", "count", n.data.Len())
		}
	}
	return captions
}
