package bully

import (
	"quorumlab/engine"
	"quorumlab/engine/setting"
	"quorumlab/engine/text"
)

// model watches a Bully cluster from outside.
type model struct {
	sim     *engine.Sim
	rules   rules
	nodes   []*node        // the latest process of each, dead or alive
	rivals  engine.NodeSet // the running coordinators
	written bool           // some node has had data
	// lost is the writes that were once on no disk. A heartbeat under way can
	// bring one back, to be lost again.
	lost map[engine.WriteID]bool
}

func newModel(sim *engine.Sim) engine.Model {
	size := len(sim.Config.Nodes)
	return &model{sim: sim, nodes: make([]*node, size), lost: map[engine.WriteID]bool{}}
}

func (m *model) Configure(s setting.Values) { m.rules = readRules(&m.sim.Config, s) }

func (m *model) NewNode(env *engine.Env) engine.Node {
	n := &node{env: env, rules: &m.rules, leader: engine.Nobody}
	n.data, _ = env.Saved().(engine.Data)
	m.nodes[env.ID()] = n
	return n
}

func (m *model) Check(id engine.NodeID) {
	n := m.nodes[id]
	leads := n.phase == coordinating && m.sim.Running().Has(id)
	if leads != m.rivals.Has(id) {
		m.checkRivals(id, leads)
	}
	m.written = m.written || n.data.Len() > 0
	m.checkGone(id, m.sim.Hold(id, n.data))
}

// checkRivals is called when a node starts or stops running as a coordinator.
func (m *model) checkRivals(id engine.NodeID, leads bool) {
	m.rivals = m.rivals.Without(id)
	if leads {
		m.rivals = m.rivals.With(id)
	}
	if m.rivals.Len() <= 1 {
		m.sim.Restore(engine.PropertySingleLeader)
	} else if leads {
		why := text.Say("finding.single-leader", "nodes", m.rivals)
		m.sim.Found(engine.PropertySingleLeader, m.rivals, m.sim.Now(), why)
	}
}

// checkGone reports the writes of which a node has dropped the last copy.
func (m *model) checkGone(id engine.NodeID, gone []engine.WriteID) {
	lost, oldest := 0, engine.Write{}
	for _, write := range gone {
		if !m.lost[write] {
			m.lost[write], lost, oldest = true, lost+1, m.sim.Writes.At(write)
		}
	}
	if lost > 0 {
		winner := m.nodes[id].leader
		why := text.Say("finding.no-lost-write", "count", lost, "author", oldest.Node, "winner", winner)
		m.sim.Found(engine.PropertyNoLostWrite, engine.SetOf(id, oldest.Node, winner), oldest.Made, why)
	}
}

func (m *model) Fate(_ engine.WriteID, holders engine.NodeSet) engine.Fate {
	switch {
	case holders == 0:
		return engine.Lost
	case m.rivals&^holders != 0:
		// Even a dead node's copy can come back, if that node outranks the leader.
		return engine.AtRisk
	default:
		return engine.Kept
	}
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
	return m.sim.Clique(m.sim.Running()&^led, m.rules.cluster.Len()/2+1), 3 * m.slowestElection()
}

// slowestElection allows for a failure to be noticed and for one attempt to be wasted.
func (m *model) slowestElection() engine.Time {
	return m.rules.failureTimeout.Max + 2*m.rules.okTimeout + m.rules.coordinatorTimeout
}

func (m *model) Horizon() engine.Time {
	for id := range m.sim.Running().All() {
		l := m.nodes[id].leader
		if !m.rivals.Has(l) || !m.sim.Reaches(l, id) || (m.rivals&m.sim.Neighbours(id)).Above(l) != 0 {
			return m.slowestElection()
		}
	}
	return 0
}
