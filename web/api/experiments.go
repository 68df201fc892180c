package api

import (
	"cmp"
	"context"
	"errors"
	"runtime"
	"strings"
	"sync"
	"time"

	"quorumlab/engine"
	"quorumlab/engine/explore"
	"quorumlab/engine/explore/deployment"
	"quorumlab/engine/explore/measure"
	"quorumlab/engine/explore/search"
	"quorumlab/engine/explore/stats"
	"quorumlab/engine/setting"
)

// What one page's experiment may take of a shared server.
const (
	// MaxExperimentRuns is the limit on the runs of one scenario, value or fault.
	MaxExperimentRuns = 10_000
	experimentSlice   = 40 * time.Millisecond
	experimentSteps   = 3_000_000 // of one run
)

// Experiments is what all sessions' experiments share. Its zero value is ready to use.
type Experiments struct {
	once sync.Once
	pool *explore.Pool
}

// shared leaves one core to the live runs, however many experiments there are.
func (e *Experiments) shared() *explore.Pool {
	e.once.Do(func() {
		e.pool = explore.NewPool(explore.Limits{Workers: max(1, runtime.GOMAXPROCS(0)-1), Steps: experimentSteps})
	})
	return e.pool
}

// experiment is one session's experiment. Its zero value is ready to use.
type experiment struct {
	plan ExperimentPlan
	work explore.Digester
	rows *strings.Builder // of CSV, since the last reply
}

// ExperimentKind is which question an experiment asks.
type ExperimentKind string

// The kinds, with the fields of ExperimentPlan that they use.
const (
	ExperimentRuns       ExperimentKind = "runs"       // Link, Fault, Runs
	ExperimentSweep      ExperimentKind = "sweep"      // Link, Fault, Runs, Setting, Values; or Preset, Runs
	ExperimentSearch     ExperimentKind = "search"     // Link, Property, Break
	ExperimentDeployment ExperimentKind = "deployment" // Link, Runs, Answered
)

// ExperimentPlan is all that an experiment's result depends on.
type ExperimentPlan struct {
	Kind ExperimentKind `json:"kind"`
	Link string         `json:"link,omitzero"`
	// Fault replaces the scenario's script.
	Fault    engine.Verb `json:"fault,omitzero"`
	Runs     int         `json:"runs,omitzero"`
	Preset   string      `json:"preset,omitzero"`
	Setting  string      `json:"setting,omitzero"`
	Values   string      `json:"values,omitzero"`
	Property string      `json:"property,omitzero"`
	// Break is the rules that are switched off, in place of the scenario's.
	Break string `json:"break,omitzero"`
	// Answered is the guesses that the visitor has settled, with spaces between them.
	Answered string `json:"answered,omitzero"`
}

// ExperimentRequest asks for the next slice of an experiment. Nothing runs
// between requests, so a page cancels by not asking again.
type ExperimentRequest struct {
	Plan ExperimentPlan `json:"plan"`
	// Trials is how many the page knows of. A session that has another count starts afresh.
	Trials int `json:"trials,omitzero"`
}

// ExperimentReply answers an ExperimentRequest.
type ExperimentReply struct {
	// Busy is set when nothing was done, for want of a worker. The page should ask again later.
	Busy     bool             `json:"busy,omitzero"`
	Progress explore.Progress `json:"progress"`
	Digest   explore.Digest   `json:"digest"`
	// Rows is the lines of CSV since the last reply or, when Afresh is set, since the start.
	Rows   string `json:"rows,omitzero"`
	Afresh bool   `json:"afresh,omitzero"`
}

func (s *Session) onExperiment(ctx context.Context, r Request) (Reply, error) {
	ctx, cancel := context.WithTimeout(ctx, MaxWork)
	defer cancel()
	reply, err := s.advanceExperiment(ctx, r.Experiment)
	if errors.Is(err, context.DeadlineExceeded) {
		err = TooLong()
	}
	return Reply{Experiment: reply}, err
}

func (s *Session) advanceExperiment(ctx context.Context, r ExperimentRequest) (*ExperimentReply, error) {
	e := &s.experiment
	if e.work == nil || e.plan != r.Plan || e.work.Progress().Trials != r.Trials {
		work, err := s.startExperiment(ctx, r.Plan)
		if err != nil {
			return nil, err
		}
		rows := &strings.Builder{}
		if runs, ok := work.(*stats.Runs); ok {
			runs.EmitCSV(func(line string) { rows.WriteString(line) })
		}
		*e = experiment{plan: r.Plan, work: work, rows: rows}
	}
	before := e.work.Progress().Trials
	// A slice that ran out of time still counts for the trials that it finished.
	err := s.Experiments.shared().Advance(ctx, e.work, experimentSlice)
	if err != nil && (ctx.Err() == nil || e.work.Progress().Trials == before) {
		return nil, err
	}
	reply := &ExperimentReply{Progress: e.work.Progress(), Digest: e.work.Digest(s.lang), Afresh: before == 0}
	if reply.Progress.Trials > 0 {
		reply.Rows = e.rows.String()
		e.rows.Reset()
	}
	if reply.Progress.Finished {
		*e = experiment{}
	}
	return reply, nil
}

func (s *Session) startExperiment(ctx context.Context, plan ExperimentPlan) (explore.Digester, error) {
	if plan.Runs < 0 || plan.Runs > MaxExperimentRuns {
		return nil, experimentWords.Error("runs", "count", plan.Runs, "max", MaxExperimentRuns)
	}
	if plan.Preset != "" {
		return stats.NewPreset(s.Protocols, plan.Preset, plan.Runs)
	}
	c, _, err := s.Protocols.Open(plan.Link)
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
		pace, err := s.Experiments.shared().Pace(ctx, c)
		if err != nil {
			return nil, err
		}
		if plan.Kind == ExperimentSearch {
			return search.New(c, pace, plan.Property, 0)
		}
		return deployment.New(c, pace, deployment.Options{Runs: plan.Runs, Answered: strings.Fields(plan.Answered)})
	default:
		return nil, experimentWords.Error("kind", "kind", string(plan.Kind))
	}
}
