package redisconf

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"quorumlab/engine"
	"quorumlab/engine/review"
	"quorumlab/engine/sentinel/setup"
)

// This file works out which configuration file belongs to which node. It starts with a node for every process, and another
// for every address that some file mentions. A file seldom states its own address, so most real nodes are then there
// twice. A process claims a mentioned node, and the two are merged, when only one fits by the clue at hand. The clues are
// tried from the strongest to the weakest: an unusual port, a host name in the file's path, the one peer that a sentinel
// does not list, and a shared machine. Files that are still left are paired with the remaining addresses in order, and
// that is recorded as a guess.

func (im *importer) findNodes() error {
	im.keepSightings()
	im.detectOneMachine()
	if err := im.mentionAll(); err != nil {
		return err
	}
	im.claimAll(im.hasOnlyPort)
	im.claimAll(isNamedInPath)
	im.findMaster()
	im.claimAll(isOnlyUnlisted)
	im.shareHosts()
	im.claimAll(isOnHost)
	im.claimInOrder()
	im.settleMentions()
	im.shareHosts()
	im.applySightings()
	im.invent()
	im.placeTheRest()
	if len(im.nodes()) >= engine.MaxNodes {
		return tooManyNodes()
	}
	im.nameNodes()
	return nil
}

// resolve replaces an address's host with the master's if the whole cluster is on one machine, where every host means that
// machine.
func (im *importer) resolve(e endpoint) endpoint {
	if im.oneMachine && e != (endpoint{}) {
		e.host = im.address.host
	}
	return e
}

// mentionServer finds or adds the data node at an address. Loopback means another machine to each
// process, so it names no node, and the result is nil.
func (im *importer) mentionServer(e endpoint, tentative bool) *node {
	e = im.resolve(e)
	if e == (endpoint{}) || isLoopback(e.host) && !im.oneMachine {
		return nil
	}
	n := nodeAt(im.servers, e)
	if n == nil {
		n = newNode(nil)
		n.addresses = []endpoint{e}
		n.host = e.host
		n.tentative = true
		im.servers = append(im.servers, n)
	}
	n.tentative = n.tentative && tentative
	return n
}

func (im *importer) mentionSentinel(l listing) *node {
	l.endpoint = im.resolve(l.endpoint)
	n := nodeListed(im.sentinels, l)
	if n == nil {
		n = newNode(nil)
		n.id = l.id
		im.sentinels = append(im.sentinels, n)
	}
	if n.host == "" && !isLoopback(l.host) || im.oneMachine {
		n.host = l.host
	}
	if n.addresses == nil && !n.isAt(l.endpoint) {
		n.addresses = []endpoint{l.endpoint}
	}
	return n
}

func (im *importer) mentionAll() error {
	isFull := func() bool { return len(im.servers)+len(im.sentinels) > 2*engine.MaxNodes }
	im.master = im.mentionServer(im.address, false)
	for _, w := range im.watches() {
		if len(w.replicas)+len(w.peers) > engine.MaxNodes || isFull() {
			return tooManyNodes()
		}
		im.mentionServer(w.master, w.epoch == newestEpoch(im.watches()))
		for _, l := range w.replicas {
			im.mentionServer(l.endpoint, false)
		}
		for _, l := range w.peers {
			im.mentionSentinel(l)
		}
	}
	for _, s := range im.sightings {
		im.sighted(s)
		if isFull() {
			return tooManyNodes()
		}
	}
	for _, n := range im.servers {
		if n.process != nil {
			im.mentionServer(n.process.follows, true)
		}
	}
	if isFull() {
		return tooManyNodes()
	}
	return nil
}

// mayBe reports whether nothing rules out that a process is a node that was only mentioned.
func (im *importer) mayBe(n, mentioned *node) bool {
	if n.process == nil || n == im.master || n.addresses != nil || mentioned.addresses == nil {
		return false
	}
	p, e := n.process, mentioned.addresses[0]
	isElsewhere := n.host != "" && (!mayResolveAlike(n.host, e.host) || im.isMentionedByOwnAddress(n))
	isOtherID := n.id != "" && mentioned.id != "" && n.id != mentioned.id
	// A sentinel never lists itself, and a replica does not follow itself.
	listsIt := n.watch != nil && slices.ContainsFunc(n.watch.peers, func(l listing) bool { return im.resolve(l.endpoint).is(e) })
	followsIt := im.resolve(p.follows).is(e)
	// A file that names no port may be given one on the command line.
	portFits := p.answersOn(e.port) || !p.portGiven && p.ownHosts() == nil
	return portFits && !isElsewhere && !isOtherID && !listsIt && !followsIt
}

