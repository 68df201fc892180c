package explore

import (
	"slices"

	"quorumlab/engine"
	"quorumlab/engine/outcome"
	"quorumlab/engine/text"
)

// extent is how far a loss of acknowledged writes goes, from the mildest.
type extent int8

const (
	lossless   extent = iota - 1
	limited           // it has stopped
	rolledBack        // all since the last snapshot is gone
	forked            // none is lost yet, but several leaders acknowledge writes that cannot all be kept
	growing           // writes that will be lost are still being acknowledged
	total             // nothing from before the fault is left
)

func (e extent) String() string {
	return [...]string{"none", "limited", "since-snapshot", "one-side", "growing", "all"}[e-lossless]
}

// harm explains the outage and the losses that a run ended with.
type harm struct {
	// obstacle is what still held writes up.
	obstacle text.Text
	extent   extent
	run      runID // the first with that extent
	// fence is why the clients that the fault cut off are refused, if they are.
	fence text.Text
}

// with keeps the first explanations and the worst extent.
func (h harm) with(other harm) harm {
	if h.obstacle.Key == "" {
		h.obstacle = other.obstacle
	}
	if h.fence.Key == "" {
		h.fence = other.fence
	}
	if other.extent > h.extent {
		h.extent, h.run = other.extent, other.run
	}
	return h
}

func harmOf(sim *engine.Sim, r *result, tallies []outcome.Tally, cutOff engine.NodeSet) harm {
	h := harm{run: r.runID}
	if r.values[outage] == never {
		h.obstacle = obstacleOf(sim, sim.Running()&^cutOff)
	}
	if r.values[lostWrites] > 0 {
		h.extent, h.fence = extentOf(sim, r.fault, tallies), refusalOf(sim, cutOff)
	} else if forks(sim) {
		h.extent = forked
	}
	return h
}

// obstacleOf believes what the clients were told before the scene, which tells of the election.
func obstacleOf(sim *engine.Sim, spared engine.NodeSet) text.Text {
	if refusal := refusalOf(sim, spared); refusal.Key != "" {
		return refusal
	}
	// A client that is no node reaches any leader, so one that does not serve it lacks a quorum.
	leaderless := outcome.LacksLeader(sim) || sim.Config.Clients() == 0
	if model := sim.Model(); leaderless && !model.Quorate(spared) {
		return text.Say("cause.too-few", "left", model.Side(spared).Text)
	}
	scene := sim.Model().Scene()
	if scene.Waiting.Key != "" {
		return scene.Waiting
	}
	if !outcome.LacksLeader(sim) {
		return text.Say("cause.unreachable", "leader", leaderOf(sim.Config.Protocol))
	}
	return text.Say("sentence", "text", scene.Verdicts[0].Text)
}

// refusalOf is why one of these clients had its latest write refused, if any did.
func refusalOf(sim *engine.Sim, clients engine.NodeSet) text.Text {
	refuser, explains := sim.Model().(engine.Refuser)
	for _, w := range sim.Writes.Backward {
		if !explains || w.Outcome == engine.Pending || clients&engine.SetOf(w.Client) == 0 {
			continue
		}
		if clients = clients.Without(w.Client); w.Outcome == engine.Refused {
			return refuser.Refusal(w.Node)
		}
	}
	return text.Text{}
}

// forks reports whether the latest writes are at risk, and were acknowledged by different leaders.
func forks(sim *engine.Sim) bool {
	var authors engine.NodeSet
	for id, w := range sim.Writes.Backward {
		if w.Outcome != engine.Acknowledged {
			continue
		}
		if authors.Has(w.Node) || !sim.Leaders().Has(w.Node) || sim.Model().Fate(id, w.Holders) != engine.AtRisk {
			break
		}
		authors = authors.With(w.Node)
	}
	return authors.Len() > 1
}

func extentOf(sim *engine.Sim, fault engine.Time, tallies []outcome.Tally) extent {
	var before, lostBefore int
	// One client's write may go to several leaders at once.
	latest, latestLost := map[engine.NodeID]engine.Time{}, map[engine.NodeID]engine.Time{}
	for id, w := range sim.Writes.Backward {
		if w.Outcome != engine.Acknowledged {
			continue
		}
		if latest[w.Client] = max(latest[w.Client], w.Made); w.Made < fault {
			before++
		}
		if sim.Model().Fate(id, w.Holders) >= engine.Doomed {
			if latestLost[w.Client] = max(latestLost[w.Client], w.Made); w.Made < fault {
				lostBefore++
			}
		}
	}
	switch {
	case before > 1 && lostBefore == before: // a lone write may only have been on its way
		return total
	case slices.ContainsFunc(tallies, func(t outcome.Tally) bool { return t.Recovered && latestLost[t.Client] == latest[t.Client] }):
		return growing
	default:
		return limited
	}
}
