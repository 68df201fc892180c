package sentinel

import "quorumlab/engine"

const (
	pingPeriod             = engine.Second
	infoPeriod             = 10 * engine.Second
	fastInfoPeriod         = engine.Second
	publishPeriod          = 2 * engine.Second
	minLinkReconnectPeriod = 15 * engine.Second // a connection is never dropped before this age
	maxPendingCommands     = 100
)

// instance is a sentinel's record of another node, with its link to it.
type instance struct {
	id    engine.NodeID
	found engine.NodeID // at its address: another, for a peer that announces the wrong one
	role  engine.RoleID // what the sentinel takes it for

	commands, subscription                      *engine.Conn // a peer has no subscription
	commandsSince, subscriptionSince            engine.Time
	pendingCommands                             int // unanswered commands
	lastReconnTime, lastPingTime, lastAvailTime engine.Time
	lastPongTime                                engine.Time // to a PING, even an error
	lastPubTime, subscriptionActivity           engine.Time

	actPingTime engine.Time // of the oldest unanswered PING, or Never
	answered    bool        // ever
	sdown       bool
	sdownSince  engine.Time
	sdownUntold bool // it went down before time zero, when no event is kept

	// Of a data node.
	info             *info // the latest; nil before the first
	infoRefresh      engine.Time
	infoDeniedAt     engine.Time
	roleReported     engine.RoleID // what it last called itself
	roleReportedTime engine.Time
	confChangeTime   engine.Time // when it was first seen with its present master
	reconf           reconfState
	reconfSentTime   engine.Time

	// Of a peer.
	opinion    isMasterDownReply
	answeredAt engine.Time
	askedAt    engine.Time // when it last asked about the master
	standing   bool        // and asked for a vote with it
}

func newInstance(id engine.NodeID, role engine.RoleID, now engine.Time) *instance {
	const never = engine.Never
	return &instance{
		id: id, found: id, role: role, roleReported: role, opinion: isMasterDownReply{leader: engine.Nobody},
		lastAvailTime: now, lastPongTime: now, lastPubTime: now, subscriptionActivity: now, actPingTime: now, roleReportedTime: now, answeredAt: now,
		lastReconnTime: never, lastPingTime: never, sdownSince: never, infoRefresh: never, infoDeniedAt: never, confChangeTime: never, askedAt: never,
	}
}

// connected is true from the moment of dialling until the connection fails.
func (i *instance) connected() bool {
	return i.commands != nil && (i.subscription != nil || i.role == roleSentinel)
}

func (i *instance) send(m engine.Message) {
	i.pendingCommands++
	i.commands.Send(m)
}

func (i *instance) disconnect() {
	hangUp(&i.commands)
	hangUp(&i.subscription)
}

func hangUp(c **engine.Conn) {
	if *c != nil {
		(*c).Close()
		*c = nil
	}
}

func (s *sentinel) reconnect(i *instance) {
	if i.connected() || s.now-i.lastReconnTime < pingPeriod {
		return
	}
	i.lastReconnTime = s.now
	if i.commands == nil {
		i.commands, i.commandsSince, i.pendingCommands = s.env.Dial(i.found), s.now, 0
		i.commands.Tag = i
		s.ping(i)
	}
	if i.subscription == nil && i.role != roleSentinel {
		i.subscription, i.subscriptionSince = s.env.Dial(i.id), s.now
		i.subscription.Tag = i
		i.subscription.Send(subscribe)
	}
}

// poll sends what is due. Periods run from the reply, so an unanswered INFO or
// hello is repeated on every tick.
func (s *sentinel) poll(i *instance) {
	if !i.connected() || i.pendingCommands >= maxPendingCommands {
		return
	}
	if age := s.now - max(i.infoRefresh, i.infoDeniedAt); i.role != roleSentinel && age > fastInfoPeriod && (age > infoPeriod || s.pollsFast(i)) {
		i.send(askInfo)
	}
	if period := min(s.conf.downAfter, pingPeriod); s.now-i.lastPongTime > period && s.now-i.lastPingTime > period/2 {
		s.ping(i)
	}
	if s.now-i.lastPubTime > publishPeriod {
		i.send(s.hello())
	}
}

func (s *sentinel) pollsFast(i *instance) bool {
	return i.role == roleReplica && (s.odown || s.failover != nil || i.info != nil && i.info.linkDown != 0)
}

func (s *sentinel) ping(i *instance) {
	i.send(ping)
	if i.lastPingTime = s.now; i.actPingTime == engine.Never {
		i.actPingTime = s.now
	}
}

// dropStaleLinks gives up on connections that a silent cut may have stalled.
func (s *sentinel) dropStaleLinks(i *instance) {
	half := s.conf.downAfter / 2
	if i.actPingTime != engine.Never && s.now-i.actPingTime > half && s.now-i.lastPongTime > half && s.now-i.commandsSince > minLinkReconnectPeriod {
		hangUp(&i.commands)
	}
	if i.subscription != nil && s.now-i.subscriptionActivity > 3*publishPeriod && s.now-i.subscriptionSince > minLinkReconnectPeriod {
		hangUp(&i.subscription)
	}
}
