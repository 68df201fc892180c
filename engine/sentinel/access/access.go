// Package access works out who can talk to whom in a Sentinel deployment. A connection's handshake,
// its TLS and its AUTH depend only on the configuration of its two ends, so their outcome is computed
// here and not sent as messages. The rules are those of Redis's networking.c and acl.c, in the order
// in which a server applies them. It imports only the engine, text and setup.
package access

import (
	"cmp"
	"slices"
	"strings"

	"quorumlab/engine"
	"quorumlab/engine/sentinel/setup"
	"quorumlab/engine/text"
)

// Command is one that a sentinel or a replica has to send.
type Command string

// The commands. Config stands for CONFIG REWRITE, and Client for CLIENT KILL.
const (
	CommandAuth      Command = "auth"
	CommandPing      Command = "ping"
	CommandInfo      Command = "info"
	CommandPublish   Command = "publish"
	CommandSubscribe Command = "subscribe"
	CommandSentinel  Command = "sentinel"
	CommandMulti     Command = "multi"
	CommandSlaveOf   Command = "slaveof"
	CommandConfig    Command = "config"
	CommandClient    Command = "client"
	CommandExec      Command = "exec"
	CommandPsync     Command = "psync"
	CommandSync      Command = "sync"
	CommandReplconf  Command = "replconf"

	// CommandData is whatever an application sends to a data node. It is taken to have the right password and TLS.
	CommandData Command = "set"
)

// Commands lists those that an ACL or rename-command can take away.
func Commands() []Command {
	return []Command{
		CommandAuth, CommandPing, CommandInfo, CommandPublish, CommandSubscribe, CommandSentinel,
		CommandMulti, CommandSlaveOf, CommandConfig, CommandClient, CommandExec,
		CommandPsync, CommandSync, CommandReplconf,
	}
}

// Reason is why a command fails, and the key of the event that tells of it. Where Redis has an error code, it is that.
type Reason string

// The reasons. The first four end a connection before any command is read.
const (
	WrongAddress   Reason = "wrong-address"
	NotListening   Reason = "not-listening"
	TLSMismatch    Reason = "tls-mismatch"
	Protected      Reason = "DENIED"
	NoAuth         Reason = "NOAUTH"
	WrongPass      Reason = "WRONGPASS"
	NeedlessPass   Reason = "needless-password"
	NoPerm         Reason = "NOPERM"
	NoChannel      Reason = "NOPERM.channel"
	UnknownCommand Reason = "unknown-command"
)

// Reasons lists every Reason.
func Reasons() []Reason {
	return []Reason{WrongAddress, NotListening, TLSMismatch, Protected, NoAuth, WrongPass, NeedlessPass, NoPerm, NoChannel, UnknownCommand}
}

// Denial is a command that one node cannot get another to carry out. Its zero value means that it can.
type Denial struct {
	From, To engine.NodeID
	Command  Command
	Reason   Reason
}

// Denied reports whether there is a denial.
func (d Denial) Denied() bool { return d.Reason != "" }

// IsLogin reports whether a missing, wrong or needless password is to blame.
func (d Denial) IsLogin() bool {
	return d.Reason == NoAuth || d.Reason == WrongPass || d.Reason == NeedlessPass
}

// Describe says in a sentence what fails and why.
func (d Denial) Describe() text.Text {
	return engine.Event{Node: d.To, Key: string(d.Reason), Args: d.Args()}.Text()
}

// Args is the arguments of the event that reports the denial.
func (d Denial) Args() []any {
	return []any{"from", d.From, "command", strings.ToUpper(string(d.Command))}
}

// Deny works out what becomes of a command that one node sends to another, at the address that the sentinels give out.
func Deny(c *engine.Config, from, to engine.NodeID, command Command) Denial {
	return deny(c, from, to, command, false)
}

// DenyFirstSync works out whether a replica can copy the node that its own replicaof names.
func DenyFirstSync(c *engine.Config, replica, master engine.NodeID) Denial {
	return deny(c, replica, master, CommandPsync, c.Nodes[replica].Options.Bool(setup.OptionOtherAddress))
}

