package raft

import (
	"cmp"
	"slices"
	"sort"

	"quorumlab/engine"
	"quorumlab/engine/raft/raftlog"
	"quorumlab/engine/text"
	"quorumlab/engine/view"
)

// This file answers "Which entries are safe?". An entry is safe if every future leader will
// hold it. Dead members count, because they may come back with their disks.
//
// If a member that lacks the entry can be elected, the entry is not safe, however many hold it
// (paper, Figure 8). Otherwise the members that refuse the strongest such rival leave it no quorum,
// and the entry is safe if they will always refuse. That can fail in one way. A leader that repairs
// a log in several messages first replaces its end with older entries, and for a moment that
// log may be behind the rival's. It cannot happen if the logs that are ahead of the rival's agree
// on all of their entries that are not. Where they disagree, the fate is left unproven.
//
// That argument needs two things of Raft: a node rejects a leader whose term is over, and the entries of
// a term all come from one leader. A broken rule or a starting state can take either away, and the fate is
// then left unproven too.

// Safety is the fate of every entry.
func (m *model) Safety() []view.Safety {
	stretches := m.stretches()
	// The entries before a safe one are safe too, so the later ones are judged first.
	for i := len(stretches) - 1; i >= 0; i-- {
		s := &stretches[i]
		protects := func(later view.Safety) bool { return later.Fate == view.Safe && later.Holders&s.Holders != 0 }
		m.judge(s, slices.ContainsFunc(stretches[i+1:], protects))
	}
	return stretches
}

// stretches cuts the logs wherever two of them part, and wherever a live member's commitIndex ends.
func (m *model) stretches() (all []view.Safety) {
	members := m.settings.members
	shared, known := make([]int, len(m.members)), make([]int, len(m.members))
	for id := range members.All() {
		for other := range members.All() {
			shared[other] = m.SharedEntries(id, other)
			known[other] = 0
			if m.sim.Up().Has(other) {
				known[other] = min(shared[other], m.members[other].commitIndex)
			}
		}
		ends := slices.Concat([]int{0}, shared, known)
		slices.Sort(ends)
		ends = slices.Compact(ends)
		for i, end := range ends[1:] {
			s := view.Safety{From: ends[i] + 1, To: end, Holders: reaching(shared, end), KnownTo: reaching(known, end)}
			if s.Holders.First() == id {
				all = append(all, s)
			}
		}
	}
	slices.SortStableFunc(all, func(a, b view.Safety) int { return cmp.Compare(a.From, b.From) })
	return all
}

// reaching is the nodes whose index, in a list by NodeID, is at least the given one.
func reaching(indexes []int, index int) (set engine.NodeSet) {
	for id, reached := range indexes {
		if reached >= index {
			set = set.With(engine.NodeID(id))
		}
	}
	return set
}

// judge settles a stretch's fate, and explains it.
func (m *model) judge(s *view.Safety, precedesSafe bool) {
	lacking := m.settings.members &^ s.Holders
	strongest := lacking.First()
	for id := range lacking.All() {
		if m.Quorate(m.willingVoters(m.attainableLog(id))) {
			s.Rivals = s.Rivals.With(id)
		}
		if !isAsUpToDate(m.attainableLog(strongest), m.attainableLog(id)) {
			strongest = id
		}
	}

	key, voters := "judge.everywhere", engine.NodeSet(0)
	s.Fate = view.Safe
	if lacking != 0 {
		voters = m.willingVoters(m.attainableLog(strongest))
		switch {
		case s.Rivals != 0 && s.Holders.Len() > lacking.Len():
			s.Fate, key = view.Unsafe, "judge.unsafe-on-majority"
		case s.Rivals != 0:
			s.Fate, key = view.Unsafe, "judge.unsafe"
		case precedesSafe || m.staysAhead(s.Holders, m.attainableLog(strongest)):
			key = "judge.safe"
		default:
			s.Fate, key = view.Unproven, "judge.unproven"
		}
	}

	if doubt := m.doubt(lacking); s.Fate == view.Safe && doubt != "" {
		s.Fate, key = view.Unproven, doubt
	}
	count := s.To - s.From + 1
	s.Title = m.nameStretch(s)
	s.Why = []text.Text{text.Say(key, "n", count, "rival", strongest, "voters", voters, "count", voters.Len(), "needed", m.settings.quorum)}
	if s.Fate == view.Unsafe && !m.sim.Up().Has(strongest) {
		s.Why = append(s.Why, text.Say("judge.may-return", "rival", strongest))
	}
	switch {
	case s.KnownTo != 0 && s.Fate == view.Safe:
		s.Why = append(s.Why, text.Say("judge.known", "n", count, "nodes", s.KnownTo))
	case s.KnownTo != 0:
		s.Why = append(s.Why, text.Say("judge.known-in-vain", "n", count, "nodes", s.KnownTo))
	case s.Fate == view.Safe:
		s.Why = append(s.Why, text.Say("judge.unknown", "n", count))
	}
}

// doubt is the key of the reason why an entry that no rival can overwrite may still be lost, or is empty.
func (m *model) doubt(lacking engine.NodeSet) string {
	if !m.settings.termCheck {
		return "judge.unproven.term-check"
	}
	for id := range lacking.All() {
		for other := range m.settings.members.All() {
			if haveRivalEntries(m.attainableLog(id), m.attainableLog(other)) {
				return "judge.unproven.shared-term"
			}
		}
	}
	return ""
}

// haveRivalEntries reports whether two logs have entries of one term that no single leader can have written.
func haveRivalEntries(a, b raftlog.Log) bool {
	shared := a.CommonPrefix(b).LastIndex()
	for a.LastIndex() > shared && b.LastIndex() > shared {
		if a.LastTerm() == b.LastTerm() {
			return true
		}
		older := min(a.LastTerm(), b.LastTerm())
		a, b = a.UpToTerm(older), b.UpToTerm(older)
	}
	return false
}

// attainableLog is the log with which a member could ask for votes. A leader can first add an entry of its own term.
func (m *model) attainableLog(id engine.NodeID) raftlog.Log {
	n := m.members[id]
	if n.role == leader && m.sim.Up().Has(id) && n.log.LastTerm() < n.currentTerm {
		return n.log.Append(n.currentTerm, noOpCommand(id))
	}
	return n.log
}

// staysAhead reports whether no repair can put a holder's log behind a rival's, once it is ahead.
func (m *model) staysAhead(holders engine.NodeSet, rival raftlog.Log) bool {
	var behind []raftlog.Log // of each log that is ahead, the longest beginning that is not
	for id := range holders.All() {
		log := m.attainableLog(id)
		if !isAsUpToDate(rival, log) {
			length := sort.Search(log.LastIndex(), func(i int) bool { return !isAsUpToDate(rival, log.UpTo(i+1)) })
			behind = append(behind, log.UpTo(length))
		}
	}
	return !slices.ContainsFunc(behind, func(log raftlog.Log) bool { return !log.Equal(behind[0]) })
}

func (m *model) nameStretch(s *view.Safety) text.Text {
	log := m.members[s.Holders.First()].log
	first, last := log.At(s.From).Term, log.At(s.To).Term
	key := "judge.entries-of-terms"
	switch {
	case s.From == s.To:
		key = "judge.entry"
	case first == last:
		key = "judge.entries"
	}
	return text.Say(key, "from", s.From, "to", s.To, "term", first, "last", last, "holders", s.Holders)
}
