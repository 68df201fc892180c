package setup

import (
	"slices"

	"quorumlab/engine"
	"quorumlab/engine/setting"
)

// The options that say how a deployment is wired, under Redis's names where it has them.
// A password, a user, an ID or a command's new name is only a label: equal labels are equal secrets.
const (
	OptionRequirePass    = "requirepass"
	OptionUsers          = "users"      // USER=PASSWORD, for each password of each user
	OptionACLDenies      = "acl-denies" // USER:COMMAND
	OptionRename         = "rename-command"
	OptionProtected      = "protected-mode"
	OptionBind           = "bind"
	OptionAddress        = "address"
	OptionTLS            = "tls"
	OptionTLSReplication = "tls-replication"

	OptionMasterAuth    = "masterauth"
	OptionMasterUser    = "masteruser"
	OptionReplicaOf     = "replicaof"
	OptionOtherAddress  = "replicaof-other-address"
	OptionConfigRewrite = "config-rewrite"

	OptionAuthPass       = "auth-pass"
	OptionAuthUser       = "auth-user"
	OptionSentinelPass   = "sentinel-pass"
	OptionSentinelUser   = "sentinel-user"
	OptionSentinelRename = "sentinel-rename-command"
	OptionMyID           = "myid"
	OptionMonitor        = "monitor"
	OptionMonitorAlias   = "monitor-alias"
	OptionConfigEpoch    = "config-epoch"
	OptionCurrentEpoch   = "current-epoch"
	OptionKnown          = "known"
)

// An import leaves these in a scenario for the deployment report. None of them changes a run.
const (
	OptionSource   = "source"  // the node's file, then OPTION@FILE:LINE for each option that a line gave it
	OptionGuessed  = "guessed" // which of the Guesses were made about the node
	SettingProduct = "product"
	SettingLeftOut = "left-out" // the other masters that the files name
)

// Values of the options.
const (
	BindAny         = "any"
	Loopback        = "loopback" // of bind, address and monitor-alias
	AddressOwn      = "own"
	Nobody          = "nobody" // of address and of replicaof: an address that no node has
	NoOne           = "no-one" // of replicaof
	DefaultUser     = "default"
	NoPassword      = "nopass" // in users: any password will do
	UserOff         = "off"    // in users: the user cannot log in
	ProductRedis    = "redis"
	ProductValkey   = "valkey"
	CommandsChannel = "channel" // in acl-denies: __sentinel__:hello
)

// What an import can have guessed about a node.
const (
	GuessInvented  = "invented"  // no file names it
	GuessFile      = "file"      // which of the nodes its file belongs to
	GuessHost      = "host"      // on which machine it runs
	GuessAlive     = "alive"     // others list it, but nothing shows whether it still runs
	GuessSettings  = "settings"  // it has no file, so it has another's settings, or the defaults
	GuessAddress   = "address"   // whether the address that it announces leads to it
	GuessProtected = "protected" // no line lifts protected mode, but its image or its command line may
	GuessPassword  = "password"  // its password is a variable, so it may or may not be the right one
)

// wiring marks options that only a file sets, and that hold for a whole run.
func wiring(options ...setting.Setting) []setting.Setting {
	for i := range options {
		options[i].Fixed, options[i].Hidden = true, true
	}
	return options
}

func word(name string) setting.Setting { return setting.Setting{Name: name, Type: setting.TypeWord} }
func wordList(name string) setting.Setting {
	return setting.Setting{Name: name, Type: setting.TypeWords}
}

func flag(name, value string) setting.Setting {
	return setting.Setting{Name: name, Type: setting.TypeBool, Default: value}
}

// choice has the first of its choices as its default.
func choice(name string, choices ...string) setting.Setting {
	return setting.Setting{Name: name, Type: setting.TypeChoice, Default: choices[0], Choices: choices}
}

// processWiring is what data nodes and sentinels have alike.
func processWiring() []setting.Setting {
	guesses := []string{GuessInvented, GuessFile, GuessHost, GuessAlive, GuessSettings, GuessAddress, GuessProtected, GuessPassword}
	return wiring(
		flag(engine.OptionDown, "false"),
		word(OptionRequirePass), wordList(OptionUsers), wordList(OptionACLDenies), wordList(OptionRename),
		flag(OptionProtected, "false"), choice(OptionBind, BindAny, Loopback), setting.Setting{Name: OptionAddress, Type: setting.TypeWord, Default: AddressOwn},
		flag(OptionTLS, "false"), flag(OptionTLSReplication, "false"),
		setting.Setting{Name: OptionGuessed, Type: setting.TypeChoices, Choices: guesses}, wordList(OptionSource),
	)
}

func serverWiring() []setting.Setting {
	own := wiring(
		word(OptionMasterAuth), word(OptionMasterUser),
		word(OptionReplicaOf), flag(OptionOtherAddress, "false"), flag(OptionConfigRewrite, "true"),
	)
	return slices.Concat(own, processWiring())
}

func sentinelWiring() []setting.Setting {
	own := wiring(
		word(SettingName), setting.Setting{Name: OptionMonitor, Type: setting.TypeNode}, word(OptionMonitorAlias),
		number(OptionConfigEpoch, "0", 0), number(OptionCurrentEpoch, "0", 0),
		setting.Setting{Name: OptionKnown, Type: setting.TypeNodes}, word(OptionMyID),
		word(OptionAuthPass), word(OptionAuthUser), word(OptionSentinelPass), word(OptionSentinelUser), wordList(OptionSentinelRename),
	)
	return slices.Concat(own, processWiring())
}
