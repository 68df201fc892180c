package sentinel

import "quorumlab/engine"

const getAckBytes = 37

// blockedWait is a WAIT at the console that has no answer yet.
type blockedWait struct {
	words    []string
	offset   int // of the console's last write
	replicas int64
}

// wait is WAIT NUMREPLICAS TIMEOUT. It returns "" if the answer has to come later.
func (n *server) wait(words []string) string {
	replicas, validCount := parseInteger(words[1])
	timeout, validTimeout := parseInteger(words[2])
	switch {
	case !n.isMaster():
		return failure("ERR WAIT cannot be used with replica instances. Please also note that since Redis 4.0 if a replica is " +
			"configured to be writable (which is not the default) writes to replicas are just local and are not propagated.")
	case !validCount:
		return failure("ERR value is not an integer or out of range")
	case !validTimeout:
		return failure("ERR timeout is not an integer or out of range")
	case timeout < 0:
		return failure("ERR timeout is negative")
	}
	n.endWait()
	if have := n.replicasAt(n.consoleOffset); int64(have) >= replicas {
		return integer(have)
	}
	n.blocked = &blockedWait{words: words, offset: n.consoleOffset, replicas: replicas}
	n.feedReplicas(replconfGetAck{}, getAckBytes)
	// Zero means for ever, and no run outlasts the longer ones.
	if timeout > 0 && timeout < int64(engine.MaxDuration/engine.Millisecond) {
		n.env.SetTimer(timerWait, engine.Time(timeout)*engine.Millisecond)
	}
	return ""
}

// replicasAt counts the replicas that have confirmed an offset.
func (n *server) replicasAt(offset int) int {
	count := 0
	for _, r := range n.replicas {
		if r.online && r.ackOffset >= offset {
			count++
		}
	}
	return count
}

// checkWait answers a blocked WAIT once enough replicas have confirmed.
func (n *server) checkWait() {
	if w := n.blocked; w != nil && int64(n.replicasAt(w.offset)) >= w.replicas {
		n.endWait()
	}
}

// endWait answers a blocked WAIT, if there is one, with the count so far.
func (n *server) endWait() {
	w := n.blocked
	if w == nil {
		return
	}
	n.blocked = nil
	n.env.CancelTimer(timerWait)
	if n.isMaster() {
		n.env.Answer(w.words, integer(n.replicasAt(w.offset)))
	} else {
		n.env.Answer(w.words, failure("UNBLOCKED force unblock from blocking operation, instance state changed (master -> replica?)"))
	}
}
