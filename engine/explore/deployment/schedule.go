package deployment

import (
	"cmp"

	"quorumlab/engine/explore"
	"quorumlab/engine/explore/measure"
)

// A report's runs differ in cost a hundredfold: a cluster that never recovers is watched for
// many minutes. So unless a number of runs is asked for, the rows share a budget of steps.
// They are played in rounds, and each round is planned from the rounds before it alone,
// which keeps the result the same on any number of workers.
const (
	reportBudget = 8_000_000
	// A row gets fewestRuns whatever its share, as long as they fit into an even part of fewestRunsBudget. It always gets one.
	fewestRuns       = 3
	fewestRunsBudget = 3 * reportBudget
)

// schedule decides how many runs each row of a report gets.
type schedule struct {
	rows  []*row
	runs  int   // of each row, or 0 for as many as the budget allows
	queue []job // what is left of this round
	done  int
	spent int
}

// job is one run of a row. Its number is how many come before it.
type job struct {
	row    *row
	number int
}

func (s *schedule) progress() explore.Progress {
	if len(s.queue) == 0 {
		return explore.ProgressOf(s.done, s.done)
	}
	const nearly = 0.99
	fraction := float64(s.done) / float64(1+len(s.rows)*cmp.Or(s.runs, explore.UsualRuns))
	if s.runs == 0 {
		fraction = max(fraction, min(nearly, float64(s.spent)/reportBudget))
	}
	return explore.Progress{Trials: s.done, Fraction: fraction}
}

// advance books the first job of the queue, and plans the next round after the last.
func (s *schedule) advance(steps int) {
	s.queue[0].row.steps += steps
	s.spent += steps
	s.done++
	s.queue = s.queue[1:]
	if len(s.queue) == 0 {
		s.planRound()
	}
}

// planRound at most doubles the runs of each row, since the next runs may cost more than the last.
func (s *schedule) planRound() {
	weights := 0
	for _, r := range s.rows {
		weights += r.weight()
	}
	for _, r := range s.rows {
		wanted := s.runs
		if wanted == 0 {
			wanted = max(r.affords(reportBudget*r.weight()/weights), min(fewestRuns, r.affords(fewestRunsBudget/len(s.rows))))
		}
		for number := r.Runs; number < min(wanted, max(1, 2*r.Runs), r.Runs+explore.RoundSize); number++ {
			s.queue = append(s.queue, job{r, number})
		}
	}
}

// weight is a row's claim on the budget. Failovers differ most from run to run, and a fault that nobody notices least.
func (r *row) weight() int {
	switch {
	case r.Failovers > 0:
		return 12
	case r.stuck(), r.Metrics[measure.LostWrites].Most.Value > 0:
		return 8
	default:
		return 1
	}
}

// affords is how many runs in all fit into a share of the budget.
func (r *row) affords(share int) int {
	if r.Runs == 0 {
		return 1
	}
	return min(explore.UsualRuns, share/max(1, r.steps/r.Runs))
}
