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

// purpose is what a connection is for, with the entry "problem.PURPOSE" for what follows when it is denied.
type purpose string

const (
	writing      purpose = "writing"       // a client, on the master
	finding      purpose = "finding"       // a client asks a sentinel for the master
	watching     purpose = "watching"      // a sentinel pings the master
	watchingNext purpose = "watching-next" // or a replica
	inquiring    purpose = "inquiring"     // its INFO
	greeting     purpose = "greeting"      // its hellos, through the data nodes
	listening    purpose = "listening"     // the others' hellos
	promoting    purpose = "promoting"     // its REPLICAOF
	voting       purpose = "voting"        // it asks another sentinel
	copying      purpose = "copying"       // a replica, from the node that it follows now
	registering  purpose = "registering"   // it tells that node its port
	rejoining    purpose = "rejoining"     // a data node, from a replica that may be promoted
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
		add(writing, deny(client, r.master, access.CommandData))
	}
	for from := range r.sentinels.All() {
		for to := range r.servers.All() {
			watch := watchingNext
			if to == r.master {
				watch = watching
			}
			if add(watch, deny(from, to, access.CommandPing)) {
				continue
			}
			add(inquiring, deny(from, to, access.CommandInfo))
			if !add(listening, deny(from, to, access.CommandSubscribe)) {
				add(greeting, deny(from, to, access.CommandPublish))
			}
			add(promoting, access.DenyRoleChange(r.Config, from, to))
		}
		for to := range r.sentinels.Without(from).All() {
			add(voting, deny(from, to, access.CommandPing), deny(from, to, access.CommandSentinel))
		}
	}
	for from := range r.servers.All() {
		master := setup.ConfiguredMaster(r.Config, from)
		if r.servers.Without(from).Has(master) && add(copying, access.DenyFirstSync(r.Config, from, master)) {
			continue
		}
		if r.servers.Without(from).Has(master) {
			add(registering, access.DenyReplconf(r.Config, from, master))
		}
		for to := range r.promotable().Without(from).All() {
			if r.sentinels == 0 || deny(r.sentinels.First(), to, access.CommandPing).Denied() {
				continue
			}
			if !add(rejoining, deny(from, to, access.CommandPsync)) {
				add(registering, access.DenyReplconf(r.Config, from, to))
			}
		}
	}
	for client := range r.Clients().All() {
		for to := range r.sentinels.All() {
			add(finding, deny(client, to, access.CommandSentinel))
		}
	}
	return links
}

// checkAccess makes one problem of the links that one change mends, so that trying its fix mends them all.
func (r *reviewer) checkAccess() {
	all := r.deniedLinks()
	for rest := slices.Clone(all); len(rest) > 0; {
		first := rest[0]
		mendedAlike := func(l deniedLink) bool { return r.causeOf(l) == r.causeOf(first) }
		r.reportLinks(filterLinks(rest, mendedAlike), all)
		rest = slices.DeleteFunc(rest, mendedAlike)
	}
}

// cause is what denied links share if one change mends them.
type cause struct {
	fix     string
	command access.Command // where the fix names it
}

func (r *reviewer) causeOf(l deniedLink) cause {
	switch {
	case l.IsLogin() && l.purpose == voting:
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

// reportLinks words some links of one cause by the worst that follows from them.
func (r *reviewer) reportLinks(links, all []deniedLink) {
	worst := links[max(0, slices.IndexFunc(links, func(l deniedLink) bool { return r.severityOf(l.purpose, all) == review.Stops }))]
	var edits []review.Edit
	for _, link := range links {
		edits = appendNew(edits, r.mend(link.Denial)...)
	}
	from, to := endsOf(filterLinks(links, func(l deniedLink) bool { return l.purpose == worst.purpose }))
	problem := r.report(r.severityOf(worst.purpose, all), string(worst.purpose), edits, "why", worst.Describe(), "from", from, "to", to)
	if worst.purpose == rejoining || worst.purpose == promoting && to == engine.SetOf(r.master) {
		problem.Script = append(problem.Script, r.command(problem.Duration, engine.Restart, r.master))
		problem.Duration += 30 * engine.Second
	}
	if worst.purpose == copying {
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
	case writing:
	case rejoining:
		works = true
	case finding:
		works = r.among(r.sentinels, func(id engine.NodeID) bool { return allowed(r.Clients().First(), id) }) != 0
	case watching, greeting:
		works = r.enough(r.among(r.sentinels, func(id engine.NodeID) bool { return allowed(id, r.master) }))
	case voting:
		works = r.among(r.sentinels, func(from engine.NodeID) bool {
			return r.enough(r.among(r.sentinels, func(to engine.NodeID) bool { return allowed(from, to) }))
		}) != 0
	case copying, registering:
		works = r.among(r.promotable(), func(id engine.NodeID) bool { return allowed(id, r.master) }) != 0
	default:
		works = r.among(r.promotable(), func(to engine.NodeID) bool {
			return r.among(r.sentinels, func(from engine.NodeID) bool { return allowed(from, to) }) != 0
		}) != 0
	}
	return stopsUnless(works)
}

// mend is the edits that let a denied command through.
func (r *reviewer) mend(d access.Denial) []review.Edit {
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
		return r.mendRenames(d)
	default:
		return r.mendLogin(d)
	}
}

// deniesOfOthers is what is left of a node's acl-denies once the sender's user may do all that it needs.
func (r *reviewer) deniesOfOthers(d access.Denial) string {
	user, _ := access.LogIn(r.Nodes[d.From], r.Nodes[d.To])
	denies := slices.Clone(r.Nodes[d.To].Options.Words(setup.OptionACLDenies))
	return strings.Join(slices.DeleteFunc(denies, func(entry string) bool { return strings.HasPrefix(entry, user+":") }), " ")
}

// mendRenames tells the sentinels the new names, and puts back the commands that no name can reach.
func (r *reviewer) mendRenames(d access.Denial) []review.Edit {
	renames := r.Nodes[d.To].Options.Words(setup.OptionRename)
	// A replica cannot be told, and a sentinel uses one name on its peers too.
	fixed := []access.Command{
		access.CommandPsync, access.CommandSync, access.CommandReplconf, access.CommandAuth, access.CommandPing, access.CommandPublish,
	}
	tellable := slices.DeleteFunc(slices.Clone(renames), func(entry string) bool {
		command, name, _ := strings.Cut(entry, "=")
		return name == "" || slices.Contains(fixed, access.Command(command))
	})
	var edits []review.Edit
	if len(tellable) < len(renames) {
		edits = r.edits(engine.SetOf(d.To), setup.OptionRename, strings.Join(tellable, " "))
	}
	// A name that is put back must be put back at the sentinels too.
	told, senders := strings.Join(tellable, " "), r.sentinels&engine.SetOf(d.From)
	if edits != nil {
		senders = r.sentinels
	}
	mistold := r.among(senders, func(id engine.NodeID) bool { return r.option(id, setup.OptionSentinelRename) != told })
	return append(edits, r.edits(mistold, setup.OptionSentinelRename, told)...)
}

// mendLogin takes the master, or the first sentinel, as the pattern for its kind. The
// sender gets a login that the pattern accepts, and those that would refuse it get the pattern's users.
func (r *reviewer) mendLogin(d access.Denial) []review.Edit {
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
