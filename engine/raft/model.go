package raft

import (
	"quorumlab/engine"
	"quorumlab/engine/setting"
)

// model watches a Raft cluster from outside.
type model struct {
	sim     *engine.Sim
	rules   rules
	disks   []disk    // at time zero
	members []watched // by NodeID
	storage *storage  // its latest process, or nil
	leaders engine.NodeSet

	logChecks
	clientChecks
	election election
}

// watched is a member's latest process, dead or alive, and what the model last saw of it.
type watched struct {
	*node
	seenLog, seenCommit *entry
	ledTerm             int
}

func newModel(sim *engine.Sim) engine.Model {
	return &model{sim: sim, disks: startingDisks(&sim.Config), members: make([]watched, len(sim.Config.Nodes))}
}

func (m *model) Configure(s setting.Values) { m.rules = readRules(&m.sim.Config, s) }

func (m *model) NewNode(env *engine.Env) engine.Node {
	id := env.ID()
	if id == m.rules.storage {
		m.storage = &storage{env: env, rules: &m.rules, volume: volume{writer: engine.Nobody}}
		if saved, ok := env.Saved().(volume); ok {
			m.storage.volume = saved
		}
		return m.storage
	}
	d, ok := env.Saved().(disk)
	if !ok {
		d = m.disks[id]
	}
	n := &node{
		env: env, rules: &m.rules, witness: m, id: id, disk: d,
		leader: engine.Nobody, refused: engine.Nobody, commit: d.log.at(0), heard: engine.Never,
	}
	w := &m.members[id]
	w.node, w.seenLog, w.seenCommit = n, n.log, n.commit
	return n
}

func (m *model) Check(id engine.NodeID) {
	if id == m.rules.storage {
		m.checkStorage()
		return
	}
	w := &m.members[id]
	switch leads := w.role == leader && m.sim.Up().Has(id); {
	case leads && w.ledTerm != w.term:
		w.ledTerm, m.leaders = w.term, m.leaders.With(id)
		m.checkElected(w.node)
	case !leads && m.leaders.Has(id):
		m.leaders = m.leaders.Without(id)
		if w.role == leader {
			// It died in office, and its clients' connections with it.
			w.abandonWrites()
		}
	}
	if before := w.seenLog; w.log != before {
		w.seenLog = w.log
		m.checkLog(w.node, before)
	}
	if w.commit != w.seenCommit {
		w.seenCommit = w.commit
		m.checkCommit(w.node)
	}
}

func (m *model) running() engine.NodeSet { return m.sim.Running() & m.rules.members }

// backing is the running members that a leader can exchange messages with and
// that would not refuse its term, itself included.
func (m *model) backing(id engine.NodeID) engine.NodeSet {
	var set engine.NodeSet
	for other := range (m.running() & m.sim.Neighbours(id)).All() {
		if m.members[other].term <= m.members[id].term {
			set = set.With(other)
		}
	}
	return set
}

// committers is the running leaders that could commit a write now.
func (m *model) committers() engine.NodeSet {
	var set engine.NodeSet
	for id := range (m.leaders & m.running()).All() {
		if m.backing(id).Len() >= m.rules.quorum {
			set = set.With(id)
		}
	}
	return set
}

func (m *model) Quorate(nodes engine.NodeSet) bool {
	return (nodes & m.rules.members).Len() >= m.rules.quorum
}

// Stalled finds a connected majority while no leader can commit. Six of the
// longest timeouts fit about nine elections, and that many hardly ever split in a row.
func (m *model) Stalled() (engine.NodeSet, engine.Time) {
	if m.committers() != 0 {
		return 0, 0
	}
	return m.sim.Clique(m.running(), m.rules.members.Len()/2+1), 6 * m.rules.timeout.Max
}

func (m *model) Horizon() engine.Time {
	slowest, resting := 1.0, true
	for id := range m.running().All() {
		slowest, resting = min(slowest, 1+m.sim.Env(id).Drift()), resting && m.atRest(id)
	}
	if resting {
		return 0
	}
	// Check-quorum can take two timeouts to notice.
	return engine.Time(float64(2*m.rules.timeout.Max+m.rules.heartbeat) / slowest)
}

// atRest reports whether nothing is about to change a member's role.
func (m *model) atRest(id engine.NodeID) bool {
	n := m.members[id]
	if n.role == leader {
		backing := m.backing(id)
		return backing == m.running()&m.sim.Neighbours(id) && (!m.rules.checkQuorum || backing.Len() >= m.rules.quorum)
	}
	return (m.leaders & m.running()).Has(n.leader) && m.members[n.leader].term == n.term && m.sim.Reaches(n.leader, id)
}
