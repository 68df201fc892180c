package sentinel

import (
	"quorumlab/engine"
	"quorumlab/engine/sentinel/access"
	"quorumlab/engine/sentinel/setup"
)

// server is one redis-server process: a master, or a replica of one.
type server struct {
	env   *engine.Env
	conf  *config
	runID uint64
	phase engine.Time // where its clock's whole seconds fall
	loops int         // how often its once-a-second job has run

	data  engine.Data
	acked engine.WriteID // the latest write that it acknowledged to a command
	stream
	disk    disk
	savedAt int // the second of its latest snapshot, or of its start

	master     engine.NodeID // Nobody on a master
	configured bool          // master comes from the replicaof that it was deployed with, and not from a command
	masterLink
	replicas     []*replicaLink
	goodReplicas int // replicas that count for min-replicas-to-write

	clients []*engine.Conn
	channel

	consoleOffset int // after the console's last write
	blocked       *blockedWait
}

// normalClient tags the connections that a role change closes.
type normalClient struct{}

func newServer(env *engine.Env, conf *config) *server {
	random := env.Random()
	n := &server{env: env, conf: conf, runID: random.Uint64(), phase: random.In(engine.Range{Max: engine.Second}), acked: noWrite}
	saved, ok := env.Saved().(disk)
	if !ok {
		saved = disk{master: setup.ConfiguredMaster(conf.cluster, env.ID()), configured: true}
	}
	n.disk = saved
	n.master = saved.master
	n.configured = saved.configured
	n.data = saved.data
	// A restarted node has a replication ID of its own, but a run begins with all nodes sharing one.
	n.replID = random.Uint64()
	if !env.Restarted() {
		n.replID = firstReplID
	}
	n.downSince = neverUp
	n.savedAt = n.second()
	return n
}

// followsNobody reports whether it is a replica of an address that no node has.
func (n *server) followsNobody() bool { return n.master == n.env.ID() }

// chained reports whether it follows another replica because it was deployed so.
func (n *server) chained() bool {
	return n.configured && !n.isMaster() && n.conf.cluster.Nodes[n.master].Kind.Name == setup.KindReplica
}

func (n *server) Start() {
	n.resumeStream()
	n.connect()
	firstCron := n.env.Random().In(engine.Range{Max: engine.Second})
	if n.env.Restarted() {
		firstCron = engine.Second
	}
	n.env.SetTimer(timerTick, firstCron)
}

func (n *server) isMaster() bool { return n.master == engine.Nobody }

func (n *server) Status() engine.Status {
	if n.isMaster() {
		return engine.Status{Role: roleMaster, Leader: n.env.ID()}
	}
	return engine.Status{Role: roleReplica, Leader: n.master}
}

// second reads the clock as Redis's replication does, in whole seconds. It is
// positive even during the warm-up.
func (n *server) second() int { return int((n.env.Now() + n.phase + engine.Hour) / engine.Second) }

// Timeout is Redis's once-a-second job (replicationCron), or the end of a WAIT.
func (n *server) Timeout(t engine.Timer) {
	if t == timerWait {
		n.endWait()
		return
	}
	n.loops++
	n.snapshotIfDue()
	n.cronMasterLink()
	n.cronReplicas()
	n.env.SetTimer(timerTick, engine.Second)
}

func (n *server) ReceiveOn(c *engine.Conn, m engine.Message) {
	if c == n.upstream {
		n.onStream(m)
		return
	}
	if n.conf.guard.rejects(n.env, c, m) {
		return
	}
	switch m := m.(type) {
	case psync:
		n.onPsync(c, m)
	case replconfAck:
		r := c.Tag.(*replicaLink)
		r.ackOffset = m.offset
		r.ackTime = n.second()
		n.checkWait()
	default:
		if c.Tag == nil {
			c.Tag = normalClient{}
			n.clients = append(n.clients, c)
		}
		n.serve(c, m)
	}
}

func (n *server) serve(c *engine.Conn, m engine.Message) {
	switch m := m.(type) {
	case set:
		if refused := n.accept(m.write, nil); refused != "" {
			c.Send(refused)
		} else {
			c.Send(written)
		}
	case *hello:
		n.publish(m)
		if n.isMaster() {
			n.feedReplicas(m, helloBytes)
		}
		c.Send(helloReply)
	case replicaOf:
		n.changeRole(c, m.master)
	case signal:
		switch m {
		case ping:
			c.Send(pong)
		case askInfo:
			c.Send(n.info())
		case askRole:
			c.Send(roleReply(n.isMaster()))
		case subscribe:
			n.subscribers = append(n.subscribers, subscriber{conn: c})
		}
	}
}

func (n *server) Closed(c *engine.Conn) {
	if r, follows := c.Tag.(*replicaLink); follows {
		n.disconnectReplicas(func(other *replicaLink) bool { return other == r })
	} else if c == n.upstream {
		n.onMasterLinkClosed()
	} else {
		n.clients = without(n.clients, c)
		n.unsubscribe(c)
	}
}

func (n *server) info() *info {
	report := &info{runID: n.runID, master: n.master, linkUp: n.linked, priority: n.conf.priority, offset: n.offset}
	if !n.isMaster() && !n.linked {
		report.linkDown = -engine.Second
		if n.downSince != neverUp {
			report.linkDown = engine.Time(n.second()-n.downSince) * engine.Second
		}
	}
	for _, r := range n.replicas {
		if replica := r.conn.Peer(); n.conf.guard.knowsPortOf(replica, n.env.ID()) {
			report.replicas = report.replicas.With(replica)
		}
	}
	return report
}

// changeRole is a sentinel's transaction: set the role, rewrite the file, and
// disconnect the other clients so that they ask a sentinel again.
func (n *server) changeRole(sender *engine.Conn, master engine.NodeID) {
	by, id := sender.Peer(), n.env.ID()
	if master != n.master {
		key := "became-replica"
		switch {
		case master == engine.Nobody:
			key = "became-master"
		case n.isMaster():
			key = "became-replica.demoted"
		}
		n.follow(master, key, "by", by)
	}
	if n.conf.guard.allows(by, id, access.CommandConfig) {
		n.rewriteConfig()
	}
	if !n.conf.guard.allows(by, id, access.CommandClient) {
		return
	}
	for _, c := range without(n.clients, sender) {
		c.Close()
	}
	n.clients = []*engine.Conn{sender}
	n.subscribers = nil
}

// follow is REPLICAOF, and notes an event for it. Nobody is NO ONE.
func (n *server) follow(master engine.NodeID, key string, args ...any) {
	n.dropMasterLink("master-link-lost.told")
	n.master = master
	n.configured = false
	if n.isMaster() {
		n.downSince = neverUp
		n.shiftReplicationID(n.env.Random().Uint64())
		n.env.Note(key, args...)
		return
	}
	n.env.Note(key, append(args, "master", master)...)
	n.endWait()
	n.connect()
}