func (im *importer) isMentionedByOwnAddress(n *node) bool {
	isOwn := func(l listing) bool { return n.isAt(im.resolve(l.endpoint)) }
	return slices.ContainsFunc(im.watches(), func(w *watch) bool {
		return isOwn(listing{endpoint: w.master}) || slices.ContainsFunc(w.replicas, isOwn) || slices.ContainsFunc(w.peers, isOwn)
	})
}

// merge makes one node of a node and one that was only mentioned.
func (im *importer) merge(n, mentioned *node) {
	n.addresses = append(n.addresses, mentioned.addresses...)
	n.host = cmp.Or(n.host, mentioned.host)
	n.id = cmp.Or(n.id, mentioned.id)
	if im.master == mentioned {
		im.master = n
	}
	im.remove(mentioned)
}

func (im *importer) remove(n *node) {
	im.servers = filter(im.servers, func(other *node) bool { return other != n })
	im.sentinels = filter(im.sentinels, func(other *node) bool { return other != n })
}

// candidates lists the mentioned nodes that a process could turn out to be.
func (im *importer) candidates(n *node) []*node {
	kin := im.servers
	if n.process != nil && n.process.isSentinel {
		kin = im.sentinels
	}
	return filter(kin, func(other *node) bool { return isMentioned(other) && im.mayBe(n, other) })
}

// claimAll gives each process the mentioned node that fits it, if only one does.
func (im *importer) claimAll(fits func(n, mentioned *node) bool) {
	for _, n := range im.nodes() {
		if found := filter(im.candidates(n), func(mentioned *node) bool { return fits(n, mentioned) }); len(found) == 1 {
			im.merge(n, found[0])
		}
	}
}

// hasOnlyPort reports whether a mentioned node has an unusual port on which only this process listens.
func (im *importer) hasOnlyPort(n, mentioned *node) bool {
	port := mentioned.addresses[0].port
	owners := filter(im.nodes(), func(other *node) bool { return other.process != nil && other.process.answersOn(port) })
	return port != dataPort && port != sentinelPort && len(owners) == 1 && owners[0] == n
}

// isNamedInPath reports whether a file's path has a mentioned node's host in it, as in cache-1/redis.conf or
// redis-10.0.0.2.conf.
func isNamedInPath(n, mentioned *node) bool {
	host := mentioned.host
	if !isIP(host) {
		host, _, _ = strings.Cut(host, ".")
	}
	path := strings.ToLower(n.process.path)
	for _, part := range strings.Split(strings.TrimSuffix(path, ".conf"), "/") {
		if host != "" && (part == host || strings.HasSuffix(part, "-"+host) || strings.HasSuffix(part, "_"+host)) {
			// Only a host with a digit counts, or else every redis.conf would match a host called redis.
			return strings.ContainsAny(host, "0123456789")
		}
	}
	return false
}

// isOnlyUnlisted is true of any sentinel that lists its peers. Those peers are not among its candidates, so if one
// candidate is left, that is the sentinel itself.
func isOnlyUnlisted(n, _ *node) bool { return n.watch != nil && n.watch.peers != nil }

func isOnHost(n, mentioned *node) bool { return sameHost(n.host, mentioned.host) }

// claimInOrder gives the remaining files to the remaining addresses, the first to the lowest.
func (im *importer) claimInOrder() {
	for _, n := range im.nodes() {
		found := filter(im.candidates(n), func(mentioned *node) bool { return mentioned != im.master })
		if found == nil {
			continue
		}
		rank := func(mentioned *node) string {
			e := mentioned.addresses[0]
			return strconv.FormatBool(mentioned.tentative) + strconv.FormatBool(!n.hasPort(e.port)) + padNumbers(e.host+":"+strconv.Itoa(e.port))
		}
		first := slices.MinFunc(found, func(a, b *node) int { return strings.Compare(rank(a), rank(b)) })
		if first.tentative && im.mayBeMaster(first) {
			continue
		}
		im.merge(n, first)
		n.guess(setup.GuessFile)
	}
}

