// Package stats measures a scenario under many seeds, alone or at each value of a parameter. It
// imports explore and measure, and names a protocol only in its presets.
package stats
