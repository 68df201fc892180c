package measure

import (
	"fmt"
	"math"
	"strings"

	"quorumlab/engine"
	"quorumlab/engine/explore"
)

// Metric is something measured of a run, named by the entry "metric.NAME" and
// explained by "metric.NAME.about".
type Metric int

// The metrics.
const (
	TimeToLeader Metric = iota
	Outage
	SplitVotes
	ElectionMessages
	Messages
	LostWrites
	RefusedWrites
	newLeaders
	MetricCount
)

func (m Metric) String() string {
	return [MetricCount]string{
		"time-to-leader", "outage", "split-votes", "election-messages", "messages", "lost-writes", "refused-writes", "new-leaders",
	}[m]
}

// Timed reports whether the metric is a length of Time. The others are counts.
func (m Metric) Timed() bool { return m == TimeToLeader || m == Outage }

// Values of a metric that are not numbers.
const (
	Absent int64 = -1            // the run has no such thing
	Never  int64 = math.MaxInt64 // it was still waiting when the run ended
)

// UnmarshalText reads a metric's name.
func (m *Metric) UnmarshalText(name []byte) error {
	for *m = range MetricCount {
		if m.String() == string(name) {
			return nil
		}
	}
	return fmt.Errorf("explore: no metric is named %q", name)
}

// Milliseconds is nil for a figure that is not a number.
func (f figure) Milliseconds() *float64 {
	if f.Value == Absent || f.Value == Never {
		return nil
	}
	return new(math.Round(f.Exact) / float64(engine.Millisecond))
}

// Unit picks the unit for values up to this one.
func (m Metric) Unit(largest float64) explore.Unit {
	if m.Timed() {
		return explore.TimeUnit(largest)
	}
	return explore.Unit{Size: 1, Name: "count"}
}

// Format writes one of the metric's figures, with its unit.
func (m Metric) Format(w explore.Formatter, f figure) string {
	switch f.Value {
	case Absent:
		return w.Say("absent")
	case Never:
		return w.Say("never")
	default:
		return w.Amount(m.Unit(f.Exact), f.Exact)
	}
}

// Title is the metric's name in words.
func (m Metric) Title(w explore.Formatter) string { return w.Say("metric." + m.String()) }

// Column names a metric in a CSV file, which no language changes.
func (m Metric) Column() string {
	name := strings.ReplaceAll(m.String(), "-", "_")
	if m.Timed() {
		return name + "_ms"
	}
	return name
}

// Field is a figure in a CSV file.
func (f figure) Field(m Metric) string {
	switch {
	case f.Value == Absent:
		return ""
	case f.Value == Never:
		return "never"
	case m.Timed():
		return explore.Decimal(math.Round(f.Exact) / float64(engine.Millisecond))
	default:
		return explore.Decimal(math.Round(f.Exact*1000) / 1000)
	}
}
