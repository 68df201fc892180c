package redisconf

import (
	"cmp"
	"slices"

	"quorumlab/engine"
)

const usualName = "mymaster"

// chooseMaster picks one of the monitored masters, and makes a node of each process that belongs with it.
func (im *importer) chooseMaster(wanted string) error {
	var all []*watch
	for _, p := range im.processes {
		all = append(all, p.watches...)
	}
	chosen, err := im.firstChoice(all, wanted)
	if err != nil {
		return err
	}
	im.name = chosen.name
	namesakes := filter(all, func(w *watch) bool { return w.name == chosen.name })
	for _, p := range im.processes {
		if p.isSentinel {
			im.admitSentinel(p, namesakes)
		}
	}
	watches := im.watches()
	if wanted == "" && watches != nil {
		im.name = commonest(watches, func(a, b *watch) bool { return a.name == b.name }).name
	}
	im.address = newestAddress(watches)
	others := filter(all, func(w *watch) bool { return !slices.Contains(watches, w) })
	im.listMasters(all, watches)
	for _, p := range im.processes {
		switch {
		case p.isSentinel:
		case im.belongsElsewhere(p, watches, others):
			im.ignore("server", "file", p.file, "chosen", im.name)
		default:
			im.servers = append(im.servers, newNode(p))
		}
	}
	return nil
}

// firstChoice is the wanted master, or else the first that a data node follows, or else the first.
func (im *importer) firstChoice(all []*watch, wanted string) (*watch, error) {
	if all == nil {
		name := scenarioName(cmp.Or(wanted, usualName))
		im.assume("no-monitor", "name", name)
		return newWatch(name), nil
	}
	if wanted == "" {
		isFollowed := func(w *watch) bool {
			return slices.ContainsFunc(im.processes, func(p *process) bool { return p.follows.is(w.master) })
		}
		return cmp.Or(firstWhere(all, isFollowed), all[0]), nil
	}
	name := scenarioName(wanted)
	if chosen := firstWhere(all, func(w *watch) bool { return w.name == name }); chosen != nil {
		return chosen, nil
	}
	names := namesOf(all)
	return nil, words.Error("import.no-such-master", "name", name, "names", names[:min(len(names), mostLeftOut)])
}

// admitSentinel takes a sentinel that knows the master by its name, or by its address under another name.
func (im *importer) admitSentinel(p *process, namesakes []*watch) {
	w := p.watch(im.name)
	if w == nil {
		w = firstWhere(p.watches, func(own *watch) bool {
			return slices.ContainsFunc(namesakes, func(other *watch) bool { return own.master.is(other.master) })
		})
	}
	switch {
	case w == nil && p.watches == nil:
		// It is given its master at run time, or by a file that was not passed.
		if !p.opaque {
			im.assume("idle-sentinel", "file", p.file, "chosen", im.name)
		}
		p.opaque = true
	case w == nil:
		im.ignore("sentinel", "file", p.file, "chosen", im.name)
		return
	}
	n := newNode(p)
	n.watch = w
	im.sentinels = append(im.sentinels, n)
}

// watches is what the cluster's sentinels know about its master.
func (im *importer) watches() []*watch {
	var watches []*watch
	for _, n := range im.sentinels {
		if n.watch != nil {
			watches = append(watches, n.watch)
		}
	}
	return watches
}

// newestAddress is that of the highest config-epoch. Among equals it is the commonest one that is not loopback.
func newestAddress(watches []*watch) endpoint {
	if watches == nil {
		return endpoint{}
	}
	epoch := newestEpoch(watches)
	newest := filter(watches, func(w *watch) bool { return w.epoch == epoch })
	if outside := filter(newest, func(w *watch) bool { return !isLoopback(w.master.host) }); outside != nil {
		newest = outside
	}
	return commonest(newest, func(a, b *watch) bool { return a.master.is(b.master) }).master
}

func newestEpoch(watches []*watch) int {
	epoch := 0
	for _, w := range watches {
		epoch = max(epoch, w.epoch)
	}
	return epoch
}

// commonest returns the item to which the most others are alike. If several tie, it is the first.
func commonest[T any](all []T, alike func(a, b T) bool) (found T) {
	most := 0
	for _, item := range all {
		if count := len(filter(all, func(other T) bool { return alike(item, other) })); count > most {
			found, most = item, count
		}
	}
	return found
}

func namesOf(watches []*watch) []string {
	var names []string
	seen := map[string]bool{}
	for _, w := range watches {
		if !seen[w.name] {
			seen[w.name] = true
			names = append(names, w.name)
		}
	}
	return names
}

// listMasters lists the masters to choose from. A second name for the chosen master is not listed.
func (im *importer) listMasters(all, chosen []*watch) {
	aliases := namesOf(chosen)
	im.masters = filter(namesOf(all), func(name string) bool { return name == im.name || !slices.Contains(aliases, name) })
}

// belongsElsewhere reports whether a data node's file is for one of the other masters.
func (im *importer) belongsElsewhere(p *process, chosen, others []*watch) bool {
	anyAddress := func(watches []*watch, fits func(endpoint) bool) bool {
		return slices.ContainsFunc(watches, func(w *watch) bool {
			return fits(w.master) || slices.ContainsFunc(w.replicas, func(l listing) bool { return fits(l.endpoint) })
		})
	}
	hosts := p.hosts()
	isAt := func(e endpoint) bool {
		return p.answersOn(e.port) && slices.ContainsFunc(hosts, func(host string) bool { return sameHost(host, e.host) })
	}
	hasOnlyPort := func(e endpoint) bool { return hosts == nil && p.answersOn(e.port) }
	for _, sign := range []func(endpoint) bool{isAt, p.follows.is, hasOnlyPort} {
		if anyAddress(chosen, sign) {
			return false
		}
		if anyAddress(others, sign) {
			return true
		}
	}
	return false
}

func tooManyNodes() error { return words.Error("import.too-many", "max", engine.MaxNodes) }
