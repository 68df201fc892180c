package redisconf

import (
	"cmp"
	"slices"
	"strconv"

	"quorumlab/engine/sentinel/setup"
)

// wireAddresses sets the options that say where each node listens, and whom it follows or watches.
func (im *importer) wireAddresses() {
	for _, n := range im.nodes() {
		if n.options[setup.OptionAddress] == "" {
			n.options[setup.OptionAddress] = im.addressOf(n)
		}
		if n.hasFile() {
			im.wireListener(n)
		}
	}
	for _, n := range im.servers {
		if n.process != nil {
			im.wireReplicaOf(n)
		}
	}
	for _, n := range im.sentinels {
		if n.watch != nil {
			im.wireWatch(n)
		}
	}
	// The line that gives out the master's address is a sentinel's.
	if w := firstWhere(im.watches(), func(w *watch) bool { return w.master.is(im.address) }); w != nil && im.master.process != nil {
		im.master.places[setup.OptionAddress] = w.places[setup.OptionMonitor]
	}
}

// publicEndpoint is the address that the sentinels use for a process. Its host is "" if that is simply its machine's.
func (im *importer) publicEndpoint(n *node) endpoint {
	p := n.process
	if n == im.master && im.address != (endpoint{}) {
		return im.address
	}
	e := endpoint{host: p.announced.host, port: cmp.Or(p.announced.port, p.ownPort())}
	// Without an announcement, others see the address that its connections come from.
	dialled := p.follows
	if p.isSentinel && isLoopback(im.address.host) && n.watch != nil {
		dialled = n.watch.master
	}
	if e.host == "" && (isLoopback(dialled.host) || im.oneMachine && dialled.host == "") {
		e.host = loopbackHost
	}
	return e
}

func (im *importer) addressOf(n *node) string {
	if n.process == nil {
		if im.oneMachine || n == im.master && isLoopback(im.address.host) {
			return setup.Loopback
		}
		return setup.AddressOwn
	}
	p, public := n.process, im.publicEndpoint(n)
	switch {
	case p.ownPort() == 0 && !p.opaque, isLoopback(public.host) && !p.listensOnLoopback():
		return setup.Nobody
	case isLoopback(public.host):
		return setup.Loopback
	}
	// An address at which another node listens leads to that node.
	if owner := nodeAt(im.nodes(), public); owner != nil && owner != n && n != im.master && owner.process != nil {
		if owner.process.isSentinel == p.isSentinel {
			return owner.name
		}
		return setup.Nobody
	}
	if im.isInDoubt(n, public) {
		n.guess(setup.GuessAddress)
	}
	return setup.AddressOwn
}

// isInDoubt reports whether a process announces an address that nothing shows to be its own.
func (im *importer) isInDoubt(n *node, public endpoint) bool {
	p := n.process
	if public.port == p.announced.port && !p.listensOn(public.port) {
		return p.container == nil || !slices.Contains(p.container.published, public.port)
	}
	if public.host == "" || public.host != p.announced.host {
		return false
	}
	if own := p.ownHosts(); own != nil {
		return !slices.ContainsFunc(own, func(host string) bool { return sameHost(host, public.host) })
	}
	isConfirmed := sameHost(public.host, im.address.host) || slices.ContainsFunc(im.nodes(), func(other *node) bool {
		return other != n && other.process != nil && slices.Contains(other.process.hosts(), public.host)
	})
	return isIP(public.host) && !isConfirmed
}

func (im *importer) wireListener(n *node) {
	p := n.process
	n.setFlag(setup.OptionTLS, p.speaksTLS(im.publicEndpoint(n).port))
	n.setFlag(setup.OptionTLSReplication, p.tlsDials)
	n.setFlag(setup.OptionProtected, p.isProtected())
	if !p.listensOutside() {
		n.options[setup.OptionBind] = setup.Loopback
	}
	user := p.user(setup.DefaultUser)
	if !user.nopass || p.aclUnknown || n.options[setup.OptionAddress] == setup.Loopback {
		return
	}
	switch {
	case !user.on && p.isProtected():
		// Protected mode asks only whether the default user has nopass, and not whether it is on.
		n.options[setup.OptionBind] = setup.Loopback
		n.places[setup.OptionBind] = user.at
		n.remarks = addRemark(n.remarks, remark{key: remarkClosed, at: user.at})
	case user.on && p.protected == nil && !p.isSentinel && p.container == nil:
		n.guess(setup.GuessProtected)
	}
}

