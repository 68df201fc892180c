package sentinel

import (
	"slices"

	"quorumlab/engine"
	"quorumlab/engine/setting"
	"quorumlab/engine/text"
)

// model watches a Sentinel deployment from outside.
type model struct {
	sim      *engine.Sim
	settings setting.Values
	configs  []config
	wired    bool // some node may keep another out

	sentinelSet, serverSet engine.NodeSet
	// The latest process of each node, dead or alive; nil for another kind.
	sentinels []*sentinel
	servers   []*server
	clients   []*client

	rightful  engine.NodeID // the master in the newest configuration
	epoch     int           // of that configuration
	accepting engine.NodeSet
	latest    *attempt // the newest that won its election
	ledger
}

func newModel(sim *engine.Sim) engine.Model {
	c, size := &sim.Config, len(sim.Config.Nodes)
	return &model{
		sim: sim, configs: make([]config, size), wired: isWired(c), sentinelSet: c.OfKind(KindSentinel), serverSet: c.Members(),
		sentinels: make([]*sentinel, size), servers: make([]*server, size), clients: make([]*client, size),
		rightful: c.OfKind(KindMaster).First(), ledger: newLedger(size),
	}
}

// Configure gives a changed setting to every node, whatever it had before.
func (m *model) Configure(s setting.Values) {
	for id, spec := range m.sim.Config.Nodes {
		for _, setting := range m.sim.Config.Protocol.Settings {
			if s[setting.Name].Raw != m.settings[setting.Name].Raw {
				m.configs[id].take(setting.Name, s)
			}
		}
		if m.settings == nil {
			m.deploy(engine.NodeID(id), spec)
		}
	}
	m.settings = s
}

// deploy gives a node what its own entry in the scenario says.
func (m *model) deploy(id engine.NodeID, spec engine.NodeSpec) {
	c, conf := &m.sim.Config, &m.configs[id]
	conf.cluster, conf.identity, conf.guard = c, IdentityOf(c, id), newGuard(c, id, m.wired)
	for _, option := range spec.Kind.Options {
		if spec.Options[option.Name].Raw != "" {
			conf.take(option.Name, spec.Options)
		}
	}
	if m.sentinelSet.Has(id) {
		if file := m.deployedMemory(id); file.master == m.rightful {
			m.epoch = max(m.epoch, file.configEpoch)
		}
	}
}

// deployedMemory is a sentinel's file at the start.
func (m *model) deployedMemory(id engine.NodeID) memory {
	c := &m.sim.Config
	options := c.Nodes[id].Options
	file := memory{master: c.OfKind(KindMaster).First(), alias: options.Word(OptionMonitorAlias), configEpoch: options.Int(OptionConfigEpoch)}
	file.currentEpoch = max(file.configEpoch, options.Int(OptionCurrentEpoch))
	if name := options.Word(OptionMonitor); name != "" {
		file.master = c.ID(name)
	}
	known := KnownAtStart(c, id)
	file.replicas, file.peers = (known & m.serverSet).Without(file.master), known&m.sentinelSet
	return file
}

func (m *model) NewNode(env *engine.Env) engine.Node {
	id := env.ID()
	switch {
	case m.sentinelSet.Has(id):
		m.sentinels[id] = newSentinel(env, &m.configs[id], m.deployedMemory(id))
		return m.sentinels[id]
	case m.serverSet.Has(id):
		m.servers[id] = newServer(env, &m.configs[id])
		return m.servers[id]
	default:
		m.clients[id] = newClient(env, &m.sim.Config)
		return m.clients[id]
	}
}

func (m *model) Check(id engine.NodeID) {
	switch {
	case m.sentinelSet.Has(id):
		m.checkSentinel(m.sentinels[id])
	case m.serverSet.Has(id):
		m.checkServer(id, m.servers[id])
	default:
		m.checkAcknowledged(id, m.clients[id].acked)
	}
}

func (m *model) checkSentinel(s *sentinel) {
	if a := s.attempt; a != nil && a.state > electing && (m.latest == nil || a.epoch >= m.latest.epoch) {
		m.latest = a
	}
	if s.configEpoch > m.epoch {
		m.rightful, m.epoch = s.named(), s.configEpoch
		m.checkReign()
	}
}

func (m *model) checkServer(id engine.NodeID, n *server) {
	m.checkData(id, n)
	m.checkAcknowledged(id, n.acked)
	if id == m.rightful {
		m.checkReign()
	}
	accepts := n.refusal() == "" && m.sim.Running().Has(id)
	if accepts != m.accepting.Has(id) {
		m.checkAccepting(id, accepts)
	}
}

