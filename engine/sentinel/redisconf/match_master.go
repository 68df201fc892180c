package redisconf

import (
	"cmp"
	"slices"
	"strings"

	"quorumlab/engine/sentinel/setup"
)

// findMaster settles which node is the master, and which file is its own.
func (im *importer) findMaster() {
	if im.master == nil {
		im.master = im.followedNode()
	}
	if im.master != nil && im.master.process != nil {
		return
	}
	files := im.masterFiles()
	switch {
	case files == nil && im.master == nil:
		im.master = newNode(nil)
		im.master.guess(setup.GuessInvented)
		im.servers = append(im.servers, im.master)
		return
	case files == nil:
		return
	}
	chosen := cmp.Or(firstWhere(files, isNamedMaster), files[0])
	if len(files) > 1 {
		chosen.guess(setup.GuessFile)
	}
	if im.master == nil {
		im.master = chosen
		return
	}
	im.judgeOtherAddress(chosen, im.master.addresses[0])
	im.merge(chosen, im.master)
}

// followedNode is the top of the chain that most replicas follow, for when no sentinel gives an address.
func (im *importer) followedNode() *node {
	var followed []*node
	for _, n := range im.servers {
		if n.process == nil {
			continue
		}
		target := nodeAt(im.servers, im.resolve(n.process.follows))
		if target != nil && (target.process == nil || target.process.isStandalone()) {
			followed = append(followed, target)
		}
	}
	return commonest(followed, func(a, b *node) bool { return a == b })
}

// masterFiles is the files with no replicaof that may be the master's. Those that fit its address come alone.
func (im *importer) masterFiles() []*node {
	files := filter(im.servers, func(n *node) bool {
		return n.process != nil && n.process.isStandalone() && n.addresses == nil && !im.isMentionedByOwnAddress(n)
	})
	if im.master == nil {
		return files
	}
	if fitting := filter(files, func(n *node) bool { return im.mayBe(n, im.master) }); fitting != nil {
		return fitting
	}
	// An address at which another process runs is a machine's own, so it is not mapped to one elsewhere.
	host := im.master.host
	isMachine := slices.ContainsFunc(im.nodes(), func(n *node) bool { return n != im.master && !n.tentative && sameHost(n.host, host) })
	return filter(files, func(n *node) bool { return n.host == "" || sameHost(n.host, host) || !isMachine })
}

func isNamedMaster(n *node) bool {
	name := strings.ToLower(n.process.file + " " + n.host)
	return strings.Contains(name, "master") || strings.Contains(name, "primary")
}

// judgeOtherAddress deals with a master that is monitored at an address which its file does not have.
// That works behind NAT or a mapped port, so it is a question. It is taken to work unless something speaks against it.
func (im *importer) judgeOtherAddress(n *node, monitored endpoint) {
	if im.mayBe(n, im.master) {
		return
	}
	isFollowedDirectly := slices.ContainsFunc(im.servers, func(other *node) bool {
		return other.process != nil && n.isAt(im.resolve(other.process.follows))
	})
	isWrongName := n.process.container != nil && !isIP(monitored.host)
	if isFollowedDirectly && n.process.container == nil || isWrongName || sameHost(n.host, monitored.host) {
		n.options[setup.OptionAddress] = setup.Nobody
	}
	n.guess(setup.GuessAddress)
}
