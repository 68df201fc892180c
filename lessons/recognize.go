package lessons

import (
	"context"
	"slices"

	"quorumlab/engine"
	"quorumlab/engine/live"
)

// Recognize lists the challenges that a run may have been played on: those with its cluster, whose script
// it starts with. Its seed may be a student's and play lengthens its duration, so neither has to match.
// Of those that share a cluster, the one with the longest opening script comes first.
func (c *Course) Recognize(run engine.Config) (found []*Challenge) {
	for _, challenge := range c.Challenges {
		given := challenge.Scene.Run[0]
		given.Seed = run.Seed
		if given.Protocol.Name == run.Protocol.Name && len(given.Nodes) == len(run.Nodes) &&
			commonPrefix(run.Script, given.Script) == len(given.Script) && sameCluster(run, given) {
			found = append(found, challenge)
		}
	}
	slices.SortStableFunc(found, func(a, b *Challenge) int { return len(b.Scene.Run[0].Script) - len(a.Scene.Run[0].Script) })
	return found
}

// JudgeAny judges a run under its own seed, as an attempt at each of some challenges. It picks the first
// that the run solves, or else the first whose rules it keeps, or else the first.
func JudgeAny(ctx context.Context, challenges []*Challenge, run engine.Config) (best *Challenge, verdict Verdict) {
	for _, c := range challenges {
		v := c.Seeded(run.Seed).JudgeWithin(ctx, live.Run{run})
		if v.Solved && v.Moves > 0 {
			return c, v
		}
		if best == nil || verdict.Foul != "" && v.Foul == "" {
			best, verdict = c, v
		}
	}
	return best, verdict
}