// padNumbers makes texts sort by the value of the numbers in them.
func padNumbers(text string) string {
	const width = 6
	return digitRun.ReplaceAllStringFunc(text, func(digits string) string { return strings.Repeat("0", max(0, width-len(digits))) + digits })
}

// mayBeMaster reports whether a mentioned node can be the master under another name, which only DNS could tell.
func (im *importer) mayBeMaster(mentioned *node) bool {
	e := mentioned.addresses[0]
	if im.master.host == "" || !im.master.hasPort(e.port) {
		return false
	}
	if p := im.master.process; p != nil && p.container != nil && !isIP(e.host) {
		return false // a Compose file has all the names
	}
	return !isIP(e.host) || !isIP(im.master.host)
}

// settleMentions decides about each mentioned node that no process has claimed: it is the master under another name, an
// address that no node has, or a node whose file was not passed.
func (im *importer) settleMentions() {
	for _, n := range filter(im.nodes(), isMentioned) {
		isMonitored := slices.ContainsFunc(im.watches(), func(w *watch) bool { return n.isAt(im.resolve(w.master)) })
		switch {
		case n == im.master:
		case n.tentative && im.mayBeMaster(n):
			im.remarkOnUsers(n.addresses[0])
			im.merge(im.master, n)
		case n.tentative && !isMonitored:
			im.remove(n)
		default:
			n.guess(setup.GuessAlive)
		}
	}
}

// remarkOnUsers notes, at each line that has an address, that it was taken for the master's.
func (im *importer) remarkOnUsers(e endpoint) {
	for _, n := range im.nodes() {
		if n.watch != nil && n.watch.master.is(e) {
			n.remarks = addRemark(n.remarks, remark{key: remarkSameMaster, at: n.watch.places[setup.OptionMonitor]})
		} else if n.process != nil && n.process.follows.is(e) {
			n.remarks = addRemark(n.remarks, remark{key: remarkSameMaster, at: n.process.places[setup.OptionReplicaOf]})
		}
	}
}

// invent adds the nodes without which there would be no cluster to run.
func (im *importer) invent() {
	const usualReplicas, usualSentinels = 2, 3
	replicas, sentinels := 0, 0
	if len(im.servers) == 1 && !im.complete && !im.listsReplicas {
		replicas = usualReplicas
	}
	if len(im.sentinels) == 0 || len(im.sentinels) == 1 && !im.complete && !im.sentinels[0].knowsItIsAlone() {
		sentinels = usualSentinels
		for _, w := range im.watches() {
			// The usual advice is a quorum that is a bare majority.
			if _, given := w.settings[setup.SettingQuorum]; given {
				sentinels = max(sentinels, 2*min(w.settings.Int(setup.SettingQuorum), engine.MaxNodes/4)-1)
			}
		}
	}
	if counted := im.observedCounts(); counted != nil {
		replicas, sentinels = counted.replicas, counted.sentinels
	}
	im.servers = withInvented(im.servers, 1+replicas)
	im.sentinels = withInvented(im.sentinels, sentinels)
}

// knowsItIsAlone reports whether a sentinel has rewritten its file, with replicas but with no peer.
func (n *node) knowsItIsAlone() bool {
	return n.watch != nil && n.watch.replicas != nil && n.id != "" && n.process.places[setup.OptionCurrentEpoch] != review.Place{}
}

func withInvented(nodes []*node, count int) []*node {
	for len(nodes) < min(count, engine.MaxNodes) {
		n := newNode(nil)
		n.guess(setup.GuessInvented)
		nodes = append(nodes, n)
	}
	return nodes
}

// nameNodes puts the master first. The rest keep the order of their files, and then of their mentions.
func (im *importer) nameNodes() {
	im.remove(im.master)
	im.servers = slices.Insert(im.servers, 0, im.master)
	for i, n := range im.servers {
		n.name = "r" + strconv.Itoa(i)
	}
	im.master.name = "m"
	for i, n := range im.sentinels {
		n.name = "s" + strconv.Itoa(i+1)
	}
}
