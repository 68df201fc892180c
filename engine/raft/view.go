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
		Chips: logChips(&n.state),
		Ring:  n.env.TimerGauge(timerElection, text.Say("timer.election")),
	}
	if focused {
		v.Facts = n.facts()
	}
	switch {
	case n.role == leader:
		v.Caption = view.Label{Text: text.Say("caption.leader", "term", n.currentTerm)}
		v.Bar = n.leaseGauge()
		if focused {
			v.Beliefs = n.followerBeliefs()
		}
	case n.role == candidate:
		key, belief := "caption.candidate", text.Say("belief.voted")
		if n.preCandidate {
			key, belief = "caption.polling", text.Say("belief.pre-voted")
		}
		v.Caption = view.Label{Text: text.Say(key, "count", n.votes.Len(), "needed", n.settings.quorum), Tone: view.Elect}
		v.Chips = n.voteChips()
		for id := range n.votes.Without(n.id).All() {
			v.Beliefs = append(v.Beliefs, view.Belief{About: id, Role: follower, Label: view.Label{Text: belief, Tone: view.Good}})
		}
	case n.leaderID != engine.Nobody:
		v.Caption = view.Label{Text: text.Say("caption.follower", "term", n.currentTerm)}
		v.Beliefs = []view.Belief{{About: n.leaderID, Role: leader, Label: view.Label{Text: text.Say("caption.leader", "term", n.currentTerm)}}}
	case n.votedFor != engine.Nobody && n.votedFor != n.id:
		v.Caption = view.Label{Text: text.Say("caption.voted", "candidate", n.votedFor)}
		v.Beliefs = []view.Belief{{About: n.votedFor, Role: candidate, Label: view.Label{Text: text.Say("belief.stands", "term", n.currentTerm)}}}
	default:
		v.Caption = view.Label{Text: text.Say("caption.follower", "term", n.currentTerm)}
	}
	return v
}

func termChip(term int) view.Chip { return view.Chip{Label: strconv.Itoa(term % 1000), Hue: term} }

// voteChips has a chip for each vote needed, filled once it is cast. A quorum
// too large for that is drawn to scale.
func (n *node) voteChips() []view.Chip {
	chips := make([]view.Chip, min(n.settings.quorum, nodeChips))
	for i := range chips {
		chips[i].Hollow = (i+1)*n.settings.quorum > n.votes.Len()*len(chips)
		if !chips[i].Hollow {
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
	return view.Gauge{Label: text.Say("timer.lease"), From: end - n.settings.leaseLength(n.settings.promiseLength()), To: end}
}

func (n *node) followerBeliefs() []view.Belief {
	var beliefs []view.Belief
	for id := range n.others().All() {
		label := view.Label{Text: text.Say("belief.matches", "index", n.matchIndex[id])}
		if n.followers[id].answeredRound == 0 {
			label = view.Label{Text: text.Say("belief.silent"), Tone: view.Muted}
		} else if n.matchIndex[id] < n.log.LastIndex() {
			label.Tone = view.Warn
		}
		beliefs = append(beliefs, view.Belief{About: id, Role: follower, Label: label})
	}
	return beliefs
}

func (n *node) facts() []view.Fact {
	last := text.Say("fact.last.value", "index", n.log.LastIndex(), "term", n.log.LastTerm())
	if n.log.LastIndex() == 0 {
		last = text.Say("fact.last.empty")
	}
	facts := []view.Fact{
		{Name: text.Say("fact.term"), Value: text.Literal(n.currentTerm)},
		{Name: text.Say("fact.vote"), Value: text.Literal(n.votedFor)},
		{Name: text.Say("fact.leader"), Value: text.Literal(n.leaderID)},
		{Name: text.Say("fact.last"), Value: last},
		{Name: text.Say("fact.commit"), Value: text.Literal(n.commitIndex)},
		{Name: text.Say("fact.value"), Value: text.Literal(n.narrator.model.valueOf(n.committed()))},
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
	if !s.settings.fencing {
		v.Caption = view.Label{Text: text.Say("caption.unfenced"), Tone: view.Warn}
	}
	if s.writer != engine.Nobody {
		v.Chips = []view.Chip{termChip(s.token)}
		v.Beliefs = []view.Belief{{About: s.writer, Role: leader, Label: view.Label{Text: text.Say("belief.writer", "token", s.token)}}}
	}
	return v
}
