package stats

import (
	"slices"
	"strconv"
	"strings"

	"quorumlab/engine/explore"
	"quorumlab/engine/explore/measure"
)

// maxBars keeps each bar wide enough to click.
const maxBars = 36

// scale is where a histogram's bars stand.
type scale struct {
	from, width int64
	bars        int
}

func (s scale) end() int64 { return s.from + s.width*int64(s.bars) }

// scaleOf covers the bulk of the values with bars of a round width. It leaves out
// a far tail, which would squeeze the rest into one bar.
func scaleOf(d *measure.Distribution) scale {
	if d.Least.Value == measure.Never {
		return scale{width: 1}
	}
	fence := measure.Never - 1
	if low, high := d.Percentile(10).Value, d.Percentile(90).Value; high != measure.Never && high > low {
		fence = max(high+4*(high-low), d.Least.Value+maxBars-1)
	}
	top := d.Least.Value
	for _, b := range d.Ordered() {
		if b.Value <= fence {
			top = b.Value
		}
	}
	// A bar is whole buckets, so that its count is exact.
	for decade := d.Grain(top); ; decade *= 10 {
		for _, width := range [...]int64{decade, 2 * decade, 5 * decade} {
			if bars := top/width - d.Least.Value/width + 1; bars <= maxBars {
				return scale{d.Least.Value / width * width, width, int(bars)}
			}
		}
	}
}

// marked is the percentiles that a histogram shows.
func marked() []measure.Statistic {
	return []measure.Statistic{measure.Median, measure.P90, measure.P99}
}

// resolving adds figures until percentiles that are drawn apart also read apart.
func resolving(d *measure.Distribution, w explore.Formatter, m measure.Metric) explore.Formatter {
	marks, width := marked(), scaleOf(d).width
	for i := 1; i < len(marks); i++ {
		low, high := d.Figure(marks[i-1]), d.Figure(marks[i])
		for high.Value-low.Value > width/2 && m.Format(w, low) == m.Format(w, high) {
			w.ExtraDigits++
			i = 0 // the earlier pairs are now rounded differently, so check them again
		}
	}
	return w
}

func histogramOf(t *measure.Tally, w explore.Formatter, m measure.Metric) explore.Histogram {
	d := &t.Metrics[m]
	s := scaleOf(d)
	u := m.Unit(float64(s.from+s.end()) / 2)
	_, decimals, _ := strings.Cut(explore.Decimal(float64(s.width)/u.Size), ".")
	edge := func(value int64) string { return strconv.FormatFloat(float64(value)/u.Size, 'f', len(decimals), 64) }
	h := explore.Histogram{
		Metric: m.String(), Title: m.Title(w), About: w.Say("metric." + m.String() + ".about"),
		Axis: w.Say("axis."+u.Name, "title", m.Title(w)), Reading: readingOf(d, w, m), Median: m.Format(w, d.Figure(measure.Median)),
		From: float64(s.from) / u.Size, Width: float64(s.width) / u.Size, Whole: s.width == 1 && !m.Timed(),
		Bars: []explore.HistogramBar{}, Beyond: []explore.HistogramBar{}, Marks: []explore.HistogramMark{},
	}
	bars := make([]measure.Bucket, s.bars+2)
	for _, b := range d.Ordered() {
		i := int(min((b.Value-s.from)/s.width, int64(s.bars)))
		if b.Value == measure.Never {
			i = s.bars + 1
		}
		bars[i] = bars[i].With(b)
	}
	for i, b := range bars {
		bar, from := explore.HistogramBar{Count: b.Count}, s.from+int64(i)*s.width
		if b.Count > 0 {
			bar.Run = t.Link(b.RunID)
		}
		switch {
		case i > s.bars:
			bar.Range = w.Say("never")
		case i == s.bars:
			bar.Range = w.Say("bar.beyond", "from", w.WithUnit(u, edge(from)))
		case h.Whole:
			bar.Range = edge(from)
		case m.Timed():
			bar.Range = w.WithUnit(u, w.Say("bar.range", "from", edge(from), "to", edge(from+s.width)))
		default:
			bar.Range = w.Say("bar.range", "from", edge(from), "to", edge(from+s.width-1))
		}
		if i < s.bars {
			h.Bars = append(h.Bars, bar)
		} else if b.Count > 0 {
			h.Beyond = append(h.Beyond, bar)
		}
	}
	for _, statistic := range marked() {
		f := d.Figure(statistic)
		mark := explore.HistogramMark{At: f.Exact / u.Size, Name: w.Say("statistic." + string(statistic)), Value: m.Format(w, f)}
		if f.Value < s.end() && !slices.ContainsFunc(h.Marks, func(other explore.HistogramMark) bool { return other.At == mark.At }) {
			h.Marks = append(h.Marks, mark)
		}
	}
	return h
}

func readingOf(d *measure.Distribution, w explore.Formatter, m measure.Metric) string {
	at := func(s measure.Statistic) string { return m.Format(w, d.Figure(s)) }
	args := []any{"title", m.Title(w), "median", at(measure.Median), "p99", at(measure.P99), "worst", at(measure.Worst), "runs", w.Count(d.Count)}
	switch {
	case d.Nevers() > 0:
		return w.Say("reading.never."+m.String(), append(args, "count", w.Count(d.Nevers()))...)
	case d.Least.Value == d.Most.Value:
		return w.Say("reading.same", args...)
	case d.Percentile(50).Value == 0:
		return w.Say("reading.rare", append(args, "count", w.Count(d.Positives()))...)
	default:
		return w.Say("reading", args...)
	}
}
