package redisconf

import (
	"cmp"
	"slices"

	"quorumlab/engine/review"
	"quorumlab/engine/sentinel/setup"
	"quorumlab/engine/setting"
)

// process is one redis-server or one sentinel, as its configuration describes it.
type process struct {
	file       string // as it is shown
	path       string // of that file, whose folders and numbers hint at its machine
	isSentinel bool
	// opaque is set if its own file was not passed, so that what it does not say is unknown and not the default.
	opaque bool
	// places has the line behind each of its options in the scenario.
	places  map[string]review.Place
	remarks []remark

	binds         []string // nil with no bind line
	port, tlsPort int
	portGiven     bool
	announced     endpoint
	tlsDials      bool
	protected     *bool // nil with no line
	container     *container
	inImage       bool // it runs in an image, and the usual ones lift protected mode

	requirePass secret
	users       []*aclUser
	aclFile     bool // if set, requirepass does not apply to the default user
	aclUnknown  bool // its aclfile was not passed
	// renamed has the command behind each name that rename-command changed, or "" where there is none left.
	renamed map[string]string

	// Of a data node.
	settings         setting.Values
	follows          endpoint
	masterLogin      login
	deletesSyncFiles bool // rdb-del-sync-files
	noRewrite        bool

	// Of a sentinel.
	id           string
	currentEpoch int
	peerLogin    login
	watches      []*watch
}

// container is what a Compose file adds to a process.
type container struct {
	names     []string // and addresses; the first is shown as its host
	published []int    // ports of the Docker host that lead to it
}

// watch is what a sentinel knows about one master.
type watch struct {
	name            string
	master          endpoint
	settings        setting.Values
	epoch           int
	login           login
	told            map[string]string // the new names of commands
	replicas, peers []listing
	places          map[string]review.Place
	remarks         []remark
	counts          *counts // nil unless it is from SENTINEL masters
}

// listing is a node that a sentinel lists.
type listing struct {
	endpoint
	id string // a sentinel's
}

func newProcess(file string, isSentinel bool) *process {
	p := &process{
		file: file, isSentinel: isSentinel, port: dataPort,
		places: map[string]review.Place{}, renamed: map[string]string{}, settings: setting.Values{},
	}
	if isSentinel {
		p.port = sentinelPort
	}
	return p
}

func newWatch(name string) *watch {
	return &watch{name: name, settings: setting.Values{}, told: map[string]string{}, places: map[string]review.Place{}}
}

func (p *process) watch(name string) *watch {
	return firstWhere(p.watches, func(w *watch) bool { return w.name == name })
}

// ownHosts is the addresses and names that tell its machine from others, leaving aside what it announces.
func (p *process) ownHosts() []string {
	hosts := filter(p.binds, func(host string) bool { return !isWildcard(host) && !isLoopback(host) })
	if p.container != nil {
		return slices.Concat(p.container.names, hosts)
	}
	return hosts
}

// hosts is all that it calls its machine.
func (p *process) hosts() []string {
	if p.announced.host == "" || isLoopback(p.announced.host) {
		return p.ownHosts()
	}
	return append(p.ownHosts(), p.announced.host)
}

func (p *process) listensOn(port int) bool { return port != 0 && (port == p.port || port == p.tlsPort) }

// answersOn also counts the ports that are said to be mapped to its own.
func (p *process) answersOn(port int) bool {
	isPublished := p.container != nil && slices.Contains(p.container.published, port)
	return p.listensOn(port) || isPublished || port != 0 && port == p.announced.port
}

func (p *process) isAt(e endpoint) bool {
	return p.answersOn(e.port) && slices.ContainsFunc(p.hosts(), func(host string) bool { return sameHost(host, e.host) })
}

// ownPort is the port that it gives out unless it announces another.
func (p *process) ownPort() int {
	if p.tlsDials {
		return cmp.Or(p.tlsPort, p.port)
	}
	return cmp.Or(p.port, p.tlsPort)
}

// speaksTLS reports whether a port that leads to it takes TLS.
func (p *process) speaksTLS(port int) bool {
	if !p.listensOn(port) {
		port = p.ownPort()
	}
	return p.tlsPort != 0 && port == p.tlsPort
}

func (p *process) listensOnLoopback() bool {
	return p.binds == nil || slices.ContainsFunc(p.binds, func(host string) bool { return isWildcard(host) || isLoopback(host) })
}

func (p *process) listensOutside() bool {
	return p.binds == nil || slices.ContainsFunc(p.binds, func(host string) bool { return isWildcard(host) || !isLoopback(host) })
}

func (p *process) isProtected() bool {
	if p.protected != nil {
		return *p.protected
	}
	return !p.isSentinel && !p.inImage && !p.aclUnknown
}

func (p *process) isStandalone() bool { return p.follows == endpoint{} }

// user finds an ACL user. There is always a default one.
func (p *process) user(name string) *aclUser {
	declared := firstWhere(p.users, func(u *aclUser) bool { return u.name == name })
	switch {
	case declared != nil || name != setup.DefaultUser:
		return declared
	case p.aclFile:
		return defaultUser("")
	default:
		return defaultUser(p.requirePass)
	}
}

// commandBehind is the command that a name runs, or "".
func (p *process) commandBehind(name string) string {
	if command, changed := p.renamed[name]; changed {
		return command
	}
	return name
}

func filter[T any](all []T, keep func(T) bool) []T {
	var kept []T
	for _, item := range all {
		if keep(item) {
			kept = append(kept, item)
		}
	}
	return kept
}

// firstWhere is the first item that fits, or the zero value.
func firstWhere[T any](all []T, fits func(T) bool) (found T) {
	if i := slices.IndexFunc(all, fits); i >= 0 {
		return all[i]
	}
	return found
}
