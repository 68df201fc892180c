package redisconf

import (
	"maps"
	"net/url"
	"slices"
	"strings"

	"quorumlab/engine"
	"quorumlab/engine/sentinel/setup"
	"quorumlab/engine/setting"
)

// These are the defaults of Redis 7 and later, and of Valkey, where they differ from a scenario's defaults.
const (
	defaultSavePoints = "3600 1 300 100 60 10000"
	valkeyBacklog     = "10mb"
)

// mostLeftOut is how many other masters a scenario names.
const mostLeftOut = 24

// scenario turns the nodes into a scenario.
func (im *importer) scenario(p *engine.Protocol) (engine.Config, error) {
	c := engine.DefaultConfig(p)
	settings := im.clusterSettings()
	for _, name := range slices.Sorted(maps.Keys(settings)) {
		if err := c.Set(name, settings[name]); err != nil {
			return c, err
		}
	}
	client := newNode(nil)
	client.name = "c1"
	if im.oneMachine {
		client.host = im.master.host
	}
	c.Nodes = nil
	kinds := map[string][]*node{
		setup.KindMaster: im.servers[:1], setup.KindReplica: im.servers[1:],
		setup.KindSentinel: im.sentinels, setup.KindClient: {client},
	}
	for i := range p.Kinds {
		for _, n := range kinds[p.Kinds[i].Name] {
			spec, err := n.spec(&p.Kinds[i])
			if err != nil {
				return c, err
			}
			c.Nodes = append(c.Nodes, spec)
		}
	}
	return c, c.Validate()
}

// clusterSettings is what the nodes share. Where one differs, it is given an option.
func (im *importer) clusterSettings() map[string]string {
	others := filter(im.masters, func(name string) bool { return name != im.name })
	settings := map[string]string{
		setup.SettingName:    im.name,
		setup.SettingLeftOut: strings.Join(others[:min(len(others), mostLeftOut)], " "),
	}
	defaults := map[string]string{setup.SettingSave: defaultSavePoints}
	for _, s := range slices.Concat(setup.ServerSettings(), setup.WatchSettings()) {
		if s.Default != "" {
			defaults[s.Name] = s.Default
		}
	}
	if im.valkey {
		settings[setup.SettingProduct] = setup.ProductValkey
		defaults[setup.SettingBacklog] = valkeyBacklog
	}
	for _, s := range setup.ServerSettings() {
		settings[s.Name] = share(im.servers, s.Name, defaults[s.Name])
	}
	for _, s := range setup.WatchSettings() {
		settings[s.Name] = share(im.sentinels, s.Name, defaults[s.Name])
	}
	for _, n := range im.servers {
		if priority, given := n.given()[setup.OptionPriority]; given {
			n.options[setup.OptionPriority] = priority.Raw
		}
	}
	return settings
}

// given is the settings that lines gave a node.
func (n *node) given() setting.Values {
	switch {
	case n.watch != nil:
		return n.watch.settings
	case n.process != nil:
		return n.process.settings
	default:
		return nil
	}
}

// share returns the cluster's value of a setting, which is that of the first node that
// has a value, and gives an option to each node that differs. A node with no file has the cluster's.
func share(nodes []*node, name, byDefault string) string {
	values := map[*node]string{}
	for _, n := range nodes {
		if value, given := n.given()[name]; given {
			values[n] = value.Raw
		} else if n.hasFile() {
			values[n] = byDefault
		}
	}
	usual := byDefault
	if first := firstWhere(nodes, func(n *node) bool { _, has := values[n]; return has }); first != nil {
		usual = values[first]
	}
	shared := usual
	// An empty option means the cluster's value, so if a node needs the empty value, the cluster must have it.
	if slices.Contains(slices.Collect(maps.Values(values)), "") {
		shared = ""
	}
	for _, n := range nodes {
		value, has := values[n]
		if !has {
			value = usual
		}
		if value != shared {
			n.options[name] = value
		}
	}
	return shared
}

func (n *node) spec(kind *engine.NodeKind) (engine.NodeSpec, error) {
	spec := engine.NodeSpec{Name: n.name, Kind: kind, Host: scenarioHost(n.host), Options: kind.Defaults()}
	if !kind.Client {
		n.options[setup.OptionGuessed] = strings.Join(n.guesses, " ")
		n.options[setup.OptionSource] = strings.Join(n.source(), " ")
	}
	for _, name := range slices.Sorted(maps.Keys(n.options)) {
		if err := spec.Set(name, n.options[name]); err != nil {
			return spec, err
		}
	}
	return spec, nil
}

// source is the node's file, the line behind each of its options, and its remarks.
func (n *node) source() []string {
	const longest = 4000 // a scenario's limit on one value, with room to spare
	p := n.process
	if p == nil && !n.wasSeen() {
		return nil
	}
	if p == nil {
		p = newProcess(n.seenAt.File, false)
	}
	places := maps.Clone(p.places)
	remarks := slices.Concat(p.remarks, n.remarks)
	if n.watch != nil {
		maps.Copy(places, n.watch.places)
		remarks = append(remarks, n.watch.remarks...)
	}
	maps.Copy(places, n.places)
	if n.options[setup.OptionAddress] == setup.AddressOwn && !slices.Contains(n.guesses, setup.GuessAddress) {
		delete(places, setup.OptionAddress) // no problem or question can be about it
	}
	var entries []string
	for _, r := range remarks {
		entries = append(entries, sourceEntry(r.key+"="+r.subject, r.at, p.file))
	}
	for _, option := range slices.Sorted(maps.Keys(places)) {
		entries = append(entries, sourceEntry(option, places[option], p.file))
	}
	source := []string{url.QueryEscape(p.file)}
	size := len(source[0])
	for _, entry := range entries {
		size += len(entry) + 1
		if size <= longest {
			source = append(source, entry)
		}
	}
	return source
}
