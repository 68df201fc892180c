package explore

import (
	"math"
	"strconv"
	"strings"

	"quorumlab/engine"
	"quorumlab/engine/text"
)

// wording prints this package's sentences and figures, and a protocol's.
type wording struct {
	text.Printer
	finer int // significant figures beyond the usual three
}

func wordingOf(c *engine.Config, lang string) wording {
	printer := c.Printer(lang)
	printer.Catalogs = append([]text.Catalogs{words}, printer.Catalogs...)
	return wording{Printer: printer}
}

// Printer prints this package's sentences that name no node.
func Printer(lang string) text.Printer {
	return text.Printer{Lang: lang, Catalogs: []text.Catalogs{words}}
}

// sentences joins two, of which either may be empty.
func (w wording) sentences(first, second string) string {
	if first == "" || second == "" {
		return first + second
	}
	return w.Say("sentences", "first", first, "second", second)
}

// count writes a whole number with its thousands set apart.
func (w wording) count(n int) string {
	digits := strconv.Itoa(n)
	for i := len(digits) - 3; i > 0; i -= 3 {
		digits = digits[:i] + w.Say("thousands") + digits[i:]
	}
	return digits
}

// number keeps its significant figures, or every whole digit.
func (w wording) number(x float64) string {
	if x >= math.Pow10(2+w.finer) || x == 0 {
		return w.count(int(math.Round(x)))
	}
	scale := math.Pow10(2 + w.finer - int(math.Floor(math.Log10(x))))
	return plain(math.Round(x*scale) / scale)
}

func plain(x float64) string { return strconv.FormatFloat(x, 'f', -1, 64) }

// unit is what a metric's values are divided by, to be read.
type unit struct {
	size float64
	name string // of the entries "time.NAME" and "axis.NAME"
}

// unitOf picks the unit for values up to this one.
func unitOf(m metric, largest float64) unit {
	switch {
	case !m.timed():
		return unit{1, "count"}
	case largest < float64(engine.Second):
		return unit{float64(engine.Millisecond), "ms"}
	default:
		return unit{float64(engine.Second), "s"}
	}
}

func (w wording) withUnit(u unit, number string) string {
	if u.size == 1 {
		return number
	}
	return w.Say("time."+u.name, "n", number)
}

func (w wording) amount(m metric, x float64) string {
	u := unitOf(m, x)
	return w.withUnit(u, w.number(x/u.size))
}

func (w wording) length(t engine.Time) string { return w.amount(outage, float64(t)) }

func (w wording) figure(m metric, f figure) string {
	switch f.value {
	case absent:
		return w.Say("absent")
	case never:
		return w.Say("never")
	default:
		return w.amount(m, f.exact)
	}
}

func (w wording) metric(m metric) string { return w.Say("metric." + m.String()) }

// column names a metric in a CSV file, which no language changes.
func (m metric) column() string {
	name := strings.ReplaceAll(m.String(), "-", "_")
	if m.timed() {
		return name + "_ms"
	}
	return name
}

// field is a figure in a CSV file.
func (f figure) field(m metric) string {
	switch {
	case f.value == absent:
		return ""
	case f.value == never:
		return "never"
	case m.timed():
		return plain(math.Round(f.exact) / float64(engine.Millisecond))
	default:
		return plain(math.Round(f.exact*1000) / 1000)
	}
}

// moment is a time of a run in seconds, to the millisecond.
func moment(t engine.Time) string {
	return strconv.FormatFloat(float64(t)/float64(engine.Second), 'f', 3, 64)
}
