package audit

import (
	"slices"

	"quorumlab/engine"
	"quorumlab/engine/review"
	"quorumlab/engine/sentinel"
	"quorumlab/engine/sentinel/setup"
	"quorumlab/engine/setting"
	"quorumlab/engine/text"
)

// Each check sees one defect at a time, but defects add up, and some make up for others. So the
// last word on whether a cluster fails over goes to the engine: it kills the master and watches a client.

const (
	trialSeeds  = 3 // an election can split, or be won by a sentinel that cannot promote
	trialWrites = "500ms"
	trialFault  = 2 * engine.Second
)

// unsynced is a problem, by its index, that keeps some replicas from ever copying the master.
type unsynced struct {
	problem  int
	replicas engine.NodeSet
}

// checkByTrial corrects the severity of the problems that have been found so far.
func (r *reviewer) checkByTrial() {
	if r.Clients() == 0 || !r.servers.Has(r.master) {
		return
	}
	if successor := r.successor(nil); successor != engine.Nobody {
		r.downgradeProblems(successor)
		return
	}
	if r.halted || slices.ContainsFunc(r.Problems, func(p review.Problem) bool { return p.Severity == review.Stops }) {
		return
	}
	// The blame goes to each problem whose fix is enough, or else to all of them together.
	var allEdits []review.Edit
	blamed := false
	for i, problem := range r.Problems {
		allEdits = appendNew(allEdits, problem.Edits...)
		if r.successor(problem.Edits) != engine.Nobody {
			r.Problems[i].Severity = review.Stops
			blamed = true
		}
	}
	switch {
	case blamed:
	case r.successor(allEdits) != engine.Nobody:
		for i := range r.Problems {
			r.Problems[i].Severity = review.Stops
		}
	default:
		r.report(review.Stops, "trial", nil, "master", r.master)
	}
}

// downgradeProblems is for a cluster that did fail over, so that no problem stops it. A problem that let a replica be
// promoted without the data loses writes, and the rest only weaken it.
func (r *reviewer) downgradeProblems(successor engine.NodeID) {
	for i := range r.Problems {
		r.Problems[i].Severity = review.Weakens
	}
	for _, u := range r.unsynced {
		if u.replicas.Has(successor) {
			problem := &r.Problems[u.problem]
			problem.Severity = review.Loses
			problem.Text = text.Say("problem.promoted-empty", "problem", problem.Text, "node", successor)
		}
	}
}

// successor is the node that takes a client's writes once the master is killed, after some edits. It is
// Nobody if the client could not write before, or if on no seed it writes again by the end of a second attempt.
func (r *reviewer) successor(edits []review.Edit) engine.NodeID {
	c, err := review.Edited(*r.Config, slices.Concat(edits, r.oneUsualClient()))
	if err != nil {
		return engine.Nobody
	}
	var backOff engine.Time
	for id := range r.sentinels.All() {
		backOff = max(backOff, 2*engine.Time(r.number(id, setup.SettingFailoverTimeout))*engine.Millisecond)
	}
	c.Script = []engine.Command{r.command(trialFault, engine.Kill, r.master)}
	c.Duration = min(r.afterFailover()+backOff+20*engine.Second, engine.MaxDuration)
	for c.Seed = 1; c.Seed <= trialSeeds; c.Seed++ {
		sim := engine.New(c)
		for seen := 0; sim.Step(c.Duration); seen = len(sim.Events) {
			for _, e := range sim.Events[seen:] {
				if e.Key == sentinel.EventClientMoved {
					return r.ID(c.Nodes[e.Arg("master").(engine.NodeID)].Name)
				}
			}
		}
		if sim.Halted().Key != "" {
			r.halted = true
			break
		}
	}
	return engine.Nobody
}

// oneUsualClient is the edits that leave one client, which writes seldom and asks the sentinels after a failure.
func (r *reviewer) oneUsualClient() []review.Edit {
	first := engine.SetOf(r.Clients().First())
	return slices.Concat(
		r.edits(r.Clients()&^first, review.EditRemove, ""),
		r.edits(first, setting.WriteEvery, trialWrites), r.edits(first, setup.OptionDiscovery, setup.DiscoverAsk),
	)
}
