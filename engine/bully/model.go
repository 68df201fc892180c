package bully

import (
	"quorumlab/engine"
	"quorumlab/engine/outcome"
	"quorumlab/engine/setting"
)

// model builds the nodes of a Bully cluster, and answers the simulator's questions about the whole.
type model struct {
	sim      *engine.Sim
	settings engine.OwnSettings[settings]
	ranking  *engine.Ranking
	nodes    []*state       // of the latest process of each, dead or alive
	rivals   engine.NodeSet // the running coordinators
	written  bool           // some node has had data
	// lost is the writes that were once on no disk. A heartbeat under way can
	// bring one back, to be lost again.
	lost engine.WriteSet
	// answer is what became of a client's request, for the headline.
	answer outcome.Bulletin
}

func newModel(sim *engine.Sim) engine.Model {
	size := len(sim.Config.Nodes)
	return &model{sim: sim, ranking: sim.Config.Ranking(), nodes: make([]*state, size)}
}

func (m *model) Configure(setting.Values) { m.settings.Read(m.sim, readSettings) }

func (m *model) NewNode(env *engine.Env) engine.Node {
	n := &node{env: env, settings: m.settings.Of(env.ID()), ranking: m.ranking, state: state{leader: engine.Nobody}}
	n.narrator = narrator{node: n, model: m}
	n.data, _ = env.Saved().(engine.Data)
	m.nodes[env.ID()] = &n.state
	return n
}

func (m *model) Fate(_ engine.WriteID, holders engine.NodeSet) engine.Fate {
	return outcome.FateUnderLeaders(m.rivals, holders)
}

// Quorate holds for any node at all, because Bully counts no votes.
func (*model) Quorate(nodes engine.NodeSet) bool { return nodes != 0 }

// Stalled finds a connected majority in which nobody follows a running coordinator.
func (m *model) Stalled() (engine.NodeSet, engine.Time) {
	led := engine.NodeSet(0)
	for id := range m.sim.Running().All() {
		if m.rivals.Has(m.nodes[id].leader) {
			led = led.With(id)
		}
	}
	return m.sim.Clique(m.sim.Running()&^led, len(m.nodes)/2+1), 3 * m.slowestElection()
}

// slowestElection allows for a failure to be noticed and for one attempt to be wasted.
func (m *model) slowestElection() engine.Time {
	return m.settings.Longest(m.sim.Config.All(), func(s *settings) engine.Time {
		return s.failureTimeout.Max + 2*s.okTimeout + s.coordinatorTimeout
	})
}

func (m *model) Horizon() engine.Time {
	for id := range m.sim.Running().All() {
		l := m.nodes[id].leader
		if !m.rivals.Has(l) || !m.sim.Reaches(l, id) || m.rivals&m.sim.Neighbours(id)&m.ranking.Above(l) != 0 {
			return m.slowestElection()
		}
	}
	return 0
}
