package explore

import (
	"slices"
	"strconv"
	"strings"
)

// maxBars keeps each bar wide enough to click.
const maxBars = 36

// Histogram is the spread of one metric. Its numbers are in the unit of its Axis.
type Histogram struct {
	Metric string `json:"metric"`
	Title  string `json:"title"`
	About  string `json:"about"`
	Axis   string `json:"axis"`
	// Reading is the histogram in a sentence.
	Reading string `json:"reading"`
	Median  string `json:"median"`
	// The bars stand side by side from From, each Width wide. When Whole is set,
	// each holds one whole number.
	From  float64        `json:"from"`
	Width float64        `json:"width"`
	Whole bool           `json:"whole"`
	Bars  []HistogramBar `json:"bars"`
	// Beyond holds the runs that are off the scale: far out, or never finished.
	Beyond []HistogramBar  `json:"beyond"`
	Marks  []HistogramMark `json:"marks"`
}

// HistogramBar is some runs with like values, and the first of them.
type HistogramBar struct {
	Range string   `json:"range"`
	Count int      `json:"count"`
	Run   *RunLink `json:"run,omitzero"`
}

// HistogramMark is a percentile on the scale.
type HistogramMark struct {
	At    float64 `json:"at"`
	Name  string  `json:"name"`
	Value string  `json:"value"`
}

// scale is where a histogram's bars stand.
type scale struct {
	from, width int64
	bars        int
}

func (s scale) end() int64 { return s.from + s.width*int64(s.bars) }

// scale covers the bulk of the values with bars of a round width. It leaves out
// a far tail, which would squeeze the rest into one bar.
func (d *distribution) scale() scale {
	if d.least.value == never {
		return scale{width: 1}
	}
	fence := never - 1
	if low, high := d.percentile(10).value, d.percentile(90).value; high != never && high > low {
		fence = max(high+4*(high-low), d.least.value+maxBars-1)
	}
	top := d.least.value
	for _, b := range d.ordered() {
		if b.value <= fence {
			top = b.value
		}
	}
	// A bar is whole buckets, so that its count is exact.
	for decade := d.grain(top); ; decade *= 10 {
		for _, width := range [...]int64{decade, 2 * decade, 5 * decade} {
			if bars := top/width - d.least.value/width + 1; bars <= maxBars {
				return scale{d.least.value / width * width, width, int(bars)}
			}
		}
	}
}

// marked is the percentiles that a histogram shows.
func marked() []statistic { return []statistic{median, p90, p99} }

// resolving adds figures until percentiles that are drawn apart also read apart.
func (d *distribution) resolving(w wording, m metric) wording {
	marks, width := marked(), d.scale().width
	for i := 1; i < len(marks); i++ {
		low, high := d.figure(marks[i-1]), d.figure(marks[i])
		for high.value-low.value > width/2 && w.figure(m, low) == w.figure(m, high) {
			w.finer, i = w.finer+1, 0 // the pairs before are rounded anew
		}
	}
	return w
}

func (t *tally) histogram(w wording, m metric) Histogram {
	d := &t.metrics[m]
	s := d.scale()
	u := unitOf(m, float64(s.from+s.end())/2)
	_, decimals, _ := strings.Cut(plain(float64(s.width)/u.size), ".")
	edge := func(value int64) string { return strconv.FormatFloat(float64(value)/u.size, 'f', len(decimals), 64) }
	h := Histogram{
		Metric: m.String(), Title: w.metric(m), About: w.Say("metric." + m.String() + ".about"),
		Axis: w.Say("axis."+u.name, "title", w.metric(m)), Reading: d.reading(w, m), Median: w.figure(m, d.figure(median)),
		From: float64(s.from) / u.size, Width: float64(s.width) / u.size, Whole: s.width == 1 && !m.timed(),
		Bars: []HistogramBar{}, Beyond: []HistogramBar{}, Marks: []HistogramMark{},
	}
	bars := make([]bucket, s.bars+2)
	for _, b := range d.ordered() {
		i := int(min((b.value-s.from)/s.width, int64(s.bars)))
		if b.value == never {
			i = s.bars + 1
		}
		bars[i] = bars[i].with(b)
	}
	for i, b := range bars {
		bar, from := HistogramBar{Count: b.count}, s.from+int64(i)*s.width
		if b.count > 0 {
			bar.Run = t.link(b.runID)
		}
		switch {
		case i > s.bars:
			bar.Range = w.Say("never")
		case i == s.bars:
			bar.Range = w.Say("bar.beyond", "from", w.withUnit(u, edge(from)))
		case h.Whole:
			bar.Range = edge(from)
		case m.timed():
			bar.Range = w.withUnit(u, w.Say("bar.range", "from", edge(from), "to", edge(from+s.width)))
		default:
			bar.Range = w.Say("bar.range", "from", edge(from), "to", edge(from+s.width-1))
		}
		if i < s.bars {
			h.Bars = append(h.Bars, bar)
		} else if b.count > 0 {
			h.Beyond = append(h.Beyond, bar)
		}
	}
	for _, statistic := range marked() {
		f := d.figure(statistic)
		mark := HistogramMark{At: f.exact / u.size, Name: w.Say("statistic." + string(statistic)), Value: w.figure(m, f)}
		if f.value < s.end() && !slices.ContainsFunc(h.Marks, func(other HistogramMark) bool { return other.At == mark.At }) {
			h.Marks = append(h.Marks, mark)
		}
	}
	return h
}

func (d *distribution) reading(w wording, m metric) string {
	at := func(s statistic) string { return w.figure(m, d.figure(s)) }
	args := []any{"title", w.metric(m), "median", at(median), "p99", at(p99), "worst", at(worst), "runs", w.count(d.count)}
	switch {
	case d.nevers() > 0:
		return w.Say("reading.never."+m.String(), append(args, "count", w.count(d.nevers()))...)
	case d.least.value == d.most.value:
		return w.Say("reading.same", args...)
	case d.percentile(50).value == 0:
		return w.Say("reading.rare", append(args, "count", w.count(d.positives()))...)
	default:
		return w.Say("reading", args...)
	}
}
