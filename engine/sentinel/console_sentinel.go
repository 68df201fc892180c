package sentinel

import (
	"fmt"
	"path"
	"strings"

	"quorumlab/engine"
	"quorumlab/engine/sentinel/setup"
	"quorumlab/engine/setting"
)

func questions(c *engine.Config, n engine.NodeSpec) []string {
	switch name := setup.NameAt(c, c.ID(n.Name)); n.Kind.Name {
	case setup.KindSentinel:
		return []string{
			"SENTINEL get-master-addr-by-name " + name, "SENTINEL ckquorum " + name, "SENTINEL master " + name,
			"SENTINEL replicas " + name, "SENTINEL sentinels " + name, "SENTINEL myid", "SENTINEL failover " + name,
			"SENTINEL set " + name + " quorum 1", "SENTINEL reset " + name,
		}
	case setup.KindClient:
		return nil
	case setup.KindMaster:
		return []string{"ROLE", "INFO replication", "SET greeting hello", "GET greeting", "WAIT 1 100"}
	default:
		return []string{"ROLE", "INFO replication", "SET greeting hello", "GET greeting", "REPLICAOF NO ONE"}
	}
}

// OnlyReads is true of every question but SENTINEL FAILOVER, SET and RESET for this sentinel's master.
func (s *sentinel) OnlyReads(words []string) bool {
	if len(words) < 3 || !strings.EqualFold(words[0], "sentinel") {
		return true
	}
	switch strings.ToLower(words[1]) {
	case "failover":
		return words[2] != s.conf.name
	case "set":
		return words[2] != s.conf.name || unmodelledOption(words[3:]) != ""
	case "reset":
		return !s.monitors(words[2])
	default:
		return true
	}
}

// monitors reports whether a glob pattern matches the name of this sentinel's master.
func (s *sentinel) monitors(pattern string) bool {
	matches, _ := path.Match(pattern, s.conf.name) // a malformed pattern matches nothing
	return matches
}

func (s *sentinel) Ask(words []string) string {
	s.now = s.env.Now()
	switch strings.ToLower(words[0]) {
	case "ping":
		return answerPing(words[1:])
	case "role":
		return array{"sentinel", array{s.conf.name}}.String()
	case "info":
		tilt := 0
		if s.tilted() {
			tilt = 1
		}
		text := fmt.Sprintf("# Sentinel\nsentinel_masters:1\nsentinel_tilt:%d\nmaster0:name=%s,status=%s,address=%s:%d,slaves=%d,sentinels=%d",
			tilt, s.conf.name, s.masterStatus(), s.conf.host(s.master.id), dataPort, len(s.replicas), s.voters())
		return describeSections(words[1:], []infoSection{{"sentinel", text}}, sentinelSections)
	case "sentinel":
		if len(words) == 1 {
			return wrongArity("sentinel")
		}
		return s.subcommand(strings.ToLower(words[1]), words[2:])
	default:
		return unknownCommand(words[0], sentinelCommands)
	}
}

func (s *sentinel) masterStatus() string {
	switch {
	case s.odown:
		return "odown"
	case s.master.sdown:
		return "sdown"
	default:
		return "ok"
	}
}

// subcommand answers SENTINEL NAME ARGS (sentinelCommand).
func (s *sentinel) subcommand(name string, args []string) string {
	arity, known := map[string]int{
		"help": 0, "myid": 0, "masters": 0, "get-master-addr-by-name": 1, "master": 1, "replicas": 1, "slaves": 1,
		"sentinels": 1, "ckquorum": 1, "failover": 1, "reset": 1, "set": max(3, len(args)),
	}[name]
	switch {
	case among(sentinelSubcommands, name):
		return notModelled("SENTINEL " + name)
	case !known:
		return failure("ERR unknown subcommand '%s'. Try SENTINEL HELP.", name)
	case len(args) != arity:
		return wrongArity("sentinel|" + name)
	case name == "help":
		return texts("CKQUORUM <master-name>", "FAILOVER <master-name>", "GET-MASTER-ADDR-BY-NAME <master-name>",
			"MASTER <master-name>", "MASTERS", "MYID", "REPLICAS <master-name>", "RESET <pattern>",
			"SENTINELS <master-name>", "SET <master-name> <option> <value> [<option> <value> ...]").String()
	case name == "myid":
		return quoted(sentinelID(s.conf.cluster, s.env.ID()))
	case name == "masters":
		return s.describeAll([]*instance{s.master})
	case name == "reset":
		if !s.monitors(args[0]) {
			return integer(0)
		}
		s.resetMasterAndPeers()
		return integer(1)
	case args[0] != s.conf.name && name == "get-master-addr-by-name":
		return replyNil
	case args[0] != s.conf.name:
		return failure("ERR No such master with that name")
	default:
		return s.aboutMaster(name, args[1:])
	}
}

func (s *sentinel) aboutMaster(name string, args []string) string {
	switch name {
	case "get-master-addr-by-name":
		return texts(s.conf.host(s.currentMaster()), dataPort).String()
	case "master":
		return s.describe(s.master).String()
	case "replicas", "slaves":
		return s.describeAll(s.replicas)
	case "sentinels":
		return s.describeAll(s.peers)
	case "ckquorum":
		return s.checkQuorum()
	case "failover":
		return s.forceFailover()
	default:
		return s.set(args)
	}
}

