package sentinel

import (
	"cmp"
	"slices"

	"quorumlab/engine"
)

// rankedReplica is a replica as the leader saw it when it chose.
type rankedReplica struct {
	id       engine.NodeID
	seen     info // zero if it had never answered INFO
	excluded unfitness
}

// ranking explains a choice of selectSlave. It lists the fit replicas from best to worst, and then the rest.
type ranking []rankedReplica

// The rules that can decide a ranking, as the ends of catalog keys.
const (
	byNobody   = "none"
	byDefault  = "only"
	byPriority = "priority"
	byOffset   = "offset"
	byRunID    = "run-id"
)

func (s *sentinel) rankReplicas() ranking {
	var eligible, excluded []*instance
	for _, r := range s.replicas {
		if s.whyUnfit(r) == fit {
			eligible = append(eligible, r)
		} else {
			excluded = append(excluded, r)
		}
	}
	slices.SortFunc(eligible, compareSlavesForPromotion)
	slices.SortFunc(excluded, func(a, b *instance) int { return cmp.Compare(a.id, b.id) })
	var all ranking
	for _, r := range slices.Concat(eligible, excluded) {
		entry := rankedReplica{id: r.id, excluded: s.whyUnfit(r)}
		if r.info != nil {
			entry.seen = *r.info
		}
		all = append(all, entry)
	}
	return all
}

// rule is what set the winner apart from the runner-up.
func (r ranking) rule() string {
	switch {
	case len(r) == 0 || r[0].excluded != fit:
		return byNobody
	case len(r) == 1 || r[1].excluded != fit:
		return byDefault
	case r[0].seen.priority != r[1].seen.priority:
		return byPriority
	case r[0].seen.offset != r[1].seen.offset:
		return byOffset
	default:
		return byRunID
	}
}