// DenyReplconf works out whether a replica that has a link can tell its port and its offset over it.
// Without the port, the master lists it to the sentinels under an address that leads nowhere.
func DenyReplconf(c *engine.Config, replica, master engine.NodeID) Denial {
	return deny(c, replica, master, CommandReplconf, true)
}

func deny(c *engine.Config, from, to engine.NodeID, command Command, connected bool) Denial {
	sender, receiver := c.Nodes[from], c.Nodes[to]
	var reason Reason
	if !connected {
		reason = connect(sender, receiver)
	}
	switch {
	case reason != "", sender.Kind.Client:
	case command == CommandPsync:
		command, reason = handshake(sender, receiver)
	default:
		reason = admit(sender, receiver, command)
	}
	if reason == "" {
		return Denial{}
	}
	if _, password := Credentials(sender, receiver); reason == NoAuth && password != "" {
		command, reason = CommandAuth, UnknownCommand // it has a password, but could not give it
	}
	return Denial{From: from, To: to, Command: command, Reason: reason}
}

// connect is what stops a connection before any command, if anything does.
func connect(from, to engine.NodeSpec) Reason {
	address := to.Options.Word(setup.OptionAddress)
	sameMachine := onOneMachine(from, to)
	// An application is told where the sentinels are, and does not go by what they announce.
	if from.Kind.Client && to.Kind.Name == setup.KindSentinel && (address != setup.Loopback || !sameMachine) {
		address = setup.AddressOwn
	}
	switch {
	case address != setup.AddressOwn && (address != setup.Loopback || !sameMachine):
		return WrongAddress
	case address == setup.AddressOwn && to.Options.Word(setup.OptionBind) == setup.Loopback:
		return NotListening
	case !from.Kind.Client && from.Options.Bool(setup.OptionTLSReplication) != to.Options.Bool(setup.OptionTLS):
		return TLSMismatch
	case address == setup.AddressOwn && to.Options.Bool(setup.OptionProtected) && isOpen(to):
		return Protected
	default:
		return ""
	}
}

func onOneMachine(a, b engine.NodeSpec) bool {
	return a.Host != "" && strings.EqualFold(a.Host, b.Host)
}

// Reached is the node that a sentinel finds at the address which another announces. If no node
// is there it is the announcer all the same, whose guard then lets nothing arrive.
func Reached(c *engine.Config, by, announcer engine.NodeID) engine.NodeID {
	here, there := c.Nodes[by], c.Nodes[announcer]
	switch address := there.Options.Word(setup.OptionAddress); {
	case address == setup.AddressOwn, address == setup.Nobody, address == setup.Loopback && onOneMachine(here, there):
		return announcer
	case address != setup.Loopback:
		return c.ID(address)
	}
	// Loopback leads to the node of that kind on the sentinel's own machine, which is taken to have the same port.
	if !there.Kind.Member {
		return by
	}
	local := c.Where(func(n engine.NodeSpec) bool { return n.Kind.Member && onOneMachine(here, n) })
	if local.Len() == 1 {
		return local.First()
	}
	return announcer
}

// Misleads reports whether a sentinel starts by giving a client on another machine a loopback address for the master.
func Misleads(c *engine.Config, sentinel, client engine.NodeID) bool {
	return c.Nodes[sentinel].Options.Word(setup.OptionMonitorAlias) == setup.Loopback && !onOneMachine(c.Nodes[sentinel], c.Nodes[client])
}

// handshake is what stops a replica's sync, if anything does, as in syncWithMaster of replication.c.
// Its opening PING may be refused but must be understood, and a refused PSYNC is followed by the older SYNC.
func handshake(replica, master engine.NodeSpec) (Command, Reason) {
	switch {
	case !understands(replica, master, CommandPing):
		return CommandPing, UnknownCommand
	case admit(replica, master, CommandSync) == "":
		return CommandSync, ""
	default:
		return CommandPsync, admit(replica, master, CommandPsync)
	}
}

