package sentinel

import "quorumlab/engine"

// server is one redis-server process: a master, or a replica of one.
type server struct {
	env   *engine.Env
	conf  *config
	runID uint64
	phase engine.Time // where its clock's whole seconds fall
	loops int

	data  engine.Data
	acked engine.WriteID // the latest write that it acknowledged to a command
	stream

	master engine.NodeID // Nobody on a master
	uplink
	followers []*follower
	good      int // followers that count for min-replicas-to-write

	clients []*engine.Conn
	channel
}

// disk is what survives a data node's crash. Without persistence that is only its role.
type disk struct {
	master engine.NodeID
	data   engine.Data
}

// ordinary tags the connections that a role change closes.
type ordinary struct{}

func newServer(env *engine.Env, conf *config, firstMaster engine.NodeID) *server {
	random := env.Random()
	n := &server{env: env, conf: conf, runID: random.Uint64(), phase: random.In(engine.Range{Max: engine.Second}), acked: noWrite}
	n.master = pick(env.ID() == firstMaster, engine.Nobody, firstMaster)
	if saved, ok := env.Saved().(disk); ok {
		n.master, n.data = saved.master, saved.data
	}
	// A run begins with every node on one history; a restarted node has a history of its own.
	n.history = pick(env.Restarted(), random.Uint64(), firstHistory)
	n.downSince = neverUp
	return n
}

func (n *server) Start() {
	n.connect()
	n.env.SetTimer(timerTick, pick(n.env.Restarted(), engine.Second, n.env.Random().In(engine.Range{Max: engine.Second})))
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

// Timeout is Redis's once-a-second replication job.
func (n *server) Timeout(engine.Timer) {
	n.loops++
	n.tendUplink()
	n.tendFollowers()
	n.env.SetTimer(timerTick, engine.Second)
}

func (n *server) ReceiveOn(c *engine.Conn, m engine.Message) {
	if c == n.upstream {
		n.onStream(m)
		return
	}
	switch m := m.(type) {
	case psync:
		n.onPsync(c, m)
	case confirm:
		f := c.Tag.(*follower)
		f.confirmed, f.confirmedAt = m.offset, n.second()
	default:
		if c.Tag == nil {
			c.Tag, n.clients = ordinary{}, append(n.clients, c)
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
			n.feed(m, helloBytes)
		}
		c.Send(helloTaken)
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
	if f, follows := c.Tag.(*follower); follows {
		n.dropFollowers(func(other *follower) bool { return other == f })
	} else if c == n.upstream {
		n.onUplinkClosed()
	} else {
		n.clients = without(n.clients, c)
		n.unsubscribe(c)
	}
}

func (n *server) info() *info {
	report := &info{runID: n.runID, master: n.master, linkUp: n.linked, priority: n.conf.priority, offset: n.offset}
	if !n.isMaster() && !n.linked {
		report.linkDown = engine.Time(pick(n.downSince == neverUp, -1, n.second()-n.downSince)) * engine.Second
	}
	for _, f := range n.followers {
		report.replicas = report.replicas.With(f.conn.Peer())
	}
	return report
}

// changeRole is a sentinel's transaction: set the role, rewrite the file, and
// disconnect the other clients so that they ask a sentinel again.
func (n *server) changeRole(sender *engine.Conn, master engine.NodeID) {
	if master != n.master {
		demoted := n.isMaster()
		n.dropUplink("master-link-lost.told")
		if n.master = master; n.isMaster() {
			n.downSince = neverUp
			n.branch(n.env.Random().Uint64())
			n.env.Note("became-master", "by", sender.Peer())
		} else {
			n.env.Note(pick(demoted, "became-replica.demoted", "became-replica"), "by", sender.Peer(), "master", master)
			n.connect()
		}
		n.save()
	}
	for _, c := range without(n.clients, sender) {
		c.Close()
	}
	n.clients, n.subscribers = []*engine.Conn{sender}, nil
}

func (n *server) save() {
	n.env.Save(disk{master: n.master, data: pick(n.conf.persistence, n.data, engine.Data{})})
}
