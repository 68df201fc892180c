package raft

import (
	"quorumlab/engine"
	"quorumlab/engine/raft/raftlog"
)

// The state machine is one variable, x, and the nth write of a run sets it to n.

func writeCommand(author engine.NodeID, r engine.Request) raftlog.Command {
	return raftlog.Command{Author: author, Write: r.Write, Watched: r.ByHand}
}

func noOpCommand(author engine.NodeID) raftlog.Command {
	return raftlog.Command{Author: author, Write: raftlog.NoWrite, Watched: true}
}

// valueOf is x after a log has been applied. It is 0 before the first write.
func valueOf(log raftlog.Log) int {
	if log.LastWrite() == raftlog.NoWrite {
		return 0
	}
	return int(log.LastWrite()) + 1
}
