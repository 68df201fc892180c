package audit

import (
	"slices"
	"strconv"

	"quorumlab/engine"
	"quorumlab/engine/review"
	"quorumlab/engine/sentinel/access"
	"quorumlab/engine/sentinel/setup"
	"quorumlab/engine/text"
)

func majority(voters int) int { return voters/2 + 1 }

// meetQuorum reports whether a group of sentinels is as large as the quorum of at least one of them.
func (r *reviewer) meetQuorum(sentinels engine.NodeSet) bool {
	return r.where(sentinels, func(id engine.NodeID) bool { return r.number(id, setup.SettingQuorum) <= sentinels.Len() }) != 0
}

// filesListQuorum reports whether some sentinel's own file lists enough others for its quorum, so that it needs no hello to find them.
func (r *reviewer) filesListQuorum() bool {
	return r.where(r.sentinels, func(id engine.NodeID) bool {
		return (setup.KnownAtStart(r.Config, id).With(id) & r.sentinels).Len() >= r.number(id, setup.SettingQuorum)
	}) != 0
}

// isListed reports whether some sentinel's own file lists a node, so that it needs no master to tell of it.
func (r *reviewer) isListed(id engine.NodeID) bool {
	return r.where(r.sentinels, func(by engine.NodeID) bool { return setup.KnownAtStart(r.Config, by).Has(id) }) != 0
}

// promotable is the running replicas that the sentinels can know of, and whose priority allows a promotion.
func (r *reviewer) promotable() engine.NodeSet {
	return r.where(r.replicas, func(id engine.NodeID) bool {
		return r.number(id, setup.OptionPriority) > 0 && (setup.ConfiguredMaster(r.Config, id) == r.master || r.isListed(id))
	})
}

func stopsUnless(works bool) review.Severity {
	if works {
		return review.Weakens
	}
	return review.Stops
}

// checkIdentities finds sentinels that cannot work together, because they share a myid, or know the master by different
// names or addresses.
func (r *reviewer) checkIdentities() {
	duplicates := r.where(r.sentinels, func(id engine.NodeID) bool { return setup.IdentityOf(r.Config, id) != id })
	if duplicates != 0 {
		all := duplicates
		for id := range duplicates.All() {
			all = all.With(setup.IdentityOf(r.Config, id))
		}
		r.report(stopsUnless(r.meetQuorum(r.sentinels&^duplicates) || r.filesListQuorum()), "myid", r.edits(all, setup.OptionMyID, ""), "nodes", all)
	}
	name := r.Settings.Word(setup.SettingName)
	if others := r.where(r.sentinels, func(id engine.NodeID) bool { return setup.NameAt(r.Config, id) != name }); others != 0 {
		r.report(stopsUnless(r.meetQuorum(r.sentinels&^others) || r.filesListQuorum()), "name", r.edits(others, setup.SettingName, ""), "nodes", others, "name", name)
	}
	// A sentinel with an older config-epoch may monitor the wrong node, because the first hello corrects it.
	newest := 0
	for id := range r.sentinels.All() {
		newest = max(newest, r.number(id, setup.OptionConfigEpoch))
	}
	misdirected := r.where(r.sentinels, func(id engine.NodeID) bool {
		elsewhere := !slices.Contains([]engine.NodeID{engine.Nobody, r.master}, r.ID(r.option(id, setup.OptionMonitor)))
		return (elsewhere || r.option(id, setup.OptionMonitorAlias) != "") && r.number(id, setup.OptionConfigEpoch) == newest
	})
	if misdirected != 0 {
		edits := slices.Concat(r.edits(misdirected, setup.OptionMonitor, ""), r.edits(misdirected, setup.OptionMonitorAlias, ""))
		problem := r.report(stopsUnless(r.meetQuorum(r.sentinels&^misdirected)), "monitor", edits, "nodes", misdirected, "master", r.master)
		client := r.Clients().First()
		if local := r.where(misdirected, func(id engine.NodeID) bool { return client != engine.Nobody && access.Misleads(r.Config, id, client) }); local != 0 {
			problem.Text = text.Say("problem.monitor.loopback", "problem", problem.Text, "nodes", local)
		}
	}
}

// checkVoters counts the sentinels that run against the quorum, and against all that are known.
func (r *reviewer) checkVoters() {
	live, all := r.sentinels.Len(), r.OfKind(setup.KindSentinel)
	if live > 0 && !r.meetQuorum(r.sentinels) {
		edits := r.edits(r.sentinels, setup.SettingQuorum, strconv.Itoa(majority(live)))
		r.report(review.Stops, "quorum", edits, "quorum", r.number(r.sentinels.First(), setup.SettingQuorum), "count", live, "majority", majority(live))
	}
	dead := all &^ r.sentinels
	if dead == 0 || live == 0 {
		return
	}
	// A sentinel counts only the dead peers that its own file lists. The one that counts the fewest needs the smallest
	// majority.
	voters := all.Len()
	for id := range r.sentinels.All() {
		voters = min(voters, live+(setup.KnownAtStart(r.Config, id)&dead).Len())
	}
	key, severity := "dead-voters", stopsUnless(live >= majority(voters))
	if severity == review.Stops {
		key = "dead-voters.majority"
	}
	problem := r.report(severity, key, r.edits(dead, review.EditRemove, ""), "nodes", dead, "count", live, "total", all.Len(), "needed", majority(all.Len()))
	problem.Fix.Key = "fix.dead-voters"
	problem.Places = r.placesOf(r.edits(r.sentinels, setup.OptionKnown, ""))
}

