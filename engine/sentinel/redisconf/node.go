package redisconf

import (
	"slices"
	"strconv"
	"strings"

	"quorumlab/engine/review"
)

// node is a node of the scenario, while it is being put together.
type node struct {
	process *process // nil if it is only mentioned, or invented
	watch   *watch   // of a sentinel
	// addresses is those that others give for it, besides what its process shows.
	addresses []endpoint
	id        string // of a sentinel
	host      string
	// tentative is set while only a replicaof names it, which may be an address that no node has.
	tentative bool
	// seenAt is where the output of redis-cli has it, if it does.
	seenAt review.Place

	name    string
	guesses []string
	remarks []remark
	options map[string]string
	places  map[string]review.Place
}

// newNode starts a node, of a process or of nil.
func newNode(p *process) *node {
	n := &node{process: p, options: map[string]string{}, places: map[string]review.Place{}}
	if p == nil {
		return n
	}
	n.id = p.id
	if hosts := p.hosts(); hosts != nil {
		n.host = hosts[0]
	}
	return n
}

// hasFile reports whether all of its configuration is known.
func (n *node) hasFile() bool { return n.process != nil && !n.process.opaque }

func lacksFile(n *node) bool { return !n.hasFile() }

func isMentioned(n *node) bool { return n.process == nil }

func (n *node) isAt(e endpoint) bool {
	if slices.ContainsFunc(n.addresses, e.is) {
		return true
	}
	return n.process != nil && (n.process.isAt(e) || sameHost(n.host, e.host) && n.process.answersOn(e.port))
}

func (n *node) hasPort(port int) bool {
	if n.process != nil && n.process.answersOn(port) {
		return true
	}
	return slices.ContainsFunc(n.addresses, func(e endpoint) bool { return e.port == port })
}

func (n *node) guess(what string) {
	if !slices.Contains(n.guesses, what) {
		n.guesses = append(n.guesses, what)
	}
}

func (n *node) setFlag(option string, on bool) { n.options[option] = strconv.FormatBool(on) }

func (n *node) flag(option string) bool { return n.options[option] == "true" }

// add appends a word to an option that is a list.
func (n *node) add(option, word string) {
	if !slices.Contains(strings.Fields(n.options[option]), word) {
		n.options[option] = strings.TrimSpace(n.options[option] + " " + word)
	}
}

func (n *node) copyOptions(from *node, options ...string) {
	for _, option := range options {
		if value, given := from.options[option]; given {
			n.options[option] = value
		}
	}
}

// nodeAt finds who has an address. One that listens there comes before one that only announces it.
func nodeAt(nodes []*node, e endpoint) *node {
	there := filter(nodes, func(n *node) bool { return n.isAt(e) })
	listens := func(n *node) bool { return sameHost(n.host, e.host) && n.process != nil && n.process.listensOn(e.port) }
	if i := slices.IndexFunc(there, listens); i >= 0 {
		return there[i]
	}
	if there == nil {
		return nil
	}
	return there[0]
}

// nodeListed finds the sentinel that a known-sentinel line means. By its ID it is found even after a move.
func nodeListed(sentinels []*node, l listing) *node {
	if n := nodeAt(sentinels, l.endpoint); n != nil {
		return n
	}
	return firstWhere(sentinels, func(n *node) bool { return l.id != "" && n.id == l.id })
}

func (im *importer) nodes() []*node { return slices.Concat(im.servers, im.sentinels) }
