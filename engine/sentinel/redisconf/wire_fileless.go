package redisconf

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"quorumlab/engine/sentinel/setup"
)

// wireFileless chooses options for the nodes whose files were not passed. It picks ones that work with the other nodes, so
// that the import itself causes no problem.
func (im *importer) wireFileless() {
	data, _ := im.realms()
	server, watcher := firstWhere(im.servers, (*node).hasFile), firstWhere(im.sentinels, (*node).hasFile)
	usesTLS := false
	switch {
	case watcher != nil && server != im.master:
		usesTLS = watcher.flag(setup.OptionTLSReplication)
	case server != nil:
		usesTLS = server.flag(setup.OptionTLS)
	}
	for _, n := range filter(im.nodes(), lacksFile) {
		n.guess(setup.GuessSettings)
		n.setFlag(setup.OptionTLS, usesTLS)
		n.setFlag(setup.OptionTLSReplication, usesTLS)
	}
	replicaLogin := im.workingLogin(data, setup.OptionMasterAuth, canSync)
	watcherLogin := im.workingLogin(data, setup.OptionAuthPass, func(u *aclUser) bool { return u.may("slaveof") && u.may("info") })
	// The nodes without files must also accept the logins that they send to each other.
	data.senders = append(data.senders, sender{login: replicaLogin, node: im.master})
	if watcher == nil {
		data.senders = append(data.senders, sender{login: watcherLogin, node: im.master})
	}
	renames := tellableRenames(server, watcher)
	for _, n := range filter(im.servers, lacksFile) {
		im.acceptAll(data, n)
		n.options[setup.OptionMasterUser] = im.labels.user(replicaLogin.user)
		n.options[setup.OptionMasterAuth] = im.labels.password(replicaLogin.password)
		n.options[setup.OptionRename] = renames
	}
	for _, n := range filter(im.sentinels, lacksFile) {
		im.wireFilelessSentinel(n, watcher, watcherLogin)
		n.options[setup.OptionSentinelRename] = renames
	}
}

// workingLogin is a login that the data nodes with files accept, for a user that is fit for a job.
// Those that the files give in an option for that job come first.
func (im *importer) workingLogin(data realm, option string, isFit func(*aclUser) bool) login {
	var logins []login
	for _, s := range data.senders {
		if s.passwordOption == option && s.password != "" {
			logins = append(logins, s.login)
		}
	}
	pattern := firstWhere(im.servers, func(n *node) bool { return n.hasFile() && !n.process.aclUnknown })
	if pattern == nil {
		for _, s := range data.senders {
			logins = append(logins, s.login)
		}
		return data.filled(firstWhere(logins, func(g login) bool { return g.password != "" }))
	}
	for _, u := range data.relevantUsers(pattern.process) {
		g := login{}
		if u.name != setup.DefaultUser {
			g = login{user: u.name, password: unknownSecret}
		}
		if passwords := data.relevantPasswords(u); passwords != nil {
			g.password = passwords[0]
		}
		logins = append(logins, g)
	}
	works := func(g login) bool {
		u := pattern.process.user(g.userName())
		isAccepted := u != nil && u.on && (u.passwords[g.password] || u.nopass && (g.user != "" || g.password == ""))
		return isAccepted && isFit(u)
	}
	if i := slices.IndexFunc(logins, works); i >= 0 {
		return data.filled(logins[i])
	}
	return data.filled(login{password: pattern.process.requirePass})
}

// filled is a login with the right password in place of an unknown one.
func (r realm) filled(g login) login {
	if g.password == unknownSecret {
		g.password = r.rightPassword(g.userName())
	}
	return g
}

// tellableRenames is the new names that the sentinels were told, or with no sentinel's file, that they could be told.
func tellableRenames(server, watcher *node) string {
	if watcher != nil {
		return watcher.options[setup.OptionSentinelRename]
	}
	if server == nil {
		return ""
	}
	entries := strings.Fields(server.options[setup.OptionRename])
	return strings.Join(filter(entries, func(entry string) bool { return strings.Contains(entry, "=") }), " ")
}

// wireFilelessSentinel copies a sentinel that has a file, since the files of sentinels are nearly always alike.
func (im *importer) wireFilelessSentinel(n, pattern *node, dataLogin login) {
	if pattern == nil {
		n.options[setup.OptionAuthUser] = im.labels.user(dataLogin.user)
		n.options[setup.OptionAuthPass] = im.labels.password(dataLogin.password)
	} else {
		n.copyOptions(pattern, setup.OptionAuthUser, setup.OptionAuthPass, setup.OptionSentinelUser, setup.OptionSentinelPass,
			setup.OptionRequirePass, setup.OptionUsers, setup.OptionTLS, setup.OptionTLSReplication)
	}
	epoch := strconv.Itoa(newestEpoch(im.watches()))
	n.options[setup.OptionConfigEpoch] = cmp.Or(n.options[setup.OptionConfigEpoch], epoch)
	n.add(setup.OptionKnown, im.master.name)
	for _, other := range im.sentinels {
		for name := range strings.FieldsSeq(other.options[setup.OptionKnown]) {
			if name != n.name {
				n.add(setup.OptionKnown, name)
			}
		}
	}
}

// canSync reports whether a user may run what a replica sends. SYNC will do for PSYNC.
func canSync(u *aclUser) bool { return u.may("replconf") && (u.may("psync") || u.may("sync")) }
