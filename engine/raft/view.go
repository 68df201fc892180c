package raft

import (
	"strconv"

	"quorumlab/engine"
)

// nodeChips is how many chips fit under a node.
const nodeChips = 6

func (n *node) View(focused bool) engine.NodeView {
	v := engine.NodeView{
		Chips: n.logChips(n.log.index-nodeChips+1, n.log.index),
		Ring:  n.env.TimerGauge(timerElection, engine.Say("timer.election")),
	}
	if focused {
		v.Facts = n.facts()
	}
	switch {
	case n.role == leader:
		v.Caption = engine.Label{Text: engine.Say("caption.leader", "term", n.term)}
		v.Bar, v.Beliefs = n.leaseGauge(), n.followerBeliefs()
	case n.role == candidate:
		key, belief := "caption.candidate", engine.Say("belief.voted")
		if n.polling {
			key, belief = "caption.polling", engine.Say("belief.pre-voted")
		}
		v.Caption = engine.Label{Text: engine.Say(key, "count", n.votes.Len(), "needed", n.rules.quorum), Tone: engine.Elect}
		v.Chips = n.voteChips()
		for id := range n.votes.Without(n.id).All() {
			v.Beliefs = append(v.Beliefs, engine.Belief{About: id, Role: follower, Label: engine.Label{Text: belief, Tone: engine.Good}})
		}
	case n.leader != engine.Nobody:
		v.Caption = engine.Label{Text: engine.Say("caption.follower", "term", n.term)}
		v.Beliefs = []engine.Belief{{About: n.leader, Role: leader, Label: engine.Label{Text: engine.Say("caption.leader", "term", n.term)}}}
	case n.vote != engine.Nobody && n.vote != n.id:
		v.Caption = engine.Label{Text: engine.Say("caption.voted", "candidate", n.vote, "term", n.term)}
		v.Beliefs = []engine.Belief{{About: n.vote, Role: candidate, Label: engine.Label{Text: engine.Say("belief.stands", "term", n.term)}}}
	default:
		v.Caption = engine.Label{Text: engine.Say("caption.leaderless", "term", n.term)}
	}
	return v
}

// logChips draws the entries that the log has between two indexes, hollow until
// this node knows them to be committed.
func (n *node) logChips(first, last int) []engine.Chip {
	first = max(first, 1)
	e := n.log.at(last)
	chips := make([]engine.Chip, max(0, e.index-first+1))
	for ; e.index >= first; e = e.previous {
		chips[e.index-first] = termChip(e.term)
		chips[e.index-first].Hollow = e.index > n.commit.index
	}
	return chips
}

func termChip(term int) engine.Chip { return engine.Chip{Label: strconv.Itoa(term % 1000), Hue: term} }

// voteChips has a chip for each vote needed, filled once it is cast. A quorum
// too large for that is drawn to scale.
func (n *node) voteChips() []engine.Chip {
	chips := make([]engine.Chip, min(n.rules.quorum, nodeChips))
	for i := range chips {
		if chips[i].Hollow = (i+1)*n.rules.quorum > n.votes.Len()*len(chips); !chips[i].Hollow {
			chips[i].Label = "✓"
		}
	}
	return chips
}

func (n *node) leaseGauge() engine.Gauge {
	left := n.leaseLeft()
	if left == 0 {
		return engine.Gauge{}
	}
	end := n.env.Now() + left
	return engine.Gauge{Label: engine.Say("timer.lease"), From: end - n.rules.trusted(n.rules.promise()), To: end}
}

func (n *node) followerBeliefs() []engine.Belief {
	var beliefs []engine.Belief
	for id := range n.others().All() {
		p := n.peers[id]
		label := engine.Label{Text: engine.Say("belief.matches", "index", p.match)}
		if p.round == 0 {
			label = engine.Label{Text: engine.Say("belief.silent"), Tone: engine.Muted}
		} else if p.match < n.log.index {
			label.Tone = engine.Warn
		}
		beliefs = append(beliefs, engine.Belief{About: id, Role: follower, Label: label})
	}
	return beliefs
}

func (n *node) facts() []engine.Fact {
	last := engine.Say("fact.last.value", "index", n.log.index, "term", n.log.term)
	if n.log.index == 0 {
		last = engine.Say("fact.last.empty")
	}
	facts := []engine.Fact{
		{Name: engine.Say("fact.term"), Value: engine.Literal(n.term)},
		{Name: engine.Say("fact.vote"), Value: engine.Literal(n.vote)},
		{Name: engine.Say("fact.leader"), Value: engine.Literal(n.leader)},
		{Name: engine.Say("fact.last"), Value: last},
		{Name: engine.Say("fact.commit"), Value: engine.Literal(n.commit.index)},
		{Name: engine.Say("fact.value"), Value: engine.Literal(n.commit.value())},
	}
	if n.role == candidate {
		facts = append(facts, engine.Fact{Name: engine.Say("fact.votes"), Value: engine.Literal(n.votes)})
	}
	if len(n.reads) > 0 {
		facts = append(facts, engine.Fact{Name: engine.Say("fact.reads"), Value: engine.Literal(len(n.reads))})
	}
	return facts
}

func (s *storage) View(bool) engine.NodeView {
	v := engine.NodeView{
		Caption: engine.Label{Text: engine.Say("caption.fenced", "token", s.highest)},
		Facts: []engine.Fact{
			{Name: engine.Say("fact.highest"), Value: engine.Literal(s.highest)},
			{Name: engine.Say("fact.writer"), Value: engine.Literal(s.writer)},
		},
	}
	if !s.rules.fencing {
		v.Caption = engine.Label{Text: engine.Say("caption.unfenced"), Tone: engine.Warn}
	}
	if s.writer != engine.Nobody {
		v.Chips = []engine.Chip{termChip(s.token)}
		v.Beliefs = []engine.Belief{{About: s.writer, Role: leader, Label: engine.Label{Text: engine.Say("belief.writer", "token", s.token)}}}
	}
	return v
}
