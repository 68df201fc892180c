package sentinel

import (
	"slices"
	"strings"

	"quorumlab/engine"
	"quorumlab/engine/sentinel/access"
	"quorumlab/engine/sentinel/setup"
)

func validate(c *engine.Config) error {
	if c.Settings.Word(setup.SettingName) == "" {
		return words.Error("error.no-name")
	}
	if len(c.Settings.Ints(setup.SettingSave))%2 != 0 {
		return words.Error("error.save")
	}
	for _, n := range c.Nodes {
		if len(n.Options.Ints(setup.SettingSave))%2 != 0 {
			return words.Error("error.save")
		}
		if err := validateWiring(c, n); err != nil {
			return err
		}
		for _, name := range n.Options.Words(setup.OptionSentinels) {
			if c.Nodes[c.ID(name)].Kind.Name != setup.KindSentinel {
				return words.Error("error.not-a-sentinel", "client", n.Name, "other", name)
			}
		}
	}
	return nil
}

// peersOf is the data nodes for a data node, and the sentinels for a sentinel.
func peersOf(c *engine.Config, n engine.NodeSpec) engine.NodeSet {
	if n.Kind.Member {
		return c.Members()
	}
	return c.OfKind(setup.KindSentinel)
}

func validateWiring(c *engine.Config, n engine.NodeSpec) error {
	members := c.Members()
	if target := n.Options.Word(setup.OptionReplicaOf); target != "" && target != setup.NoOne && target != setup.Nobody && !members.Has(c.ID(target)) {
		return words.Error("error.replicaof", "node", n.Name, "value", target)
	}
	if address := n.Options.Word(setup.OptionAddress); !n.Kind.Client && !slices.Contains([]string{setup.AddressOwn, setup.Loopback, setup.Nobody}, address) {
		if other := c.ID(address); address == n.Name || !peersOf(c, n).Has(other) {
			return words.Error("error.address", "node", n.Name, "value", address)
		}
	}
	if target := n.Options.Word(setup.OptionMonitor); target != "" && !members.Has(c.ID(target)) {
		return words.Error("error.monitor", "node", n.Name, "value", target)
	}
	for _, entry := range n.Options.Words(setup.OptionUsers) {
		if user, password, _ := strings.Cut(entry, "="); user == "" || password == "" {
			return words.Error("error.users", "node", n.Name)
		}
	}
	for _, entry := range n.Options.Words(setup.OptionACLDenies) {
		_, name, _ := strings.Cut(entry, ":")
		if name != setup.CommandsChannel && !slices.Contains(access.Commands(), access.Command(name)) {
			return words.Error("error.acl-denies", "node", n.Name, "commands", commandNames())
		}
	}
	for _, entry := range slices.Concat(n.Options.Words(setup.OptionRename), n.Options.Words(setup.OptionSentinelRename)) {
		if name, _, _ := strings.Cut(entry, "="); !slices.Contains(access.Commands(), access.Command(name)) {
			return words.Error("error.rename-command", "node", n.Name, "commands", commandNames())
		}
	}
	return nil
}

func commandNames() []string {
	var names []string
	for _, command := range access.Commands() {
		names = append(names, string(command))
	}
	return names
}
