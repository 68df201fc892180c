package sentinel

import (
	"fmt"
	"strings"
)

// OnlyReads is true of every question but SET KEY VALUE.
func (*server) OnlyReads(words []string) bool {
	return len(words) != 3 || !strings.EqualFold(words[0], "set")
}

func (n *server) Ask(words []string) string {
	switch command, args := strings.ToLower(words[0]), words[1:]; {
	case command == "ping":
		return "PONG"
	case command == "role" && len(args) == 0:
		return n.describeRole().String()
	case command == "dbsize" && len(args) == 0:
		return integer(n.keys())
	case command == "info":
		return n.describeSections(args)
	case command == "set" && len(args) == 2:
		if refused := n.acceptLocally(n.env.BeginConsoleWrite(), &pair{args[0], args[1]}); refused != "" {
			return failure("%s", refused)
		}
		return replyOK
	case command == "get" && len(args) == 1:
		value, found := n.get(args[0])
		return pick(found, quoted(value), replyNil)
	case command == "set" && len(args) > 2:
		return notModelled("SET with options")
	case command == "role", command == "dbsize", command == "set", command == "get":
		return wrongArity(command)
	default:
		return unknownCommand(words[0], serverCommands)
	}
}

func (n *server) describeRole() array {
	if !n.isMaster() {
		state := pick(n.linked, "connected", pick(n.upstream == nil, "connect", "connecting"))
		return array{"slave", n.conf.host(n.master), dataPort, state, pick(n.linked, n.offset, -1)}
	}
	var replicas array
	for _, f := range n.followers {
		if f.online {
			replicas = append(replicas, texts(n.conf.host(f.conn.Peer()), dataPort, f.confirmed))
		}
	}
	return array{"master", n.offset, replicas}
}

func (n *server) describeSections(args []string) string {
	process := fmt.Sprintf("# Server\nrun_id:%s\ntcp_port:%d", longID(n.runID), dataPort)
	switch strings.ToLower(strings.Join(args, " ")) {
	case "server":
		return process
	case "replication":
		return n.describeReplication()
	default:
		return process + "\n\n" + n.describeReplication()
	}
}

func (n *server) describeReplication() string {
	lines := []string{"# Replication", "role:" + redisRole(n.Status().Role)}
	add := func(name string, value any) { lines = append(lines, fmt.Sprint(name, ":", value)) }
	if !n.isMaster() {
		add("master_host", n.conf.host(n.master))
		add("master_port", dataPort)
		add("master_link_status", pick(n.linked, "up", "down"))
		add("master_last_io_seconds_ago", pick(n.linked, n.second()-n.heardAt, -1))
		add("slave_repl_offset", n.offset)
		if !n.linked {
			add("master_link_down_since_seconds", milliseconds(n.info().linkDown)/1000)
		}
		add("slave_priority", n.conf.priority)
	}
	add("connected_slaves", len(n.followers))
	if n.conf.minReplicas > 0 && n.conf.maxLag > 0 {
		add("min_slaves_good_slaves", n.good)
	}
	for i, f := range n.followers {
		add(fmt.Sprint("slave", i), fmt.Sprintf("ip=%s,port=%d,state=%s,offset=%d,lag=%d",
			n.conf.host(f.conn.Peer()), dataPort, pick(f.online, "online", "wait_bgsave"), f.confirmed, n.second()-f.confirmedAt))
	}
	branched := n.parent != position{}
	add("master_replid", longID(n.history))
	add("master_replid2", pick(branched, longID(n.parent.history), strings.Repeat("0", 40)))
	add("master_repl_offset", n.offset)
	add("second_repl_offset", pick(branched, n.parent.offset+1, -1))
	add("repl_backlog_size", n.conf.backlog)
	return strings.Join(lines, "\n")
}
