package sentinel

import (
	"slices"

	"quorumlab/engine"
)

// channel is a data node's __sentinel__:hello.
//
// A repeated hello tells a subscriber nothing, and relaying each to each would
// be most of the work of a run. So repeats are relayed only as often as it
// takes to show that the connection is alive.
type channel struct {
	subscribers []subscriber
	latest      [engine.MaxNodes]*hello // by sender
}

type subscriber struct {
	conn   *engine.Conn
	knows  engine.NodeSet // the senders whose latest hello it was sent
	sentAt engine.Time
}

func (n *server) publish(h *hello) {
	now := n.env.Now()
	repeat := n.latest[h.from] == h
	n.latest[h.from] = h
	for i := range n.subscribers {
		if s := &n.subscribers[i]; !repeat || !s.knows.Has(h.from) || now-s.sentAt >= publishPeriod/2 {
			s.knows = s.knows.With(h.from)
			s.sentAt = now
			s.conn.Send(h)
		}
	}
}

func (ch *channel) unsubscribe(c *engine.Conn) {
	ch.subscribers = slices.DeleteFunc(ch.subscribers, func(s subscriber) bool { return s.conn == c })
}
