package sentinel

import (
	"slices"

	"quorumlab/engine"
	"quorumlab/engine/sentinel/access"
	"quorumlab/engine/sentinel/setup"
)

// startSpread keeps the sentinels' polling cycles out of step.
const startSpread = 2 * engine.Second

// sentinel is one Sentinel process. Everything in it is its own belief.
type sentinel struct {
	env  *engine.Env
	conf *config
	now  engine.Time // of the step being handled

	master   *instance
	alias    string      // see question
	replicas []*instance // in the arbitrary order of Redis's hash table
	peers    []*instance
	known    engine.NodeSet // the peers

	currentEpoch, configEpoch, leaderEpoch int
	leader                                 engine.NodeID

	odown             bool
	agreed            int         // sentinels that see the master down, itself included
	failover          *failover   // the failover it is running
	failed            *failover   // its last one against this master, if that was aborted
	failoverStartTime engine.Time // also moved by a vote for another
	flushing          bool        // its vote requests wait for the disk

	lastTick, tiltStartTime engine.Time
	ignoredHello            bool // the run has had an event for one
	greeting                *hello
	listeners               []*engine.Conn // clients subscribed to +switch-master
}

// sentinelFile is what a sentinel writes to its configuration file.
type sentinelFile struct {
	currentEpoch, configEpoch, leaderEpoch int
	master                                 engine.NodeID
	alias                                  string
	replicas, peers                        engine.NodeSet
}

func newSentinel(env *engine.Env, conf *config, deployed sentinelFile) *sentinel {
	saved, ok := env.Saved().(sentinelFile)
	if !ok {
		saved = deployed
	}
	s := &sentinel{
		env: env, conf: conf, now: env.Now(), alias: saved.alias,
		currentEpoch: saved.currentEpoch, configEpoch: saved.configEpoch, leaderEpoch: saved.leaderEpoch,
		leader: engine.Nobody, failoverStartTime: engine.Never, tiltStartTime: engine.Never,
	}
	if !env.Restarted() {
		s.now += env.Random().In(engine.Range{Max: startSpread})
	}
	s.lastTick, s.master = s.now, newInstance(saved.master, roleMaster, s.now)
	for id := range saved.replicas.All() {
		s.addReplica(id)
	}
	for id := range saved.peers.Without(env.ID()).All() {
		s.addPeer(id)
	}
	return s
}

func (s *sentinel) Start() {
	s.report("+monitor", s.master, "quorum", s.conf.quorum)
	s.env.SetTimer(timerTick, s.lastTick-s.env.Now())
}

func (s *sentinel) Status() engine.Status {
	return engine.Status{Role: roleSentinel, Term: s.currentEpoch, Leader: s.currentMaster()}
}

// currentMaster is the master that it gives to clients and peers.
func (s *sentinel) currentMaster() engine.NodeID {
	if a := s.failover; a != nil && a.state >= stateReconfSlaves {
		return a.promoted.id
	}
	return s.master.id
}

func (s *sentinel) Timeout(t engine.Timer) {
	s.now = s.env.Now()
	if t == timerWait {
		s.requestVotes()
		return
	}
	s.tick()
	// The uneven rhythm is what keeps rival candidates apart.
	hertz := engine.Time(10 + s.env.Random().Below(10))
	s.env.SetTimer(timerTick, 1000/hertz*engine.Millisecond)
}

func (s *sentinel) tick() {
	s.checkTilt()
	s.watch(s.master)
	if !s.tilted() {
		s.checkODown()
		s.standIfDue()
		s.advanceFailover()
		s.askPeers()
	}
	for _, r := range s.replicas {
		s.watch(r)
	}
	for _, p := range s.peers {
		s.watch(p)
	}
	if a := s.failover; a != nil && a.state == stateUpdateConfig {
		s.switchMaster(a.promoted.id, "+switch-master")
	}
}

func (s *sentinel) watch(i *instance) {
	s.reconnect(i)
	s.poll(i)
	if !s.tilted() {
		s.dropStaleLinks(i)
		s.checkSDown(i)
	}
}

func (s *sentinel) ReceiveOn(c *engine.Conn, m engine.Message) {
	s.now = s.env.Now()
	i, dialled := c.Tag.(*instance)
	switch {
	case !dialled:
		if !s.conf.guard.rejects(s.env, c, m) {
			s.serve(c, m)
		}
	case c == i.subscription:
		s.onPublished(i, m)
	default:
		s.onReply(i, m)
	}
}

