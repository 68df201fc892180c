package explore

import (
	"math"

	"quorumlab/engine"
)

// MaxRuns is the limit on the runs of one case.
const MaxRuns = 10_000_000

// UsualRuns is the fewest that have a 99th percentile: the default for each case of a sweep or a report.
const UsualRuns = 100

// CheckRuns refuses a number of runs that is out of range, or that would run out of seeds.
func CheckRuns(c engine.Config, runs int) error {
	if runs < 1 || runs > MaxRuns {
		return words.Error("error.runs", "count", runs, "max", MaxRuns)
	}
	if c.Seed > math.MaxInt64-int64(runs-1) {
		return words.Error("error.seeds", "seed", c.Seed)
	}
	return nil
}
