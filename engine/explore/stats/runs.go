package stats

import (
	"strconv"
	"strings"

	"quorumlab/engine/explore"
	"quorumlab/engine/explore/measure"
	"quorumlab/engine/text"
	"quorumlab/engine/view"
)

// Runs measures one scenario under consecutive seeds.
type Runs struct{ study }

// NewRuns starts from the scenario's own seed.
func NewRuns(c measure.Case, runs int) (*Runs, error) {
	s, err := newStudy([]measure.Case{c}, runs)
	return &Runs{s}, err
}

// EmitCSV hands over a heading now, and then a line for each run. None is kept.
func (r *Runs) EmitCSV(emit func(line string)) {
	head := []string{"seed"}
	for m := range measure.MetricCount {
		head = append(head, m.Column())
	}
	emit(explore.CSV(append(head, "broken")))
	r.recorded = func(o measure.Result) {
		var fields []string
		for m, value := range o.Values {
			fields = append(fields, measure.FigureOf(value).Field(measure.Metric(m)))
		}
		// A negative seed is a number, and no formula.
		emit(strconv.FormatInt(o.Seed, 10) + "," + explore.CSV(append(fields, strings.Join(o.Broken, " "))))
	}
}

// Digest has a histogram and a row of percentiles for each metric that the runs have.
func (r *Runs) Digest(lang string) explore.Digest {
	t := r.cases[0]
	w, statistics := formatterOf(&t.Config, lang), []measure.Statistic{measure.Best, measure.Median, measure.Mean, measure.P90, measure.P99, measure.Worst}
	d := explore.Digest{
		Headline: w.Say("runs.headline", "protocol", text.Say("title"), "count", w.Count(t.Runs), "first", t.Config.Seed, "last", t.Config.Seed+int64(max(0, t.Runs-1))),
		Table:    &explore.DigestTable{Head: []string{w.Say("runs.measure")}},
		Remarks:  remarksOn(t, w),
	}
	if t.Fault != "" {
		d.Headline = w.Say("runs.headline.fault", "runs", d.Headline, "fault", measure.FaultName(t.Config, t.Fault, lang))
		d.Method = w.Say("runs.method", "at", w.Length(t.FaultTime()))
	}
	for _, s := range statistics {
		d.Table.Head = append(d.Table.Head, w.Say("statistic."+string(s)))
	}
	for m := range measure.MetricCount {
		if t.Metrics[m].Count == 0 {
			continue
		}
		w := resolving(&t.Metrics[m], w, m)
		row := []explore.DigestCell{{Text: m.Title(w)}}
		for _, s := range statistics {
			row = append(row, t.Cell(w, m, s))
		}
		d.Histograms = append(d.Histograms, histogramOf(t, w, m))
		d.Table.Rows = append(d.Table.Rows, row)
	}
	return d
}

// remarksOn tells of the runs that went wrong.
func remarksOn(t *measure.Tally, w explore.Formatter) []explore.Remark {
	var remarks []explore.Remark
	add := func(runs measure.Bucket, tone view.Tone, key string, args ...any) {
		if runs.Count > 0 {
			text := w.Say(key, append(args, "count", w.Count(runs.Count), "runs", w.Count(t.Runs))...)
			remarks = append(remarks, explore.Remark{Text: text, Tone: tone, Run: t.Link(runs.RunID)})
		}
	}
	for _, p := range t.Config.Protocol.Properties {
		add(t.Broken[p.Name], view.Bad, "runs.broken", "name", p.Name, "claim", text.Say("property."+p.Name))
	}
	add(t.Halted, view.Warn, "runs.halted")
	if len(t.Broken) == 0 && t.Runs > 0 && len(t.Config.Protocol.Properties) > 0 {
		remarks = append(remarks, explore.Remark{Text: w.Say("runs.held"), Tone: view.Good})
	}
	return remarks
}
