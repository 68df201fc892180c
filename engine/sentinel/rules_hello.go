package sentinel

import (
	"slices"

	"quorumlab/engine"
	"quorumlab/engine/sentinel/access"
	"quorumlab/engine/sentinel/setup"
)

// Every two seconds a sentinel publishes a hello on each data node, and sends one to each peer. A hello
// names its sender and the sender's master, with the epoch of that configuration. That is how sentinels
// find each other, and how a failover's result spreads: the configuration with the higher epoch always wins.

// currentHello is what it has to announce (sentinelSendHello). An unchanged hello keeps its
// pointer, by which a data node's channel recognises a repeat.
func (s *sentinel) currentHello() *hello {
	h := hello{
		from: s.env.ID(), identity: s.conf.identity, currentEpoch: s.currentEpoch,
		name: s.conf.name, master: s.currentMaster(), configEpoch: s.configEpoch,
	}
	if s.lastHello == nil || *s.lastHello != h {
		s.lastHello = new(h)
	}
	return s.lastHello
}

// forceHelloUpdate makes a hello to every node due on the next tick (sentinelForceHelloUpdateForMaster).
func (s *sentinel) forceHelloUpdate() {
	for _, i := range s.instances() {
		i.lastPubTime = engine.Never
	}
}

// receiveHelloMessage takes what arrives on a data node's hello channel (sentinelReceiveHelloMessages).
func (s *sentinel) receiveHelloMessage(i *instance, m engine.Message) {
	i.subscriptionActivity = s.now
	switch m := m.(type) {
	case *hello:
		// It recognises its own hellos by their myid, so it also drops those of a sentinel that shares its myid.
		if m.identity == s.conf.identity {
			s.narrateSameID(m)
			return
		}
		s.processHelloMessage(m)
	case denied:
		// A refused SUBSCRIBE ends the connection, so the node counts as disconnected though it answers PING.
		hangUp(&i.subscription)
	}
}

// processHelloMessage learns of a peer, of a higher epoch and of a newer configuration (sentinelProcessHelloMessage).
func (s *sentinel) processHelloMessage(h *hello) {
	if h.from == s.env.ID() {
		// The hello was meant for a peer that announces this sentinel's address.
		return
	}
	if h.name != s.conf.name {
		s.narrateOtherName(h)
		return
	}
	if !s.known.Has(h.from) {
		s.addSender(h)
	}
	s.adoptEpoch(h.currentEpoch)
	if h.configEpoch <= s.configEpoch {
		return
	}
	s.configEpoch = h.configEpoch
	if h.master != s.master.id {
		sender := s.peer(h.from)
		s.event("+config-update-from", sender, "epoch", h.configEpoch)
		s.narrateSwitch(h.master, sender)
		s.resetMasterAndChangeAddress(h.master)
	}
}

// addSender makes a peer of a hello's sender, in place of any peer that has the same address.
// If another peer has the same myid, it takes that one to have moved.
func (s *sentinel) addSender(h *hello) {
	found := access.Reached(s.conf.cluster, s.env.ID(), h.from)
	sameAddress := slices.IndexFunc(s.peers, func(p *instance) bool { return p.found == found })
	if sameAddress >= 0 {
		s.removePeer(s.peers[sameAddress])
	}
	sameID := slices.IndexFunc(s.peers, func(p *instance) bool { return setup.IdentityOf(s.conf.cluster, p.id) == h.identity })
	sender := s.addPeer(h.from)
	if sameID < 0 {
		s.event("+sentinel", sender)
	} else {
		old := s.peers[sameID]
		s.removePeer(old)
		s.event("+sentinel-address-switch", s.master, "peer", sender.id, "old", old.id)
	}
	s.flushConfig()
}
