package redisconf

import (
	_ "embed"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"quorumlab/engine"
	"quorumlab/engine/sentinel"
)

// directives lists the names that a Redis configuration file may use. Only
// these are ever repeated back, because any other word could be a password.
//
//go:embed directives.txt
var directives string

// sentinelDirectives gives the number of arguments after "sentinel OPTION", or 0
// for an option that the lab ignores.
func sentinelDirectives() map[string]int {
	return map[string]int{
		"monitor": 4, sentinel.SettingDownAfter: 2, sentinel.SettingFailoverTimeout: 2, sentinel.SettingParallelSyncs: 2,
		"known-replica": 3, "known-slave": 3, "known-sentinel": 3, "myid": 1, "announce-ip": 1, "announce-port": 1,
		"auth-pass": 0, "auth-user": 0, "sentinel-user": 0, "sentinel-pass": 0, "rename-command": 0,
		"notification-script": 0, "client-reconfig-script": 0, "deny-scripts-reconfig": 0,
		"current-epoch": 0, "config-epoch": 0, "leader-epoch": 0, "resolve-hostnames": 0, "announce-hostnames": 0,
		"master-reboot-down-after-period": 0,
	}
}

var (
	// token is a quoted word, a bare word, the start of a comment, or a stray quote.
	token     = regexp.MustCompile(`"(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'|[^\s\p{Z}"'#＃]+|[#＃"']`)
	groupName = regexp.MustCompile(`^[\pL\pN][\pL\pN_.:@/-]{0,63}$`)
)

// endpoint is a process's address. Its host is "" when a file does not say.
type endpoint struct {
	host string
	port int
	id   string // a sentinel's, if known
}

// group is what a sentinel.conf says about one master.
type group struct {
	name            string
	line            int // of its first mention
	master          endpoint
	settings        engine.Settings
	replicas, peers []endpoint
}

// confFile is one sentinel.conf or redis.conf.
type confFile struct {
	name          string
	self          endpoint // from bind and port
	announced     endpoint
	isSentinel    bool
	groups        []*group
	follows       endpoint        // from replicaof
	settings      engine.Settings // a data node's
	diskless      bool
	ignored       []string // names of directives
	unknown       []string // line numbers
	anyRecognised bool
}

// split cuts a line into words up to any comment, and reports whether its quotes pair up.
func split(line string) (fields []string, balanced bool) {
	for _, word := range token.FindAllString(line, -1) {
		switch {
		case word == "#" || word == "＃":
			return fields, true
		case word == `"` || word == "'":
			return fields, false
		case word[0] == '"' || word[0] == '\'':
			word = word[1 : len(word)-1]
		}
		fields = append(fields, word)
	}
	return fields, true
}

func readConfFile(file engine.File) (*confFile, error) {
	f := &confFile{name: file.Name, settings: engine.Settings{}, diskless: true}
	if strings.ContainsRune(file.Content, 0) {
		return nil, engine.Locate(words.Error("import.not-text"), f.name, 0)
	}
	known := strings.Fields(directives)
	text := strings.NewReplacer("\uFEFF", "", "\r\n", "\n", "\r", "\n").Replace(file.Content)
	for i, line := range strings.Split(text, "\n") {
		fields, balanced := split(line)
		if len(fields) == 0 {
			continue
		}
		name, args := strings.ToLower(fields[0]), fields[1:]
		used, err := false, error(nil)
		switch {
		case name == "sentinel":
			name, used, err = f.readSentinelLine(args, i+1)
		case slices.Contains(known, name):
			used, err = f.readLine(name, args)
		case len(args) > 0 && sentinelDirectives()[strings.ToLower(args[0])] > 0, sentinelDirectives()[name] > 0:
			return nil, engine.Locate(words.Error("import.no-prefix"), f.name, i+1)
		default:
			f.unknown = append(f.unknown, strconv.Itoa(i+1))
			continue
		}
		if used && !balanced {
			err = words.Error("import.quotes")
		}
		if err != nil {
			return nil, engine.Locate(err, f.name, i+1)
		}
		if f.anyRecognised = true; !used && !slices.Contains(f.ignored, name) {
			f.ignored = append(f.ignored, name)
		}
	}
	return f, f.check()
}

func (f *confFile) check() error {
	for _, g := range f.groups {
		if g.master.port == 0 {
			return engine.Locate(words.Error("import.unmonitored"), f.name, g.line)
		}
	}
	switch {
	case !f.anyRecognised:
		return engine.Locate(words.Error("import.empty"), f.name, 0)
	case f.isSentinel && f.groups == nil:
		return engine.Locate(words.Error("import.no-monitor"), f.name, 0)
	}
	return nil
}

// readValue reads one value. Unlike Setting.Parse, its refusal does not repeat the value.
func readValue(s engine.Setting, args []string, into engine.Settings) error {
	if len(args) == 1 {
		if value, err := s.Parse(args[0]); err == nil && value.Raw != "" {
			into[s.Name] = value
			return nil
		}
	}
	return words.Error("import.value", "name", s.Name, "wanted", pick(s.Type == engine.TypeBool, engine.Say("import.yes-no"), s.Wanted()))
}

