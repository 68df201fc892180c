package redisconf

import (
	"cmp"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"quorumlab/engine/sentinel/setup"
)

// This file works out on which machine each node runs.

var digitRun = regexp.MustCompile(`\d+`)

// detectOneMachine finds a cluster whose master is on loopback, and whose files name no second machine.
func (im *importer) detectOneMachine() {
	if im.address == (endpoint{}) {
		if follower := firstWhere(im.servers, func(n *node) bool { return isLoopback(n.process.follows.host) }); follower != nil {
			im.address = follower.process.follows
		}
	}
	if im.address == (endpoint{}) && slices.ContainsFunc(im.sightings, func(s sighting) bool { return isLoopback(s.host) }) {
		im.address.host = loopbackHost // a master's INFO does not show its own port
	}
	if !isLoopback(im.address.host) {
		return
	}
	machines, ports := map[string]bool{}, map[int]bool{}
	portsClash := false
	for _, n := range im.nodes() {
		hosts := []string{n.host, n.process.follows.host}
		if n.watch != nil {
			for _, l := range slices.Concat(n.watch.replicas, n.watch.peers, []listing{{endpoint: n.watch.master}}) {
				hosts = append(hosts, l.host)
			}
		}
		for _, host := range filter(hosts, func(host string) bool { return host != "" && !isLoopback(host) }) {
			machines[host] = true
		}
		portsClash = portsClash || ports[n.process.ownPort()]
		ports[n.process.ownPort()] = true
	}
	im.oneMachine = len(machines) == 0 || len(machines) == 1 && !portsClash
	if !im.oneMachine {
		return
	}
	im.assume("loopback", "host", scenarioHost(im.address.host))
	for _, n := range im.nodes() {
		n.host = im.address.host
		if portsClash {
			n.guess(setup.GuessHost)
		}
	}
}

// neighbours pairs each data node's file with the sentinel's file that seems to be from the same
// machine: by their folder, by the number in their names, or else by their order.
func (im *importer) neighbours() [][2]*node {
	isFile := func(n *node) bool { return n.process != nil && n.process.path != "" }
	servers, sentinels := filter(im.servers, isFile), filter(im.sentinels, isFile)
	byFolder := func(n *node, _ int) string { return path.Dir(n.process.path) }
	byNumber := func(n *node, _ int) string {
		numbers := digitRun.FindAllString(n.process.file, -1)
		if numbers == nil {
			return ""
		}
		return padNumbers(numbers[len(numbers)-1])
	}
	hints := []func(*node, int) string{byFolder, byNumber}
	if len(servers) == len(sentinels) {
		hints = append(hints, func(_ *node, index int) string { return strconv.Itoa(index) })
	}
	for _, hint := range hints {
		if pairs := pairBy(servers, sentinels, hint); pairs != nil && max(len(servers), len(sentinels)) > 1 {
			return pairs
		}
	}
	return nil
}

// pairBy is nil if a hint does not tell the files apart, or if it pairs two that are known to be apart.
func pairBy(servers, sentinels []*node, hint func(*node, int) string) [][2]*node {
	byHint := map[string]*node{}
	for i, n := range servers {
		key := hint(n, i)
		if key == "" || byHint[key] != nil {
			return nil
		}
		byHint[key] = n
	}
	var pairs [][2]*node
	taken := map[string]bool{}
	for i, n := range sentinels {
		key := hint(n, i)
		server := byHint[key]
		if taken[key] || server != nil && server.host != "" && n.host != "" && !sameHost(server.host, n.host) {
			return nil
		}
		taken[key] = true
		if server != nil {
			pairs = append(pairs, [2]*node{server, n})
		}
	}
	return pairs
}

// shareHosts gives a file that does not show its machine that of its neighbour.
func (im *importer) shareHosts() {
	for _, pair := range im.neighbours() {
		host := cmp.Or(pair[0].host, pair[1].host)
		for _, n := range pair {
			if n.host == "" && host != "" && im.mayRunOn(n, host) {
				n.host = host
				n.guess(setup.GuessHost)
			}
		}
	}
}

