package stats

import (
	"slices"
	"strconv"
	"strings"

	"quorumlab/engine"
	"quorumlab/engine/explore"
	"quorumlab/engine/explore/measure"
	"quorumlab/engine/text"
	"quorumlab/engine/view"
)

// MaxValues is the limit on the values of one sweep.
const MaxValues = 16

// Sweep measures one or more scenarios, its series, at each value of a parameter.
type Sweep struct {
	study     // by series, then by value
	preset    string
	parameter string
	stops     []stop
	plots     []plot // with none, one for each metric that the parameter moves
}

// stop is one value of the parameter.
type stop struct {
	Value string
	// With holds other settings that go with it.
	With      map[string]string
	Published []published
}

// published is a time that somebody else measured.
type published struct {
	Statistic measure.Statistic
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
	Metric    measure.Metric
	Statistic measure.Statistic
}

// NewSweep gives one parameter of a case each of some values, given with commas between
// them. With none, it takes those that the parameter suggests.
func NewSweep(c measure.Case, parameter, values string, runs int) (*Sweep, error) {
	if strings.TrimSpace(values) == "" {
		var known []string
		for _, k := range Parameters(c.Config, text.English) {
			known = append(known, k.Name)
			if k.Name == parameter {
				values = k.Values
			}
		}
		if !slices.Contains(known, parameter) {
			return nil, text.Unknown("setting", parameter, known)
		}
	}
	var stops []stop
	for value := range strings.FieldsFuncSeq(values, separatesValues) {
		value = strings.TrimSpace(value)
		if value != "" {
			stops = append(stops, stop{Value: value})
		}
	}
	if len(stops) == 0 || len(stops) > MaxValues {
		return nil, words.Error("error.values", "max", MaxValues)
	}
	cases, err := casesAlong(c, parameter, stops)
	if err != nil {
		return nil, err
	}
	s, err := newStudy(cases, runs)
	return &Sweep{study: s, parameter: parameter, stops: stops}, err
}

// separatesValues takes commas and semicolons, also as a Chinese keyboard types them.
func separatesValues(r rune) bool { return strings.ContainsRune(",;，；、", r) }

func casesAlong(base measure.Case, parameter string, stops []stop) ([]measure.Case, error) {
	var cases []measure.Case
	for _, s := range stops {
		c, err := withParameter(base.Config, parameter, s.Value)
		for name, value := range s.With {
			if err == nil {
				c, err = withParameter(c, name, value)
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

func (s *Sweep) at(series, stop int) *measure.Tally { return s.cases[series*len(s.stops)+stop] }

// ownPlots shows each metric that is ever above zero or, if none is, the count of all messages.
func (s *Sweep) ownPlots() []plot {
	var plots []plot
	for _, m := range []measure.Metric{measure.TimeToLeader, measure.Outage, measure.SplitVotes, measure.ElectionMessages, measure.LostWrites, measure.RefusedWrites} {
		if !slices.ContainsFunc(s.cases, func(t *measure.Tally) bool { return t.Metrics[m].Most.Value > 0 }) {
			continue
		}
		lines := []line{{Metric: m, Statistic: measure.Mean}}
		if m.Timed() {
			lines = []line{{Metric: m, Statistic: measure.Median}, {Metric: m, Statistic: measure.P99}}
		}
		plots = append(plots, plot{Lines: lines})
	}
	if plots == nil {
		return []plot{{Lines: []line{{Metric: measure.Messages, Statistic: measure.Mean}}}}
	}
	return plots
}

// Digest has the plots, and their figures as a table.
func (s *Sweep) Digest(lang string) explore.Digest {
	w, plots := formatterOf(&s.cases[0].Config, lang), s.plots
	d := explore.Digest{Headline: w.Say("preset." + s.preset), Method: w.Say("preset." + s.preset + ".method")}
	if s.preset == "" {
		plots = s.ownPlots()
		d.Headline, d.Method = w.Say("sweep.headline", "parameter", s.parameter, "protocol", text.Say("title")), ""
	}
	d.Method = strings.TrimSpace(d.Method + " " + w.Say("sweep.method", "runs", w.Count(s.cases[len(s.cases)-1].Runs)))
	for _, p := range plots {
		d.Plots = append(d.Plots, s.draw(w, p))
	}
	d.Table, d.CSV = s.table(w, plots), s.csv(plots)
	return d
}

func (l line) name(w explore.Formatter) string {
	if l.Name != "" {
		return w.Say(l.Name)
	}
	return w.Say("statistic." + string(l.Statistic))
}

func (p plot) title(w explore.Formatter) string {
	if p.Title != "" {
		return w.Say(p.Title)
	}
	return p.Lines[0].Metric.Title(w)
}

func (s *Sweep) table(w explore.Formatter, plots []plot) *explore.DigestTable {
	table := &explore.DigestTable{Head: []string{s.parameter}}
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
		row := []explore.DigestCell{{Text: stop.Value}}
		for _, p := range plots {
			for _, l := range p.Lines {
				row = append(row, s.at(l.Series, i).Cell(w, l.Metric, l.Statistic))
			}
		}
		if cited {
			var figures []string
			for _, p := range stop.Published {
				figures = append(figures, p.text(w))
			}
			row = append(row, explore.DigestCell{Text: w.Print(text.Literal(figures)), Tone: view.Lead})
		}
		table.Rows = append(table.Rows, row)
	}
	return table
}

func (p published) time() engine.Time {
	t, _ := engine.ParseTime(p.Time) // the presets' test reads each
	return t
}

func (p published) text(w explore.Formatter) string {
	if p.Over {
		return w.Say("bar.beyond", "from", w.Length(p.time()))
	}
	return w.Say("sweep.figure", "statistic", text.Say("statistic."+string(p.Statistic)), "value", w.Length(p.time()))
}

// csv has a line for each case and metric, with every statistic.
func (s *Sweep) csv(plots []plot) string {
	statistics := []measure.Statistic{measure.Best, measure.Median, measure.Mean, measure.P90, measure.P99, measure.Worst}
	records := [][]string{{s.parameter, "series", "protocol", "metric", "runs"}}
	for _, statistic := range statistics {
		records[0] = append(records[0], string(statistic))
	}
	var seen []line
	for _, p := range plots {
		for _, l := range p.Lines {
			l = line{Series: l.Series, Metric: l.Metric}
			if slices.Contains(seen, l) {
				continue
			}
			seen = append(seen, l)
			for i, stop := range s.stops {
				t := s.at(l.Series, i)
				record := []string{stop.Value, strconv.Itoa(l.Series + 1), t.Config.Protocol.Name, l.Metric.Column(), strconv.Itoa(t.Runs)}
				for _, statistic := range statistics {
					record = append(record, t.Metrics[l.Metric].Figure(statistic).Field(l.Metric))
				}
				records = append(records, record)
			}
		}
	}
	return explore.CSV(records...)
}
