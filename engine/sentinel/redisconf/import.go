package redisconf

import (
	"cmp"
	"net/netip"
	"regexp"
	"slices"
	"strconv"

	"quorumlab/engine"
	"quorumlab/engine/sentinel"
)

// hostName is what a scenario accepts as a host, kept apart from the names of
// nodes and roles by reservedName.
var (
	hostName     = regexp.MustCompile(`^[a-z0-9]([a-z0-9_.:-]{0,61}[a-z0-9])?$`)
	reservedName = regexp.MustCompile(`^(m|[rsc]\d+|as|leader|follower\d+)$`)
)

// member is a process that the files describe or mention.
type member struct {
	endpoint
	file *confFile // nil if it is only mentioned
}

// importer puts one cluster together from many files.
type importer struct {
	engine.Imported
	sentinelFiles, serverFiles []*confFile
	group                      *group
}

func importFiles(p *engine.Protocol, files []engine.File, _ string) (*engine.Imported, error) {
	if len(files) == 0 || len(files) > engine.MaxNodes {
		return nil, words.Error(pick(len(files) == 0, "import.empty", "import.too-many"), "max", engine.MaxNodes)
	}
	im := &importer{Imported: engine.Imported{Config: engine.DefaultConfig(p)}}
	for _, file := range files {
		f, err := readConfFile(file)
		if err != nil {
			return nil, err
		}
		im.add(f)
	}
	im.chooseGroup()
	servers := im.findServers()
	sentinels := im.findSentinels()
	im.build(servers, sentinels)
	if err := im.Config.Validate(); err != nil {
		return nil, err
	}
	return &im.Imported, nil
}

func (im *importer) assume(key string, args ...any) {
	im.Assumed = append(im.Assumed, engine.Say("assumed."+key, args...))
}

func (im *importer) ignore(key string, args ...any) {
	im.Ignored = append(im.Ignored, engine.Say("ignored."+key, args...))
}

func (im *importer) add(f *confFile) {
	f.self.host = cmp.Or(f.announced.host, f.self.host)
	f.self.port = cmp.Or(f.announced.port, f.self.port, pick(f.isSentinel, sentinelPort, dataPort))
	if !f.diskless {
		// The delay only applies to a copy that is sent without a file.
		f.settings[sentinel.SettingSyncDelay] = engine.Defaults([]engine.Setting{{Name: sentinel.SettingSyncDelay, Type: engine.TypeInt, Default: "0"}})[sentinel.SettingSyncDelay]
	}
	if f.isSentinel {
		im.sentinelFiles = append(im.sentinelFiles, f)
	} else {
		im.serverFiles = append(im.serverFiles, f)
	}
	if f.ignored != nil {
		im.ignore("directives", "file", f.name, "names", f.ignored)
	}
	if count := len(f.unknown); count > 0 {
		const mostListed = 20
		im.ignore("unknown", "file", f.name, "count", count, "lines", f.unknown[:min(count, mostListed)])
	}
}

// chooseGroup takes the master that the data nodes' files follow, or else the first.
func (im *importer) chooseGroup() {
	var groups []*group
	for _, f := range im.sentinelFiles {
		groups = append(groups, f.groups...)
	}
	if groups == nil {
		im.group = &group{name: im.Config.Settings.Word(sentinel.SettingName)}
		im.assume("no-sentinel-file")
		return
	}
	im.group = groups[max(0, slices.IndexFunc(groups, func(g *group) bool {
		return slices.ContainsFunc(im.serverFiles, func(f *confFile) bool { return f.follows == g.master })
	}))]
	var others []string
	for _, g := range groups {
		others = append(others, g.name)
	}
	if others = slices.DeleteFunc(slices.Compact(slices.Sorted(slices.Values(others))), func(name string) bool { return name == im.group.name }); len(others) > 0 {
		im.ignore("masters", "names", others, "chosen", im.group.name)
	}
	im.sentinelFiles = slices.DeleteFunc(im.sentinelFiles, func(f *confFile) bool {
		g := f.group(im.group.name)
		if g == nil {
			im.ignore("file", "file", f.name, "chosen", im.group.name)
		} else if g.master != im.group.master {
			im.assume("master", "file", f.name)
		}
		return g == nil
	})
}

