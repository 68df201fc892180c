package sentinel

import (
	"sync"

	"quorumlab/engine"
	"quorumlab/engine/sentinel/access"
	"quorumlab/engine/text"
	"quorumlab/engine/view"
)

const (
	kindPing engine.KindID = iota
	kindPong
	kindInfo
	kindInfoReply
	kindHello
	kindHelloReply
	kindSubscribe
	kindQuestion
	kindKeyQuestion
	kindOpinion
	kindKeyOpinion
	kindVoteRequest
	kindKeyVoteRequest
	kindVote
	kindKeyVote
	kindReplicaOf
	kindSync
	kindSyncReply
	kindReplicate
	kindKeepAlive
	kindConfirm
	kindSet
	kindOK
	kindRefusal
	kindLookup
	kindAddress
	kindRole
	kindRoleReply
	kindSwitch
	kindGetAck
)

func messageKinds() []engine.MessageKind {
	return []engine.MessageKind{
		kindPing:           {Name: "PING", Tone: view.Muted},
		kindPong:           {Name: "PONG", Tone: view.Muted},
		kindInfo:           {Name: "INFO", Tone: view.Muted},
		kindInfoReply:      {Name: "INFO-reply", Tone: view.Muted},
		kindHello:          {Name: "hello", Tone: view.Muted},
		kindHelloReply:     {Name: "hello-reply", Tone: view.Muted},
		kindSubscribe:      {Name: "SUBSCRIBE", Tone: view.Muted},
		kindQuestion:       {Name: "is-master-down", Tone: view.Warn, Prominence: engine.Faint},
		kindKeyQuestion:    {Name: "is-master-down", Tone: view.Warn, Prominence: engine.Decisive},
		kindOpinion:        {Name: "opinion", Tone: view.Warn, Prominence: engine.Faint},
		kindKeyOpinion:     {Name: "opinion", Tone: view.Warn, Prominence: engine.Decisive},
		kindVoteRequest:    {Name: "vote-request", Tone: view.Elect, Prominence: engine.Faint},
		kindKeyVoteRequest: {Name: "vote-request", Tone: view.Elect, Prominence: engine.Decisive},
		kindVote:           {Name: "vote", Tone: view.Elect, Prominence: engine.Faint},
		kindKeyVote:        {Name: "vote", Tone: view.Elect, Prominence: engine.Decisive},
		kindReplicaOf:      {Name: "REPLICAOF", Tone: view.Lead, Prominence: engine.Decisive},
		kindSync:           {Name: "PSYNC", Tone: view.Follow},
		kindSyncReply:      {Name: "resync", Tone: view.Follow, Prominence: engine.Faint},
		kindReplicate:      {Name: "replicate", Tone: view.Follow, Prominence: engine.Faint},
		kindKeepAlive:      {Name: "keep-alive", Tone: view.Muted},
		kindConfirm:        {Name: "REPLCONF-ACK", Tone: view.Muted},
		kindSet:            {Name: "SET", Tone: view.Good, Prominence: engine.Faint},
		kindOK:             {Name: "OK", Tone: view.Good, Prominence: engine.Faint},
		kindRefusal:        {Name: "error", Tone: view.Bad, Prominence: engine.Faint},
		kindLookup:         {Name: "get-master-addr", Tone: view.Muted, Prominence: engine.Faint},
		kindAddress:        {Name: "master-addr", Tone: view.Muted, Prominence: engine.Faint},
		kindRole:           {Name: "ROLE", Tone: view.Muted},
		kindRoleReply:      {Name: "ROLE-reply", Tone: view.Muted},
		kindSwitch:         {Name: "+switch-master", Tone: view.Lead, Prominence: engine.Faint},
		kindGetAck:         {Name: "REPLCONF-GETACK", Tone: view.Follow, Prominence: engine.Faint},
	}
}

// signal is a message that says nothing beyond its kind.
type signal engine.KindID

const (
	ping       = signal(kindPing)
	pong       = signal(kindPong)
	askInfo    = signal(kindInfo)
	helloReply = signal(kindHelloReply)
	subscribe  = signal(kindSubscribe)
	keepAlive  = signal(kindKeepAlive)
	written    = signal(kindOK)
	lookup     = signal(kindLookup)
	askRole    = signal(kindRole)
)

func (s signal) Kind() engine.KindID { return engine.KindID(s) }

// Describe is called for most messages that are drawn, so the keys are made once.
func (s signal) Describe() text.Text { return text.Say(messageKeys()[s]) }

var messageKeys = sync.OnceValue(func() (keys []string) {
	for _, kind := range messageKinds() {
		keys = append(keys, "message."+kind.Name)
	}
	return keys
})

// info is a data node's report on itself.
type info struct {
	runID    uint64
	master   engine.NodeID // Nobody on a master
	linkUp   bool
	linkDown engine.Time // for how long, in whole seconds; -1 s if it was never up
	priority int
	offset   int
	replicas engine.NodeSet
}

func (*info) Kind() engine.KindID { return kindInfoReply }

