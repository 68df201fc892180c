package explore

import (
	"math"
	"strconv"

	"quorumlab/engine"
	"quorumlab/engine/text"
	"quorumlab/engine/view"
)

// reportFormat rises when a name in a Report's JSON changes its meaning.
const reportFormat = 1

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
	Edits  []engine.Edit `json:"edits,omitzero"`
}

// ReportProblem is one thing that is wrong, found in the configuration or in the runs.
type ReportProblem struct {
	Kind     string          `json:"kind"`
	Severity engine.Severity `json:"severity"`
	Label    string          `json:"label"` // the severity in words
	Tone     view.Tone       `json:"tone"`
	Text     string          `json:"text"`
	// Measured is what the runs showed of it.
	Measured string         `json:"measured,omitzero"`
	Places   []engine.Place `json:"places"`
	Fix      string         `json:"fix,omitzero"`
	// Edits make the fix, and Number then names it to Fixed.
	Edits  []engine.Edit `json:"edits,omitzero"`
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

// Digest is the report so far, with its rows also as a table and as CSV.
func (d *Deployment) Digest(lang string) Digest {
	w := wordingOf(&d.cluster, lang)
	report := &Report{
		Format: reportFormat, Covered: d.covered(), Model: w.model(&d.cluster), Cluster: d.describeCluster(w), Guesses: d.describeGuesses(w),
		Problems: d.problems(w), Rows: []ReportRow{}, Method: d.method(w),
	}
	report.Headline, report.Tone = d.headline(w, report.Problems)
	table := &DigestTable{Rows: [][]DigestCell{}}
	for _, column := range [...]string{"fault", "failover", "median", "worst", "lost", "runs"} {
		table.Head = append(table.Head, w.Say("deployment."+column))
	}
	records := [][]string{{"fault", "target", "runs", "failovers", "never_recovered", "outage_median_ms", "outage_p99_ms", "lost_writes_median", "lost_writes_worst"}}
	for _, r := range d.rows {
		if r.runs == 0 {
			continue
		}
		described := d.describeRow(w, r)
		report.Rows = append(report.Rows, described)
		table.Rows = append(table.Rows, []DigestCell{
			{Text: described.Title, Run: described.Run},
			d.failoverCell(w, r), r.outageCell(w, median), r.outageCell(w, worst), d.lostCell(w, r),
			{Text: w.count(r.runs), Tone: view.Muted},
		})
		gap, lost := &r.metrics[outage], &r.metrics[lostWrites]
		records = append(records, []string{
			string(r.verb), r.name, strconv.Itoa(r.runs), strconv.Itoa(r.failovers), strconv.Itoa(gap.nevers()),
			gap.figure(median).field(outage), gap.figure(p99).field(outage),
			lost.figure(median).field(lostWrites), lost.figure(worst).field(lostWrites),
		})
	}
	return Digest{Headline: report.Headline, Table: table, Report: report, CSV: csvOf(records...)}
}

// model says what a protocol's model stands for: its entry "model.SETTING.VALUE" if it has one, or else "model".
func (w wording) model(c *engine.Config) string {
	for _, s := range c.Protocol.Settings {
		if key := "model." + s.Name + "." + c.Settings[s.Name].Raw; w.Has(key) {
			return w.Say(key)
		}
	}
	if w.Has("model") {
		return w.Say("model")
	}
	return w.Say("deployment.model", "protocol", text.Say("title"))
}

func (d *Deployment) method(w wording) string {
	watched := d.control.Config.Duration - d.control.faultTime()
	method := w.Say("deployment.method", "watched", w.length(watched), "seed", d.cluster.Seed)
	if d.runs == 0 {
		method = w.sentences(method, w.Say("deployment.method.budget", "most", UsualRuns))
	}
	return method
}

func (d *Deployment) describeCluster(w wording) ReportCluster {
	c := &d.cluster
	cluster := ReportCluster{Protocol: c.Protocol.Name, Seed: strconv.FormatInt(c.Seed, 10), Link: d.link, Settings: w.settings(&d.given)}
	for i, n := range c.Nodes {
		id := engine.NodeID(i)
		node := ReportNode{
			Name: n.Name, Kind: n.Kind.Name, Host: c.Nodes[machineOf(c, id).First()].Host, Shape: view.Circle,
			Invented: d.review.Invented.Has(id), Added: i >= len(d.given.Nodes), Down: d.down.Has(id),
		}
		for _, role := range c.Protocol.Roles {
			if role.Name == n.Kind.Name {
				node.Role, node.Shape, node.Tone = w.Say("role."+role.Name), role.Shape, role.Tone
			}
		}
		cluster.Nodes = append(cluster.Nodes, node)
	}
	unplaced := c.Where(func(n engine.NodeSpec) bool { return n.Host == "" && !n.Kind.Client }) & d.live() &^ d.review.Invented
	for _, g := range d.guesses {
		unplaced &^= g.Hosts // the guess says it already
	}
	if unplaced != 0 && hasHosts(c) {
		cluster.Note = w.Say("deployment.some-hosts", "nodes", unplaced)
	} else if unplaced != 0 {
		cluster.Note = w.Say("deployment.no-hosts")
	}
	return cluster
}

func (d *Deployment) describeGuesses(w wording) []ReportGuess {
	guesses := []ReportGuess{}
	for _, g := range d.guesses {
		described := ReportGuess{
			ID: g.id, Text: w.Print(g.Text), Open: g.open, Decisive: g.decisive, Choices: []ReportChoice{}, Hosts: d.cluster.Names(g.Hosts),
		}
		for _, choice := range g.Choices {
			described.Choices = append(described.Choices, ReportChoice{lastPart(choice.Label.Key), w.Print(choice.Label), choice.Chosen, choice.Edits})
		}
		guesses = append(guesses, described)
	}
	return guesses
}

func (d *Deployment) describeRow(w wording, r *row) ReportRow {
	gap, lost := &r.metrics[outage], &r.metrics[lostWrites]
	return ReportRow{
		Fault: r.verb, Target: r.name, Host: r.host, Title: d.title(w, r),
		Runs: r.runs, Failovers: r.failovers, NeverRecovered: gap.nevers(),
		OutageMedian: gap.figure(median).milliseconds(), OutageP99: gap.figure(p99).milliseconds(), OutageWorst: gap.figure(worst).milliseconds(),
		LostMedian: max(0, lost.figure(median).value), LostWorst: max(0, lost.figure(worst).value), Loss: d.lossOf(r).String(),
		Cause: wordingOf(&r.Config, w.Lang).Print(r.harm.obstacle), Run: r.link(r.typical()),
	}
}

func (f figure) milliseconds() *float64 {
	if f.value == absent || f.value == never {
		return nil
	}
	return new(math.Round(f.exact) / float64(engine.Millisecond))
}