func (e endpoint) is(other endpoint) bool {
	return e.id != "" && e.id == other.id || e.host != "" && e.host == other.host && e.port == other.port
}

// mention adds the processes that are not listed yet.
func mention(members []*member, seen ...endpoint) []*member {
	for _, e := range seen {
		if !slices.ContainsFunc(members, func(m *member) bool { return m.is(e) }) {
			members = append(members, &member{endpoint: e})
		}
	}
	return members
}

// claim gives a file to the first process without one that fits.
func claim(members []*member, f *confFile, fits func(*member) bool) bool {
	i := slices.IndexFunc(members, func(m *member) bool { return m.file == nil && fits(m) })
	if i >= 0 {
		members[i].file = f
	}
	return i >= 0
}

// claimExactly gives out the files that name their own address or ID, and returns the rest.
func claimExactly(members []*member, files []*confFile) []*confFile {
	return slices.DeleteFunc(slices.Clone(files), func(f *confFile) bool {
		return claim(members, f, func(m *member) bool { return m.is(f.self) })
	})
}

// claimByPort gives out the files whose port belongs to one process alone, as
// when they share a machine, and returns the rest.
func claimByPort(members []*member, files []*confFile) []*confFile {
	return slices.DeleteFunc(files, func(f *confFile) bool {
		same := slices.DeleteFunc(slices.Clone(members), func(m *member) bool { return m.port != f.self.port })
		return f.self.host == "" && f.self.port != dataPort && len(same) == 1 && claim(same, f, func(*member) bool { return true })
	})
}

// findServers lists the master, then the replicas.
func (im *importer) findServers() []*member {
	servers := []*member{{endpoint: im.group.master}}
	for _, f := range im.sentinelFiles {
		servers = mention(servers, f.group(im.group.name).replicas...)
	}
	for _, f := range claimByPort(servers, claimExactly(servers, im.serverFiles)) {
		samePort := func(m *member) bool { return m.port == f.self.port }
		switch standalone := f.follows == (endpoint{}); {
		case standalone && claim(servers[:1], f, func(*member) bool { return true }):
			im.assume("master-file", "file", f.name)
		case claim(servers[1:], f, samePort), claim(servers[1:], f, func(*member) bool { return f.self == endpoint{port: dataPort} }):
			im.assume("replica-file", "file", f.name)
		default:
			servers = append(servers, &member{f.self, f})
		}
	}
	for _, r := range servers[1:] {
		if f := r.file; f != nil && (f.follows == endpoint{} || im.sentinelFiles != nil && f.follows != im.group.master) {
			im.assume("follows", "file", f.name)
		}
	}
	if len(servers) == 1 {
		im.assume("replicas")
		servers = append(servers, &member{}, &member{})
	}
	return servers
}

func (im *importer) findSentinels() []*member {
	var sentinels []*member
	for _, f := range im.sentinelFiles {
		sentinels = mention(sentinels, f.group(im.group.name).peers...)
	}
	for _, f := range claimExactly(sentinels, im.sentinelFiles) {
		// A sentinel never lists itself, so it can only be one that another file lists.
		unlisted := func(m *member) bool {
			return !slices.ContainsFunc(f.group(im.group.name).peers, m.is) && (m.id == "" || f.self.id == "")
		}
		if !claim(sentinels, f, unlisted) {
			sentinels = append(sentinels, &member{f.self, f})
		}
	}
	// s1, s2 and so on follow the order of the files; as unsigned, "not found" sorts last.
	slices.SortStableFunc(sentinels, func(a, b *member) int {
		return cmp.Compare(uint(slices.Index(im.sentinelFiles, a.file)), uint(slices.Index(im.sentinelFiles, b.file)))
	})
	if len(sentinels) <= 1 {
		count := 3
		if im.sentinelFiles != nil {
			// The usual advice is a quorum that is a bare majority.
			count = min(max(count, 2*im.group.settings.Int(sentinel.SettingQuorum)-1), engine.MaxNodes)
		}
		im.assume("sentinels", "count", count)
		for len(sentinels) < count {
			sentinels = append(sentinels, &member{})
		}
	}
	return sentinels
}

