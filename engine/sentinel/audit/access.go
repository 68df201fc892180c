package audit

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"quorumlab/engine"
	"quorumlab/engine/review"
	"quorumlab/engine/sentinel/access"
	"quorumlab/engine/sentinel/setup"
	"quorumlab/engine/text"
)

// purpose is what a connection is for. The catalog entry "problem.PURPOSE" says what follows when it is denied.
type purpose string

const (
	clientWrites      purpose = "writing"       // a client writes on the master
	clientFindsMaster purpose = "finding"       // a client asks a sentinel for the master
	pingMaster        purpose = "watching"      // a sentinel pings the master
	pingReplica       purpose = "watching-next" // a sentinel pings a replica
	pollInfo          purpose = "inquiring"     // a sentinel sends INFO to a data node
	publishHello      purpose = "greeting"      // a sentinel publishes its hello on a data node
	subscribeHello    purpose = "listening"     // a sentinel subscribes to the others' hellos
	changeRole        purpose = "promoting"     // a sentinel sends REPLICAOF
	askPeer           purpose = "voting"        // a sentinel asks another for its opinion or vote
	syncNow           purpose = "copying"       // a replica copies the node that it follows now
	announcePort      purpose = "registering"   // a replica tells that node its port
	syncAfterFailover purpose = "rejoining"     // a data node copies a replica that may be promoted
)

type deniedLink struct {
	access.Denial
	purpose purpose
}

// deniedLinks lists what each running node cannot do on each other. A node that is not let in at all counts once.
func (r *reviewer) deniedLinks() []deniedLink {
	var links []deniedLink
	add := func(p purpose, denials ...access.Denial) bool {
		i := slices.IndexFunc(denials, access.Denial.Denied)
		if i >= 0 {
			links = append(links, deniedLink{denials[i], p})
		}
		return i >= 0
	}
	deny := func(from, to engine.NodeID, command access.Command) access.Denial {
		return access.Deny(r.Config, from, to, command)
	}
	for client := range r.Clients().All() {
		add(clientWrites, deny(client, r.master, access.CommandData))
	}
	for from := range r.sentinels.All() {
		for to := range r.servers.All() {
			watch := pingReplica
			if to == r.master {
				watch = pingMaster
			}
			if add(watch, deny(from, to, access.CommandPing)) {
				continue
			}
			add(pollInfo, deny(from, to, access.CommandInfo))
			if !add(subscribeHello, deny(from, to, access.CommandSubscribe)) {
				add(publishHello, deny(from, to, access.CommandPublish))
			}
			add(changeRole, access.DenyRoleChange(r.Config, from, to))
		}
		for to := range r.sentinels.Without(from).All() {
			add(askPeer, deny(from, to, access.CommandPing), deny(from, to, access.CommandSentinel))
		}
	}
	for from := range r.servers.All() {
		master := setup.ConfiguredMaster(r.Config, from)
		if r.servers.Without(from).Has(master) && add(syncNow, access.DenyFirstSync(r.Config, from, master)) {
			continue
		}
		if r.servers.Without(from).Has(master) {
			add(announcePort, access.DenyReplconf(r.Config, from, master))
		}
		for to := range r.promotable().Without(from).All() {
			if r.sentinels == 0 || deny(r.sentinels.First(), to, access.CommandPing).Denied() {
				continue
			}
			if !add(syncAfterFailover, deny(from, to, access.CommandPsync)) {
				add(announcePort, access.DenyReplconf(r.Config, from, to))
			}
		}
	}
	for client := range r.Clients().All() {
		for to := range r.sentinels.All() {
			add(clientFindsMaster, deny(client, to, access.CommandSentinel))
		}
	}
	return links
}

// checkAccess reports one problem for all the denied links that share a cause, so that its fix repairs them all.
func (r *reviewer) checkAccess() {
	all := r.deniedLinks()
	for rest := slices.Clone(all); len(rest) > 0; {
		first := rest[0]
		sameCause := func(l deniedLink) bool { return r.causeOf(l) == r.causeOf(first) }
		r.reportLinks(filterLinks(rest, sameCause), all)
		rest = slices.DeleteFunc(rest, sameCause)
	}
}

// cause is equal for denied links that the same change would repair.
type cause struct {
	fix     string
	command access.Command // where the fix names it
}