// admit is what stops a command on a connection, if anything does.
func admit(from, to engine.NodeSpec, command Command) Reason {
	user, failure := LogIn(from, to)
	denies := to.Options.Words(setup.OptionACLDenies)
	switch {
	case failure != "":
		return failure
	case !understands(from, to, command):
		return UnknownCommand
	case slices.Contains(denies, user+":"+string(command)):
		return NoPerm
	case (command == CommandPublish || command == CommandSubscribe) && slices.Contains(denies, user+":"+setup.CommandsChannel):
		return NoChannel
	default:
		return ""
	}
}

// LogIn is the user that a connection acts as. A replica gives up when its AUTH fails. A sentinel
// discards the reply and carries on, which works if the default user needs no password.
func LogIn(from, to engine.NodeSpec) (user string, failure Reason) {
	user, password := Credentials(from, to)
	passwords := Passwords(to, cmp.Or(user, setup.DefaultUser))
	switch {
	case password == "":
		failure = NoAuth
	case !understands(from, to, CommandAuth):
		failure = NoAuth
	case user == "" && isOpen(to):
		failure = NeedlessPass
	case slices.Contains(passwords, password), slices.Contains(passwords, setup.NoPassword):
		return cmp.Or(user, setup.DefaultUser), ""
	default:
		failure = WrongPass
	}
	carriesOn := password == "" || from.Kind.Name == setup.KindSentinel
	if carriesOn && isOpen(to) {
		return setup.DefaultUser, ""
	}
	return "", failure
}

// Credentials is what one node sends to another in AUTH. With no password it sends no AUTH.
func Credentials(from, to engine.NodeSpec) (user, password string) {
	options := from.Options
	switch {
	case from.Kind.Name != setup.KindSentinel:
		return options.Word(setup.OptionMasterUser), options.Word(setup.OptionMasterAuth)
	case to.Kind.Name != setup.KindSentinel:
		return options.Word(setup.OptionAuthUser), options.Word(setup.OptionAuthPass)
	case options.Word(setup.OptionSentinelPass) != "":
		return options.Word(setup.OptionSentinelUser), options.Word(setup.OptionSentinelPass)
	default:
		return "", options.Word(setup.OptionRequirePass)
	}
}

// Passwords lists those of one of a node's users: NoPassword if any will do, and none if it cannot log in.
func Passwords(n engine.NodeSpec, user string) []string {
	var passwords []string
	for _, entry := range n.Options.Words(setup.OptionUsers) {
		if password, found := strings.CutPrefix(entry, user+"="); found {
			passwords = append(passwords, password)
		}
	}
	if user == setup.DefaultUser && passwords == nil {
		return []string{cmp.Or(n.Options.Word(setup.OptionRequirePass), setup.NoPassword)}
	}
	return slices.DeleteFunc(passwords, func(password string) bool { return password == setup.UserOff })
}

// isOpen reports whether a node lets a connection act as its default user without AUTH.
func isOpen(n engine.NodeSpec) bool {
	return slices.Contains(Passwords(n, setup.DefaultUser), setup.NoPassword)
}

// understands reports whether a node knows a command by the name that another calls it.
func understands(from, to engine.NodeSpec, command Command) bool {
	known := NameOf(to.Options.Words(setup.OptionRename), command)
	return known != "" && known == NameOf(from.Options.Words(setup.OptionSentinelRename), command)
}

// NameOf is a command's name after a list of renames, each COMMAND=NAME. It is "" if the command was removed.
func NameOf(renames []string, command Command) string {
	for _, entry := range renames {
		if old, name, _ := strings.Cut(entry, "="); Command(old) == command {
			return name
		}
	}
	return string(command)
}

// DenyRoleChange works out whether a sentinel's order to change a role is carried out. It is one
// transaction, which fails whole if any of its commands is refused. If MULTI itself is
// refused, each command runs on its own.
func DenyRoleChange(c *engine.Config, from, to engine.NodeID) Denial {
	needed := []Command{CommandSlaveOf, CommandConfig, CommandClient, CommandExec}
	if Deny(c, from, to, CommandMulti).Denied() {
		needed = needed[:1]
	}
	for _, command := range needed {
		if denial := Deny(c, from, to, command); denial.Denied() {
			return denial
		}
	}
	return Denial{}
}
