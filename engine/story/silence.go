package story

// This file explains a silence between two nodes that both run and can reach each other.
// A setting is blamed only where the messages or the timer bear that out.

import (
	"slices"

	"quorumlab/engine"
	"quorumlab/engine/setting"
)

// silence is what became of a peer's messages while a node waited for one in vain.
type silence struct {
	length     engine.Time
	lost, late bool
}

// silenceTweaks is the set, link and drift commands that made a node time out on a peer, which it last heard at some time.
func (r *recorder) silenceTweaks(node, peer engine.NodeID, since engine.Time) (commands []*moment) {
	s := silence{length: r.sim.Now() - since, lost: r.faults.lost[r.link(peer, node)] > since}
	for m := range r.post.underWay {
		s.late = s.late || m.From == peer && m.To == node && m.Landing == engine.Delivered
	}
	for _, candidate := range r.sim.Config.Protocol.AllSettings() {
		if command := r.lastSet(candidate.Name); command != nil && s.isDueTo(candidate, r.sim.Settings()) {
			commands = append(commands, command)
		}
	}
	if link := r.tweak(node, peer, engine.Link); link != nil && s.late && !s.lost {
		commands = append(commands, link)
	}
	if drift := r.tweak(node, peer, engine.Drift); drift != nil && !s.lost {
		commands = append(commands, drift)
	}
	return commands
}

// isDueTo reports whether a setting's value accounts for the silence.
func (s silence) isDueTo(candidate setting.Setting, values setting.Values) bool {
	switch name := candidate.Name; {
	case name == setting.Loss:
		return s.lost && values.Fraction(name) > 0
	case name == setting.Delay:
		return s.late && !s.lost
	case name == setting.WriteEvery || name == setting.ReadEvery:
		return false
	case candidate.Type == setting.TypeRange:
		// It is the timeout that ran out.
		return values.Range(name).Min <= s.length && s.length <= values.Range(name).Max
	case candidate.Type == setting.TypeDuration:
		// It is that timeout, or else a period so long that the peer sent nothing.
		return values.Duration(name) == s.length || values.Duration(name) > s.length && !s.lost
	default:
		return false
	}
}

// lastSet is the command that gave a setting its value, or nil.
func (r *recorder) lastSet(name string) *moment {
	for _, command := range slices.Backward(r.faults.tweaks) {
		if command.is(engine.Set) && command.Events[0].Arg("setting") == name {
			return command
		}
	}
	return nil
}
