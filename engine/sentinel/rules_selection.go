package sentinel

import (
	"cmp"
	"slices"

	"quorumlab/engine/text"
)

// candidate is a replica as the leader last saw it.
type candidate struct {
	*instance
	seen     info
	excluded string // the filter that dropped it, as the end of a catalog key
}

// ranking is every replica: the fit ones from best to worst, then the rest.
type ranking []candidate

// The rules that can decide a ranking, as the ends of catalog keys.
const (
	byNobody   = "none"
	byDefault  = "only"
	byPriority = "priority"
	byOffset   = "offset"
	byRunID    = "run-id"
)

func (s *sentinel) rankReplicas() ranking {
	var fit, unfit ranking
	for _, r := range s.replicas {
		c := candidate{instance: r, excluded: s.filter(r)}
		if r.info != nil {
			c.seen = *r.info
		}
		if c.excluded == "" {
			fit = append(fit, c)
		} else {
			unfit = append(unfit, c)
		}
	}
	slices.SortFunc(fit, func(a, b candidate) int {
		return cmp.Or(cmp.Compare(a.seen.priority, b.seen.priority), cmp.Compare(b.seen.offset, a.seen.offset), cmp.Compare(a.seen.runID, b.seen.runID))
	})
	slices.SortFunc(unfit, func(a, b candidate) int { return cmp.Compare(a.id, b.id) })
	return append(fit, unfit...)
}

// filter says why a replica cannot be promoted, or "" if it can.
func (s *sentinel) filter(r *instance) string {
	infoLife, longestBreak := 3*infoPeriod, 10*s.conf.downAfter
	if s.master.sdown {
		infoLife, longestBreak = 5*pingPeriod, longestBreak+s.now-s.master.sdownSince
	}
	switch {
	case r.sdown:
		return "sdown"
	case !r.connected():
		return "disconnected"
	case s.now-r.lastAvailTime > 5*pingPeriod:
		return "silent"
	case r.info != nil && r.info.priority == 0:
		return "priority"
	case s.now-r.infoRefresh > infoLife:
		return "old-info"
	case r.info.linkDown > longestBreak:
		// This trusts the replica, which after a silent cut says "up" until repl-timeout.
		return "stale"
	default:
		return ""
	}
}

// rule is what set the winner apart from the runner-up.
func (r ranking) rule() string {
	switch {
	case len(r) == 0 || r[0].excluded != "":
		return byNobody
	case len(r) == 1 || r[1].excluded != "":
		return byDefault
	case r[0].seen.priority != r[1].seen.priority:
		return byPriority
	case r[0].seen.offset != r[1].seen.offset:
		return byOffset
	default:
		return byRunID
	}
}

func (s *sentinel) selectReplica(a *failover) {
	a.ranking = s.rankReplicas()
	rule := a.ranking.rule()
	if rule == byNobody {
		s.abort("-failover-abort-no-good-slave")
		return
	}
	a.promoted = a.ranking[0].instance
	s.report("+selected-slave", a.promoted, "rule", rule, "why", text.Say("because."+rule))
	s.enter(stateSendSlaveOfNoOne)
	s.report("+failover-state-send-slaveof-noone", a.promoted)
}
