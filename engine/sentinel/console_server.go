package sentinel

import (
	"fmt"
	"math"
	"strings"

	"quorumlab/engine"
)

// OnlyReads is true of every question but SET, REPLICAOF and WAIT.
func (*server) OnlyReads(words []string) bool {
	return len(words) != 3 || !among("set replicaof slaveof wait", words[0])
}

func (n *server) Ask(words []string) string {
	switch command, args := strings.ToLower(words[0]), words[1:]; {
	case command == "ping":
		return answerPing(args)
	case command == "role" && len(args) == 0:
		return n.describeRole().String()
	case command == "dbsize" && len(args) == 0:
		return integer(n.keys())
	case command == "info":
		return describeSections(args, n.infoSections(), serverSections)
	case command == "set" && len(args) == 2:
		return n.set(args[0], args[1])
	case command == "get" && len(args) == 1:
		value, found := n.get(args[0])
		if !found {
			return replyNil
		}
		return quoted(value)
	case (command == "replicaof" || command == "slaveof") && len(args) == 2:
		return n.replicaOf(args[0], args[1])
	case command == "wait" && len(args) == 2:
		return n.wait(words)
	case command == "set" && len(args) > 2:
		return notModelled("SET with options")
	case among("role dbsize set get replicaof slaveof wait", command):
		return wrongArity(command)
	default:
		return unknownCommand(words[0], serverCommands)
	}
}

func (n *server) set(key, value string) string {
	if refused := n.acceptLocally(n.env.BeginConsoleWrite(), &pair{key, value}); refused != "" {
		return failure("%s", refused)
	}
	n.consoleOffset = n.offset
	return replyOK
}

// replicaOf changes the role in memory alone. Unlike a sentinel's order, it rewrites no file and disconnects no client.
func (n *server) replicaOf(host, port string) string {
	if strings.EqualFold(host+" "+port, "no one") {
		if !n.isMaster() {
			n.follow(engine.Nobody, "became-master.console")
		}
		return replyOK
	}
	master := n.conf.cluster.ID(host)
	switch number, valid := parseInteger(port); {
	case !valid || number < 0 || number > math.MaxUint16:
		return failure("ERR Invalid master port")
	case !n.conf.cluster.Members().Has(master) || number != dataPort:
		return failure("ERR only a data node of this cluster, on port %d, is modelled here as a master", dataPort)
	case master == n.master:
		return "OK Already connected to specified master"
	}
	n.follow(master, "became-replica.console")
	return replyOK
}

func (n *server) describeRole() array {
	if !n.isMaster() {
		state, offset := "connecting", -1
		switch {
		case n.linked:
			state, offset = "connected", n.offset
		case n.upstream == nil:
			state = "connect"
		}
		return array{"slave", n.conf.host(n.master), dataPort, state, offset}
	}
	var replicas array
	for _, r := range n.replicas {
		if r.online {
			replicas = append(replicas, texts(n.conf.host(r.conn.Peer()), dataPort, r.ackOffset))
		}
	}
	return array{"master", n.offset, replicas}
}

func (n *server) infoSections() []infoSection {
	keyspace := "# Keyspace"
	if keys := n.keys(); keys > 0 {
		keyspace += fmt.Sprintf("\ndb0:keys=%d,expires=0,avg_ttl=0,subexpiry=0", keys)
	}
	return []infoSection{
		{"server", fmt.Sprintf("# Server\nrun_id:%s\ntcp_port:%d", longID(n.runID), dataPort)},
		{"replication", n.describeReplication()},
		{"keyspace", keyspace},
	}
}

func (n *server) describeReplication() string {
	lines := []string{"# Replication", "role:" + redisRole(n.Status().Role)}
	add := func(name string, value any) { lines = append(lines, fmt.Sprint(name, ":", value)) }
	if !n.isMaster() {
		add("master_host", n.conf.host(n.master))
		add("master_port", dataPort)
		if n.linked {
			add("master_link_status", "up")
			add("master_last_io_seconds_ago", n.second()-n.heardAt)
		} else {
			add("master_link_status", "down")
			add("master_last_io_seconds_ago", -1)
		}
		add("slave_repl_offset", n.offset)
		if !n.linked {
			add("master_link_down_since_seconds", milliseconds(n.info().linkDown)/1000)
		}
		add("slave_priority", n.conf.priority)
	}
	add("connected_slaves", len(n.replicas))
	if n.conf.minReplicas > 0 && n.conf.maxLag > 0 {
		add("min_slaves_good_slaves", n.goodReplicas)
	}
	for i, r := range n.replicas {
		state := "wait_bgsave"
		if r.online {
			state = "online"
		}
		add(fmt.Sprint("slave", i), fmt.Sprintf("ip=%s,port=%d,state=%s,offset=%d,lag=%d",
			n.conf.host(r.conn.Peer()), dataPort, state, r.ackOffset, n.second()-r.ackTime))
	}
	replID2, secondOffset := strings.Repeat("0", 40), -1
	if n.parent != (position{}) {
		replID2, secondOffset = longID(n.parent.replID), n.parent.offset+1
	}
	add("master_replid", longID(n.replID))
	add("master_replid2", replID2)
	add("master_repl_offset", n.offset)
	add("second_repl_offset", secondOffset)
	add("repl_backlog_size", n.conf.backlog)
	return strings.Join(lines, "\n")
}
