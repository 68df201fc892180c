package explore

import (
	"strconv"
	"strings"

	"quorumlab/engine/text"
	"quorumlab/engine/view"
)

// Runs measures one scenario under consecutive seeds.
type Runs struct{ study }

// NewRuns starts from the scenario's own seed.
func NewRuns(c Case, runs int) (*Runs, error) {
	s, err := newStudy([]Case{c}, runs)
	return &Runs{s}, err
}

// EmitCSV hands over a heading now, and then a line for each run. None is kept.
func (r *Runs) EmitCSV(emit func(line string)) {
	head := []string{"seed"}
	for m := range metricCount {
		head = append(head, m.column())
	}
	emit(csvOf(append(head, "broken")))
	r.recorded = func(o result) {
		var fields []string
		for m, value := range o.values {
			fields = append(fields, figure{sample{value: value}, float64(value)}.field(metric(m)))
		}
		// A negative seed is a number, and no formula.
		emit(strconv.FormatInt(o.seed, 10) + "," + csvOf(append(fields, strings.Join(o.broken, " "))))
	}
}

// Digest has a histogram and a row of percentiles for each metric that the runs have.
func (r *Runs) Digest(lang string) Digest {
	t := r.cases[0]
	w, statistics := wordingOf(&t.Config, lang), []statistic{best, median, mean, p90, p99, worst}
	d := Digest{
		Headline: w.Say("runs.headline", "protocol", text.Say("title"), "count", w.count(t.runs), "first", t.Config.Seed, "last", t.Config.Seed+int64(max(0, t.runs-1))),
		Table:    &DigestTable{Head: []string{w.Say("runs.measure")}},
		Remarks:  t.remarks(w),
	}
	if t.Fault != "" {
		d.Headline = w.Say("runs.headline.fault", "runs", d.Headline, "fault", FaultName(t.Config, t.Fault, lang))
		d.Method = w.Say("runs.method", "at", w.length(t.faultTime()))
	}
	for _, s := range statistics {
		d.Table.Head = append(d.Table.Head, w.Say("statistic."+string(s)))
	}
	for m := range metricCount {
		if t.metrics[m].count == 0 {
			continue
		}
		w := t.metrics[m].resolving(w, m)
		row := []DigestCell{{Text: w.metric(m)}}
		for _, s := range statistics {
			row = append(row, t.cell(w, m, s))
		}
		d.Histograms, d.Table.Rows = append(d.Histograms, t.histogram(w, m)), append(d.Table.Rows, row)
	}
	return d
}

// remarks tells of the runs that went wrong.
func (t *tally) remarks(w wording) []Remark {
	var remarks []Remark
	add := func(runs bucket, tone view.Tone, key string, args ...any) {
		if runs.count > 0 {
			text := w.Say(key, append(args, "count", w.count(runs.count), "runs", w.count(t.runs))...)
			remarks = append(remarks, Remark{Text: text, Tone: tone, Run: t.link(runs.runID)})
		}
	}
	for _, p := range t.Config.Protocol.Properties {
		add(t.broken[p.Name], view.Bad, "runs.broken", "name", p.Name, "claim", text.Say("property."+p.Name))
	}
	add(t.halted, view.Warn, "runs.halted")
	if len(t.broken) == 0 && t.runs > 0 && len(t.Config.Protocol.Properties) > 0 {
		remarks = append(remarks, Remark{Text: w.Say("runs.held"), Tone: view.Good})
	}
	return remarks
}