func (r *reviewer) causeOf(l deniedLink) cause {
	switch {
	case l.IsLogin() && l.purpose == askPeer:
		return cause{fix: "fix.login.peer"}
	case l.IsLogin() && r.sentinels.Has(l.From):
		return cause{fix: "fix.login.sentinel"}
	case l.IsLogin():
		return cause{fix: "fix.login.replica"}
	case l.Reason == access.NoPerm, l.Reason == access.UnknownCommand:
		return cause{"fix." + string(l.Reason), l.Command}
	default:
		return cause{fix: "fix." + string(l.Reason)}
	}
}

func filterLinks(links []deniedLink, keep func(deniedLink) bool) []deniedLink {
	return slices.DeleteFunc(slices.Clone(links), func(l deniedLink) bool { return !keep(l) })
}

func endsOf(links []deniedLink) (from, to engine.NodeSet) {
	for _, link := range links {
		from = from.With(link.From)
		to = to.With(link.To)
	}
	return from, to
}

// reportLinks reports some links that share a cause as one problem, and describes it by the worst of their consequences.
func (r *reviewer) reportLinks(links, all []deniedLink) {
	worst := links[max(0, slices.IndexFunc(links, func(l deniedLink) bool { return r.severityOf(l.purpose, all) == review.Stops }))]
	var edits []review.Edit
	for _, link := range links {
		edits = appendNew(edits, r.fixDenial(link.Denial)...)
	}
	from, to := endsOf(filterLinks(links, func(l deniedLink) bool { return l.purpose == worst.purpose }))
	problem := r.report(r.severityOf(worst.purpose, all), string(worst.purpose), edits, "why", worst.Describe(), "from", from, "to", to)
	if worst.purpose == syncAfterFailover || worst.purpose == changeRole && to == engine.SetOf(r.master) {
		problem.Script = append(problem.Script, r.command(problem.Duration, engine.Restart, r.master))
		problem.Duration += 30 * engine.Second
	}
	if worst.purpose == syncNow {
		r.unsynced = append(r.unsynced, unsynced{len(r.Problems) - 1, from})
	}
	from, to = endsOf(links)
	problem.Fix = text.Say(r.causeOf(worst).fix, "from", from, "to", to, "command", strings.ToUpper(string(worst.Command)))
}

// severityOf is Stops if the links that are denied for a purpose leave too little for a failover.
func (r *reviewer) severityOf(p purpose, links []deniedLink) review.Severity {
	allowed := func(from, to engine.NodeID) bool {
		return !slices.ContainsFunc(links, func(l deniedLink) bool { return l.purpose == p && l.From == from && l.To == to })
	}
	works := false
	switch p {
	case clientWrites:
	case syncAfterFailover:
		works = true
	case clientFindsMaster:
		works = r.where(r.sentinels, func(id engine.NodeID) bool { return allowed(r.Clients().First(), id) }) != 0
	case pingMaster, publishHello:
		works = r.meetQuorum(r.where(r.sentinels, func(id engine.NodeID) bool { return allowed(id, r.master) }))
	case askPeer:
		works = r.where(r.sentinels, func(from engine.NodeID) bool {
			return r.meetQuorum(r.where(r.sentinels, func(to engine.NodeID) bool { return allowed(from, to) }))
		}) != 0
	case syncNow, announcePort:
		works = r.where(r.promotable(), func(id engine.NodeID) bool { return allowed(id, r.master) }) != 0
	default:
		works = r.where(r.promotable(), func(to engine.NodeID) bool {
			return r.where(r.sentinels, func(from engine.NodeID) bool { return allowed(from, to) }) != 0
		}) != 0
	}
	return stopsUnless(works)
}

// fixDenial is the edits that let a denied command through.
func (r *reviewer) fixDenial(d access.Denial) []review.Edit {
	from, to := engine.SetOf(d.From), engine.SetOf(d.To)
	switch d.Reason {
	case access.WrongAddress:
		return r.edits(to, setup.OptionAddress, setup.AddressOwn)
	case access.NotListening:
		return r.edits(to, setup.OptionBind, setup.BindAny)
	case access.Protected:
		return r.edits(to, setup.OptionProtected, "false")
	case access.TLSMismatch:
		tls := r.option(r.master, setup.OptionTLS)
		if r.option(d.To, setup.OptionTLS) != tls {
			return r.edits(to, setup.OptionTLS, tls)
		}
		return r.edits(from, setup.OptionTLSReplication, tls)
	case access.NoPerm, access.NoChannel:
		return r.edits(to, setup.OptionACLDenies, r.deniesOfOthers(d))
	case access.UnknownCommand:
		return r.fixRenames(d)
	default:
		return r.fixLogin(d)
	}
}

