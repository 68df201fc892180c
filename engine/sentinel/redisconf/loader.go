package redisconf

import (
	"slices"
	"strconv"
	"strings"

	"quorumlab/engine/review"
	"quorumlab/engine/sentinel/setup"
	"quorumlab/engine/text"
)

// loader carries out the directives of one process in order, as config.c does.
type loader struct {
	*process
	library *library
	at      review.Place // of the directive at hand
	remarks *[]remark    // where one about that directive goes

	open         []*document // the files that are being included
	afterInclude bool
	allChannels  bool
	userLines    []directive
	aclPath      directive
	watchByName  map[string]*watch
}

// load makes a process of its directives.
func (lib *library) load(p *process, directives []directive) error {
	l := &loader{process: p, library: lib, watchByName: map[string]*watch{}}
	if err := l.readAll(directives); err != nil {
		return err
	}
	if err := l.checkWatches(); err != nil {
		return err
	}
	l.dropSyncFiles()
	return l.loadUsers()
}

func (l *loader) readAll(directives []directive) error {
	for _, d := range directives {
		l.at = d.at
		l.remarks = &l.process.remarks
		if err := l.read(d); err != nil {
			return text.Locate(err, d.at.File, d.at.Line)
		}
	}
	return nil
}

func (l *loader) read(d directive) error {
	if err := l.library.spend(len(d.args) + 1); err != nil {
		return err
	}
	l.library.valkey = l.library.valkey || onlyInValkey()[d.name]
	switch d.name {
	case "sentinel":
		return l.readSentinel(d)
	case "include":
		return l.include(d)
	case "bind":
		return l.readBind(d)
	case "rename-command":
		return l.readRename(d)
	case "user":
		l.userLines = append(l.userLines, d)
		return nil
	case "aclfile":
		l.aclPath = d
		return nil
	}
	read := l.sharedReader(d.modernName())
	if read == nil && !l.isSentinel {
		return l.readServer(d)
	}
	if read == nil {
		return l.skip(d)
	}
	return readOne(d, read)
}

func readOne(d directive, read func(string) error) error {
	args, err := d.exactly(1)
	if err != nil {
		return err
	}
	return read(args[0])
}

// sharedReader reads the one argument of a directive that matters to sentinels and data nodes alike.
func (l *loader) sharedReader(name string) func(string) error {
	switch name {
	case "port":
		return func(arg string) error {
			l.portGiven = !strings.Contains(arg, unfilledMark)
			return l.readPort(arg, &l.port)
		}
	case "tls-port":
		return func(arg string) error {
			l.places[setup.OptionTLS] = l.at
			return l.readPort(arg, &l.tlsPort)
		}
	case setup.OptionTLSReplication:
		return func(arg string) error { return l.readFlag(name, arg, func(on bool) { l.tlsDials = on }) }
	case setup.OptionProtected:
		return func(arg string) error { return l.readFlag(name, arg, func(on bool) { l.protected = &on }) }
	case setup.OptionRequirePass:
		return func(arg string) error {
			l.places[name] = l.at
			l.requirePass = newSecret(arg)
			return nil
		}
	case "acl-pubsub-default":
		return func(arg string) error {
			l.allChannels = strings.EqualFold(arg, "allchannels")
			return nil
		}
	default:
		return nil
	}
}

// skip passes over a directive that the model has no use for.
func (l *loader) skip(d directive) error {
	_, isOption := sentinelOptions[d.modernName()]
	_, isFollowedByOption := sentinelOptions[d.option().modernName()]
	switch {
	case d.isKnown():
		l.library.noteIgnored(d.at.File, d.name)
	case isOption || isFollowedByOption:
		return words.Error("import.no-prefix")
	default:
		l.library.noteUnknown(d.at)
	}
	return nil
}

// remark records an assumption about the directive at hand.
func (l *loader) remark(key, subject string) {
	*l.remarks = addRemark(*l.remarks, remark{key: key, subject: subject, at: l.at})
}

// isUnfilled reports whether an argument is a variable with no value, and remarks on it. It must not be given a password.
func (l *loader) isUnfilled(arg string) bool {
	name, found := unfilledIn(arg)
	if found {
		l.remark(remarkVariable, name)
	}
	return found
}

