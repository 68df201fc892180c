package sentinel

import (
	"slices"

	"quorumlab/engine"
	"quorumlab/engine/sentinel/access"
)

// instance is a sentinel's record of another node and of its link to that node. In sentinel.c these are
// sentinelRedisInstance and instanceLink, and most fields have the names that they have there.
type instance struct {
	id    engine.NodeID
	found engine.NodeID // the node at its address: another one, for a peer that announces a wrong address
	role  engine.RoleID // what the sentinel takes it for

	commands             *engine.Conn
	commandsSince        engine.Time
	subscription         *engine.Conn // to the hello channel; a peer has none
	subscriptionSince    engine.Time
	subscriptionActivity engine.Time // when something last arrived on the subscription
	pendingCommands      int         // sent, and not yet answered
	lastReconnTime       engine.Time // when it was last dialled
	lastPingTime         engine.Time // when the latest PING was sent
	actPingTime          engine.Time // when the oldest unanswered PING was sent, or Never
	lastPongTime         engine.Time // when a PING last got any reply, even an error
	lastAvailTime        engine.Time // when a PING last got PONG
	lastPubTime          engine.Time // when a hello last got its reply

	sdown      bool
	sdownSince engine.Time

	// Of a data node.
	info             *info       // its latest reply to INFO; nil before the first
	infoRefresh      engine.Time // when that arrived
	infoDeniedAt     engine.Time
	roleReported     engine.RoleID // what it last called itself
	roleReportedTime engine.Time   // since when
	confChangeTime   engine.Time   // when it was first seen with its present master
	reconf           reconfState
	reconfSentTime   engine.Time

	// Of a peer: what it last replied to is-master-down-by-addr, and when.
	masterDown          bool
	leader              engine.NodeID
	leaderEpoch         int
	masterDownReplyTime engine.Time

	instanceNarration
}

// newInstance counts a new node as silent from now, so one that never answers is down after down-after (createSentinelRedisInstance).
func newInstance(id engine.NodeID, role engine.RoleID, now engine.Time) *instance {
	const never = engine.Never
	return &instance{
		id: id, found: id, role: role,
		subscriptionActivity: now, lastReconnTime: never, lastPubTime: now,
		lastPingTime: never, actPingTime: now, lastPongTime: now, lastAvailTime: now,
		sdownSince:  never,
		infoRefresh: never, infoDeniedAt: never, roleReported: role, roleReportedTime: now, confChangeTime: never,
		leader: engine.Nobody, masterDownReplyTime: now,
		instanceNarration: newInstanceNarration(),
	}
}

// connected is true from the moment of dialling until the connection fails.
func (i *instance) connected() bool {
	return i.commands != nil && (i.subscription != nil || i.role == roleSentinel)
}

// send sends a command that will get a reply.
func (i *instance) send(m engine.Message) {
	i.pendingCommands++
	i.commands.Send(m)
}

func (i *instance) disconnect() {
	hangUp(&i.commands)
	hangUp(&i.subscription)
}

// hangUp closes a connection, if there is one, and forgets it.
func hangUp(c **engine.Conn) {
	if *c != nil {
		(*c).Close()
		*c = nil
	}
}

// addReplica puts a replica at a random place in the list, as a hash table would.
func (s *sentinel) addReplica(id engine.NodeID) *instance {
	r := newInstance(id, roleReplica, s.now)
	s.replicas = slices.Insert(s.replicas, s.env.Random().Below(len(s.replicas)+1), r)
	return r
}

func (s *sentinel) addPeer(id engine.NodeID) *instance {
	p := newInstance(id, roleSentinel, s.now)
	p.found = access.Reached(s.conf.cluster, s.env.ID(), id)
	s.peers = append(s.peers, p)
	s.known = s.known.With(id)
	return p
}

func (s *sentinel) removePeer(p *instance) {
	p.disconnect()
	s.peers = without(s.peers, p)
	s.known = s.known.Without(p.id)
}

// peer is its record of another sentinel, or nil.
func (s *sentinel) peer(id engine.NodeID) *instance {
	for _, p := range s.peers {
		if p.id == id {
			return p
		}
	}
	return nil
}

// dataNodes is the master and the replicas that it knows.
func (s *sentinel) dataNodes() engine.NodeSet {
	set := engine.SetOf(s.master.id)
	for _, r := range s.replicas {
		set = set.With(r.id)
	}
	return set
}

func (s *sentinel) instances() []*instance {
	return slices.Concat([]*instance{s.master}, s.replicas, s.peers)
}