// checkAccepting is called when a node starts or stops accepting writes.
func (m *model) checkAccepting(id engine.NodeID, accepts bool) {
	m.accepting = m.accepting.Without(id)
	if accepts {
		m.accepting = m.accepting.With(id)
	}
	if m.accepting.Len() <= 1 {
		m.sim.Restore(engine.PropertySingleLeader)
	} else if accepts {
		why := text.Say("finding.single-leader", "nodes", m.accepting)
		m.sim.Found(engine.PropertySingleLeader, m.accepting, m.sim.Now(), why)
	}
}

// Leader is the rightful master or, while that is gone, any node that serves as one.
func (m *model) Leader() engine.NodeID {
	masters := m.sim.Leaders()
	return pick(masters.Has(m.rightful), m.rightful, masters.First())
}

// Minority is the classic split brain: the master, a client, and too few sentinels to matter.
func (m *model) Minority() engine.NodeSet {
	sentinels := slices.Collect(m.sentinelSet.All())
	return engine.SetOf(sentinels[:(len(sentinels)-1)/2]...).With(m.rightful).With(m.sim.Config.OfKind(KindClient).First())
}

func (m *model) Quorate(nodes engine.NodeSet) bool {
	return (nodes & m.sentinelSet).Len() >= m.sentinelsNeeded(nodes)
}

// sentinelsNeeded is how many sentinels a group needs for a failover. The one with the lowest quorum can lead it.
func (m *model) sentinelsNeeded(group engine.NodeSet) int {
	sentinels := group & m.sentinelSet
	if sentinels == 0 {
		sentinels = m.sentinelSet
	}
	quorum := m.configs[sentinels.First()].quorum
	for id := range sentinels.All() {
		quorum = min(quorum, m.configs[id].quorum)
	}
	return max(quorum, majority(m.sentinelSet.Len()))
}

// answers reports whether one node would get replies from another.
func (m *model) answers(from, to engine.NodeID) bool {
	return m.sim.Running().Has(to) && m.sim.Reaches(from, to) && m.sim.Reaches(to, from) && m.admits(from, to)
}

// admits reports whether a node's configuration lets another in.
func (m *model) admits(from, to engine.NodeID) bool {
	guard, nodes := &m.configs[to].guard, m.sim.Config.Nodes
	if !guard.barred.Has(from) || m.serverSet.Has(from) && m.servers[from].linked && m.servers[from].master == to {
		return true
	}
	return guard.allows(from, to, commandsBetween(nodes[from], nodes[to])[0])
}

// Stalled finds a connected majority of sentinels of which none names a working master.
func (m *model) Stalled() (engine.NodeSet, engine.Time) {
	var unserved engine.NodeSet
	var downAfter engine.Time
	for id := range (m.sentinelSet & m.sim.Running()).All() {
		if named := m.sentinels[id].named(); !m.answers(id, named) || !m.servers[named].isMaster() {
			unserved, downAfter = unserved.With(id), max(downAfter, m.configs[id].downAfter)
		}
	}
	// One election and a few polls are in time. A back-off is not.
	return m.sim.Clique(unserved, majority(m.sentinelSet.Len())), downAfter + longestElection + 5*pingPeriod
}

func (m *model) Horizon() engine.Time {
	if m.atRest() {
		return 0
	}
	var longest engine.Time
	for _, c := range m.configs {
		longest = max(longest, c.downAfter+2*c.failoverTimeout, engine.Time(c.replTimeout)*engine.Second)
	}
	return longest + tiltPeriod + 2*infoPeriod
}

// atRest holds when every running node's beliefs are true, and the master is sound.
func (m *model) atRest() bool {
	running := m.sim.Running()
	for id := range (m.sentinelSet & running).All() {
		s := m.sentinels[id]
		if s.tilted() || s.attempt != nil || s.master.sdown || s.master.id != m.rightful {
			return false
		}
		wrong := func(i *instance) bool { return i.sdown == m.answers(id, i.id) }
		if wrong(s.master) || slices.ContainsFunc(s.replicas, wrong) || slices.ContainsFunc(s.peers, wrong) {
			return false
		}
	}
	for id := range (m.serverSet & running).Without(m.rightful).All() {
		if !m.fed(id) {
			return false
		}
	}
	return m.accepting.Has(m.rightful)
}

// fed reports whether the rightful master's writes are flowing to a replica, straight or along the chain that it was deployed in.
func (m *model) fed(id engine.NodeID) bool {
	for range m.serverSet.Len() {
		n := m.servers[id]
		if !n.linked || !m.sim.Running().Has(id) || !m.answers(id, n.master) {
			return false
		}
		if n.master == m.rightful || !n.chained() {
			return n.master == m.rightful
		}
		id = n.master
	}
	return false
}