func (im *importer) build(servers, sentinels []*member) {
	c := &im.Config
	c.Nodes = nil
	c.Settings[sentinel.SettingName] = engine.Defaults([]engine.Setting{{Name: sentinel.SettingName, Type: engine.TypeWord, Default: im.group.name}})[sentinel.SettingName]
	im.place(sentinel.KindMaster, servers[:1])
	im.place(sentinel.KindReplica, servers[1:])
	im.place(sentinel.KindSentinel, sentinels)
	im.locate(slices.Concat(servers, sentinels))
	im.place(sentinel.KindClient, []*member{{}})
	im.assume("client")

	// Settings for data nodes in a sentinel's file come from pasting two files as one.
	for _, f := range im.sentinelFiles {
		if im.serverFiles == nil && len(f.settings) > 0 {
			servers[0].file = f
			im.assume("pasted", "file", f.name)
			break
		}
	}
	im.configure(c.Nodes, servers, sentinel.ServerSettings(), func(f *confFile) engine.Settings { return f.settings })
	im.configure(c.Nodes[len(servers):], sentinels, sentinel.WatchSettings(), func(f *confFile) engine.Settings { return f.group(im.group.name).settings })
	for id, s := range servers {
		if s.file != nil && s.file.settings[sentinel.OptionPriority].Raw != "" {
			c.Nodes[id].Options[sentinel.OptionPriority] = s.file.settings[sentinel.OptionPriority]
		}
	}
	if !c.Settings.Bool(sentinel.SettingPersistence) {
		im.assume("persistence")
	}
}

func (im *importer) place(kindName string, members []*member) {
	kinds := im.Config.Protocol.Kinds
	kind := &kinds[slices.IndexFunc(kinds, func(k engine.NodeKind) bool { return k.Name == kindName })]
	for i, m := range members {
		spec := engine.NodeSpec{Name: kind.Prefix + pick(kind.Max == 1, "", strconv.Itoa(i+1)), Kind: kind, Options: engine.Defaults(kind.Options)}
		if hostName.MatchString(m.host) && !reservedName.MatchString(m.host) {
			spec.Host = m.host
		}
		im.Config.Nodes = append(im.Config.Nodes, spec)
	}
}

func isLoopback(host string) bool {
	address, _ := netip.ParseAddr(host) // a name is no address, and so no loopback one
	return address.IsLoopback() || host == "localhost"
}

// locate deals with the nodes whose machine no file names.
func (im *importer) locate(members []*member) {
	nodes := im.Config.Nodes
	// Whoever reaches the master on loopback shares its machine.
	if isLoopback(members[0].host) {
		host := cmp.Or(nodes[0].Host, "localhost") // ::1 cannot name a host
		for id, m := range members {
			if nodes[id].Host == "" || isLoopback(m.host) {
				nodes[id].Host = host
			}
		}
		im.assume("loopback", "host", host)
	}
	var unplaced []string
	for id, m := range members {
		if nodes[id].Host == "" && m.file != nil {
			unplaced = append(unplaced, nodes[id].Name)
		}
	}
	if unplaced != nil {
		im.assume("hosts", "nodes", unplaced)
	}
}

// configure takes the cluster's settings from the first of these nodes that has
// a file, and gives the others options where their files differ.
func (im *importer) configure(specs []engine.NodeSpec, members []*member, declared []engine.Setting, read func(*confFile) engine.Settings) {
	var first *confFile
	var fileless []string
	defaults := engine.Defaults(declared)
	for i, m := range members {
		if m.file == nil {
			fileless = append(fileless, specs[i].Name)
			continue
		}
		first = cmp.Or(first, m.file)
		for name, value := range defaults {
			if given := read(m.file)[name]; given.Raw != "" {
				value = given
			}
			if m.file == first {
				im.Config.Settings[name] = value
			} else if value.Raw != im.Config.Settings[name].Raw {
				specs[i].Options[name] = value
			}
		}
	}
	if first == nil {
		im.assume("defaults", "nodes", fileless)
	} else if fileless != nil {
		im.assume("same", "nodes", fileless, "file", first.name)
	}
}

// Redis's default ports.
const (
	dataPort     = 6379
	sentinelPort = 26379
)

func pick[T any](first bool, a, b T) T {
	if first {
		return a
	}
	return b
}