// deniesOfOthers is what is left of a node's acl-denies once the sender's user may do all that it needs.
func (r *reviewer) deniesOfOthers(d access.Denial) string {
	user, _ := access.LogIn(r.Nodes[d.From], r.Nodes[d.To])
	denies := slices.Clone(r.Nodes[d.To].Options.Words(setup.OptionACLDenies))
	return strings.Join(slices.DeleteFunc(denies, func(entry string) bool { return strings.HasPrefix(entry, user+":") }), " ")
}

// fixRenames tells the sentinels the new names, and puts back the commands that no name can reach.
func (r *reviewer) fixRenames(d access.Denial) []review.Edit {
	renames := r.Nodes[d.To].Options.Words(setup.OptionRename)
	// These commands must keep their names. A replica has no setting for a renamed command, and a sentinel would use the
	// new name on its peers too.
	fixed := []access.Command{
		access.CommandPsync, access.CommandSync, access.CommandReplconf, access.CommandAuth, access.CommandPing, access.CommandPublish,
	}
	usable := slices.DeleteFunc(slices.Clone(renames), func(entry string) bool {
		command, name, _ := strings.Cut(entry, "=")
		return name == "" || slices.Contains(fixed, access.Command(command))
	})
	var edits []review.Edit
	if len(usable) < len(renames) {
		edits = r.edits(engine.SetOf(d.To), setup.OptionRename, strings.Join(usable, " "))
	}
	// If the data node gets a command back under its own name, every sentinel must stop using the new one.
	told, senders := strings.Join(usable, " "), r.sentinels&engine.SetOf(d.From)
	if edits != nil {
		senders = r.sentinels
	}
	outdated := r.where(senders, func(id engine.NodeID) bool { return r.option(id, setup.OptionSentinelRename) != told })
	return append(edits, r.edits(outdated, setup.OptionSentinelRename, told)...)
}

// fixLogin makes the logins agree with one node, the pattern: the master among data nodes, or the first sentinel among
// sentinels. The sender gets a login that the pattern accepts, and each node that would refuse that login gets the
// pattern's users.
func (r *reviewer) fixLogin(d access.Denial) []review.Edit {
	pattern, receivers := r.master, r.servers
	userOption, passwordOption := setup.OptionMasterUser, setup.OptionMasterAuth
	if r.sentinels.Has(d.To) {
		pattern, receivers = r.sentinels.First(), r.sentinels
		userOption, passwordOption = setup.OptionSentinelUser, setup.OptionSentinelPass
	} else if r.sentinels.Has(d.From) {
		userOption, passwordOption = setup.OptionAuthUser, setup.OptionAuthPass
	}
	var edits []review.Edit
	change := func(id engine.NodeID, option, value string) {
		if r.option(id, option) != value {
			edits = append(edits, r.edits(engine.SetOf(id), option, value)...)
		}
	}
	sender := r.Nodes[d.From]
	if _, failure := access.LogIn(sender, r.Nodes[pattern]); failure != "" {
		user, password := loginFor(r.Nodes[pattern], r.option(d.From, userOption))
		change(d.From, userOption, user)
		change(d.From, passwordOption, password)
		_ = errors.Join(sender.Set(userOption, user), sender.Set(passwordOption, password)) // each takes any word
	}
	for id := range receivers.All() {
		if _, failure := access.LogIn(sender, r.Nodes[id]); failure != "" {
			change(id, setup.OptionRequirePass, r.option(pattern, setup.OptionRequirePass))
			change(id, setup.OptionUsers, r.option(pattern, setup.OptionUsers))
		}
	}
	return edits
}

// loginFor is a user and a password that a node accepts: the wished user's, or else the default's, or else any.
func loginFor(n engine.NodeSpec, wished string) (user, password string) {
	users := []string{cmp.Or(wished, setup.DefaultUser), setup.DefaultUser}
	for _, entry := range n.Options.Words(setup.OptionUsers) {
		name, _, _ := strings.Cut(entry, "=")
		users = append(users, name)
	}
	for _, user := range users {
		switch passwords := access.Passwords(n, user); {
		case len(passwords) == 0:
		case user != setup.DefaultUser:
			return user, passwords[0]
		case passwords[0] == setup.NoPassword:
			return "", ""
		default:
			return "", passwords[0]
		}
	}
	return "", ""
}
