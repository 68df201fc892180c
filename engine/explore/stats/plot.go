package stats

import (
	"math"
	"strconv"
	"strings"

	"quorumlab/engine"
	"quorumlab/engine/explore"
	"quorumlab/engine/explore/measure"
)

func (s *Sweep) draw(w explore.Formatter, p plot) explore.SweepPlot {
	m, largest := p.Lines[0].Metric, 0.0
	for _, l := range p.Lines {
		for i := range s.stops {
			if f := s.at(l.Series, i).Metrics[l.Metric].Figure(l.Statistic); f.Value != measure.Never {
				largest = max(largest, f.Exact)
			}
		}
	}
	// Thousands of milliseconds read better than fractions of a second.
	u := m.Unit(largest / 10)
	drawn := explore.SweepPlot{Title: p.title(w), Across: s.parameter, Up: w.Say("axis."+u.Name, "title", p.title(w)), Log: p.Log, Stops: s.places()}
	if key := "preset." + s.preset + ".across"; w.Has(key) {
		drawn.Across = w.Say(key)
	}
	var readings []string
	for _, l := range p.Lines {
		line := s.trace(w, l, u)
		drawn.Lines = append(drawn.Lines, line)
		if len(line.Points) > 0 {
			first, last := line.Points[0], line.Points[len(line.Points)-1]
			readings = append(readings, w.Say("sweep.reading", "title", drawn.Title, "line", line.Name, "parameter", s.parameter,
				"first", first.Text, "from", s.stops[first.Stop].Value, "last", last.Text, "to", s.stops[last.Stop].Value))
		}
	}
	drawn.Reading = strings.Join(readings, " ")
	cited := explore.SweepLine{Name: w.Say("sweep.published")}
	for i, stop := range s.stops {
		for _, figure := range stop.Published {
			cited.Points = append(cited.Points, explore.SweepPoint{Stop: i, Value: float64(figure.time()) / u.Size, Text: figure.text(w)})
			drawn.Published = &cited
		}
	}
	return drawn
}

func (s *Sweep) trace(w explore.Formatter, l line, u explore.Unit) explore.SweepLine {
	line := explore.SweepLine{Name: l.name(w), Points: []explore.SweepPoint{}}
	for i := range s.stops {
		t := s.at(l.Series, i)
		f := t.Metrics[l.Metric].Figure(l.Statistic)
		if f.Value == measure.Absent {
			continue
		}
		point := explore.SweepPoint{Stop: i, Never: f.Value == measure.Never, Text: l.Metric.Format(w, f), Run: t.Link(f.RunID)}
		if !point.Never {
			point.Value = f.Exact / u.Size
		}
		line.Points = append(line.Points, point)
	}
	return line
}

// places spaces rising numbers by their size, and any other values evenly.
func (s *Sweep) places() []explore.SweepStop {
	stops, rising := make([]explore.SweepStop, len(s.stops)), true
	for i, stop := range s.stops {
		number, err := strconv.ParseFloat(strings.TrimSuffix(stop.Value, "%"), 64)
		if length, ok := engine.ParseTime(stop.Value); ok {
			number, err = float64(length), nil
		}
		stops[i] = explore.SweepStop{Label: shortRange(stop.Value), Place: number}
		rising = rising && err == nil && math.Abs(number) <= math.MaxInt64 && (i == 0 || number > stops[i-1].Place)
	}
	for i := range stops {
		if !rising {
			stops[i].Place = float64(i)
		}
	}
	return stops
}

// shortRange writes 150ms..300ms as 150–300ms, to fit under an axis.
func shortRange(value string) string {
	low, high, isRange := strings.Cut(value, "..")
	if !isRange {
		return value
	}
	const digits = "0123456789."
	if unit := strings.TrimLeft(high, digits); unit == strings.TrimLeft(low, digits) {
		low = strings.TrimSuffix(low, unit)
	}
	return low + "–" + high
}
