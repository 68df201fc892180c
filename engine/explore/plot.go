package explore

import (
	"math"
	"strconv"
	"strings"

	"quorumlab/engine"
)

// SweepPlot is one or more lines over the values of a knob.
type SweepPlot struct {
	Title string `json:"title"`
	// Across and Up name the axes, with their units.
	Across string `json:"across"`
	Up     string `json:"up"`
	Log    bool   `json:"log"`
	// Reading is the plot in words.
	Reading string      `json:"reading"`
	Stops   []SweepStop `json:"stops"`
	Lines   []SweepLine `json:"lines"`
	// Published is other people's figures, to be drawn beside the lines.
	Published *SweepLine `json:"published,omitzero"`
}

// SweepStop is a value of the knob, and its place on the axis.
type SweepStop struct {
	Label string  `json:"label"`
	Place float64 `json:"place"`
}

// SweepLine is one statistic at each value.
type SweepLine struct {
	Name   string       `json:"name"`
	Points []SweepPoint `json:"points"`
}

// SweepPoint is one figure, in the unit of its plot.
type SweepPoint struct {
	Stop  int     `json:"stop"`
	Value float64 `json:"value"`
	// Never is set when the run was still waiting at its end, and has no Value.
	Never bool     `json:"never,omitzero"`
	Text  string   `json:"text"`
	Run   *RunLink `json:"run,omitzero"`
}

func (s *Sweep) draw(w wording, p plot) SweepPlot {
	m, largest := p.Lines[0].Metric, 0.0
	for _, l := range p.Lines {
		for i := range s.stops {
			if f := s.at(l.Series, i).metrics[l.Metric].figure(l.Statistic); f.value != never {
				largest = max(largest, f.exact)
			}
		}
	}
	// Thousands of milliseconds read better than fractions of a second.
	u := unitOf(m, largest/10)
	drawn := SweepPlot{Title: p.title(w), Across: s.knob, Up: w.Say("axis."+u.name, "title", p.title(w)), Log: p.Log, Stops: s.places()}
	if key := "preset." + s.preset + ".across"; w.Has(key) {
		drawn.Across = w.Say(key)
	}
	var readings []string
	for _, l := range p.Lines {
		line := s.trace(w, l, u)
		if drawn.Lines = append(drawn.Lines, line); len(line.Points) > 0 {
			first, last := line.Points[0], line.Points[len(line.Points)-1]
			readings = append(readings, w.Say("sweep.reading", "title", drawn.Title, "line", line.Name, "knob", s.knob,
				"first", first.Text, "from", s.stops[first.Stop].Value, "last", last.Text, "to", s.stops[last.Stop].Value))
		}
	}
	drawn.Reading = strings.Join(readings, " ")
	cited := SweepLine{Name: w.Say("sweep.published")}
	for i, stop := range s.stops {
		for _, figure := range stop.Published {
			cited.Points = append(cited.Points, SweepPoint{Stop: i, Value: float64(figure.time()) / u.size, Text: figure.text(w)})
			drawn.Published = &cited
		}
	}
	return drawn
}

func (s *Sweep) trace(w wording, l line, u unit) SweepLine {
	line := SweepLine{Name: l.name(w), Points: []SweepPoint{}}
	for i := range s.stops {
		t := s.at(l.Series, i)
		f := t.metrics[l.Metric].figure(l.Statistic)
		if f.value == absent {
			continue
		}
		point := SweepPoint{Stop: i, Never: f.value == never, Text: w.figure(l.Metric, f), Run: t.link(f.runID)}
		if !point.Never {
			point.Value = f.exact / u.size
		}
		line.Points = append(line.Points, point)
	}
	return line
}

// places spaces rising numbers by their size, and any other values evenly.
func (s *Sweep) places() []SweepStop {
	stops, rising := make([]SweepStop, len(s.stops)), true
	for i, stop := range s.stops {
		number, err := strconv.ParseFloat(strings.TrimSuffix(stop.Value, "%"), 64)
		if length, ok := engine.ParseTime(stop.Value); ok {
			number, err = float64(length), nil
		}
		stops[i] = SweepStop{Label: shortRange(stop.Value), Place: number}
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
