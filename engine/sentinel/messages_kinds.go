package sentinel

import (
	"quorumlab/engine"
	"quorumlab/engine/view"
)

// The kinds of message. A decisive kind is the same message as its plain one, at a moment when it is worth watching.
const (
	kindPing engine.KindID = iota
	kindPong
	kindInfo
	kindInfoReply
	kindHello
	kindHelloReply
	kindSubscribe
	kindQuestion
	kindDecisiveQuestion
	kindOpinion
	kindDecisiveOpinion
	kindVoteRequest
	kindDecisiveVoteRequest
	kindVote
	kindDecisiveVote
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
		kindPing:                {Name: "PING", Tone: view.Muted},
		kindPong:                {Name: "PONG", Tone: view.Muted},
		kindInfo:                {Name: "INFO", Tone: view.Muted},
		kindInfoReply:           {Name: "INFO-reply", Tone: view.Muted},
		kindHello:               {Name: "hello", Tone: view.Muted},
		kindHelloReply:          {Name: "hello-reply", Tone: view.Muted},
		kindSubscribe:           {Name: "SUBSCRIBE", Tone: view.Muted},
		kindQuestion:            {Name: "is-master-down", Tone: view.Warn, Prominence: engine.Faint},
		kindDecisiveQuestion:    {Name: "is-master-down", Tone: view.Warn, Prominence: engine.Decisive},
		kindOpinion:             {Name: "opinion", Tone: view.Warn, Prominence: engine.Faint},
		kindDecisiveOpinion:     {Name: "opinion", Tone: view.Warn, Prominence: engine.Decisive},
		kindVoteRequest:         {Name: "vote-request", Tone: view.Elect, Prominence: engine.Faint},
		kindDecisiveVoteRequest: {Name: "vote-request", Tone: view.Elect, Prominence: engine.Decisive},
		kindVote:                {Name: "vote", Tone: view.Elect, Prominence: engine.Faint},
		kindDecisiveVote:        {Name: "vote", Tone: view.Elect, Prominence: engine.Decisive},
		kindReplicaOf:           {Name: "REPLICAOF", Tone: view.Lead, Prominence: engine.Decisive},
		kindSync:                {Name: "PSYNC", Tone: view.Follow},
		kindSyncReply:           {Name: "resync", Tone: view.Follow, Prominence: engine.Faint},
		kindReplicate:           {Name: "replicate", Tone: view.Follow, Prominence: engine.Faint},
		kindKeepAlive:           {Name: "keep-alive", Tone: view.Muted},
		kindConfirm:             {Name: "REPLCONF-ACK", Tone: view.Muted},
		kindSet:                 {Name: "SET", Tone: view.Good, Prominence: engine.Faint},
		kindOK:                  {Name: "OK", Tone: view.Good, Prominence: engine.Faint},
		kindRefusal:             {Name: "error", Tone: view.Bad, Prominence: engine.Faint},
		kindLookup:              {Name: "get-master-addr", Tone: view.Muted, Prominence: engine.Faint},
		kindAddress:             {Name: "master-addr", Tone: view.Muted, Prominence: engine.Faint},
		kindRole:                {Name: "ROLE", Tone: view.Muted},
		kindRoleReply:           {Name: "ROLE-reply", Tone: view.Muted},
		kindSwitch:              {Name: "+switch-master", Tone: view.Lead, Prominence: engine.Faint},
		kindGetAck:              {Name: "REPLCONF-GETACK", Tone: view.Follow, Prominence: engine.Faint},
	}
}
