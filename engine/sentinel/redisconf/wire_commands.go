package redisconf

import (
	"cmp"
	"maps"
	"slices"

	"quorumlab/engine/sentinel/access"
	"quorumlab/engine/sentinel/setup"
)

// isNeeded reports whether a sentinel or a replica sends a command.
func isNeeded(command string) bool {
	return slices.Contains(access.Commands(), access.Command(command)) || aclCategories[command] != nil
}

// sentinelCommands is those that a sentinel sends, and so can be told new names for.
func sentinelCommands() []string {
	var commands []string
	for _, command := range access.Commands() {
		commands = append(commands, string(command))
	}
	return commands
}

// wireCommands sets what is renamed, and what each user is denied.
func (im *importer) wireCommands() {
	data, peers := im.realms()
	for _, r := range []realm{data, peers} {
		for _, n := range filter(r.receivers, (*node).hasFile) {
			im.wireRenames(n)
			if n.process.aclUnknown {
				continue
			}
			for _, u := range r.relevantUsers(n.process) {
				im.wireDenials(n, u)
			}
		}
	}
	for _, n := range filter(im.sentinels, (*node).hasFile) {
		for _, command := range sentinelCommands() {
			if name := n.watch.told[command]; name != "" && name != command {
				n.add(setup.OptionSentinelRename, im.renameEntry(command, name))
			}
		}
	}
}

func (im *importer) renameEntry(command, name string) string {
	if name == "" {
		return command
	}
	return command + "=" + im.labels.of("command", name)
}

// nameOf is the name that runs a command on a process, or "". Where SLAVEOF and REPLICAOF leave two, it is the one that the sentinels use.
func (im *importer) nameOf(p *process, command string) string {
	runsIt := func(name string) bool {
		behind := p.commandBehind(name)
		return behind == command || command == "slaveof" && behind == "replicaof"
	}
	for _, w := range im.watches() {
		if name := cmp.Or(w.told[command], command); runsIt(name) {
			return name
		}
	}
	if runsIt(command) {
		return command
	}
	return firstWhere(slices.Sorted(maps.Keys(p.renamed)), func(name string) bool { return p.renamed[name] == command })
}

func (im *importer) wireRenames(n *node) {
	p := n.process
	for _, command := range sentinelCommands() {
		if name := im.nameOf(p, command); name != command {
			n.add(setup.OptionRename, im.renameEntry(command, name))
		}
	}
}

func (im *importer) wireDenials(n *node, u *aclUser) {
	if !u.on {
		return
	}
	p := n.process
	var denied []string
	for _, command := range sentinelCommands() {
		// An ACL knows a command by the name that it had before any rename.
		original := cmp.Or(p.commandBehind(im.nameOf(p, command)), command)
		if isSentTo(p, command) && !u.may(original) {
			denied = append(denied, command)
		}
	}
	if !p.isSentinel && (u.lacksChannel("publish") || u.lacksChannel("subscribe")) {
		denied = append(denied, setup.CommandsChannel)
	}
	for _, what := range denied {
		n.add(setup.OptionACLDenies, im.labels.user(u.name)+":"+what)
	}
	isLoggedInAs := slices.ContainsFunc(im.watches(), func(w *watch) bool { return w.login.userName() == u.name })
	if _, placed := n.places[setup.OptionACLDenies]; denied != nil && (!placed || isLoggedInAs) {
		n.places[setup.OptionACLDenies] = u.at
	}
}

// isSentTo reports whether an ACL of a process can stand in the way of one of sentinelCommands.
func isSentTo(p *process, command string) bool {
	if p.isSentinel {
		return command == "ping" || command == "sentinel"
	}
	return command != "auth" && command != "sentinel"
}