func (i *info) Describe() text.Text {
	if i.master == engine.Nobody {
		return text.Say("says.info.master", "replicas", i.replicas)
	}
	return text.Say("says.info.replica", "master", i.master, "offset", i.offset, "priority", i.priority)
}

// hello spreads a sentinel's existence and its configuration.
type hello struct {
	from, master              engine.NodeID
	currentEpoch, configEpoch int
	identity                  engine.NodeID // the sender's ID: see IdentityOf
	name                      string        // of the master
}

func (*hello) Kind() engine.KindID { return kindHello }

func (h *hello) Describe() text.Text {
	return text.Say("says.hello", "from", h.from, "master", h.master, "epoch", h.configEpoch)
}

// isMasterDown is SENTINEL is-master-down-by-addr. With a candidate it also asks for a vote.
type isMasterDown struct {
	master, candidate engine.NodeID
	alias             string // the address by which it names the master, if that is not the usual one
	epoch             int
	key               bool // worth slowing down for
}

func (q isMasterDown) Kind() engine.KindID {
	return pick(q.candidate != engine.Nobody, pick(q.key, kindKeyVoteRequest, kindVoteRequest), pick(q.key, kindKeyQuestion, kindQuestion))
}

func (q isMasterDown) Describe() text.Text {
	return text.Say(pick(q.candidate == engine.Nobody, "says.question", "says.vote-request"), "master", q.master, "epoch", q.epoch)
}

// isMasterDownReply is a peer's opinion of the master and, if it was asked for, its vote.
type isMasterDownReply struct {
	down   bool
	leader engine.NodeID
	epoch  int
	key    bool
}

func (a isMasterDownReply) Kind() engine.KindID {
	return pick(a.leader != engine.Nobody, pick(a.key, kindKeyVote, kindVote), pick(a.key, kindKeyOpinion, kindOpinion))
}

func (a isMasterDownReply) Describe() text.Text {
	if a.leader != engine.Nobody {
		return text.Say("says.vote", "candidate", a.leader, "epoch", a.epoch)
	}
	return text.Say(pick(a.down, "says.down", "says.not-down"))
}

// replicaOf changes a data node's role; Nobody is NO ONE.
type replicaOf struct{ master engine.NodeID }

func (replicaOf) Kind() engine.KindID { return kindReplicaOf }

func (r replicaOf) Describe() text.Text {
	return text.Say(pick(r.master == engine.Nobody, "says.promote", "says.follow"), "master", r.master)
}

// psync asks to go on from a point in a history.
type psync struct {
	position
	configured bool // it dialled the address in its own replicaof
}

func (psync) Kind() engine.KindID   { return kindSync }
func (p psync) Describe() text.Text { return text.Say("says.psync", "offset", p.offset) }

// resync brings a replica up to date, with what it missed or with a whole copy.
type resync struct {
	position
	data engine.Data
	full bool
}

func (resync) Kind() engine.KindID { return kindSyncReply }

func (r resync) Describe() text.Text {
	return text.Say(pick(r.full, "says.full", "says.partial"), "offset", r.offset)
}

// replconfAck is a replica's once-a-second REPLCONF ACK.
type replconfAck struct{ offset int }

func (replconfAck) Kind() engine.KindID   { return kindConfirm }
func (c replconfAck) Describe() text.Text { return text.Say("says.confirm", "offset", c.offset) }

// replconfGetAck is REPLCONF GETACK, by which WAIT gets a confirmation at once.
type replconfGetAck struct{}

func (replconfGetAck) Kind() engine.KindID { return kindGetAck }
func (replconfGetAck) Describe() text.Text { return text.Say("message.REPLCONF-GETACK") }

// set is a client's write.
type set struct{ write engine.WriteID }

func (set) Kind() engine.KindID { return kindSet }
func (set) Describe() text.Text { return text.Say("message.SET") }

// refusal is the error that a write gets, as Redis words it.
type refusal string

const (
	readOnly   refusal = "READONLY You can't write against a read only replica."
	noReplicas refusal = "NOREPLICAS Not enough good replicas to write."
)

func (refusal) Kind() engine.KindID   { return kindRefusal }
func (r refusal) Describe() text.Text { return text.Literal(string(r)) }

// denied is the error reply to a command that the receiver's configuration does not let in.
type denied struct{ access.Denial }

func (denied) Kind() engine.KindID { return kindRefusal }

// address tells a client where the master is: asked, or pushed at a switch.
// It is Nobody from a sentinel that knows no master of that name.
type address struct {
	master engine.NodeID
	pushed bool
	astray bool // it is a loopback address, which from the client's machine does not lead to the master
}

func (a address) Kind() engine.KindID { return pick(a.pushed, kindSwitch, kindAddress) }
func (a address) Describe() text.Text { return text.Say("says.address", "master", a.master) }

// roleReply is true from a master.
type roleReply bool

func (roleReply) Kind() engine.KindID { return kindRoleReply }

func (r roleReply) Describe() text.Text {
	return text.Say(pick(bool(r), "says.role.master", "says.role.replica"))
}

func pick[T any](first bool, a, b T) T {
	if first {
		return a
	}
	return b
}
