package sentinel

import (
	"slices"

	"quorumlab/engine"
	"quorumlab/engine/sentinel/access"
	"quorumlab/engine/sentinel/setup"
)

// hello is its present greeting. The same value is reused until it changes.
func (s *sentinel) hello() *hello {
	h := hello{from: s.env.ID(), master: s.currentMaster(), currentEpoch: s.currentEpoch, configEpoch: s.configEpoch, identity: s.conf.identity, name: s.conf.name}
	if s.greeting == nil || *s.greeting != h {
		s.greeting = new(h)
	}
	return s.greeting
}

// onHello learns of peers and epochs. The configuration with the higher epoch always wins.
func (s *sentinel) onHello(h *hello) {
	if h.from == s.env.ID() { // it was meant for a peer that announces this sentinel's address
		return
	}
	if h.name != s.conf.name {
		s.ignore(h, "hello-ignored.name")
		return
	}
	if !s.known.Has(h.from) {
		s.meet(h)
	}
	s.adoptEpoch(h.currentEpoch)
	if h.configEpoch <= s.configEpoch {
		return
	}
	s.configEpoch = h.configEpoch
	if h.master != s.master.id {
		from := s.peer(h.from)
		s.report("+config-update-from", from, "epoch", h.configEpoch)
		s.switchMaster(h.master, pick(from.sdown, "+switch-master.late", "+switch-master"))
	}
}

// ignore tells of the first hello that it drops because of how the sentinels are configured. Redis logs nothing.
func (s *sentinel) ignore(h *hello, key string) {
	if s.now >= 0 && !s.ignoredHello {
		s.ignoredHello = true
		s.env.Note(key, "from", h.from)
	}
}

// meet adds the sender of a hello as a peer, in place of any that has the same address.
// If another peer has the same ID, it takes that one to have moved.
func (s *sentinel) meet(h *hello) {
	found := access.Reached(s.conf.cluster, s.env.ID(), h.from)
	if i := slices.IndexFunc(s.peers, func(p *instance) bool { return p.found == found }); i >= 0 {
		s.dropPeer(s.peers[i])
	}
	twin := slices.IndexFunc(s.peers, func(p *instance) bool { return setup.IdentityOf(s.conf.cluster, p.id) == h.identity })
	if twin < 0 {
		s.report("+sentinel", s.addPeer(h.from))
	} else {
		old := s.peers[twin]
		s.dropPeer(old)
		s.report("+sentinel-address-switch", s.master, "peer", s.addPeer(h.from).id, "old", old.id)
	}
	s.save()
}

func (s *sentinel) dropPeer(p *instance) {
	p.disconnect()
	s.peers, s.known = without(s.peers, p), s.known.Without(p.id)
}

// switchMaster starts afresh with a new master. The old one is listed as a replica.
func (s *sentinel) switchMaster(to engine.NodeID, key string) {
	s.env.Note(key, "subject", s.master.id, "detail", to)
	others := s.dataNodes().Without(to)
	s.forget(to)
	s.alias = ""
	for id := range others.All() {
		s.report("+slave", s.addReplica(id))
	}
	s.save()
	for _, c := range s.listeners {
		c.Send(address{master: to, pushed: true})
	}
}

// forget drops the replicas and all opinion of the master, with any attempt and back-off.
func (s *sentinel) forget(master engine.NodeID) {
	old := s.master
	old.disconnect()
	for _, r := range s.replicas {
		r.disconnect()
	}
	// Redis reuses the master's record, so its polling keeps its rhythm.
	s.master, s.replicas = newInstance(master, roleMaster, s.now), nil
	s.master.lastReconnTime, s.master.lastPubTime, s.master.infoRefresh = old.lastReconnTime, old.lastPubTime, old.infoRefresh
	s.odown, s.agreed, s.failover, s.failed = false, 0, nil, nil
	s.leader, s.failoverStartTime = engine.Nobody, engine.Never
}

// reset is SENTINEL RESET: the only way to forget a replica or a peer.
func (s *sentinel) reset() {
	s.forget(s.master.id)
	for _, p := range s.peers {
		p.disconnect()
	}
	s.peers, s.known = nil, 0
	s.save()
	s.report("+reset-master", s.master)
}

func (s *sentinel) instances() []*instance {
	return slices.Concat([]*instance{s.master}, s.replicas, s.peers)
}
