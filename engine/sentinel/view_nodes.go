package sentinel

import (
	"fmt"

	"quorumlab/engine"
	"quorumlab/engine/text"
	"quorumlab/engine/view"
)

func label(tone view.Tone, key string, args ...any) view.Label {
	return view.Label{Text: text.Say(key, args...), Tone: tone}
}

func fact(name string, value any) view.Fact {
	return view.Fact{Name: text.Say("fact." + name), Value: text.Literal(value)}
}

// shortID is the start of a run ID, which is enough to compare two by eye.
func shortID(runID uint64) string { return fmt.Sprintf("%04x", runID>>48) }

// firstContact is how long it can take to hear from a healthy new master: a
// sentinel dials a node at most once in a pingPeriod, and then only on a tick.
const firstContact = pingPeriod + 300*engine.Millisecond

// waiting reports whether the master's silence has lasted into a later tick. An ordinary
// round trip is too short for that, and the first contact with a new master is given longer.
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

func (s *sentinel) backingOff() bool { return s.failover == nil && s.now < s.nextFailoverTime() }

func (s *sentinel) View(focused bool) view.Node {
	v := view.Node{Caption: s.caption()}
	if since := s.master.silentSince(); s.waiting() {
		v.Ring = view.Gauge{Label: text.Say("timer.down-after"), From: since, To: since + s.conf.downAfter}
	}
	if s.tilted() {
		v.Bar = view.Gauge{Label: text.Say("timer.tilt"), From: s.tiltStartTime, To: s.tiltStartTime + tiltPeriod}
	} else if s.backingOff() {
		v.Bar = view.Gauge{Label: text.Say("timer.back-off"), From: s.failoverStartTime - maxDesync, To: s.nextFailoverTime()}
	}
	if !focused {
		return v
	}
	v.Facts = []view.Fact{
		fact("master", s.currentMaster()), fact("config-epoch", s.configEpoch), fact("epoch", s.currentEpoch),
		fact("voted", s.leader), fact("quorum", s.conf.quorum),
		fact("needs", text.Say("count-of", "count", s.votesNeeded(), "total", s.voters())),
	}
	for _, i := range s.instances() {
		v.Beliefs = append(v.Beliefs, s.belief(i))
	}
	return v
}

func (s *sentinel) caption() view.Label {
	master := s.master.id
	switch f := s.failover; {
	case s.tilted():
		return label(view.Warn, "caption.tilt")
	case f != nil && f.state == stateWaitStart:
		return label(view.Elect, "caption.candidate", "votes", f.votes, "needed", s.votesNeeded())
	case f != nil:
		return label(view.Elect, "caption.leads")
	case s.backingOff() && s.leader != s.env.ID() && s.leader != engine.Nobody:
		return label(view.Elect, "caption.voted", "candidate", s.leader)
	case s.odown:
		return label(view.Bad, "caption.odown", "master", master)
	case s.master.sdown:
		return label(view.Warn, "caption.sdown", "master", master)
	case s.waiting():
		return label(view.Warn, "caption.waiting", "master", master, "for", s.now-s.master.silentSince())
	default:
		return label(view.Plain, "caption.names", "master", master)
	}
}

func (s *sentinel) belief(i *instance) view.Belief {
	b := view.Belief{About: i.id, Role: i.role, Label: label(view.Plain, "belief.up")}
	if i.role != roleSentinel {
		b.Role = roleReplica
		if i.id == s.currentMaster() {
			b.Role = roleMaster
		}
	}
	switch {
	case i == s.master && s.odown:
		b.Label = label(view.Bad, "belief.odown")
	case i.sdown:
		b.Label = label(view.Warn, "belief.sdown")
	case i.role == roleSentinel && s.failover != nil && i.leader != engine.Nobody:
		b.Label = label(view.Elect, "caption.voted", "candidate", i.leader)
	case i.masterDown && s.master.sdown:
		b.Label = label(view.Warn, "belief.agrees")
	case b.Role == roleReplica && i.roleReported == roleMaster:
		b.Label = label(view.Warn, "belief.claims")
	}
	return b
}

func (n *server) View(focused bool) view.Node {
	var v view.Node
	switch {
	case n.refusal() == "":
		v.Caption = label(view.Plain, "caption.master", "count", n.data.Len())
	case n.isMaster():
		v.Caption = label(view.Warn, "caption.refusing")
	case n.followsNobody():
		v.Caption = label(view.Warn, "caption.no-master")
	case n.linked:
		v.Caption = label(view.Plain, "caption.follows", "master", n.master, "count", n.data.Len())
	default:
		v.Caption = label(view.Warn, "caption.unlinked", "master", n.master, "count", n.data.Len())
	}
	if !focused {
		return v
	}
	persistence := "off"
	if n.conf.persistence {
		persistence = "on"
	}
	v.Facts = []view.Fact{
		fact("writes", n.data.Len()), fact("offset", n.offset), fact("priority", n.conf.priority), fact("run-id", shortID(n.runID)),
		fact("persistence", text.Say(persistence)),
	}
	if n.isMaster() {
		v.Facts = append(v.Facts, fact("good", n.goodReplicas))
	} else if !n.followsNobody() {
		link := label(view.Warn, "belief.link-down")
		if n.linked {
			link = label(view.Plain, "belief.link-up")
		}
		v.Beliefs = []view.Belief{{About: n.master, Role: roleMaster, Label: link}}
	}
	for _, f := range n.replicas {
		if id := f.conn.Peer(); id != n.master {
			key := "belief.syncing"
			if f.online {
				key = "belief.online"
			}
			v.Beliefs = append(v.Beliefs, view.Belief{About: id, Role: roleReplica, Label: label(view.Plain, key)})
		}
	}
	return v
}

func (n *client) View(focused bool) view.Node {
	var v view.Node
	switch n.outcome {
	case engine.Pending:
		v.Caption = label(view.Plain, "caption.connecting")
	case engine.Acknowledged:
		v.Caption = label(view.Plain, "caption.writes", "master", n.ackedBy)
	case engine.Refused:
		v.Caption = label(view.Bad, "caption.refused")
	default:
		v.Caption = label(view.Bad, "caption.failing")
	}
	if !focused {
		return v
	}
	v.Facts = []view.Fact{fact("master", n.master), fact("discovery", text.Say("discovery."+n.discovery)), fact("asks", n.sentinels[0])}
	if n.master != engine.Nobody {
		v.Beliefs = []view.Belief{{About: n.master, Role: roleMaster, Label: label(view.Plain, "role.master")}}
	}
	return v
}