func (s *sentinel) onPublished(i *instance, m engine.Message) {
	i.subscriptionActivity = s.now
	switch m := m.(type) {
	case *hello:
		// It knows its own hellos by its ID, and so takes those of a twin for its own.
		if m.identity != s.conf.identity {
			s.onHello(m)
		} else if m.from != s.env.ID() {
			s.ignore(m, "hello-ignored.myid")
		}
	case denied:
		// A refused SUBSCRIBE ends the connection, so the node counts as disconnected though it answers PING.
		hangUp(&i.subscription)
	}
}

func (s *sentinel) onReply(i *instance, m engine.Message) {
	i.pendingCommands--
	switch m := m.(type) {
	case signal:
		if m == pong {
			i.lastPongTime, i.lastAvailTime, i.actPingTime, i.answered = s.now, s.now, engine.Never, true
		} else {
			i.lastPubTime = s.now
		}
	case *info:
		s.onInfo(i, m)
	case isMasterDownReply:
		s.onAnswer(i, m)
	case denied:
		s.onDenial(i, m.Command)
	}
}

// onDenial takes an error reply, which is no sign of life. Redis repeats a refused INFO, hello
// or question on every tick. That changes nothing, so here they keep their usual periods.
func (s *sentinel) onDenial(i *instance, command access.Command) {
	switch command {
	case access.CommandPing:
		i.lastPongTime = s.now
	case access.CommandInfo:
		i.infoDeniedAt = s.now
	case access.CommandPublish:
		i.lastPubTime = s.now
	case access.CommandSentinel:
		i.answeredAt = s.now
	default:
		i.pendingCommands++ // a transaction was never counted
	}
}

// serve answers a peer or a client.
func (s *sentinel) serve(c *engine.Conn, m engine.Message) {
	switch m := m.(type) {
	case *hello:
		s.onHello(m)
		c.Send(helloReply)
	case isMasterDown:
		c.Send(s.onQuestion(c.Peer(), m))
	case signal:
		switch m {
		case ping:
			c.Send(pong)
		case lookup:
			c.Send(address{master: pick(s.knowsClientsName(), s.currentMaster(), engine.Nobody), astray: s.misleads(c.Peer())})
		case subscribe:
			s.listeners = append(s.listeners, c)
		}
	}
}

// misleads holds until a failover replaces the loopback address that it was deployed with.
func (s *sentinel) misleads(client engine.NodeID) bool {
	return s.alias != "" && s.currentMaster() == s.master.id && access.Misleads(s.conf.cluster, s.env.ID(), client)
}

// knowsClientsName reports whether it has the master under the name that clients ask for.
func (s *sentinel) knowsClientsName() bool {
	return s.conf.name == s.conf.cluster.Settings.Word(setup.SettingName)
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

func (s *sentinel) addReplica(id engine.NodeID) *instance {
	r := newInstance(id, roleReplica, s.now)
	s.replicas = slices.Insert(s.replicas, s.env.Random().Below(len(s.replicas)+1), r)
	return r
}

func (s *sentinel) addPeer(id engine.NodeID) *instance {
	p := newInstance(id, roleSentinel, s.now)
	p.found = access.Reached(s.conf.cluster, s.env.ID(), id)
	s.peers, s.known = append(s.peers, p), s.known.With(id)
	return p
}

func (s *sentinel) save() {
	master := s.currentMaster()
	s.env.Save(sentinelFile{
		currentEpoch: s.currentEpoch, configEpoch: s.configEpoch, leaderEpoch: s.leaderEpoch,
		master: master, alias: s.alias, replicas: s.dataNodes().Without(master), peers: s.known,
	})
}

// dataNodes is the master and the replicas that it knows.
func (s *sentinel) dataNodes() engine.NodeSet {
	set := engine.SetOf(s.master.id)
	for _, r := range s.replicas {
		set = set.With(r.id)
	}
	return set
}

// report notes one of Redis's events about a node.
func (s *sentinel) report(key string, subject *instance, args ...any) {
	s.env.Note(key, append([]any{"subject", subject.id, "master", s.master.id}, args...)...)
}

func without[T comparable](list []T, item T) []T {
	return slices.DeleteFunc(list, func(other T) bool { return other == item })
}
