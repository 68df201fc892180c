package redisconf

import (
	"cmp"
	"slices"
	"strconv"

	"quorumlab/engine"
	"quorumlab/engine/review"
	"quorumlab/engine/sentinel/setup"
)

// mostSightings leaves room for a sentinel that monitors hundreds of masters.
const mostSightings = 2048

// observations is what the output of redis-cli adds to the files. Only it shows who is dead.
type observations struct {
	observers []*process // those that answered
	answering *process   // the last sentinel among them
	sightings []sighting
	// listsReplicas is set if a master's INFO was passed, which lists every replica that it has.
	listsReplicas bool
}

// sighting is a node in the output.
type sighting struct {
	record
	endpoint
	isMaster, isSentinel bool
	masterName           string   // "" if the output does not say
	by                   *process // the sentinel that listed it, if that is known
}

// counts is how many nodes a sentinel has for a master, itself included.
type counts struct{ replicas, sentinels int }

// admitObservers adds a process for each node whose output was passed. If files of that kind of node were passed too, the
// node is taken to be one of those.
func (in *intake) admitObservers() {
	files := slices.Clone(in.processes)
	for _, p := range in.observers {
		// Its port is only taken to be the usual one, and cannot be if it lists a node there.
		isTaken := func(s sighting) bool {
			return !s.isMaster && s.port == p.port && (isLoopback(s.host) || p.isAt(s.endpoint))
		}
		if p.isStandalone() && slices.ContainsFunc(in.sightings, func(s sighting) bool { return s.at.File == p.file && isTaken(s) }) {
			p.port = 0
		}
		if !slices.ContainsFunc(files, func(file *process) bool { return file.isSentinel == p.isSentinel }) {
			in.processes = append(in.processes, p)
		}
	}
}

// keepSightings drops those that are about other masters, and lists each peer at the sentinel that saw it.
func (im *importer) keepSightings() {
	var otherMasters []endpoint
	for _, s := range im.sightings {
		if s.isMaster && s.masterName != im.name {
			otherMasters = append(otherMasters, s.endpoint)
		}
	}
	im.sightings = filter(im.sightings, func(s sighting) bool {
		follows := s.address("master-host", "master-port")
		return s.masterName == im.name || s.masterName == "" && !slices.ContainsFunc(otherMasters, follows.is)
	})
	first := firstWhere(im.observers, func(p *process) bool { return p.isSentinel })
	isStale := false
	for _, s := range im.sightings {
		isStale = isStale || s.isMaster && im.address != endpoint{} && !s.is(im.address)
		if by := cmp.Or(s.by, first); s.isSentinel && by != nil && by.watch(im.name) != nil {
			w := by.watch(im.name)
			w.peers = append(w.peers, s.listing())
		}
	}
	if isStale {
		im.assume("stale-files")
	}
}

func (s sighting) listing() listing { return listing{endpoint: s.endpoint, id: s.fields["runid"]} }

func (im *importer) sighted(s sighting) *node {
	if s.isSentinel {
		return im.mentionSentinel(s.listing())
	}
	return im.mentionServer(s.endpoint, false)
}

// applySightings marks the nodes that were seen as running or dead.
func (im *importer) applySightings() {
	for _, s := range im.sightings {
		n := im.sighted(s)
		if n == nil {
			im.ignore("loopback", "file", s.at.File, "port", strconv.Itoa(s.port))
			continue
		}
		n.seenAt = cmp.Or(n.seenAt, s.at)
		n.guesses = filter(n.guesses, func(guess string) bool { return guess != setup.GuessAlive })
		if s.hasFlag("s_down") {
			n.setFlag(engine.OptionDown, true)
			n.places[engine.OptionDown] = s.at
		}
		if _, isNumber := atoi(s.fields["slave-priority"]); isNumber && !n.hasFile() && !s.hasFlag("disconnected") {
			n.options[setup.OptionPriority] = strconv.Itoa(s.number("slave-priority"))
			n.places[setup.OptionPriority] = s.at
		}
		if s.fields["master-link-status"] == "err" && !s.hasFlag("s_down") {
			n.remarks = addRemark(n.remarks, remark{key: remarkUnlinked, at: s.at})
		}
	}
	for _, n := range im.nodes() {
		// A sentinel also marks a node down when that node refuses it, so a node whose file was passed may still be running.
		if n.flag(engine.OptionDown) && (n.hasFile() || n == im.master) {
			n.guess(setup.GuessAlive)
		}
	}
	for _, n := range im.servers {
		if im.listsReplicas && isMentioned(n) && n != im.master && !n.wasSeen() {
			n.setFlag(engine.OptionDown, true)
		}
	}
}

func (n *node) wasSeen() bool { return n.seenAt != review.Place{} }

// observedCounts is nil unless a sentinel's answer counts the nodes of the chosen master.
func (im *importer) observedCounts() *counts {
	for _, p := range im.observers {
		if w := p.watch(im.name); w != nil && w.counts != nil {
			return w.counts
		}
	}
	return nil
}

// wireSightings lets every sentinel know the nodes that were seen. It would not find the dead ones by itself.
func (im *importer) wireSightings() {
	for _, n := range im.sentinels {
		for _, seen := range filter(im.nodes(), (*node).wasSeen) {
			if seen != n {
				n.add(setup.OptionKnown, seen.name)
			}
		}
	}
}
