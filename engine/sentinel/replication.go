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

// firstHistory is the one that every data node starts on. Any number would do.
const firstHistory uint64 = 0x8371445796c16e3a

// position is a point in a history, which Redis names by a replication ID.
type position struct {
	history uint64
	offset  int
}

// stream is where a node is in the flow of writes.
type stream struct {
	position
	parent      position // where its history left the one before
	backlogFrom int      // no earlier byte was ever in its backlog
}

// follower is a replica, as the node that feeds it sees it.
type follower struct {
	conn        *engine.Conn
	online      bool // and not waiting for a full copy
	confirmed   int
	confirmedAt int // the second of its last word
}

// branch starts a new history here. Followers reconnect to learn of it.
func (n *server) branch(history uint64) {
	n.parent, n.history = n.position, history
	n.dropFollowers(func(*follower) bool { return true })
}

// feed adds to the stream.
func (n *server) feed(m engine.Message, bytes int) {
	n.offset += bytes
	for _, f := range n.followers {
		if f.online {
			f.conn.Send(m)
		}
	}
}

// canContinue holds for a replica that is on this history, has nothing beyond
// it, and lacks only what the backlog still holds.
func (n *server) canContinue(p position) bool {
	shared := p.history == n.history || p.history == n.parent.history && p.offset <= n.parent.offset
	return shared && p.offset <= n.offset && p.offset >= max(n.backlogFrom, n.offset-n.conf.backlog)
}

func (n *server) onPsync(c *engine.Conn, p psync) {
	if !n.isMaster() && !n.linked {
		c.Close()
		return
	}
	f := &follower{conn: c, online: n.canContinue(p.position), confirmed: p.offset, confirmedAt: n.second()}
	c.Tag, n.followers = f, append(n.followers, f)
	if f.online {
		c.Send(resync{position: n.position, data: n.data})
	} else if n.conf.syncDelay == 0 || !n.conf.diskless {
		n.sendFullCopies()
	}
	n.countGood()
}

// sendFullCopies serves every waiting replica at once, which is what the delay is for.
func (n *server) sendFullCopies() {
	if !n.conf.diskless {
		n.dump("snapshot.sent")
	}
	for _, f := range n.followers {
		if !f.online {
			f.online, f.confirmedAt = true, n.second()
			f.conn.Send(resync{position: n.position, data: n.data, full: true})
		}
	}
}

func (n *server) tendFollowers() {
	now := n.second()
	if n.isMaster() && len(n.followers) > 0 && n.loops%n.conf.replPing == 0 {
		n.feed(keepAlive, keepAliveBytes)
	}
	for _, f := range n.followers {
		switch {
		case f.online:
		case now-f.confirmedAt >= n.conf.syncDelay:
			n.sendFullCopies()
		default:
			f.conn.Send(keepAlive)
		}
	}
	n.dropFollowers(func(f *follower) bool { return f.online && now-f.confirmedAt > n.conf.replTimeout })
}

func (n *server) dropFollowers(drop func(*follower) bool) {
	n.followers = slices.DeleteFunc(n.followers, func(f *follower) bool {
		if !drop(f) {
			return false
		}
		f.conn.Close()
		return true
	})
	n.countGood()
}

// countGood runs once a second and when a replica comes or goes, so after a
// silent cut the master goes on taking writes for about min-replicas-max-lag.
func (n *server) countGood() {
	before, now := n.refusal(), n.second()
	n.good = 0
	for _, f := range n.followers {
		if f.online && now-f.confirmedAt <= n.conf.maxLag {
			n.good++
		}
	}
	if after := n.refusal(); after != before {
		n.env.Note(pick(after == "", "writes-resumed", "writes-stopped"), "good", n.good, "needed", n.conf.minReplicas, "lag", n.conf.maxLag)
	}
}