// serverSeenBy finds the data node that a node reaches at an address.
func (im *importer) serverSeenBy(from *node, e endpoint) *node {
	if !isLoopback(e.host) || im.oneMachine {
		return nodeAt(im.servers, im.resolve(e))
	}
	return firstWhere(im.servers, func(n *node) bool { return sameHost(n.host, from.host) && n.hasPort(e.port) })
}

func (im *importer) wireReplicaOf(n *node) {
	p := n.process
	n.setFlag(setup.OptionConfigRewrite, !p.noRewrite)
	if p.isStandalone() {
		if n != im.master && !p.opaque {
			n.options[setup.OptionReplicaOf] = setup.NoOne
		}
		return
	}
	target := im.serverSeenBy(n, p.follows)
	if target == nil || target == n {
		n.options[setup.OptionReplicaOf] = setup.Nobody
		return
	}
	if target != im.master {
		n.options[setup.OptionReplicaOf] = target.name
	}
	if !im.isOtherAddress(target, p.follows) {
		return
	}
	if target.hasFile() && !connects(p, target.process) {
		n.options[setup.OptionReplicaOf] = setup.Nobody
		return
	}
	n.setFlag(setup.OptionOtherAddress, true)
}

// isOtherAddress reports whether a link to an address of a node may fare otherwise than one to the address that the sentinels use.
func (im *importer) isOtherAddress(target *node, e endpoint) bool {
	address := target.options[setup.OptionAddress]
	if isLoopback(e.host) != (address == setup.Loopback) {
		return true
	}
	if target.process == nil {
		return false
	}
	public := im.publicEndpoint(target)
	isDoubtful := address != setup.AddressOwn && address != setup.Loopback || slices.Contains(target.guesses, setup.GuessAddress)
	return e.port != public.port && target.process.listensOn(e.port) || isDoubtful && !e.is(public)
}

// connects reports whether a replica's connection to the address in its replicaof is accepted.
func connects(replica, master *process) bool {
	if master.speaksTLS(replica.follows.port) != replica.tlsDials {
		return false
	}
	if isLoopback(replica.follows.host) {
		return master.listensOnLoopback()
	}
	return master.listensOutside() && (!master.isProtected() || !master.user(setup.DefaultUser).nopass)
}

func (im *importer) wireWatch(n *node) {
	w := n.watch
	watched := cmp.Or(im.serverSeenBy(n, w.master), im.master)
	if watched != im.master {
		n.options[setup.OptionMonitor] = watched.name
	} else if im.isAlias(w.master) {
		n.options[setup.OptionMonitorAlias] = im.aliasLabel(w.master)
		n.places[setup.OptionMonitorAlias] = w.places[setup.OptionMonitor]
	}
	if w.name != im.name {
		n.options[setup.SettingName] = w.name
	}
	n.options[setup.OptionMyID] = im.labels.of("id", n.process.id)
	n.options[setup.OptionConfigEpoch] = strconv.Itoa(w.epoch)
	n.options[setup.OptionCurrentEpoch] = strconv.Itoa(n.process.currentEpoch)
	n.add(setup.OptionKnown, watched.name)
	for _, l := range w.replicas {
		if known := im.serverSeenBy(n, l.endpoint); known != nil {
			n.add(setup.OptionKnown, known.name)
		} else {
			im.ignore("loopback", "file", n.process.file, "port", strconv.Itoa(l.port))
		}
	}
	for _, l := range w.peers {
		l.endpoint = im.resolve(l.endpoint)
		if known := nodeListed(im.sentinels, l); known != nil && known != n {
			n.add(setup.OptionKnown, known.name)
		}
	}
}

func (im *importer) aliasLabel(e endpoint) string {
	if isLoopback(e.host) && !im.oneMachine {
		return setup.Loopback
	}
	return im.labels.of("address", e.host+":"+strconv.Itoa(e.port))
}

// isAlias reports whether sentinels would treat an address of the master as different from its usual one. They compare
// host names by the addresses that those resolve to.
func (im *importer) isAlias(e endpoint) bool {
	bothAreIPs := isIP(e.host) && isIP(im.address.host)
	return e.port != im.address.port || e.host != im.address.host && (bothAreIPs || isLoopback(e.host))
}
