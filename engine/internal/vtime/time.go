// Package vtime is virtual time. It stands apart so that text, setting and view can use it
// without importing the engine, which gives it to everyone else as engine.Time.
package vtime

import (
	"strconv"
	"time"
)

// Time is an instant or a length of virtual time, in microseconds.
type Time int64

// Units of Time.
const (
	Microsecond Time = 1
	Millisecond      = 1000 * Microsecond
	Second           = 1000 * Millisecond
	Minute           = 60 * Second
	Hour             = 60 * Minute
)

// ParseTime reads a length such as "150ms" or "1m30s".
func ParseTime(s string) (Time, bool) {
	d, err := time.ParseDuration(s)
	return Time(d.Round(time.Microsecond).Microseconds()), err == nil && d >= 0
}

// Milliseconds is t as reports give it.
func (t Time) Milliseconds() float64 { return float64(t) / float64(Millisecond) }

// String is the exact form that ParseTime reads back.
func (t Time) String() string {
	if t%Second == 0 || t > Second {
		return strconv.FormatFloat(float64(t)/float64(Second), 'f', -1, 64) + "s"
	}
	return strconv.FormatFloat(t.Milliseconds(), 'f', -1, 64) + "ms"
}

// Range is the lengths from Min to Max, both included.
type Range struct{ Min, Max Time }
