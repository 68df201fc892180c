package redisconf

import (
	"cmp"
	"maps"
	"slices"

	"quorumlab/engine/review"
	"quorumlab/engine/sentinel/setup"
)

// realm is the nodes of one kind, and the logins that are sent to them.
type realm struct {
	receivers []*node
	senders   []sender
}

// sender is a login, with the node that has it and the options that hold it.
type sender struct {
	login
	node                       *node
	userOption, passwordOption string
}

// realms returns the realm of the data nodes and the realm of the sentinels.
func (im *importer) realms() (data, peers realm) {
	data.receivers, peers.receivers = im.servers, im.sentinels
	for _, n := range filter(im.servers, (*node).hasFile) {
		data.senders = append(data.senders, sender{n.process.masterLogin, n, setup.OptionMasterUser, setup.OptionMasterAuth})
	}
	for _, n := range filter(im.sentinels, (*node).hasFile) {
		data.senders = append(data.senders, sender{n.watch.login, n, setup.OptionAuthUser, setup.OptionAuthPass})
		peers.senders = append(peers.senders, sender{n.process.peerLogin, n, setup.OptionSentinelUser, setup.OptionSentinelPass})
		if n.process.peerLogin.password == "" {
			peers.senders = append(peers.senders, sender{login{password: n.process.requirePass}, n, "", setup.OptionRequirePass})
		}
	}
	return data, peers
}

func (g login) userName() string { return cmp.Or(g.user, setup.DefaultUser) }

// rightPassword is what an unknown password of a user is taken to be: one that is accepted, or else one
// that is sent. It stays unknown if no file gives it, and is none if the user needs none.
func (r realm) rightPassword(name string) secret {
	files := filter(r.receivers, func(n *node) bool { return n.hasFile() && !n.process.aclUnknown })
	needsOne := files == nil
	for _, n := range files {
		u := n.process.user(name)
		needsOne = needsOne || u == nil || !u.nopass
		if u == nil {
			continue
		}
		if known := filter(r.relevantPasswords(u), func(s secret) bool { return s != unknownSecret }); known != nil {
			return known[0]
		}
	}
	if !needsOne {
		return ""
	}
	for _, s := range r.senders {
		if s.userName() == name && s.password != "" && s.password != unknownSecret {
			return s.password
		}
	}
	return unknownSecret
}

// relevantPasswords is those of a user's that are sent or unknown, or else any one.
func (r realm) relevantPasswords(u *aclUser) []secret {
	var passwords []secret
	for _, s := range r.senders {
		if u.passwords[s.password] {
			passwords = withSecret(passwords, s.password)
		}
	}
	if u.passwords[unknownSecret] {
		passwords = withSecret(passwords, unknownSecret)
	}
	if passwords == nil && len(u.passwords) > 0 {
		return []secret{slices.Min(slices.Collect(maps.Keys(u.passwords)))}
	}
	return passwords
}

// passwordLabel is the label of a password that a node has for a user.
func (im *importer) passwordLabel(r realm, n *node, user string, password secret) string {
	if password == unknownSecret {
		n.guess(setup.GuessPassword)
		password = r.rightPassword(user)
	}
	return im.labels.password(password)
}

// wireLogins sets the passwords and users of the nodes that have files.
func (im *importer) wireLogins() {
	data, peers := im.realms()
	for _, r := range []realm{data, peers} {
		for _, n := range filter(r.receivers, (*node).hasFile) {
			n.options[setup.OptionRequirePass] = im.passwordLabel(r, n, setup.DefaultUser, n.process.requirePass)
			if n.process.aclUnknown {
				n.guess(setup.GuessPassword)
				im.acceptAll(r, n)
			} else {
				im.wireUsers(r, n)
			}
		}
		for _, s := range r.senders {
			s.node.options[s.passwordOption] = im.passwordLabel(r, s.node, s.userName(), s.password)
			if s.userOption != "" {
				s.node.options[s.userOption] = im.labels.user(s.user)
			}
		}
	}
}

// relevantUsers is the default user, those that someone logs in as, and a few more for a fix to choose from.
func (r realm) relevantUsers(p *process) []*aclUser {
	const mostSpare = 3
	users := []*aclUser{p.user(setup.DefaultUser)}
	spare := 0
	for _, u := range p.users {
		isUsed := slices.ContainsFunc(r.senders, func(s sender) bool { return s.user == u.name })
		switch {
		case u.name == setup.DefaultUser:
		case isUsed:
			users = append(users, u)
		case u.on && spare < mostSpare && u.may("ping") && u.may("publish"):
			users = append(users, u)
			spare++
		}
	}
	return users
}

func (im *importer) wireUsers(r realm, n *node) {
	for _, u := range r.relevantUsers(n.process) {
		var passwords []string
		for _, password := range r.relevantPasswords(u) {
			passwords = append(passwords, cmp.Or(im.passwordLabel(r, n, u.name, password), setup.NoPassword))
		}
		if u.nopass {
			passwords = []string{setup.NoPassword}
		}
		if !u.on || passwords == nil {
			passwords = []string{setup.UserOff}
		}
		implied := cmp.Or(n.options[setup.OptionRequirePass], setup.NoPassword)
		if u.name == setup.DefaultUser && slices.Equal(passwords, []string{implied}) {
			continue
		}
		for _, password := range passwords {
			n.add(setup.OptionUsers, im.labels.user(u.name)+"="+password)
		}
		if u.at != (review.Place{}) {
			n.places[setup.OptionUsers] = u.at
		}
	}
}

// acceptAll gives a node whose users are unknown the logins that the others send.
func (im *importer) acceptAll(r realm, n *node) {
	var defaults []string
	for _, s := range r.senders {
		password := im.passwordLabel(r, s.node, s.userName(), s.password)
		switch {
		case password == "":
		case s.userName() == setup.DefaultUser:
			if !slices.Contains(defaults, password) {
				defaults = append(defaults, password)
			}
		default:
			n.add(setup.OptionUsers, im.labels.user(s.user)+"="+password)
		}
	}
	own := n.options[setup.OptionRequirePass]
	switch {
	case len(defaults) == 1 && (own == "" || own == defaults[0]):
		n.options[setup.OptionRequirePass] = defaults[0]
	case defaults == nil && own != "":
		n.add(setup.OptionUsers, setup.DefaultUser+"="+setup.NoPassword)
	default:
		for _, password := range defaults {
			n.add(setup.OptionUsers, setup.DefaultUser+"="+password)
		}
	}
}
