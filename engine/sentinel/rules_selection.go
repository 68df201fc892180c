package sentinel

import "cmp"

// unfitness is why a replica cannot be promoted.
type unfitness string

const (
	fit               unfitness = ""
	unfitSDown        unfitness = "sdown"
	unfitDisconnected unfitness = "disconnected"
	unfitSilent       unfitness = "silent"
	unfitPriority     unfitness = "priority"
	unfitOldInfo      unfitness = "old-info"
	unfitStale        unfitness = "stale"
)

// selectSlave is the best replica of those that are fit for promotion, or nil if none is (sentinelSelectSlave).
func (s *sentinel) selectSlave() *instance {
	var best *instance
	for _, r := range s.replicas {
		if s.whyUnfit(r) == fit && (best == nil || compareSlavesForPromotion(r, best) < 0) {
			best = r
		}
	}
	return best
}

// whyUnfit applies the filters of sentinelSelectSlave, in their order.
func (s *sentinel) whyUnfit(r *instance) unfitness {
	infoValidity := 3 * infoPeriod
	maxLinkDown := 10 * s.conf.downAfter
	if s.master.sdown {
		infoValidity = 5 * pingPeriod
		maxLinkDown += s.now - s.master.sdownSince
	}
	switch {
	case r.sdown:
		return unfitSDown
	case !r.connected():
		return unfitDisconnected
	case s.now-r.lastAvailTime > 5*pingPeriod:
		return unfitSilent
	case r.info != nil && r.info.priority == 0:
		return unfitPriority
	case s.now-r.infoRefresh > infoValidity:
		return unfitOldInfo
	case r.info.linkDown > maxLinkDown:
		// This is the replica's own account. After a silent cut it says that its link is up until repl-timeout.
		return unfitStale
	default:
		return fit
	}
}

// compareSlavesForPromotion puts the lower priority number first, then the higher offset,
// and then the lower run ID (compareSlavesForPromotion).
func compareSlavesForPromotion(a, b *instance) int {
	return cmp.Or(
		cmp.Compare(a.info.priority, b.info.priority),
		cmp.Compare(b.info.offset, a.info.offset),
		cmp.Compare(a.info.runID, b.info.runID),
	)
}
