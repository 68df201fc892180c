package sentinel

import "quorumlab/engine"

const neverUp = -1

// uplink is a replica's connection to its master.
type uplink struct {
	upstream  *engine.Conn
	linked    bool // in sync and following the stream
	heardAt   int  // in seconds
	downSince int  // in seconds, or neverUp
}

func (n *server) connect() {
	if !n.isMaster() && !n.followsNobody() {
		n.upstream, n.heardAt = n.env.Dial(n.master), n.second()
		n.upstream.Send(psync{n.position, n.configured})
	}
}

func (n *server) dropUplink(key string) {
	hangUp(&n.upstream)
	if n.linked {
		n.linked, n.downSince = false, n.second()
		n.env.Note(key, "master", n.master, "limit", n.conf.replTimeout)
	}
}

// onUplinkClosed retries a lost link at once, and a failed attempt within a second.
func (n *server) onUplinkClosed() {
	wasLinked := n.linked
	n.dropUplink("master-link-lost")
	if wasLinked {
		n.connect()
	}
}

func (n *server) tendUplink() {
	switch {
	case n.upstream == nil:
		n.connect()
	case n.second()-n.heardAt > n.conf.replTimeout:
		n.dropUplink("master-link-lost.timeout")
		n.connect()
	case n.linked:
		n.upstream.Send(confirm{n.offset})
	}
}

// onStream applies what the master sends, and passes it to any replicas of its own.
func (n *server) onStream(m engine.Message) {
	n.heardAt = n.second()
	switch v := m.(type) {
	case replicate:
		n.store(v.Data)
		n.feed(m, writeBytes)
	case *hello:
		n.publish(v)
		n.feed(m, helloBytes)
	case resync:
		n.onResync(v)
	case Denial:
		hangUp(&n.upstream)
	case askToConfirm:
		n.feed(m, getAckBytes)
		n.upstream.Send(confirm{n.offset})
	default:
		if n.linked {
			n.feed(m, keepAliveBytes)
		}
	}
}

func (n *server) onResync(r resync) {
	if r.history != n.history {
		n.branch(r.history)
	}
	if r.full {
		n.parent, n.backlogFrom = position{}, r.offset
	}
	// Its own replicas have missed the same stretch, and must ask for it. With none missed they
	// stay, as in Redis; two nodes that follow each other would otherwise take turns for ever.
	if r.full || r.offset != n.offset {
		n.dropFollowers(func(*follower) bool { return true })
	}
	n.position, n.linked = r.position, true
	n.store(r.data)
	n.env.Note(pick(r.full, "full-resync", "partial-resync"), "master", n.master)
	// A full copy arrives as a file, which stays behind.
	if r.full && (n.conf.savePoints != nil || !n.conf.diskless) {
		n.dump("snapshot.received")
	}
}
