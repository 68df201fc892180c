package redisconf

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"quorumlab/engine/review"
	"quorumlab/engine/sentinel/setup"
	"quorumlab/engine/setting"
	"quorumlab/engine/text"
)

// This file reads what redis-cli prints for SENTINEL masters, replicas and sentinels, and for INFO.

var (
	outputStart = regexp.MustCompile(`(?m)^\s*(?:(?:\d+[)#] +)+"name"|name *\n.*\nip *$|role:(?:master|slave) *$|master0:name=)`)
	// outputNumbers is what redis-cli puts before a value on a terminal.
	outputNumbers = regexp.MustCompile(`^(?:\d+[)#] +)+`)
	infoList      = regexp.MustCompile(`^(slave|master)\d+$`)
	promptHost    = regexp.MustCompile(`^(\S+):\d+> | -h +(\S+)`)
	promptMaster  = regexp.MustCompile(`(?i)\bsentinel +(?:replicas|slaves|sentinels) +(\S+)`)
)

// recordFields is those of a sentinel's replies that the import reads.
var recordFields = []string{
	"name", "ip", "port", "runid", "flags", "quorum", "down-after-milliseconds", "failover-timeout", "parallel-syncs", "config-epoch",
	"num-slaves", "num-other-sentinels", "master-host", "master-port", "master-link-status", "slave-priority",
}

// record is what some output says about one node.
type record struct {
	fields map[string]string
	at     review.Place
}

func (r record) hasFlag(flag string) bool {
	return slices.Contains(strings.Split(r.fields["flags"], ","), flag)
}

func (r record) address(hostField, portField string) endpoint {
	if r.fields[hostField] == "" || r.fields[hostField] == "?" {
		return endpoint{}
	}
	return endpoint{host: plainHost(r.fields[hostField]), port: cmp.Or(r.number(portField), dataPort)}
}

func (r record) number(field string) int { return readEpoch(r.fields[field]) }

// readRecords reads either form of redis-cli. A record starts with "name", or in INFO with "role".
func readRecords(t passedText) []record {
	var records []record
	current := record{fields: map[string]string{}}
	pending := "" // the field whose value comes next
	set := func(field, value string, line int) {
		if field == "name" || field == "role" {
			current = record{fields: map[string]string{}, at: review.Place{File: t.name, Line: line}}
			records = append(records, current)
		}
		current.fields[field] = value
	}
	for i, line := range strings.Split(t.text, "\n") {
		line = outputNumbers.ReplaceAllString(strings.TrimSpace(line), "")
		field, value, isInfo := strings.Cut(line, ":")
		switch args, _ := splitArgs(line); {
		case pending != "":
			set(pending, strings.Trim(line, `"`), t.line+i-1)
			pending = ""
		case len(args) == 3 && args[1] == "=>":
			set(args[0], args[2], t.line+i)
		case len(args) == 1 && slices.Contains(recordFields, args[0]):
			pending = args[0]
		case isInfo && infoList.MatchString(field):
			records = append(records, readInfoItem(field, value, review.Place{File: t.name, Line: t.line + i}))
		case isInfo:
			set(field, value, t.line+i)
		}
	}
	return records
}

// readInfoItem gives a line such as slave0:ip=10.0.0.2,port=6379 the fields that a sentinel's reply would have.
func readInfoItem(key, list string, at review.Place) record {
	r := record{fields: map[string]string{"flags": strings.TrimRight(key, "0123456789")}, at: at}
	for item := range strings.SplitSeq(list, ",") {
		field, value, _ := strings.Cut(item, "=")
		r.fields[field] = value
	}
	if colon := strings.LastIndexByte(r.fields["address"], ':'); colon >= 0 {
		r.fields["ip"] = r.fields["address"][:colon]
		r.fields["port"] = r.fields["address"][colon+1:]
		r.fields["num-slaves"] = r.fields["slaves"]
		r.fields["num-other-sentinels"] = strconv.Itoa(r.number("sentinels") - 1)
	}
	if strings.HasSuffix(r.fields["status"], "down") {
		r.fields["flags"] += ",s_down"
	}
	return r
}

