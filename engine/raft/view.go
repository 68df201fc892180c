package raft

import (
	"strconv"

	"quorumlab/engine"
	"quorumlab/engine/text"
	"quorumlab/engine/view"
)

// nodeChips is how many chips fit under a node.
const nodeChips = 6

func (n *node) View(focused bool) view.Node {
	v := view.Node{
		Chips: n.logChips(n.log.index-nodeChips+1, n.log.index),
		Ring:  n.env.TimerGauge(timerElection, text.Say("timer.election")),
	}
	if focused {
		v.Facts = n.facts()
	}
	switch {
	case n.role == leader:
		v.Caption = view.Label{Text: text.Say("caption.leader", "term", n.term)}
		v.Bar, v.Beliefs = n.leaseGauge(), n.followerBeliefs()
	case n.role == candidate:
		key, belief := "caption.candidate", text.Say("belief.voted")
		if n.polling {
			key, belief = "caption.polling", text.Say("belief.pre-voted")
		}
		v.Caption = view.Label{Text: text.Say(key, "count", n.votes.Len(), "needed", n.rules.quorum), Tone: view.Elect}
		v.Chips = n.voteChips()
		for id := range n.votes.Without(n.id).All() {
			v.Beliefs = append(v.Beliefs, view.Belief{About: id, Role: follower, Label: view.Label{Text: belief, Tone: view.Good}})
		}
	case n.leader != engine.Nobody:
		v.Caption = view.Label{Text: text.Say("caption.follower", "term", n.term)}
		v.Beliefs = []view.Belief{{About: n.leader, Role: leader, Label: view.Label{Text: text.Say("caption.leader", "term", n.term)}}}
	case n.vote != engine.Nobody && n.vote != n.id:
		v.Caption = view.Label{Text: text.Say("caption.voted", "candidate", n.vote, "term", n.term)}
		v.Beliefs = []view.Belief{{About: n.vote, Role: candidate, Label: view.Label{Text: text.Say("belief.stands", "term", n.term)}}}
	default:
		v.Caption = view.Label{Text: text.Say("caption.leaderless", "term", n.term)}
	}
	return v
}

// logChips draws the entries that the log has between two indexes, hollow until
// this node knows them to be committed.
func (n *node) logChips(first, last int) []view.Chip {
	first = max(first, 1)
	e := n.log.at(last)
	chips := make([]view.Chip, max(0, e.index-first+1))
	for ; e.index >= first; e = e.previous {
		chips[e.index-first] = termChip(e.term)
		chips[e.index-first].Hollow = e.index > n.commit.index
	}
	return chips
}

func termChip(term int) view.Chip { return view.Chip{Label: strconv.Itoa(term % 1000), Hue: term} }

// voteChips has a chip for each vote needed, filled once it is cast. A quorum
// too large for that is drawn to scale.
func (n *node) voteChips() []view.Chip {
	chips := make([]view.Chip, min(n.rules.quorum, nodeChips))
	for i := range chips {
		if chips[i].Hollow = (i+1)*n.rules.quorum > n.votes.Len()*len(chips); !chips[i].Hollow {
			chips[i].Label = "✓"
		}
	}
	return chips
}

func (n *node) leaseGauge() view.Gauge {
	left := n.leaseLeft()
	if left == 0 {
		return view.Gauge{}
	}
	end := n.env.Now() + left
	return view.Gauge{Label: text.Say("timer.lease"), From: end - n.rules.trusted(n.rules.promise()), To: end}
}

func (n *node) followerBeliefs() []view.Belief {
	var beliefs []view.Belief
	for id := range n.others().All() {
		p := n.peers[id]
		label := view.Label{Text: text.Say("belief.matches", "index", p.match)}
		if p.round == 0 {
			label = view.Label{Text: text.Say("belief.silent"), Tone: view.Muted}
		} else if p.match < n.log.index {
			label.Tone = view.Warn
		}
		beliefs = append(beliefs, view.Belief{About: id, Role: follower, Label: label})
	}
	return beliefs
}

func (n *node) facts() []view.Fact {
	last := text.Say("fact.last.value", "index", n.log.index, "term", n.log.term)
	if n.log.index == 0 {
		last = text.Say("fact.last.empty")
	}
	facts := []view.Fact{
		{Name: text.Say("fact.term"), Value: text.Literal(n.term)},
		{Name: text.Say("fact.vote"), Value: text.Literal(n.vote)},
		{Name: text.Say("fact.leader"), Value: text.Literal(n.leader)},
		{Name: text.Say("fact.last"), Value: last},
		{Name: text.Say("fact.commit"), Value: text.Literal(n.commit.index)},
		{Name: text.Say("fact.value"), Value: text.Literal(n.commit.value())},
	}
	if n.role == candidate {
		facts = append(facts, view.Fact{Name: text.Say("fact.votes"), Value: text.Literal(n.votes)})
	}
	if len(n.reads) > 0 {
		facts = append(facts, view.Fact{Name: text.Say("fact.reads"), Value: text.Literal(len(n.reads))})
	}
	return facts
}

func (s *storage) View(bool) view.Node {
	v := view.Node{
		Caption: view.Label{Text: text.Say("caption.fenced", "token", s.highest)},
		Facts: []view.Fact{
			{Name: text.Say("fact.highest"), Value: text.Literal(s.highest)},
			{Name: text.Say("fact.writer"), Value: text.Literal(s.writer)},
		},
	}
	if !s.rules.fencing {
		v.Caption = view.Label{Text: text.Say("caption.unfenced"), Tone: view.Warn}
	}
	if s.writer != engine.Nobody {
		v.Chips = []view.Chip{termChip(s.token)}
		v.Beliefs = []view.Belief{{About: s.writer, Role: leader, Label: view.Label{Text: text.Say("belief.writer", "token", s.token)}}}
	}
	return v
}