func (s *sentinel) checkQuorum() string {
	usable := 1
	for _, p := range s.peers {
		if !p.sdown {
			usable++
		}
	}
	var lacks []string
	if usable < s.conf.quorum {
		lacks = append(lacks, "Not enough available Sentinels to reach the specified quorum for this master")
	}
	if usable < majority(s.voters()) {
		lacks = append(lacks, "Not enough available Sentinels to reach the majority and authorize a failover")
	}
	if lacks != nil {
		return failure("NOQUORUM %d usable Sentinels. %s", usable, strings.Join(lacks, ". "))
	}
	return fmt.Sprintf("OK %d usable Sentinels. Quorum and failover authorization can be reached", usable)
}

// forceFailover needs no ODOWN and no votes.
func (s *sentinel) forceFailover() string {
	if s.failover != nil {
		return failure("INPROG Failover already in progress")
	}
	if s.selectSlave() == nil {
		return failure("NOGOODSLAVE No suitable replica to promote")
	}
	s.startFailover(&failover{forced: true})
	return replyOK
}

// set changes this sentinel alone. The pairs before a bad one stay in force (sentinelSetCommand).
func (s *sentinel) set(args []string) string {
	if option := unmodelledOption(args); option != "" {
		return notModelled("SENTINEL SET " + option)
	}
	for ; len(args) > 0; args = args[2:] {
		declared, err := setting.Find(setup.WatchSettings(), args[0])
		if err != nil || len(args) < 2 {
			return failure("ERR Unknown option or number of arguments for SENTINEL SET '%s'", args[0])
		}
		value, err := declared.Parse(args[1])
		if err != nil {
			return failure("ERR Invalid argument '%s' for SENTINEL SET '%s'", args[1], args[0])
		}
		s.conf.take(declared.Name, setting.Values{declared.Name: value})
		s.event("+set", s.master, "option", declared.Name, "value", value.Raw)
	}
	return replyOK
}

// unmodelledOption finds an option of SENTINEL SET that only the real one has. A command
// with one changes nothing, and so stays out of the run's link, as a password must.
func unmodelledOption(args []string) string {
	for _, arg := range args {
		if among(sentinelSetOptions, arg) {
			return strings.ToLower(arg)
		}
	}
	return ""
}

func (s *sentinel) describeAll(list []*instance) string {
	var all array
	for _, i := range list {
		all = append(all, s.describe(i))
	}
	return all.String()
}

func redisRole(role engine.RoleID) string {
	return [...]string{roleMaster: "master", roleReplica: "slave", roleSentinel: "sentinel"}[role]
}

// describe is a record's fields, under Redis's names and in its order.
func (s *sentinel) describe(i *instance) array {
	age := func(t engine.Time) int {
		if t == engine.Never {
			return 0
		}
		return milliseconds(s.now - t)
	}
	host := s.conf.host(i.id)
	name, port := fmt.Sprint(host, ":", dataPort), dataPort
	runID := ""
	seen := info{master: engine.Nobody, priority: 100}
	if i.info != nil {
		seen = *i.info
		runID = longID(i.info.runID)
	}
	if i.role == roleSentinel {
		runID = sentinelID(s.conf.cluster, i.id)
		name, port = runID, sentinelPort
	}
	if i == s.master {
		name = s.conf.name
	}
	fields := array{
		"name", name, "ip", host, "port", port, "runid", runID, "flags", s.flags(i),
		"link-pending-commands", i.pendingCommands, "last-ping-sent", age(i.actPingTime), "last-ok-ping-reply", age(i.lastAvailTime),
	}
	if i.sdown {
		fields = append(fields, "s-down-time", age(i.sdownSince))
	}
	fields = append(fields, setup.SettingDownAfter, milliseconds(s.conf.downAfter))
	if i.role == roleSentinel {
		leader := "?"
		if i.leader != engine.Nobody {
			leader = sentinelID(s.conf.cluster, i.leader)
		}
		return texts(append(fields, "voted-leader", leader, "voted-leader-epoch", i.leaderEpoch)...)
	}
	fields = append(fields, "info-refresh", age(i.infoRefresh), "role-reported", redisRole(i.roleReported), "role-reported-time", age(i.roleReportedTime))
	if i == s.master {
		return texts(append(fields, "config-epoch", s.configEpoch, "num-slaves", len(s.replicas), "num-other-sentinels", len(s.peers),
			setup.SettingQuorum, s.conf.quorum, setup.SettingFailoverTimeout, milliseconds(s.conf.failoverTimeout), setup.SettingParallelSyncs, s.conf.parallelSyncs)...)
	}
	linkStatus := "err"
	if seen.linkUp {
		linkStatus = "ok"
	}
	masterPort := dataPort
	if seen.master == engine.Nobody {
		masterPort = 0
	}
	return texts(append(fields, "master-link-down-time", milliseconds(seen.linkDown), "master-link-status", linkStatus,
		"master-host", s.conf.host(seen.master), "master-port", masterPort,
		"slave-priority", seen.priority, "slave-repl-offset", seen.offset)...)
}

func (s *sentinel) flags(i *instance) string {
	var flags []string
	add := func(flag string, holds bool) {
		if holds {
			flags = append(flags, flag)
		}
	}
	add("s_down", i.sdown)
	add("o_down", i == s.master && s.odown)
	add(redisRole(i.role), true)
	add("disconnected", !i.connected())
	add("master_down", i.masterDown)
	if f := s.failover; f != nil {
		add("failover_in_progress", i == s.master)
		add("promoted", i == f.promoted)
		add("reconf_sent", i.reconf == reconfSent)
		add("reconf_inprog", i.reconf == reconfInProgress)
		add("reconf_done", i.reconf == reconfDone)
		add("force_failover", i == s.master && f.forced)
	}
	return strings.Join(flags, ",")
}
