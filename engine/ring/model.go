package ring

import (
	"quorumlab/engine"
	"quorumlab/engine/outcome"
	"quorumlab/engine/setting"
)

// model builds the nodes of a ring, and answers the simulator's questions about the whole.
type model struct {
	sim      *engine.Sim
	settings engine.OwnSettings[settings]
	ranking  *engine.Ranking
	nodes    []*state       // of the latest process of each, dead or alive
	leaders  engine.NodeSet // the running ones
	// answer is what became of a client's request, for the headline.
	answer outcome.Bulletin
}

func newModel(sim *engine.Sim) engine.Model {
	return &model{sim: sim, ranking: sim.Config.Ranking(), nodes: make([]*state, len(sim.Config.Nodes))}
}

func (m *model) Configure(setting.Values) { m.settings.Read(m.sim, readSettings) }

func (m *model) NewNode(env *engine.Env) engine.Node {
	n := &node{env: env, settings: m.settings.Of(env.ID()), ranking: m.ranking, state: state{leader: engine.Nobody, awaited: engine.Nobody}}
	n.narrator = narrator{node: n, model: m}
	n.data, _ = env.Saved().(engine.Data)
	m.nodes[env.ID()] = &n.state
	return n
}

// Check watches for a second leader, and tells the simulator which writes a node holds.
func (m *model) Check(id engine.NodeID) {
	n := m.nodes[id]
	leads := n.leader == id && m.sim.Running().Has(id)
	if leads != m.leaders.Has(id) {
		m.leaders = m.sim.CheckSingleLeader(m.leaders, id, leads)
	}
	m.sim.Hold(id, n.data)
}

func (m *model) Fate(_ engine.WriteID, holders engine.NodeSet) engine.Fate {
	return outcome.FateUnderLeaders(m.leaders, holders)
}

// Quorate holds for any node at all, because a ring counts no votes.
func (*model) Quorate(nodes engine.NodeSet) bool { return nodes != 0 }

// Stalled finds a connected majority in which nobody follows a running leader.
func (m *model) Stalled() (engine.NodeSet, engine.Time) {
	unled := m.running(func(n *state) bool { return !m.leaders.Has(n.leader) })
	return m.sim.Clique(unled, len(m.nodes)/2+1), 2 * m.slowestElection()
}

// slowestElection allows for a failure to be noticed, and for an election's three laps.
func (m *model) slowestElection() engine.Time {
	return m.settings.Longest(m.sim.Config.All(), func(s *settings) engine.Time {
		return s.failureTimeout.Max + 3*s.electionTimeout()/2
	})
}

func (m *model) Horizon() engine.Time {
	for id := range m.sim.Running().All() {
		n := m.nodes[id]
		led := m.leaders.Has(n.leader) && m.sim.Reaches(n.leader, id)
		if !led || n.participant || n.awaited != engine.Nobody || m.leaders&m.sim.Neighbours(id)&m.ranking.Above(n.leader) != 0 {
			return m.slowestElection()
		}
	}
	return 0
}

// running is the running nodes whose state passes a test.
func (m *model) running(test func(*state) bool) engine.NodeSet {
	var nodes engine.NodeSet
	for id := range m.sim.Running().All() {
		if test(m.nodes[id]) {
			nodes = nodes.With(id)
		}
	}
	return nodes
}

// successor is the node that one sends to now.
func (m *model) successor(id engine.NodeID) engine.NodeID {
	return successorOf(id, m.sim.Config.All()&^m.nodes[id].skipped)
}