func (l *loader) readFlag(option, arg string, set func(bool)) error {
	if l.isUnfilled(arg) {
		return nil
	}
	switch strings.ToLower(beforeComment(arg)) {
	case "yes", "true", "on":
		set(true)
	case "no", "false", "off":
		set(false)
	default:
		return words.Error("import.value", "name", directiveFor(option), "wanted", text.Say("import.yes-no"))
	}
	l.places[option] = l.at
	return nil
}

// directiveFor is Redis's name for an option of the scenario.
func directiveFor(option string) string {
	if option == setup.SettingPersistence {
		return "appendonly"
	}
	return option
}

// readPort leaves a port as it was if the argument is a variable.
func (l *loader) readPort(arg string, port *int) error {
	if l.isUnfilled(arg) {
		return nil
	}
	number, err := strconv.ParseUint(beforeComment(arg), 10, 16)
	if err != nil {
		return words.Error("import.port")
	}
	*port = int(number)
	return nil
}

// readEndpoint reads another node's address. A variable stands for the same host wherever it is used.
func (l *loader) readEndpoint(host, port string, usualPort int) (endpoint, error) {
	if name, found := unfilledIn(host); found {
		l.remark(remarkHostVariable, name)
	}
	e := endpoint{host: plainHost(host), port: usualPort}
	return e, l.readPort(port, &e.port)
}

// readAnnouncedHost ignores a variable, which is likely to be each machine's own address.
func (l *loader) readAnnouncedHost(arg string) error {
	if !l.isUnfilled(arg) {
		l.announced.host = plainHost(arg)
		l.places[setup.OptionAddress] = l.at
	}
	return nil
}

func (l *loader) readAnnouncedPort(arg string) error {
	if l.announced.host == "" {
		l.places[setup.OptionAddress] = l.at
	}
	return l.readPort(arg, &l.announced.port)
}

func (l *loader) readBind(d directive) error {
	const most = 16 // CONFIG_BINDADDR_MAX
	hosts, err := d.list()
	if err != nil {
		return err
	}
	if len(hosts) > most {
		return words.Error("import.too-long", "name", d.name, "max", most)
	}
	l.places[setup.OptionBind] = l.at
	l.binds = []string{}
	for _, host := range hosts {
		if l.isUnfilled(host) {
			host = "*"
		}
		l.binds = append(l.binds, plainHost(strings.TrimPrefix(host, "-")))
	}
	return nil
}

func (l *loader) readRename(d directive) error {
	args, err := d.exactly(2)
	if err != nil {
		return err
	}
	name, newName := strings.ToLower(args[0]), strings.ToLower(args[1])
	command := l.commandBehind(name)
	l.renamed[name] = ""
	if newName != "" {
		l.renamed[newName] = command
	}
	if isNeeded(command) {
		l.places[setup.OptionRename] = l.at
	}
	return nil
}

// include reads the files that a pattern names in its place, if they were passed.
func (l *loader) include(d directive) error {
	args, err := d.exactly(1)
	if err != nil {
		return err
	}
	found := l.library.find(args[0], d.at.File)
	if found == nil {
		l.remark(remarkInclude, "")
	}
	for _, doc := range found {
		if slices.Contains(l.open, doc) {
			return words.Error("import.loop")
		}
		l.open = append(l.open, doc)
		if err := l.readAll(doc.directives); err != nil {
			return err
		}
		l.open = l.open[:len(l.open)-1]
	}
	l.afterInclude = true
	return nil
}

// loadUsers comes last, because Redis loads its users once the whole configuration is read.
func (l *loader) loadUsers() error {
	if len(l.aclPath.args) > 0 && l.aclPath.args[0] != "" {
		l.aclFile = true
		l.places[setup.OptionUsers] = l.aclPath.at
		found := l.library.find(l.aclPath.args[0], l.aclPath.at.File)
		if found == nil {
			l.aclUnknown = true
			l.process.remarks = addRemark(l.process.remarks, remark{key: remarkACLFile, at: l.aclPath.at})
			return nil
		}
		l.userLines = filter(found[0].directives, func(d directive) bool { return d.name == "user" })
	}
	declared := map[string]bool{}
	for _, d := range l.userLines {
		if err := l.library.spend(len(d.args)); err != nil {
			return err
		}
		u, err := readUser(d, l.allChannels)
		if err == nil && declared[u.name] {
			err = words.Error("import.user-twice")
		}
		if err != nil {
			return text.Locate(err, d.at.File, d.at.Line)
		}
		declared[u.name] = true
		l.users = append(l.users, u)
	}
	return nil
}
