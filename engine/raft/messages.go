package raft

import (
	"quorumlab/engine"
	"quorumlab/engine/text"
	"quorumlab/engine/view"
)

const (
	kindRequestVote engine.KindID = iota
	kindVoteGranted
	kindVoteRefused
	kindPreVote
	kindPreVoteGranted
	kindPreVoteRefused
	kindWatchedAppend
	kindRoutineAppend
	kindWatchedReply
	kindWatchedRefusal
	kindRoutineReply
	kindWatchedStore
	kindRoutineStore
	kindStoreRefused
	kindStoreAccepted
)

func messageKinds() []engine.MessageKind {
	return []engine.MessageKind{
		kindRequestVote:    {Name: "RequestVote", Tone: view.Elect, Prominence: engine.Decisive},
		kindVoteGranted:    {Name: "Vote", Tone: view.Good, Prominence: engine.Decisive},
		kindVoteRefused:    {Name: "NoVote", Tone: view.Bad, Prominence: engine.Decisive},
		kindPreVote:        {Name: "PreVote", Tone: view.Elect, Prominence: engine.Decisive},
		kindPreVoteGranted: {Name: "PreVoteReply", Tone: view.Good, Prominence: engine.Decisive},
		kindPreVoteRefused: {Name: "PreVoteReply", Tone: view.Bad, Prominence: engine.Decisive},
		kindWatchedAppend:  {Name: "AppendEntries", Tone: view.Follow, Prominence: engine.Decisive},
		kindRoutineAppend:  {Name: "AppendEntries", Tone: view.Follow, Prominence: engine.Faint},
		kindWatchedReply:   {Name: "AppendReply", Tone: view.Good, Prominence: engine.Decisive},
		kindWatchedRefusal: {Name: "AppendReply", Tone: view.Bad, Prominence: engine.Decisive},
		kindRoutineReply:   {Name: "AppendReply", Tone: view.Follow, Prominence: engine.Faint},
		kindWatchedStore:   {Name: "Store", Tone: view.Lead, Prominence: engine.Decisive},
		kindRoutineStore:   {Name: "Store", Tone: view.Lead, Prominence: engine.Faint},
		kindStoreRefused:   {Name: "StoreReply", Tone: view.Bad, Prominence: engine.Decisive},
		kindStoreAccepted:  {Name: "StoreReply", Tone: view.Muted, Prominence: engine.Faint},
	}
}

// requestVote asks for a vote in a term, or with pre set, whether one would be given.
type requestVote struct {
	term int
	last position
	pre  bool
}

func (m *requestVote) Kind() engine.KindID {
	if m.pre {
		return kindPreVote
	}
	return kindRequestVote
}

func (m *requestVote) Describe() text.Text {
	log := text.Say("says.log", "index", m.last.index, "term", m.last.term)
	if m.last.index == 0 {
		log = text.Say("says.log.empty")
	}
	if m.pre {
		return text.Say("says.pre-vote", "term", m.term, "log", log)
	}
	return text.Say("says.request-vote", "term", m.term, "log", log)
}

// voteReply answers a requestVote for the term asked.
type voteReply struct {
	term, asked int
	decision    decision
	pre         bool
}

func (m *voteReply) Kind() engine.KindID {
	switch yes := m.decision == granted; {
	case m.pre && yes:
		return kindPreVoteGranted
	case m.pre:
		return kindPreVoteRefused
	case yes:
		return kindVoteGranted
	default:
		return kindVoteRefused
	}
}

func (m *voteReply) Describe() text.Text {
	switch {
	case m.decision != granted:
		return text.Say("says.refused", "term", m.asked, "reason", text.Say("reason."+string(m.decision)))
	case m.pre:
		return text.Say("says.pre-voted", "term", m.asked)
	default:
		return text.Say("says.voted", "term", m.asked)
	}
}

// appendEntries carries the entries from after, exclusive, to upTo. With none it is a heartbeat.
type appendEntries struct {
	term    int
	after   position
	upTo    *entry
	commit  int
	round   int
	sent    engine.Time // on the leader's clock
	promise engine.Time // how long the follower must now cast no vote
	watched bool
}

func (m *appendEntries) Kind() engine.KindID {
	if m.watched {
		return kindWatchedAppend
	}
	return kindRoutineAppend
}

func (m *appendEntries) Describe() text.Text {
	if count := m.upTo.index - m.after.index; count > 0 {
		return text.Say("says.entries", "term", m.term, "count", count, "index", m.after.index+1, "commit", m.commit)
	}
	return text.Say("says.heartbeat", "term", m.term, "commit", m.commit)
}

// accepted says that the follower's log now matches the request, which it
// quotes. It is the commonest message, and a lone pointer costs no allocation.
type accepted struct{ request *appendEntries }

func (m accepted) Kind() engine.KindID {
	if m.request.watched {
		return kindWatchedReply
	}
	return kindRoutineReply
}

func (m accepted) Describe() text.Text {
	return text.Say("says.matched", "index", m.request.upTo.index)
}

// rejected says that the request's term is over, or else that the follower
// lacks the entry that the new ones come after.
type rejected struct {
	request *appendEntries
	term    int
	retry   position // its last entry that the leader might have too
	watched bool
}

func (m *rejected) Kind() engine.KindID {
	if m.watched {
		return kindWatchedRefusal
	}
	return kindRoutineReply
}

func (m *rejected) Describe() text.Text {
	if m.term > m.request.term {
		return text.Say("says.stale-term", "term", m.term)
	}
	return text.Say("says.gap", "index", m.request.after.index, "retry", m.retry.index)
}

// store is a leader's write to the storage, with its term as the fencing token.
type store struct {
	token   int
	watched bool
}

func (m *store) Kind() engine.KindID {
	if m.watched {
		return kindWatchedStore
	}
	return kindRoutineStore
}

func (m *store) Describe() text.Text { return text.Say("says.store", "token", m.token) }

// storeReply answers a store. Only a refusal names the highest token.
type storeReply struct {
	refused bool
	highest int
}

func (m *storeReply) Kind() engine.KindID {
	if m.refused {
		return kindStoreRefused
	}
	return kindStoreAccepted
}

func (m *storeReply) Describe() text.Text {
	if m.refused {
		return text.Say("says.fenced", "highest", m.highest)
	}
	return text.Say("says.stored")
}