// mayRunOn reports whether a process could run on a machine: its port is free there, or belongs to a mentioned node that
// may be this process.
func (im *importer) mayRunOn(n *node, host string) bool {
	there := nodeAt(im.nodes(), endpoint{host: host, port: n.process.ownPort()})
	return there == nil || isMentioned(there) && im.mayBe(n, there)
}

// placeTheRest deals with the nodes whose machine is still unknown.
func (im *importer) placeTheRest() {
	if im.oneMachine {
		for _, n := range im.nodes() {
			n.host = im.address.host
		}
		return
	}
	im.placeByPorts()
	im.placeLastSentinel()
	for i, pair := range im.neighbours() {
		if pair[0].host == "" && pair[1].host == "" {
			for _, n := range pair {
				n.host = "machine-" + strconv.Itoa(i+1)
				n.guess(setup.GuessHost)
			}
		}
	}
	im.placeLoopbackWatcher()
	im.unifyHosts()
	for _, n := range im.nodes() {
		isContainer := n.process != nil && n.process.container != nil
		if isContainer || scenarioHost(n.host) == "" && !slices.Contains(n.guesses, setup.GuessInvented) {
			n.guess(setup.GuessHost)
		}
	}
}

// placeByPorts puts all nodes on one machine if the files name only that one, and give each process a different port.
func (im *importer) placeByPorts() {
	files := filter(im.nodes(), func(n *node) bool { return n.process != nil })
	ports := map[int]bool{}
	for _, n := range files {
		ports[n.process.ownPort()] = true
	}
	namesAnother := slices.ContainsFunc(im.nodes(), func(n *node) bool { return n.host != "" && !sameHost(n.host, im.master.host) })
	if namesAnother || len(ports) < len(files) || len(ports) <= len([]int{dataPort, sentinelPort}) {
		return
	}
	for _, n := range files {
		if n.host == "" {
			n.host = im.master.host
			n.guess(setup.GuessHost)
		}
	}
}

// placeLastSentinel completes the usual layout, in which each data node has a sentinel beside it.
func (im *importer) placeLastSentinel() {
	unplaced := filter(im.sentinels, func(n *node) bool { return n.host == "" })
	alone := filter(im.servers, func(server *node) bool {
		return !slices.ContainsFunc(im.sentinels, func(n *node) bool { return sameHost(n.host, server.host) })
	})
	if len(unplaced) == 1 && len(alone) == 1 && len(im.servers) == len(im.sentinels) {
		unplaced[0].host = alone[0].host
		unplaced[0].guess(setup.GuessHost)
	}
}

// placeLoopbackWatcher puts a sentinel that monitors loopback beside the master, unless one is there already.
func (im *importer) placeLoopbackWatcher() {
	watcher := firstWhere(im.sentinels, func(n *node) bool { return n.host == "" && n.watch != nil && isLoopback(n.watch.master.host) })
	if watcher != nil && im.mayRunOn(watcher, im.master.host) {
		watcher.host = im.master.host
		watcher.guess(setup.GuessHost)
	}
}

// unifyHosts gives one name to a machine that has several: its other addresses, or its name with and without a domain.
func (im *importer) unifyHosts() {
	nodes := im.nodes()
	for i, n := range nodes {
		for _, earlier := range nodes[:i] {
			if earlier.host != "" && (earlier.isOn(n.host) || n.isOn(earlier.host)) {
				n.host = earlier.host
				break
			}
		}
	}
}

func (n *node) isOn(host string) bool {
	hosts := []string{n.host}
	if n.process != nil && n.process.container == nil {
		hosts = append(hosts, n.process.ownHosts()...)
		// A name that was matched to its file is a name of its machine.
		for _, e := range n.addresses {
			if !isIP(e.host) && !strings.Contains(e.host, unfilledMark) {
				hosts = append(hosts, e.host)
			}
		}
	}
	return slices.ContainsFunc(hosts, func(own string) bool { return sameHost(own, host) })
}
