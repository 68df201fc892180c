package sentinel

import "quorumlab/engine"

const neverUp = -1

// masterLink is a replica's connection to its master.
type masterLink struct {
	upstream  *engine.Conn
	linked    bool // in sync and following the stream
	heardAt   int  // in seconds
	downSince int  // in seconds, or neverUp
}

func (n *server) connect() {
	if !n.isMaster() && !n.followsNobody() {
		n.upstream = n.env.Dial(n.master)
		n.heardAt = n.second()
		n.upstream.Send(psync{n.position, n.configured})
	}
}

func (n *server) dropMasterLink(key string) {
	hangUp(&n.upstream)
	if n.linked {
		n.linked = false
		n.downSince = n.second()
		n.env.Note(key, "master", n.master, "limit", n.conf.replTimeout)
	}
}

// onMasterLinkClosed retries a lost link at once, and a failed attempt within a second.
func (n *server) onMasterLinkClosed() {
	wasLinked := n.linked
	n.dropMasterLink("master-link-lost")
	if wasLinked {
		n.connect()
	}
}

func (n *server) cronMasterLink() {
	switch {
	case n.upstream == nil:
		n.connect()
	case n.second()-n.heardAt > n.conf.replTimeout:
		n.dropMasterLink("master-link-lost.timeout")
		n.connect()
	case n.linked:
		n.upstream.Send(replconfAck{n.offset})
	}
}

// onStream applies what the master sends, and passes it to any replicas of its own.
func (n *server) onStream(m engine.Message) {
	n.heardAt = n.second()
	switch v := m.(type) {
	case replicate:
		n.store(v.Data)
		n.feedReplicas(m, writeBytes)
	case *hello:
		n.publish(v)
		n.feedReplicas(m, helloBytes)
	case resync:
		n.onResync(v)
	case denied:
		hangUp(&n.upstream)
	case replconfGetAck:
		n.feedReplicas(m, getAckBytes)
		n.upstream.Send(replconfAck{n.offset})
	default:
		if n.linked {
			n.feedReplicas(m, keepAliveBytes)
		}
	}
}

func (n *server) onResync(r resync) {
	if r.replID != n.replID {
		n.shiftReplicationID(r.replID)
	}
	if r.full {
		n.parent = position{}
		n.backlogFrom = r.offset
	}
	// Its own replicas lack what it has just caught up on, so they must sync again. If it had missed nothing
	// they stay connected, as in Redis. Otherwise two nodes that follow each other would disconnect each other for ever.
	if r.full || r.offset != n.offset {
		n.disconnectReplicas(func(*replicaLink) bool { return true })
	}
	n.position = r.position
	n.linked = true
	n.store(r.data)
	if r.full {
		n.env.Note("full-resync", "master", n.master)
	} else {
		n.env.Note("partial-resync", "master", n.master)
	}
	// A full copy arrives as a file, which remains on the disk as its snapshot.
	if r.full && (n.conf.savePoints != nil || !n.conf.diskless) {
		n.dump("snapshot.received")
	}
}