// checkReplicas finds the replicas that cannot take over.
func (r *reviewer) checkReplicas() {
	severity := stopsUnless(r.promotable() != 0)
	following := func(keep func(replica, master engine.NodeID) bool) engine.NodeSet {
		return r.where(r.replicas, func(id engine.NodeID) bool { return keep(id, setup.ConfiguredMaster(r.Config, id)) })
	}
	repoint := func(key string, nodes engine.NodeSet) {
		if nodes != 0 {
			problem := r.report(severity, key, r.edits(nodes, setup.OptionReplicaOf, ""), "nodes", nodes, "master", r.master)
			problem.Fix.Key = "fix.replicaof"
			if key == "replicaof.nobody" {
				r.unsynced = append(r.unsynced, unsynced{len(r.Problems) - 1, nodes})
			}
		}
	}
	repoint("replicaof.nobody", following(func(id, master engine.NodeID) bool { return master == id }))
	repoint("replicaof.none", following(func(_, master engine.NodeID) bool { return master == engine.Nobody }))
	repoint("replicaof.chain", following(func(id, master engine.NodeID) bool {
		return r.OfKind(setup.KindReplica).Without(id).Has(master) && !r.isListed(id) // the sentinels repoint one that they list
	}))
	if setup.ConfiguredMaster(r.Config, r.master) != engine.Nobody {
		r.report(review.Stops, "replicaof.master", r.edits(engine.SetOf(r.master), setup.OptionReplicaOf, ""), "master", r.master)
	}
	direct := following(func(_, master engine.NodeID) bool { return master == r.master })
	switch {
	case r.replicas == 0:
		r.report(review.Stops, "no-replica", nil)
	case direct != 0 && r.promotable() == 0:
		r.report(review.Stops, "priority", r.edits(direct, setup.OptionPriority, "100"), "nodes", direct)
	}
	r.checkMinReplicas()
}

// checkMinReplicas finds a min-replicas-to-write that cannot be met, now or after a failover.
func (r *reviewer) checkMinReplicas() {
	left := max(0, r.replicas.Len()-1)
	edits := r.edits(r.servers, setup.SettingMinReplicas, strconv.Itoa(left))
	if needed := r.replicasNeeded(r.master); needed > r.replicas.Len() {
		problem := r.report(review.Stops, "min-replicas.now", edits, "needed", needed, "count", r.replicas.Len(), "left", left, "master", r.master)
		problem.Fix.Key = "fix.min-replicas"
		return
	}
	guarded := r.where(r.promotable(), func(id engine.NodeID) bool { return r.replicasNeeded(id) >= r.replicas.Len() })
	if guarded != 0 {
		r.report(stopsUnless(guarded != r.promotable()), "min-replicas", edits, "needed", r.replicasNeeded(guarded.First()), "left", left, "nodes", guarded)
	}
}

// replicasNeeded is how many good replicas a node needs to take writes as master.
func (r *reviewer) replicasNeeded(id engine.NodeID) int {
	if r.number(id, setup.SettingMaxLag) == 0 {
		return 0
	}
	return r.number(id, setup.SettingMinReplicas)
}

// checkLosses finds the two usual ways in which a cluster that works loses writes.
func (r *reviewer) checkLosses() {
	unpersisted := r.where(r.servers, func(id engine.NodeID) bool {
		return !r.setting(id, setup.SettingPersistence).Bool(setup.SettingPersistence)
	})
	if unpersisted.Has(r.master) || unpersisted&r.promotable() != 0 {
		severity, subject := review.Loses, r.master
		if !unpersisted.Has(r.master) {
			severity = review.Weakens
			subject = (unpersisted & r.promotable()).First()
		}
		key, points := "no-disk", r.setting(subject, setup.SettingSave).Ints(setup.SettingSave)
		if len(points) > 0 {
			key = "snapshots"
		}
		problem := r.report(severity, key, r.edits(unpersisted, setup.SettingPersistence, "true"), "node", subject, "nodes", unpersisted,
			"points", r.setting(subject, setup.SettingSave).Word(setup.SettingSave))
		problem.Fix.Key = "fix.no-disk"
		r.showRestart(problem, subject)
	}
	replaceable := r.promotable() != 0 && !slices.ContainsFunc(r.Problems, func(p review.Problem) bool { return p.Severity == review.Stops })
	if r.replicasNeeded(r.master) == 0 && r.replicas.Len() > 1 && replaceable {
		problem := r.report(review.Loses, "unfenced", r.edits(r.servers, setup.SettingMinReplicas, "1"), "master", r.master)
		side := r.OnHost(r.Nodes[r.master].Host).With(r.master).With(r.Clients().First())
		problem.Script[0] = engine.Command{At: engine.Second, Verb: engine.Partition, Groups: [][]string{r.Names(side)}}
	}
}

// showRestart has a node restart at once while it is the master, and if it saves snapshots, some time after one.
func (r *reviewer) showRestart(problem *review.Problem, id engine.NodeID) {
	at := 5 * engine.Second
	if id == r.master {
		problem.Script = nil
	} else {
		at = problem.Duration
	}
	if every := engine.New(*r.Config).Model().(engine.Saver).SavesEvery(); every < engine.MaxDuration/4 {
		at += every
	}
	problem.Script = append(problem.Script, engine.Command{At: at, Verb: engine.Restart, Groups: [][]string{{engine.RoleLeader}}})
	problem.Duration = at + 10*engine.Second
}
