package sentinel

import (
	"slices"

	"quorumlab/engine"
)

// Typical sizes in the replication stream, which offsets count in bytes.
const (
	writeBytes      = 39
	helloBytes      = 139
	keepAliveBytes  = 14
	smallestBacklog = 16 << 10
)

// firstReplID is the one that every data node starts on. Any number would do.
const firstReplID uint64 = 0x8371445796c16e3a

// position is a point in a history, which Redis names by a replication ID.
type position struct {
	replID uint64
	offset int
}

// stream is where a node is in the flow of writes.
type stream struct {
	position
	parent      position // where its history left the one before
	backlogFrom int      // no earlier byte was ever in its backlog
}

// replicaLink is a replica, as the node that feeds it sees it.
type replicaLink struct {
	conn      *engine.Conn
	online    bool // and not waiting for a full copy
	ackOffset int
	ackTime   int // the second in which it was last heard from
}

// shiftReplicationID starts a new history here. Its replicas reconnect to learn of it.
func (n *server) shiftReplicationID(replID uint64) {
	n.parent = n.position
	n.replID = replID
	n.disconnectReplicas(func(*replicaLink) bool { return true })
}

// feedReplicas adds a message to the replication stream.
func (n *server) feedReplicas(m engine.Message, bytes int) {
	n.offset += bytes
	for _, r := range n.replicas {
		if r.online {
			r.conn.Send(m)
		}
	}
}

// canPartialResync reports whether a replica is on this history, has nothing beyond
// it, and lacks only what the backlog still holds.
func (n *server) canPartialResync(p position) bool {
	shared := p.replID == n.replID || p.replID == n.parent.replID && p.offset <= n.parent.offset
	return shared && p.offset <= n.offset && p.offset >= max(n.backlogFrom, n.offset-n.conf.backlog)
}

func (n *server) onPsync(c *engine.Conn, p psync) {
	if !n.isMaster() && !n.linked {
		c.Close()
		return
	}
	r := &replicaLink{conn: c, online: n.canPartialResync(p.position), ackOffset: p.offset, ackTime: n.second()}
	c.Tag = r
	n.replicas = append(n.replicas, r)
	if r.online {
		c.Send(resync{position: n.position, data: n.data})
	} else if n.conf.syncDelay == 0 || !n.conf.diskless {
		n.sendFullCopies()
	}
	n.refreshGoodReplicas()
}

// sendFullCopies serves every waiting replica at once, which is what the delay is for.
func (n *server) sendFullCopies() {
	if !n.conf.diskless {
		n.dump("snapshot.sent")
	}
	for _, r := range n.replicas {
		if !r.online {
			r.online = true
			r.ackTime = n.second()
			r.conn.Send(resync{position: n.position, data: n.data, full: true})
		}
	}
}

func (n *server) cronReplicas() {
	now := n.second()
	if n.isMaster() && len(n.replicas) > 0 && n.loops%n.conf.replPing == 0 {
		n.feedReplicas(keepAlive, keepAliveBytes)
	}
	for _, r := range n.replicas {
		switch {
		case r.online:
		case now-r.ackTime >= n.conf.syncDelay:
			n.sendFullCopies()
		default:
			r.conn.Send(keepAlive)
		}
	}
	n.disconnectReplicas(func(r *replicaLink) bool { return r.online && now-r.ackTime > n.conf.replTimeout })
}

func (n *server) disconnectReplicas(drop func(*replicaLink) bool) {
	n.replicas = slices.DeleteFunc(n.replicas, func(r *replicaLink) bool {
		if !drop(r) {
			return false
		}
		r.conn.Close()
		return true
	})
	n.refreshGoodReplicas()
}

// refreshGoodReplicas runs once a second and when a replica comes or goes, so after a
// silent cut the master goes on taking writes for about min-replicas-max-lag.
func (n *server) refreshGoodReplicas() {
	before, now := n.refusal(), n.second()
	n.goodReplicas = 0
	for _, r := range n.replicas {
		if r.online && now-r.ackTime <= n.conf.maxLag {
			n.goodReplicas++
		}
	}
	after := n.refusal()
	if after == before {
		return
	}
	key := "writes-stopped"
	if after == "" {
		key = "writes-resumed"
	}
	n.env.Note(key, "good", n.goodReplicas, "needed", n.conf.minReplicas, "lag", n.conf.maxLag)
}
