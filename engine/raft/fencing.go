package raft

import "quorumlab/engine"

// This file has fencing tokens, which are not part of Raft. Terms stop an old leader
// inside the cluster only. To show what happens outside it, a leader does one job
// after another: it checks that it may act, works for a while, and sends the result
// to a storage node. The leader may be paused after its check, so the storage has to
// make a check of its own, with the term as a token.

func (n *node) startJob() {
	if n.settings.storage == engine.Nobody {
		return
	}
	n.mayStore = !n.settings.leases || n.leaseLeft() > 0
	n.narrator.startsJob()
	n.env.SetTimer(timerWork, n.settings.storeEvery)
}

func (n *node) finishJob() {
	if n.mayStore {
		m := &store{token: n.currentTerm}
		n.narrator.sendsStore(m)
		n.env.Send(n.settings.storage, m)
	}
	n.startJob()
}

// volume is what the storage keeps on its disk.
type volume struct {
	highest int // the highest token seen
	token   int // of the data it holds
	writer  engine.NodeID
}

// storage is a service outside the cluster. It knows nothing of Raft.
type storage struct {
	env      *engine.Env
	settings *settings
	narrator storageNarrator
	volume
}

func (*storage) Start()               {}
func (*storage) Timeout(engine.Timer) {}

func (s *storage) Status() engine.Status {
	return engine.Status{Role: storing, Term: s.highest, Leader: engine.Nobody}
}

// Receive refuses a token below the highest. It accepts an equal one, because one leader writes many times.
func (s *storage) Receive(from engine.NodeID, message engine.Message) {
	m := message.(*store)
	if m.token < s.highest && s.settings.fencing {
		s.narrator.refuses(from, m.token, s.highest)
		s.env.Send(from, &storeReply{refused: true, highest: s.highest})
		return
	}
	s.narrator.accepts(from, m.token, s.highest)
	s.volume = volume{highest: max(s.highest, m.token), token: m.token, writer: from}
	s.env.Save(s.volume)
	s.env.Send(from, &storeReply{})
}