func readPort(args []string, least int64) (int, error) {
	read := engine.Settings{}
	if err := readValue(engine.Setting{Name: "port", Type: engine.TypeInt, Min: least, Max: 65535}, args, read); err != nil {
		return 0, err
	}
	return read.Int("port"), nil
}

func readEndpoint(host, port string) (endpoint, error) {
	number, err := readPort([]string{port}, 1)
	if host = strings.ToLower(host); host == "localhost" {
		host = "127.0.0.1"
	}
	return endpoint{host: host, port: number}, err
}

// readLine reads a directive of redis-server, and reports whether the lab has a use for it.
func (f *confFile) readLine(name string, args []string) (used bool, err error) {
	if setting, unknown := engine.FindSetting(sentinel.ServerOptions(), name); unknown == nil && !setting.Hidden && name != sentinel.SettingSave && name != sentinel.SettingDiskless {
		return true, readValue(setting, args, f.settings)
	}
	switch strings.Replace(name, "slave", "replica", 1) {
	case "port":
		f.self.port, err = readPort(args, 0)
	case "replica-announce-port":
		f.announced.port, err = readPort(args, 0)
	case "replica-announce-ip":
		f.announced.host = strings.ToLower(strings.Join(args, ""))
	case "bind":
		f.readBind(args)
	case "replicaof":
		switch {
		case len(args) != 2:
			err = words.Error("import.arguments", "name", name, "count", 2)
		case strings.EqualFold(args[0]+" "+args[1], "no one"):
			f.follows = endpoint{}
		default:
			f.follows, err = readEndpoint(args[0], args[1])
		}
	case "appendonly", "repl-diskless-sync":
		read := engine.Settings{}
		err = readValue(engine.Setting{Name: name, Type: engine.TypeBool}, args, read)
		if name == "appendonly" {
			f.settings[sentinel.SettingPersistence] = read[name]
		} else {
			f.diskless = read.Bool(name)
		}
	default:
		return false, nil
	}
	return true, err
}

// readBind takes the first address that tells one machine from another.
func (f *confFile) readBind(addresses []string) {
	for _, a := range addresses {
		a = strings.ToLower(strings.TrimPrefix(a, "-"))
		if !slices.Contains([]string{"*", "0.0.0.0", "::", "::*", "127.0.0.1", "::1", "localhost"}, a) {
			f.self.host = a
			return
		}
	}
}

func (f *confFile) readSentinelLine(fields []string, line int) (name string, used bool, err error) {
	f.isSentinel = true
	if len(fields) == 0 {
		return "", false, words.Error("import.option")
	}
	option, args := strings.ToLower(fields[0]), fields[1:]
	count, known := sentinelDirectives()[option]
	if option == "known-sentinel" && len(args) > count {
		count++ // its ID, which old files lack
	}
	switch name = "sentinel " + option; {
	case !known:
		return "", false, words.Error("import.option")
	case count == 0:
		return name, false, nil
	case len(args) != count:
		err = words.Error("import.arguments", "name", name, "count", count)
	case option == "myid":
		f.self.id = args[0]
	case option == "announce-ip":
		f.announced.host = strings.ToLower(args[0])
	case option == "announce-port":
		f.announced.port, err = readPort(args, 0)
	default:
		err = f.mention(args[0], line).read(option, args[1:])
	}
	return name, true, err
}

func (f *confFile) group(name string) *group {
	if i := slices.IndexFunc(f.groups, func(g *group) bool { return g.name == name }); i >= 0 {
		return f.groups[i]
	}
	return nil
}

// mention finds or starts a group. Its monitor line may come later in the file.
func (f *confFile) mention(name string, line int) *group {
	g := f.group(name)
	if g == nil {
		g = &group{name: name, line: line, settings: engine.Settings{}}
		f.groups = append(f.groups, g)
	}
	return g
}

func (g *group) read(option string, args []string) error {
	if setting, unknown := engine.FindSetting(sentinel.WatchSettings(), option); unknown == nil {
		return readValue(setting, args, g.settings)
	}
	at, err := readEndpoint(args[0], args[1])
	switch {
	case err != nil:
		return err
	case option == "known-sentinel":
		at.id = strings.Join(args[2:], "")
		g.peers = append(g.peers, at)
	case option != "monitor":
		g.replicas = append(g.replicas, at)
	case g.master.port != 0:
		return words.Error("import.twice")
	case !groupName.MatchString(g.name):
		return words.Error("import.name")
	default:
		g.master = at
		return g.read(sentinel.SettingQuorum, args[2:])
	}
	if len(g.replicas)+len(g.peers) > engine.MaxNodes {
		return words.Error("import.too-many", "max", engine.MaxNodes)
	}
	return nil
}