func (in *intake) readOutput(t passedText) error {
	records := readRecords(t)
	if len(records) == 0 && !strings.Contains(t.text, "(empty") && strings.TrimSpace(t.text) != "" {
		return text.Locate(words.Error("import.output"), t.name, t.line)
	}
	host := plainHost(headingName(promptHost, t.prompt))
	if isLoopback(host) {
		host = ""
	}
	for _, r := range records {
		_, hasQuorum := r.fields["quorum"]
		switch {
		case r.fields["role"] != "":
			in.observeServer(r, host)
		case r.fields["ip"] == "":
			return text.Locate(words.Error("import.output"), r.at.File, r.at.Line)
		case hasQuorum || r.hasFlag("master"):
			in.observeMaster(r, host)
		default:
			in.observeNode(r, headingName(promptMaster, t.prompt))
		}
		if len(in.observers)+len(in.sightings) > mostSightings {
			return tooManyNodes()
		}
	}
	return nil
}

// newObserver is the process that answered. Its output does not show its file, so it is opaque.
func newObserver(r record, host string, isSentinel bool) *process {
	p := newProcess(r.at.File, isSentinel)
	p.opaque = true
	if host != "" {
		p.binds = []string{host}
	}
	return p
}

// observeServer reads a data node's INFO.
func (in *intake) observeServer(r record, host string) {
	if r.fields["role"] != "master" && r.fields["role"] != "slave" {
		return
	}
	p := newObserver(r, host, false)
	p.follows = r.address("master_host", "master_port")
	p.places[setup.OptionReplicaOf] = r.at
	r.readSetting("slave_priority", setup.OptionPriority, p.settings)
	if r.fields["master_link_status"] == "down" {
		p.remarks = addRemark(p.remarks, remark{key: remarkUnlinked, at: r.at})
	}
	in.listsReplicas = in.listsReplicas || p.isStandalone()
	in.observers = append(in.observers, p)
}

func (r record) readSetting(field, name string, into setting.Values) {
	if value, err := declared()[name].Parse(r.fields[field]); err == nil && value.Raw != "" {
		into[name] = value
	}
}

// observeMaster reads an entry of SENTINEL masters. A master that comes again is in another sentinel's answer.
func (in *intake) observeMaster(r record, host string) {
	w := newWatch(scenarioName(r.fields["name"]))
	if in.answering == nil || in.answering.watch(w.name) != nil {
		in.answering = newObserver(r, host, true)
		in.observers = append(in.observers, in.answering)
	}
	w.master = r.address("ip", "port")
	w.epoch = r.number("config-epoch")
	w.places[setup.OptionMonitor] = r.at
	for _, s := range setup.WatchSettings() {
		r.readSetting(s.Name, s.Name, w.settings)
		w.places[s.Name] = r.at
	}
	if _, counted := r.fields["num-other-sentinels"]; counted {
		w.counts = &counts{replicas: r.number("num-slaves"), sentinels: r.number("num-other-sentinels") + 1}
	}
	in.answering.watches = append(in.answering.watches, w)
	in.sightings = append(in.sightings, sighting{record: r, endpoint: w.master, masterName: w.name, isMaster: true})
}

// observeNode reads an entry of SENTINEL replicas or SENTINEL sentinels.
func (in *intake) observeNode(r record, masterName string) {
	s := sighting{record: r, by: in.answering, isSentinel: r.hasFlag("sentinel"), endpoint: r.address("ip", "port")}
	if s.isSentinel && r.fields["port"] == "" {
		s.port = sentinelPort
	}
	if masterName != "" {
		s.masterName = scenarioName(strings.Trim(masterName, `"'`))
	}
	in.sightings = append(in.sightings, s)
}
