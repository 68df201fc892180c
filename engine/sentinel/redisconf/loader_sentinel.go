package redisconf

import (
	"cmp"
	"strconv"
	"strings"

	"quorumlab/engine/review"
	"quorumlab/engine/sentinel/setup"
	"quorumlab/engine/text"
)

// sentinelOption is the form of a line "sentinel OPTION ...".
type sentinelOption struct {
	arguments int
	ofMaster  bool // its first argument names a master
}

// sentinelOptions is those of sentinelHandleConfiguration in sentinel.c.
var sentinelOptions = map[string]sentinelOption{
	"monitor": {4, true}, "known-replica": {3, true}, "known-sentinel": {4, true}, "rename-command": {3, true},
	"down-after-milliseconds": {2, true}, "failover-timeout": {2, true}, "parallel-syncs": {2, true},
	"auth-pass": {2, true}, "auth-user": {2, true}, "config-epoch": {2, true}, "leader-epoch": {2, true},
	"notification-script": {2, true}, "client-reconfig-script": {2, true}, "master-reboot-down-after-period": {2, true},
	"myid": {1, false}, "current-epoch": {1, false}, "announce-ip": {1, false}, "announce-port": {1, false},
	"sentinel-user": {1, false}, "sentinel-pass": {1, false},
	"deny-scripts-reconfig": {1, false}, "resolve-hostnames": {1, false}, "announce-hostnames": {1, false},
}

func (l *loader) readSentinel(line directive) error {
	if len(line.args) == 0 {
		return nil // what --sentinel leaves
	}
	d := line.option()
	name := d.modernName()
	option, known := sentinelOptions[name]
	if !known {
		return words.Error("import.option")
	}
	l.library.valkey = l.library.valkey || strings.HasPrefix(d.name, "primary")
	d.name = "sentinel " + d.name
	if name == "known-sentinel" && len(d.args) == option.arguments-1 {
		l.library.noteIgnored(d.at.File, d.name) // as Redis ignores one without an ID
		return nil
	}
	args, err := d.exactly(option.arguments)
	if err != nil {
		return err
	}
	if !option.ofMaster {
		return l.readOwnOption(d, name, args[0])
	}
	w := l.mention(args[0])
	l.remarks = &w.remarks
	return l.readWatchOption(d, w, name, args[1:])
}

func (l *loader) readOwnOption(d directive, name, arg string) error {
	switch name {
	case "announce-ip":
		return l.readAnnouncedHost(arg)
	case "announce-port":
		return l.readAnnouncedPort(arg)
	case setup.OptionMyID:
		if _, isVariable := unfilledIn(arg); !isVariable {
			l.id = arg
		}
	case setup.OptionCurrentEpoch:
		l.currentEpoch = max(l.currentEpoch, readEpoch(arg))
	case setup.OptionSentinelUser, setup.OptionSentinelPass:
		l.peerLogin.set(name == setup.OptionSentinelUser, arg)
	default:
		l.library.noteIgnored(d.at.File, d.name)
		return nil
	}
	l.places[name] = l.at
	return nil
}

// mention finds or starts a watch. Its monitor line may come later in the file.
func (l *loader) mention(name string) *watch {
	name = scenarioName(name)
	if l.watchByName[name] == nil {
		w := newWatch(name)
		w.places[setup.SettingName] = l.at
		l.watchByName[name] = w
		l.watches = append(l.watches, w)
	}
	return l.watchByName[name]
}

func (l *loader) readWatchOption(d directive, w *watch, name string, args []string) error {
	switch name {
	case "monitor":
		return l.readMonitor(w, args)
	case "known-replica":
		at, err := l.readEndpoint(args[0], args[1], dataPort)
		w.replicas = append(w.replicas, listing{endpoint: at})
		return err
	case "known-sentinel":
		at, err := l.readEndpoint(args[0], args[1], sentinelPort)
		w.peers = append(w.peers, listing{endpoint: at, id: args[2]})
		w.places[setup.OptionKnown] = cmp.Or(w.places[setup.OptionKnown], l.at)
		return err
	case setup.SettingDownAfter, setup.SettingFailoverTimeout, setup.SettingParallelSyncs:
		return l.readWatchNumber(w, name, args[0])
	case "rename-command":
		command := strings.ToLower(args[0])
		w.told[command] = strings.ToLower(args[1])
		if isNeeded(command) {
			w.places[setup.OptionSentinelRename] = l.at
		}
		return nil
	case setup.OptionAuthUser, setup.OptionAuthPass:
		w.login.set(name == setup.OptionAuthUser, args[0])
	case setup.OptionConfigEpoch:
		w.epoch = readEpoch(args[0])
	default:
		if name == "master-reboot-down-after-period" && beforeComment(args[0]) != "0" {
			l.remark(remarkReboot, "")
		}
		l.library.noteIgnored(d.at.File, d.name)
		return nil
	}
	w.places[name] = l.at
	return nil
}

func (l *loader) readMonitor(w *watch, args []string) (err error) {
	if w.isMonitored() {
		return words.Error("import.twice")
	}
	w.master, err = l.readEndpoint(args[0], args[1], dataPort)
	if err != nil {
		return err
	}
	w.places[setup.SettingName] = l.at
	w.places[setup.OptionMonitor] = l.at
	return l.readWatchNumber(w, setup.SettingQuorum, args[2])
}

func (w *watch) isMonitored() bool { return w.places[setup.OptionMonitor] != review.Place{} }

// readWatchNumber reads as Sentinel does, to which "5s" is 5 milliseconds.
func (l *loader) readWatchNumber(w *watch, name, arg string) error {
	s := declared()[name]
	if l.isUnfilled(arg) {
		return nil
	}
	number, whole := atoi(beforeComment(arg))
	if number < s.Min && name != setup.SettingParallelSyncs {
		return words.Error("import.value", "name", name, "wanted", s.Wanted())
	}
	kept := min(max(number, s.Min), s.Max)
	if kept != number {
		l.remark(remarkRange, name)
	} else if !whole {
		l.remark(remarkDigits, name)
	}
	w.settings[name], _ = s.Parse(strconv.FormatInt(kept, 10)) // it is in range
	w.places[name] = l.at
	return nil
}

func readEpoch(arg string) int {
	const largest = 1 << 30 // which leaves a run room to count on
	number, _ := atoi(arg)
	return int(min(max(number, 0), largest))
}

func (l *loader) checkWatches() error {
	for _, w := range l.watches {
		if !w.isMonitored() {
			at := w.places[setup.SettingName]
			return text.Locate(words.Error("import.unmonitored"), at.File, at.Line)
		}
	}
	return nil
}

// scenarioName is a master's name as one word of a scenario. Redis takes any text.
func scenarioName(name string) string {
	const longest = 128
	runes := []rune(strings.ReplaceAll(name, unfilledMark, ""))
	runes = runes[:min(len(runes), longest)]
	for i, r := range runes {
		if !strconv.IsPrint(r) || strings.ContainsRune(" ,[]", r) {
			runes[i] = '_'
		}
	}
	return cmp.Or(string(runes), "_")
}
