package sentinel

import (
	"fmt"

	"quorumlab/engine"
)

func label(tone engine.Tone, key string, args ...any) engine.Label {
	return engine.Label{Text: engine.Say(key, args...), Tone: tone}
}

func fact(name string, value any) engine.Fact {
	return engine.Fact{Name: engine.Say("fact." + name), Value: engine.Literal(value)}
}

// shortID is the start of a run ID, which is enough to compare two by eye.
func shortID(runID uint64) string { return fmt.Sprintf("%04x", runID>>48) }

// firstContact is how long it can take to hear from a healthy new master: a
// sentinel dials a node at most once in a pingPeriod, and then only on a tick.
const firstContact = pingPeriod + 300*engine.Millisecond

// waiting holds once the master's silence has lasted into a later tick, so an
// ordinary round trip does not count. Nor does the first contact with a new master.
func (s *sentinel) waiting() bool {
	since := s.master.silentSince()
	if since == engine.Never || s.master.sdown || s.tilted() {
		return false
	}
	if !s.master.answered {
		return since+firstContact < s.lastTick
	}
	return since < s.lastTick
}

func (s *sentinel) backingOff() bool { return s.attempt == nil && s.now < s.nextAttempt() }

func (s *sentinel) View(focused bool) engine.NodeView {
	v := engine.NodeView{Caption: s.caption()}
	if since := s.master.silentSince(); s.waiting() {
		v.Ring = engine.Gauge{Label: engine.Say("timer.down-after"), From: since, To: since + s.conf.downAfter}
	}
	if s.tilted() {
		v.Bar = engine.Gauge{Label: engine.Say("timer.tilt"), From: s.tiltSince, To: s.tiltSince + tiltPeriod}
	} else if s.backingOff() {
		v.Bar = engine.Gauge{Label: engine.Say("timer.back-off"), From: s.attemptStart - mostDesync, To: s.nextAttempt()}
	}
	if !focused {
		return v
	}
	v.Facts = []engine.Fact{
		fact("master", s.named()), fact("config-epoch", s.configEpoch), fact("epoch", s.currentEpoch),
		fact("voted", s.votedFor), fact("quorum", s.conf.quorum),
		fact("needs", engine.Say("count-of", "count", s.votesNeeded(), "total", s.voters())),
	}
	for _, i := range s.instances() {
		v.Beliefs = append(v.Beliefs, s.belief(i))
	}
	return v
}

func (s *sentinel) caption() engine.Label {
	master := s.master.id
	switch a := s.attempt; {
	case s.tilted():
		return label(engine.Warn, "caption.tilt")
	case a != nil && a.state == electing:
		return label(engine.Elect, "caption.candidate", "votes", a.votes, "needed", s.votesNeeded())
	case a != nil:
		return label(engine.Elect, "caption.leads", "epoch", a.epoch)
	case s.backingOff() && s.votedFor != s.env.ID() && s.votedFor != engine.Nobody:
		return label(engine.Elect, "caption.voted", "candidate", s.votedFor)
	case s.odown:
		return label(engine.Bad, "caption.odown", "master", master)
	case s.master.sdown:
		return label(engine.Warn, "caption.sdown", "master", master)
	case s.waiting():
		return label(engine.Warn, "caption.waiting", "master", master)
	default:
		return label(engine.Plain, "caption.names", "master", master)
	}
}

func (s *sentinel) belief(i *instance) engine.Belief {
	b := engine.Belief{About: i.id, Role: i.role, Label: label(engine.Plain, "belief.up")}
	if i.role != roleSentinel {
		b.Role = pick(i.id == s.named(), roleMaster, roleReplica)
	}
	switch {
	case i == s.master && s.odown:
		b.Label = label(engine.Bad, "belief.odown")
	case i.sdown:
		b.Label = label(engine.Warn, "belief.sdown")
	case i.role == roleSentinel && s.attempt != nil && i.opinion.votedFor != engine.Nobody:
		b.Label = label(engine.Elect, "caption.voted", "candidate", i.opinion.votedFor)
	case i.opinion.down && s.master.sdown:
		b.Label = label(engine.Warn, "belief.agrees")
	case b.Role == roleReplica && i.claims == roleMaster:
		b.Label = label(engine.Warn, "belief.claims")
	}
	return b
}

func (n *server) View(focused bool) engine.NodeView {
	var v engine.NodeView
	switch {
	case n.refusal() == "":
		v.Caption = label(engine.Plain, "caption.master")
	case n.isMaster():
		v.Caption = label(engine.Warn, "caption.refusing")
	case n.followsNobody():
		v.Caption = label(engine.Warn, "caption.no-master")
	case n.linked:
		v.Caption = label(engine.Plain, "caption.follows", "master", n.master)
	default:
		v.Caption = label(engine.Warn, "caption.unlinked", "master", n.master)
	}
	if !focused {
		return v
	}
	v.Facts = []engine.Fact{
		fact("writes", n.data.Len()), fact("offset", n.offset), fact("priority", n.conf.priority), fact("run-id", shortID(n.runID)),
		fact("persistence", engine.Say(pick(n.conf.persistence, "on", "off"))),
	}
	if n.isMaster() {
		v.Facts = append(v.Facts, fact("good", n.good))
	} else if !n.followsNobody() {
		link := pick(n.linked, label(engine.Plain, "belief.link-up"), label(engine.Warn, "belief.link-down"))
		v.Beliefs = []engine.Belief{{About: n.master, Role: roleMaster, Label: link}}
	}
	for _, f := range n.followers {
		if id := f.conn.Peer(); id != n.master {
			v.Beliefs = append(v.Beliefs, engine.Belief{About: id, Role: roleReplica, Label: label(engine.Plain, pick(f.online, "belief.online", "belief.syncing"))})
		}
	}
	return v
}

func (n *client) View(bool) engine.NodeView {
	v := engine.NodeView{Facts: []engine.Fact{
		fact("master", n.master), fact("discovery", engine.Say("discovery."+n.discovery)), fact("asks", n.sentinels[0]),
	}}
	switch n.outcome {
	case engine.Pending:
		v.Caption = label(engine.Plain, "caption.connecting")
	case engine.Acknowledged:
		v.Caption = label(engine.Plain, "caption.writes", "master", n.ackedBy)
	case engine.Refused:
		v.Caption = label(engine.Bad, "caption.refused")
	default:
		v.Caption = label(engine.Bad, "caption.failing")
	}
	if n.master != engine.Nobody {
		v.Beliefs = []engine.Belief{{About: n.master, Role: roleMaster, Label: label(engine.Plain, "role.master")}}
	}
	return v
}
