package experiments

import (
	"quorumlab/engine"
	"quorumlab/engine/explore"
)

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
