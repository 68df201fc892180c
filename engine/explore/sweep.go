package explore

import (
	"slices"
	"strconv"
	"strings"

	"quorumlab/engine"
	"quorumlab/engine/text"
	"quorumlab/engine/view"
)

// MaxValues is the limit on the values of one sweep.
const MaxValues = 16

// Sweep measures one or more scenarios, its series, at each value of a knob.
type Sweep struct {
	study  // by series, then by value
	preset string
	knob   string
	stops  []stop
	plots  []plot // with none, one for each metric that the knob moves
}

// stop is one value of the knob.
type stop struct {
	Value string
	// With holds other settings that go with it.
	With      map[string]string
	Published []published
}

// published is a time that somebody else measured.
type published struct {
	Statistic statistic
	Time      string
	// Over is set when they gave only a lower bound.
	Over bool
}

// plot says what to draw. Its lines share a unit.
type plot struct {
	Title string // a catalog key; the first line's metric by default
	Log   bool
	Lines []line
}

type line struct {
	Name      string // a catalog key; the statistic by default
	Series    int
	Metric    metric
	Statistic statistic
}

// NewSweep turns a knob of one case through values, given with commas between
// them. With none, it takes those that the knob suggests.
func NewSweep(c Case, knob, values string, runs int) (*Sweep, error) {
	if strings.TrimSpace(values) == "" {
		var known []string
		for _, k := range Knobs(c.Config, text.English) {
			if known = append(known, k.Name); k.Name == knob {
				values = k.Values
			}
		}
		if !slices.Contains(known, knob) {
			return nil, text.Unknown("setting", knob, known)
		}
	}
	var stops []stop
	for value := range strings.FieldsFuncSeq(values, separatesValues) {
		if value = strings.TrimSpace(value); value != "" {
			stops = append(stops, stop{Value: value})
		}
	}
	if len(stops) == 0 || len(stops) > MaxValues {
		return nil, words.Error("error.values", "max", MaxValues)
	}
	cases, err := casesAlong(c, knob, stops)
	if err != nil {
		return nil, err
	}
	s, err := newStudy(cases, runs)
	return &Sweep{study: s, knob: knob, stops: stops}, err
}

// separatesValues takes commas and semicolons, also as a Chinese keyboard types them.
func separatesValues(r rune) bool { return strings.ContainsRune(",;，；、", r) }

func casesAlong(base Case, knob string, stops []stop) ([]Case, error) {
	var cases []Case
	for _, s := range stops {
		c, err := turn(base.Config, knob, s.Value)
		for name, value := range s.With {
			if err == nil {
				c, err = turn(c, name, value)
			}
		}
		if err != nil {
			return nil, err
		}
		next := base
		next.Config = c
		cases = append(cases, next)
	}
	return cases, nil
}

func (s *Sweep) at(series, stop int) *tally { return s.cases[series*len(s.stops)+stop] }

// ownPlots shows each metric that is ever above zero or, if none is, the count of all messages.
func (s *Sweep) ownPlots() []plot {
	var plots []plot
	for _, m := range []metric{timeToLeader, outage, splitVotes, electionMessages, lostWrites, refusedWrites} {
		if !slices.ContainsFunc(s.cases, func(t *tally) bool { return t.metrics[m].most.value > 0 }) {
			continue
		}
		lines := []line{{Metric: m, Statistic: mean}}
		if m.timed() {
			lines = []line{{Metric: m, Statistic: median}, {Metric: m, Statistic: p99}}
		}
		plots = append(plots, plot{Lines: lines})
	}
	if plots == nil {
		return []plot{{Lines: []line{{Metric: messages, Statistic: mean}}}}
	}
	return plots
}

// Digest has the plots, and their figures as a table.
func (s *Sweep) Digest(lang string) Digest {
	w, plots := wordingOf(&s.cases[0].Config, lang), s.plots
	d := Digest{Headline: w.Say("preset." + s.preset), Method: w.Say("preset." + s.preset + ".method")}
	if s.preset == "" {
		plots = s.ownPlots()
		d.Headline, d.Method = w.Say("sweep.headline", "knob", s.knob, "protocol", text.Say("title")), ""
	}
	d.Method = strings.TrimSpace(d.Method + " " + w.Say("sweep.method", "runs", w.count(s.cases[len(s.cases)-1].runs)))
	for _, p := range plots {
		d.Plots = append(d.Plots, s.draw(w, p))
	}
	d.Table, d.CSV = s.table(w, plots), s.csv(plots)
	return d
}

func (l line) name(w wording) string {
	if l.Name != "" {
		return w.Say(l.Name)
	}
	return w.Say("statistic." + string(l.Statistic))
}

func (p plot) title(w wording) string {
	if p.Title != "" {
		return w.Say(p.Title)
	}
	return w.metric(p.Lines[0].Metric)
}

func (s *Sweep) table(w wording, plots []plot) *DigestTable {
	table := &DigestTable{Head: []string{s.knob}}
	for _, p := range plots {
		for _, l := range p.Lines {
			head := l.name(w)
			if len(plots) > 1 {
				head = w.Say("sweep.column", "title", p.title(w), "line", head)
			}
			table.Head = append(table.Head, head)
		}
	}
	cited := slices.ContainsFunc(s.stops, func(s stop) bool { return len(s.Published) > 0 })
	if cited {
		table.Head = append(table.Head, w.Say("sweep.published"))
	}
	for i, stop := range s.stops {
		row := []DigestCell{{Text: stop.Value}}
		for _, p := range plots {
			for _, l := range p.Lines {
				row = append(row, s.at(l.Series, i).cell(w, l.Metric, l.Statistic))
			}
		}
		if cited {
			var figures []string
			for _, p := range stop.Published {
				figures = append(figures, p.text(w))
			}
			row = append(row, DigestCell{Text: w.Print(text.Literal(figures)), Tone: view.Lead})
		}
		table.Rows = append(table.Rows, row)
	}
	return table
}

func (p published) time() engine.Time {
	t, _ := engine.ParseTime(p.Time) // the presets' test reads each
	return t
}

func (p published) text(w wording) string {
	if p.Over {
		return w.Say("bar.beyond", "from", w.length(p.time()))
	}
	return w.Say("sweep.figure", "statistic", text.Say("statistic."+string(p.Statistic)), "value", w.length(p.time()))
}

// csv has a line for each case and metric, with every statistic.
func (s *Sweep) csv(plots []plot) string {
	statistics := []statistic{best, median, mean, p90, p99, worst}
	records := [][]string{{s.knob, "series", "protocol", "metric", "runs"}}
	for _, statistic := range statistics {
		records[0] = append(records[0], string(statistic))
	}
	var seen []line
	for _, p := range plots {
		for _, l := range p.Lines {
			if l = (line{Series: l.Series, Metric: l.Metric}); slices.Contains(seen, l) {
				continue
			}
			seen = append(seen, l)
			for i, stop := range s.stops {
				t := s.at(l.Series, i)
				record := []string{stop.Value, strconv.Itoa(l.Series + 1), t.Config.Protocol.Name, l.Metric.column(), strconv.Itoa(t.runs)}
				for _, statistic := range statistics {
					record = append(record, t.metrics[l.Metric].figure(statistic).field(l.Metric))
				}
				records = append(records, record)
			}
		}
	}
	return csvOf(records...)
}
