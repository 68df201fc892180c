package sentinel

import (
	"slices"

	"quorumlab/engine"
	"quorumlab/engine/sentinel/access"
	"quorumlab/engine/sentinel/setup"
)

// startSpread keeps the sentinels' polling cycles out of step.
const startSpread = 2 * engine.Second

// sentinel is one Sentinel process. Everything in it is its own belief. It watches a single master, so it
// holds both sentinelState of sentinel.c and the failover fields of that master's sentinelRedisInstance.
type sentinel struct {
	env  *engine.Env
	conf *config
	now  engine.Time // of the step being handled

	master   *instance
	alias    string         // the address by which it knows the master, if that is not the usual one
	replicas []*instance    // in the arbitrary order of Redis's hash table
	peers    []*instance    // the other sentinels
	known    engine.NodeSet // the nodes in peers

	currentEpoch int           // the highest epoch that it has seen
	configEpoch  int           // the epoch of the failover that made master the master
	leader       engine.NodeID // the sentinel that it last voted for
	leaderEpoch  int           // the epoch of that vote

	odown             bool
	failover          *failover   // the one that it is running, or nil
	failoverStartTime engine.Time // when it last started a failover, or voted for another's
	flushing          bool        // its vote requests are waiting for the disk

	lastTick      engine.Time
	tiltStartTime engine.Time // Never outside TILT

	lastHello    *hello         // see currentHello
	lastQuestion engine.Message // see asMessage
	listeners    []*engine.Conn // clients subscribed to +switch-master

	sentinelNarration
}

// sentinelFile is what a sentinel writes to its configuration file, and so remembers after a restart.
type sentinelFile struct {
	currentEpoch, configEpoch, leaderEpoch int
	master                                 engine.NodeID
	alias                                  string
	replicas, peers                        engine.NodeSet
}

func newSentinel(env *engine.Env, conf *config, deployed sentinelFile) *sentinel {
	file, saved := env.Saved().(sentinelFile)
	if !saved {
		file = deployed
	}
	s := &sentinel{
		env: env, conf: conf, now: env.Now(), alias: file.alias,
		currentEpoch: file.currentEpoch, configEpoch: file.configEpoch, leaderEpoch: file.leaderEpoch,
		leader: engine.Nobody, failoverStartTime: engine.Never, tiltStartTime: engine.Never,
	}
	if !env.Restarted() {
		s.now += env.Random().In(engine.Range{Max: startSpread})
	}
	s.lastTick = s.now
	s.master = newInstance(file.master, roleMaster, s.now)
	for id := range file.replicas.All() {
		s.addReplica(id)
	}
	for id := range file.peers.Without(env.ID()).All() {
		s.addPeer(id)
	}
	return s
}

func (s *sentinel) Start() {
	s.event("+monitor", s.master, "quorum", s.conf.quorum)
	s.env.SetTimer(timerTick, s.lastTick-s.env.Now())
}

func (s *sentinel) Status() engine.Status {
	return engine.Status{Role: roleSentinel, Term: s.currentEpoch, Leader: s.currentMaster()}
}

func (s *sentinel) Timeout(t engine.Timer) {
	s.now = s.env.Now()
	if t == timerWait {
		s.requestVotes()
	} else {
		s.tick()
	}
}

// Suspect makes it lose patience with the master now. The next PONG restores it.
func (s *sentinel) Suspect() {
	s.now = s.env.Now()
	s.master.actPingTime = s.now - s.conf.downAfter - engine.Millisecond
	if !s.tilted() {
		s.checkSubjectivelyDown(s.master)
	}
}

// ReceiveOn hands a message to its rule. A connection that this sentinel dialled is tagged with the instance at its far end.
func (s *sentinel) ReceiveOn(c *engine.Conn, m engine.Message) {
	s.now = s.env.Now()
	i, dialled := c.Tag.(*instance)
	switch {
	case !dialled:
		if !s.conf.guard.rejects(s.env, c, m) {
			s.serve(c, m)
		}
	case c == i.subscription:
		s.receiveHelloMessage(i, m)
	default:
		s.receiveReply(i, m)
	}
}

func (s *sentinel) receiveReply(i *instance, m engine.Message) {
	i.pendingCommands--
	switch m := m.(type) {
	case signal:
		if m == pong {
			s.receivePong(i)
		} else {
			i.lastPubTime = s.now
		}
	case *info:
		s.refreshInstanceInfo(i, m)
	case isMasterDownReply:
		s.receiveIsMasterDownReply(i, m)
	case denied:
		s.receiveError(i, m.Command)
	}
}

// serve answers a peer or a client.
func (s *sentinel) serve(c *engine.Conn, m engine.Message) {
	switch m := m.(type) {
	case *hello:
		s.processHelloMessage(m)
		c.Send(helloReply)
	case isMasterDown:
		reply := s.answerIsMasterDown(m)
		c.Send(s.narrateReply(c.Peer(), m, reply))
	case signal:
		switch m {
		case ping:
			c.Send(pong)
		case lookup:
			c.Send(s.addressFor(c.Peer()))
		case subscribe:
			s.listeners = append(s.listeners, c)
		}
	}
}

// addressFor answers a client's SENTINEL get-master-addr-by-name. A sentinel that was deployed with a
// loopback address for the master gives that address out until a failover replaces it.
func (s *sentinel) addressFor(client engine.NodeID) address {
	reply := address{master: s.currentMaster()}
	reply.loopback = s.alias != "" && reply.master == s.master.id && access.Misleads(s.conf.cluster, s.env.ID(), client)
	if s.conf.name != s.conf.cluster.Settings.Word(setup.SettingName) {
		reply.master = engine.Nobody
	}
	return reply
}

func (s *sentinel) Closed(c *engine.Conn) {
	i, dialled := c.Tag.(*instance)
	switch {
	case !dialled:
		s.listeners = without(s.listeners, c)
	case c == i.commands:
		i.commands = nil
	default:
		i.subscription = nil
	}
}

// flushConfig rewrites its configuration file (sentinelFlushConfig).
func (s *sentinel) flushConfig() {
	master := s.currentMaster()
	s.env.Save(sentinelFile{
		currentEpoch: s.currentEpoch, configEpoch: s.configEpoch, leaderEpoch: s.leaderEpoch,
		master: master, alias: s.alias, replicas: s.dataNodes().Without(master), peers: s.known,
	})
}

func without[T comparable](list []T, item T) []T {
	return slices.DeleteFunc(list, func(other T) bool { return other == item })
}
