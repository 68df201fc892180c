package explore

import (
	"slices"

	"quorumlab/engine"
	"quorumlab/engine/review"
	"quorumlab/engine/view"
)

// Report is a deployment report in one language. Its JSON is documented in docs/report.md, so its names must stay.
type Report struct {
	Format int `json:"format"`
	// Covered is set once every fault has had a run. Until then there is no verdict.
	Covered  bool            `json:"covered"`
	Headline string          `json:"headline"`
	Tone     view.Tone       `json:"tone"`
	Model    string          `json:"model"`
	Cluster  ReportCluster   `json:"cluster"`
	Guesses  []ReportGuess   `json:"guesses"`
	Problems []ReportProblem `json:"problems"`
	Rows     []ReportRow     `json:"rows"`
	Method   string          `json:"method"`
}

// ReportCluster is the cluster as it was understood.
type ReportCluster struct {
	Protocol string       `json:"protocol"`
	Seed     string       `json:"seed"` // a browser's numbers cannot hold every seed
	Link     string       `json:"link"`
	Nodes    []ReportNode `json:"nodes"`
	Settings string       `json:"settings"`
	// Note tells of nodes that have no host.
	Note string `json:"note,omitzero"`
}

// ReportNode is one node. Those that share a host spell it alike.
type ReportNode struct {
	Name string `json:"name"`
	Kind string `json:"kind"`
	Host string `json:"host"`
	// Invented is set if no file names it, and Added if the report itself needed it.
	Invented bool `json:"invented"`
	Added    bool `json:"added"`
	Down     bool `json:"down"`
	// Role, Shape and Tone draw the part that it starts in, if its kind has one.
	Role  string     `json:"role,omitzero"`
	Shape view.Shape `json:"shape"`
	Tone  view.Tone  `json:"tone,omitzero"`
}

// ReportGuess is something that the files did not tell.
type ReportGuess struct {
	ID   string `json:"id"`
	Text string `json:"text"`
	Open bool   `json:"open"`
	// Decisive is set if other answers to guesses like it change whether the cluster can fail over.
	Decisive bool           `json:"decisive"`
	Choices  []ReportChoice `json:"choices"`
	// Hosts names the nodes whose machine is in doubt.
	Hosts []string `json:"hosts"`
}

// ReportChoice is one answer to a guess.
type ReportChoice struct {
	Name   string        `json:"name"`
	Label  string        `json:"label"`
	Chosen bool          `json:"chosen"`
	Edits  []review.Edit `json:"edits,omitzero"`
}

// ReportProblem is one thing that is wrong, found in the configuration or in the runs.
type ReportProblem struct {
	Kind     string          `json:"kind"`
	Severity review.Severity `json:"severity"`
	Label    string          `json:"label"` // the severity in words
	Tone     view.Tone       `json:"tone"`
	Text     string          `json:"text"`
	// Grave is set if it stops writes, or loses them beyond a short window.
	Grave bool `json:"-"`
	// Measured is what the runs showed of it.
	Measured string         `json:"measured,omitzero"`
	Places   []review.Place `json:"places"`
	Fix      string         `json:"fix,omitzero"`
	// Edits make the fix, and Number then names it to Fixed.
	Edits  []review.Edit `json:"edits,omitzero"`
	Number int           `json:"number,omitzero"`
	Run    *RunLink      `json:"run,omitzero"`
}

// ReportRow is one fault's figures. An outage is nil if it never ended, or if nobody was left to measure it.
type ReportRow struct {
	Fault          engine.Verb `json:"fault"`
	Target         string      `json:"target"`
	Host           bool        `json:"host"`
	Title          string      `json:"title"`
	Runs           int         `json:"runs"`
	Failovers      int         `json:"failovers"`
	NeverRecovered int         `json:"never_recovered"`
	OutageMedian   *float64    `json:"outage_median_ms"`
	OutageP99      *float64    `json:"outage_p99_ms"`
	OutageWorst    *float64    `json:"outage_worst_ms"`
	LostMedian     int64       `json:"lost_writes_median"`
	LostWorst      int64       `json:"lost_writes_worst"`
	Loss           string      `json:"loss"`
	// Cause is what held writes up in the runs that never recovered.
	Cause string   `json:"cause,omitzero"`
	Run   *RunLink `json:"run,omitzero"`
}

// Grave is the problems that stop writes, or lose them beyond a short window.
func (r *Report) Grave() []ReportProblem {
	return slices.DeleteFunc(slices.Clone(r.Problems), func(p ReportProblem) bool { return !p.Grave })
}
