package deployment

import (
	"strconv"

	"quorumlab/engine"
	"quorumlab/engine/explore"
	"quorumlab/engine/explore/measure"
	"quorumlab/engine/text"
	"quorumlab/engine/view"
)

// reportFormat rises when a name in a Report's JSON changes its meaning.
const reportFormat = 1

// Digest is the report so far, with its rows also as a table and as CSV.
func (d *Deployment) Digest(lang string) explore.Digest {
	w := formatterOf(&d.cluster, lang)
	report := &explore.Report{
		Format: reportFormat, Covered: d.covered(), Model: describeModel(w, &d.cluster), Cluster: d.describeCluster(w), Guesses: d.describeGuesses(w),
		Problems: d.problems(w), Rows: []explore.ReportRow{}, Method: d.method(w),
	}
	report.Headline, report.Tone = d.headline(w, report.Problems)
	table := &explore.DigestTable{Rows: [][]explore.DigestCell{}}
	for _, column := range [...]string{"fault", "failover", "median", "worst", "lost", "runs"} {
		table.Head = append(table.Head, w.Say("deployment."+column))
	}
	records := [][]string{{"fault", "target", "runs", "failovers", "never_recovered", "outage_median_ms", "outage_p99_ms", "lost_writes_median", "lost_writes_worst"}}
	for _, r := range d.rows {
		if r.Runs == 0 {
			continue
		}
		described := d.describeRow(w, r)
		report.Rows = append(report.Rows, described)
		table.Rows = append(table.Rows, []explore.DigestCell{
			{Text: described.Title, Run: described.Run},
			d.failoverCell(w, r), r.outageCell(w, measure.Median), r.outageCell(w, measure.Worst), d.lostCell(w, r),
			{Text: w.Count(r.Runs), Tone: view.Muted},
		})
		gap, lost := &r.Metrics[measure.Outage], &r.Metrics[measure.LostWrites]
		records = append(records, []string{
			string(r.verb), r.name, strconv.Itoa(r.Runs), strconv.Itoa(r.Failovers), strconv.Itoa(gap.Nevers()),
			gap.Figure(measure.Median).Field(measure.Outage), gap.Figure(measure.P99).Field(measure.Outage),
			lost.Figure(measure.Median).Field(measure.LostWrites), lost.Figure(measure.Worst).Field(measure.LostWrites),
		})
	}
	return explore.Digest{Headline: report.Headline, Table: table, Report: report, CSV: explore.CSV(records...)}
}

// describeModel says what a protocol's model stands for: its entry "model.SETTING.VALUE" if it has one, or else "model".
func describeModel(w explore.Formatter, c *engine.Config) string {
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

func (d *Deployment) method(w explore.Formatter) string {
	watched := d.control.Config.Duration - d.control.FaultTime()
	method := w.Say("deployment.method", "watched", w.Length(watched), "seed", d.cluster.Seed)
	if d.runs == 0 {
		method = w.Sentences(method, w.Say("deployment.method.budget", "most", explore.UsualRuns))
	}
	return method
}

func (d *Deployment) describeCluster(w explore.Formatter) explore.ReportCluster {
	c := &d.cluster
	cluster := explore.ReportCluster{Protocol: c.Protocol.Name, Seed: strconv.FormatInt(c.Seed, 10), Link: d.link, Settings: describeSettings(w, &d.given)}
	for i, n := range c.Nodes {
		id := engine.NodeID(i)
		node := explore.ReportNode{
			Name: n.Name, Kind: n.Kind.Name, Host: c.Nodes[measure.MachineOf(c, id).First()].Host, Shape: view.Circle,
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
	if unplaced != 0 && measure.HasHosts(c) {
		cluster.Note = w.Say("deployment.some-hosts", "nodes", unplaced)
	} else if unplaced != 0 {
		cluster.Note = w.Say("deployment.no-hosts")
	}
	return cluster
}

func (d *Deployment) describeGuesses(w explore.Formatter) []explore.ReportGuess {
	guesses := []explore.ReportGuess{}
	for _, g := range d.guesses {
		described := explore.ReportGuess{
			ID: g.id, Text: w.Print(g.Text), Open: g.open, Decisive: g.decisive, Choices: []explore.ReportChoice{}, Hosts: d.cluster.Names(g.Hosts),
		}
		for _, choice := range g.Choices {
			described.Choices = append(described.Choices, explore.ReportChoice{
				Name: lastPart(choice.Label.Key), Label: w.Print(choice.Label), Chosen: choice.Chosen, Edits: choice.Edits,
			})
		}
		guesses = append(guesses, described)
	}
	return guesses
}

func (d *Deployment) describeRow(w explore.Formatter, r *row) explore.ReportRow {
	gap, lost := &r.Metrics[measure.Outage], &r.Metrics[measure.LostWrites]
	return explore.ReportRow{
		Fault: r.verb, Target: r.name, Host: r.host, Title: d.title(w, r),
		Runs: r.Runs, Failovers: r.Failovers, NeverRecovered: gap.Nevers(),
		OutageMedian: gap.Figure(measure.Median).Milliseconds(), OutageP99: gap.Figure(measure.P99).Milliseconds(), OutageWorst: gap.Figure(measure.Worst).Milliseconds(),
		LostMedian: max(0, lost.Figure(measure.Median).Value), LostWorst: max(0, lost.Figure(measure.Worst).Value), Loss: d.lossOf(r).String(),
		Cause: formatterOf(&r.Config, w.Lang).Print(r.Harm.Obstacle), Run: r.Link(r.Typical()),
	}
}
