// Package experiments runs a page's experiment a slice at a time, and builds the form
// that sets it up. It imports the engine and its explore packages, and knows no session.
package experiments

import (
	"cmp"
	"context"
	"strings"
	"time"

	"quorumlab/engine/explore"
	"quorumlab/engine/explore/deployment"
	"quorumlab/engine/explore/measure"
	"quorumlab/engine/explore/search"
	"quorumlab/engine/explore/stats"
	"quorumlab/engine/scenario"
	"quorumlab/engine/setting"
)

// What one page's experiment may take of a shared server.
const (
	// MaxRuns is the limit on the runs of one scenario, value or fault.
	MaxRuns = 10_000
	// The first slice is short, so that a result shows at once. The cores are idle between slices, so the rest are longer.
	firstSlice, laterSlice = 40 * time.Millisecond, 150 * time.Millisecond
	maxSteps               = 3_000_000 // of one run
)

// Runner holds one session's experiment between its slices. Its zero value holds none.
type Runner struct {
	plan ExperimentPlan
	work explore.Digester
	rows *strings.Builder // of CSV, since the last reply
}

// Footprint estimates the experiment's memory, in bytes. It is 0 if none is under way.
func (e *Runner) Footprint() int {
	if e.work == nil {
		return 0
	}
	return 2 << 20
}

// Advance plays the next slice on so many workers. It starts afresh unless the request follows on from the last.
func (e *Runner) Advance(ctx context.Context, protocols scenario.Protocols, r ExperimentRequest, workers int, lang string) (*ExperimentReply, error) {
	pool := explore.NewPool(explore.Limits{Workers: workers, Steps: maxSteps})
	if e.work == nil || e.plan != r.Plan || e.work.Progress().Trials != r.Trials {
		work, err := start(ctx, protocols, pool, r.Plan)
		if err != nil {
			return nil, err
		}
		rows := &strings.Builder{}
		if runs, ok := work.(*stats.Runs); ok {
			runs.EmitCSV(func(line string) { rows.WriteString(line) })
		}
		*e = Runner{plan: r.Plan, work: work, rows: rows}
	}
	before := e.work.Progress().Trials
	slice := laterSlice
	if before == 0 {
		slice = firstSlice
	}
	// A slice that ran out of time still counts for the trials that it finished.
	err := pool.Advance(ctx, e.work, slice)
	if err != nil && (ctx.Err() == nil || e.work.Progress().Trials == before) {
		return nil, err
	}
	reply := &ExperimentReply{Progress: e.work.Progress(), Digest: e.work.Digest(lang), Afresh: before == 0}
	if reply.Progress.Trials > 0 {
		reply.Rows = e.rows.String()
		e.rows.Reset()
	}
	if reply.Progress.Finished {
		*e = Runner{}
	}
	return reply, nil
}

func start(ctx context.Context, protocols scenario.Protocols, pool *explore.Pool, plan ExperimentPlan) (explore.Digester, error) {
	if plan.Runs < 0 || plan.Runs > MaxRuns {
		return nil, words.Error("runs", "count", plan.Runs, "max", MaxRuns)
	}
	if plan.Preset != "" {
		return stats.NewPreset(protocols, plan.Preset, plan.Runs)
	}
	c, _, err := protocols.ReadLink(plan.Link)
	if _, breakable := c.Settings[setting.Break]; err == nil && plan.Kind == ExperimentSearch && breakable {
		c = explore.Retuned(c) // or the script would have the last word
		err = c.Set(setting.Break, plan.Break)
	}
	if err != nil {
		return nil, err
	}
	runs, base := cmp.Or(plan.Runs, explore.UsualRuns), measure.Case{Config: c, Fault: plan.Fault}
	switch plan.Kind {
	case ExperimentRuns:
		return stats.NewRuns(base, runs)
	case ExperimentSweep:
		return stats.NewSweep(base, plan.Setting, plan.Values, runs)
	case ExperimentSearch, ExperimentDeployment:
		pace, err := pool.Pace(ctx, c)
		if err != nil {
			return nil, err
		}
		if plan.Kind == ExperimentSearch {
			return search.New(c, pace, plan.Property, 0)
		}
		return deployment.New(c, pace, deployment.Options{Runs: plan.Runs, Answered: strings.Fields(plan.Answered)})
	default:
		return nil, words.Error("kind", "kind", string(plan.Kind))
	}
}
